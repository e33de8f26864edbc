"""The real process, against a loopback Discord."""

import pytest

from tests.support.host import ANA, GM, found_a_table, log_of
from tests.support.loopback import TOKEN
from tests.support.payloads import CHANNEL

THREAD = 300
GUILDS_AND_THEIR_MESSAGES = 1 | 1 << 9


async def test_a_character_is_still_there_after_a_kill_and_a_restart(host):
    discord, first = host.discord, await host.start(fresh=True)
    await found_a_table(discord)
    assert "**5**" in (await discord.command(ANA, "roll", dice="1d1+4"))["content"]
    await discord.command(ANA, "check", ability="Athletics", spend=3)
    first.kill()
    logs = await log_of(first)

    second = await host.start()
    assert "Athletics **5/8**" in (await discord.command(ANA, "character show"))["content"]
    assert "#5" in (await discord.command(ANA, "roll", dice="d6"))["content"]
    second.terminate()
    logs += await log_of(second)

    assert (discord.syncs, discord.intents) == (1, GUILDS_AND_THEIR_MESSAGES)
    assert "oauth2/authorize?client_id=1" in logs
    assert TOKEN not in logs
    assert "Traceback" not in logs


async def test_a_reminder_reaches_an_archived_thread_that_is_in_no_cache(host):
    discord, first = host.discord, await host.start()
    await found_a_table(discord)
    await discord.command(GM, "init start", thread=THREAD)
    await discord.next_post()
    await discord.command(GM, "turn wait", thread=THREAD + 1)
    await host.delivered()
    first.kill()
    await log_of(first)
    host.make_overdue()
    discord.archived = {THREAD, THREAD + 1}

    await host.start()
    posts = [await discord.next_post() for _ in range(3)]
    reminders = {channel: post for channel, post in posts if "reminder 1 of 3" in post["content"]}
    assert {channel: post["allowed_mentions"]["users"] for channel, post in reminders.items()} == {
        THREAD: [ANA],
        THREAD + 1: [ANA],
    }
    assert all(post["enforce_nonce"] for post in reminders.values())
    assert [channel for channel, post in posts if "Overdue" in post["content"]] == [THREAD]
    await discord.say(ANA, THREAD + 1)
    assert (await discord.next_post())[1]["allowed_mentions"]["users"] == [GM]


@pytest.mark.parametrize(
    ("token", "extra", "cause"),
    [
        ("", "", "no Discord token"),
        ("a.wrong-token", "", "Discord refused the token"),
        ("two words", "", "discord.token"),
        (TOKEN, "[limits]\ncommands_per_minit = 5", "did you mean limits.commands_per_minute?"),
    ],
)
async def test_a_bad_start_is_one_clear_line_and_a_failure(host, token, extra, cause):
    host.config.write_text(host.config.read_text() + extra)
    process = await host.launch(token=token)
    (line,) = (await log_of(process)).splitlines()
    assert (process.returncode, cause in line) == (1, True)
    assert not token or token not in line


async def test_with_no_token_it_can_say_how_to_get_one_and_open_the_practice_table(host):
    process = await host.launch("--or-play", token="", fresh=True)
    assert "developers/applications" in await log_of(process)
    assert process.returncode == 0


async def test_a_real_process_uploads_an_export_and_imports_it_in_another_channel(host):
    discord = host.discord
    await host.start()
    await found_a_table(discord)
    exchange = await discord.send(GM, "campaign export")
    await discord.answer_to(exchange)
    file = discord.attach("arkham.json", exchange.files["arkham.json"])
    await discord.command(GM, "campaign import", channel=CHANNEL + 1, file=file)
    assert "Irene" in (await discord.command(ANA, "character show", channel=CHANNEL + 1))["content"]
