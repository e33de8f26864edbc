"""The real process, when messages are written and channels deleted behind its back."""

import sqlite3
from contextlib import closing

from tests.support.host import ANA, GM, eventually, log_of
from tests.support.payloads import CHANNEL

HISTORY = f"GET /channels/{CHANNEL}/messages"
MANAGER = 14


async def stop(host):
    host.processes[-1].terminate()
    await log_of(host.processes[-1])


def chased(discord):
    return [text for text in discord.shown if "⏰" in text and f"<@{ANA}>" in text]


async def test_a_post_behind_pages_of_chatter_counts_before_anyone_is_chased(host, serve):
    discord = await serve()
    await discord.command(GM, "turn wait")
    await stop(host)
    for user in (*[13] * 250, ANA):
        await discord.say(user, CHANNEL, heard=False)
    host.make_overdue()
    discord.fail(HISTORY, 503, times=1)
    discord.requests.clear()
    await host.start()
    assert f"<@{GM}>" in (await discord.next_post())[1]["content"]
    assert chased(discord) == []
    assert discord.requests.count(HISTORY) >= 4  # the failure, and three pages


async def test_commands_are_answered_while_history_is_still_being_read(host, serve):
    discord = await serve()
    await discord.command(GM, "turn wait")
    await stop(host)
    host.make_overdue()
    stuck = discord.fail(HISTORY, hangs=True)
    await host.start()
    await eventually(lambda: stuck.hits)
    assert "1d6" in (await discord.command(ANA, "roll", dice="1d6"))["content"]
    assert chased(discord) == []


async def test_a_message_written_while_the_database_is_locked_counts_afterwards(host, serve):
    host.patch("bot.store.sqlite", _CONNECTING={"timeout": 0.02, "isolation_level": None})
    discord = await serve()
    await discord.command(GM, "turn wait")
    with closing(sqlite3.connect(host.database)) as other:
        other.execute("BEGIN IMMEDIATE")
        await discord.say(ANA, CHANNEL)
        await eventually(lambda: HISTORY in discord.requests)
    assert f"<@{GM}>" in (await discord.next_post())[1]["content"]


async def test_a_manager_rescues_a_campaign_only_once_its_gm_has_left(host, serve):
    discord = await serve()
    discord.managers.add(MANAGER)
    await discord.delete_channel(CHANNEL)
    channel, notice = await discord.next_post()
    assert (channel, "/campaign rescue" in notice["content"]) == (GM, True)

    refusal = await discord.command(MANAGER, "campaign rescue", channel=201)
    assert "still in the server" in refusal["content"]
    discord.server.departed.add(GM)
    await discord.command(MANAGER, "campaign rescue", channel=201)
    shown = await discord.command(ANA, "campaign show", channel=201)
    assert f"Run by: <@{MANAGER}>\n" in shown["content"]
