"""The real process, when Discord refuses a post or is slow to take it."""

import asyncio
import itertools

import pytest

from tests.support import payloads
from tests.support.host import ANA, GM, eventually
from tests.support.payloads import CHANNEL

POST, SPEAK = f"POST /channels/{CHANNEL}/messages", r"POST /webhooks/\d\d+/"
NEVER_PASSES = {240000: "link", 200000: "AutoMod", 40005: "too large"}


def count(discord, request):
    return sum(each.startswith(request) for each in discord.requests)


async def test_a_refused_post_goes_back_to_its_author_and_holds_up_no_ping(host, serve):
    discord = await serve()
    for code, reason in NEVER_PASSES.items():
        await discord.command(GM, "turn wait")
        discord.shown.clear()
        fault = discord.fail(SPEAK, 400, code, times=1)
        exchange = await discord.send(ANA, "post", text="My long tale")
        assert reason in (await discord.answer_to(exchange))["content"]
        await host.delivered()
        assert (fault.hits, exchange.files) == (1, {"post.txt": b"My long tale"})
        assert [f"<@{GM}>" in text for text in discord.shown] == [True]


async def test_a_refused_reminder_still_pings_with_its_buttons(host, serve):
    discord = await serve()
    await discord.command(GM, "turn wait")
    discord.fail(POST, 400, 200000, times=1)
    host.make_overdue()
    _, post = await discord.next_post()
    assert (post["allowed_mentions"]["users"], bool(post["components"])) == ([ANA], True)


async def test_a_locked_thread_costs_one_try_a_post_and_one_notice(host, serve):
    discord = await serve()
    await discord.command(GM, "turn wait", thread=300)
    locked = discord.fail("POST /channels/300/messages", 403, 160005)
    for reminders in range(1, 5):
        host.make_overdue()
        await eventually(lambda: locked.hits == reminders)  # noqa: B023
        await host.delivered()
    assert (locked.hits, count(discord, f"POST /channels/{GM}/messages")) == (4, 1)


async def test_a_global_rate_limit_delays_posts_and_loses_none(host, serve):
    discord = await serve()
    await discord.command(GM, "turn wait")
    await discord.command(GM, "turn wait", thread=300)
    discord.shown.clear()
    limit = discord.fail(r"POST /channels/\d+/messages", 429, times=1, says={"global": True})
    host.make_overdue()
    await eventually(lambda: len(discord.shown) == 2)
    await host.delivered()
    assert (limit.hits, ["reminder 1 of 3" in each for each in discord.shown]) == (1, [True] * 2)


@pytest.mark.parametrize("status", [401, 403, 429])
async def test_after_many_refusals_posts_wait_and_commands_are_still_answered(host, serve, status):
    host.patch("bot.chat.delivery.rate_limit", MOST_INVALID_REQUESTS=2)
    discord = await serve()
    await discord.command(GM, "turn wait")
    fault = discord.fail(r"POST /channels/\d+/messages", status, 50013 * (status == 403), times=2)
    while fault.hits < 2:
        host.make_overdue()
        host.make_retries_due()
        await asyncio.sleep(0.05)
    await discord.command(GM, "turn wait", thread=300)
    host.make_overdue()
    await eventually(lambda: host.sql("SELECT * FROM posts WHERE channel_id = 300"))
    assert "1d6" in (await discord.command(ANA, "roll", dice="1d6"))["content"]
    assert count(discord, "POST /channels/300/messages") == 0


@pytest.fixture
async def slow(host, serve):
    """Every command is deferred."""
    host.patch("bot.chat.interactions.replies", SECONDS_BEFORE_DEFERRING=0)
    return await serve()


async def test_a_deferred_outcome_is_public_even_where_the_bot_may_not_post(host, slow):
    slow.fail(POST, 403, 50013)
    exchange = await slow.send(ANA, "roll", dice="1d6")
    await eventually(lambda: slow.shown)
    await host.delivered()
    assert (["1d6" in each for each in slow.shown], exchange.is_thinking) == ([True], False)


async def test_a_failed_upload_says_so_in_place_of_thinking(slow):
    slow.fail("PATCH /webhooks/1/", 413, 40005, times=1)
    answer = await slow.command(GM, "campaign export")
    assert "did not take the file" in answer["content"]


async def test_an_outcome_does_not_wait_behind_a_private_note(slow):
    note = slow.fail("(PATCH|POST) /webhooks/1/", 502, hangs=True)
    await slow.send(ANA, "roll", dice="1d6", secret=True)
    assert "secret roll" in (await slow.next_post())[1]["content"]
    await eventually(lambda: note.hits)


async def test_linking_a_channel_where_the_bot_may_not_post_says_so(serve):
    discord, everything = await serve(), str((1 << 53) - 1)
    for number, allowed in zip(itertools.count(201), (everything, str(1 << 10))):
        place = payloads.channel(number) | {"permissions": everything, "app_permissions": allowed}
        exchange = await discord.send_with(GM, "campaign link", {"channel": place})
        await discord.answer_to(exchange)
    await eventually(lambda: any("may not post in <#202>" in each for each in discord.follow_ups))
    assert not any("may not post in <#201>" in each for each in discord.follow_ups)
