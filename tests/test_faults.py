"""The real process, against a Discord that misbehaves."""

import asyncio
import random

import pytest

from tests.support import payloads
from tests.support.host import ANA, GM, eventually, found_a_table, log_of
from tests.support.payloads import CHANNEL, GUILD

REPLY, POST = "POST /interactions/", f"POST /channels/{CHANNEL}/messages"
ELSEWHERE = {"guild": 101, "channel": 201}
EXPIRED = (404, 10062)


@pytest.fixture
async def discord(host):
    host.hurry()
    await host.start()
    await found_a_table(host.discord, sheet="Health 10, Athletics 10")
    await host.delivered()
    host.discord.shown.clear()
    return host.discord


def spend(discord):
    return discord.send(ANA, "check", ability="Athletics", spend=1)


def pools_shown(discord):
    return [text.splitlines()[-1] for text in discord.shown if "spent" in text]


async def settled(host, entries):
    """Until the record has that many entries after the first two, and all are delivered."""

    def is_done():
        host.make_retries_due()
        counts = host.sql("SELECT count(*) - 2, (SELECT count(*) FROM posts) FROM entries")
        return counts == [(entries, 0)]

    await eventually(is_done)


async def test_each_passing_fault_leaves_one_change_and_one_post(host, discord):
    on_reply = [
        {"status": 429},
        {"status": 502},
        {"status": 502, "after_taking": True},
        {"status": None},
        {"status": None, "after_taking": True},
    ]
    on_post = [*on_reply, {"status": 503}]
    cases = [(REPLY, how) for how in on_reply] + [(POST, how) for how in on_post]
    random.Random(1).shuffle(cases)
    for done, (request, how) in enumerate(cases, start=1):
        discord.faults.clear()
        discord.shown.clear()
        if request == POST:
            discord.fail(REPLY, *EXPIRED)
        fault = discord.fail(request, times=1, **how)
        await discord.send(ANA, "roll", dice="1d1000000")
        await settled(host, done)
        assert (fault.hits, [text.split("\n")[0] for text in discord.shown]) == (
            1,
            [f"**Irene** · #{done + 2}"],
        ), (request, how)


async def test_the_same_interaction_twice_is_applied_and_shown_once(host, discord):
    exchange = await spend(discord)
    await discord.deliver(exchange)
    await settled(host, 1)
    await discord.deliver(exchange)
    await discord.answer_to(await spend(discord))
    assert pools_shown(discord) == ["Athletics 10 → 9", "Athletics 9 → 8"]


async def test_a_roll_outside_any_campaign_that_arrives_twice_is_shown_once(discord):
    await discord.deliver(await discord.send(ANA, "roll", dice="1d1000000", **ELSEWHERE))
    await eventually(lambda: any("@original" in request for request in discord.requests))
    await discord.command(ANA, "inbox")
    assert len(discord.shown) == 1


async def test_a_double_tap_spends_once_and_ends_one_turn(discord):
    async def double_tap(post, label):
        taps = [await discord.tap(ANA, post, label) for _ in range(2)]
        answers = [await discord.answer_to(each) for each in taps]
        assert sorted(each["content"].startswith("⚠") for each in answers) == [False, True]

    await double_tap(await discord.command(GM, "call", ability="Athletics"), "Spend 2")
    assert pools_shown(discord) == ["Athletics 10 → 8"]
    # Alone in the fight, her next turn opens at once, and the second tap must not end it too.
    await discord.command(GM, "init start")
    _, tracker = await discord.next_post()
    await double_tap(tracker, "End turn")


async def test_of_fifty_spends_at_once_on_a_pool_of_ten_exactly_ten_succeed(host, discord):
    answers = await asyncio.gather(
        *map(discord.answer_to, [await spend(discord) for _ in range(50)])
    )
    await settled(host, 10)
    assert sum(each["content"].startswith("⚠") for each in answers) == 40
    assert sorted(pools_shown(discord)) == sorted(f"Athletics {n + 1} → {n}" for n in range(10))


async def test_play_goes_on_after_the_gateway_drops_whether_or_not_it_can_resume(host, discord):
    before = await spend(discord)
    await discord.drop_gateway()
    assert await discord.next_login() == "resume"
    await discord.deliver(before)  # a resumed session may be sent again what it had
    await discord.answer_to(await spend(discord))
    discord.forgets_sessions = True
    await discord.drop_gateway()
    assert await discord.next_login() == "identify"
    await discord.answer_to(await spend(discord))
    await settled(host, 3)
    assert sorted(pools_shown(discord)) == [
        "Athletics 10 → 9",
        "Athletics 8 → 7",
        "Athletics 9 → 8",
    ]


async def test_a_server_that_removes_the_bot_finds_its_game_whole_on_inviting_it_again(
    host, discord
):
    discord.fail(REPLY, *EXPIRED)
    fault = discord.fail(POST, 403, 50001)
    await spend(discord)
    await discord.dispatch("GUILD_DELETE", {"id": str(GUILD)})
    await settled(host, 1)
    assert fault.hits == 1

    discord.faults = []
    guild = {"id": str(GUILD), "channels": [payloads.channel(CHANNEL)]}
    await discord.dispatch("GUILD_CREATE", guild)
    assert "Athletics **9/10**" in (await discord.command(ANA, "character show"))["content"]


async def test_a_channel_that_never_answers_delays_no_other_campaign(host, discord):
    await discord.command(GM, "turn wait")
    await found_a_table(discord, **ELSEWHERE)
    stuck = discord.fail(POST, hangs=True)
    host.make_overdue()
    await eventually(lambda: stuck.hits)
    await discord.command(GM, "turn wait", **ELSEWHERE)
    host.make_overdue()
    channel, reminder = await discord.next_post()
    assert (channel, "reminder 1 of 3" in reminder["content"]) == (ELSEWHERE["channel"], True)
    assert (
        stuck.hits,
        host.sql(f"SELECT attempts FROM posts WHERE channel_id = {CHANNEL}")[0],
    ) == (1, (0,))


async def test_a_gateway_that_asks_for_shards_ends_the_process_with_the_fix(host, discord):
    await discord.drop_gateway(code=4011)
    (process,) = host.processes
    last_line = (await log_of(process)).splitlines()[-1]
    assert (process.returncode, "raise discord.shard_count" in last_line) == (1, True)


async def test_the_gm_is_told_when_reminders_could_not_enter_a_private_thread(discord):
    def warnings():
        return sum("Mention me" in text for text in discord.follow_ups)

    joined = {**payloads.thread(301, private=True), "guild_id": str(GUILD)}
    await discord.dispatch("THREAD_CREATE", joined)
    for thread, private in ((300, False), (301, True), (302, True)):
        await discord.command(GM, "turn wait", thread=thread, private=private)
    await eventually(warnings)
    await discord.command(ANA, "inbox")
    assert warnings() == 1
