import asyncio
import re
import sqlite3
from contextlib import closing
from types import SimpleNamespace

import pytest

from bot.chat.delivery.rate_limit import RateLimiter
from bot.chat.interactions.admission import DoubleTapGuard, FloodLimiter
from bot.store.documents import DocumentChange
from tests.support.host import ANA
from tests.support.store import execute

CALLBACK, MESSAGES = "/interactions/*", "/channels/*/messages"


async def test_a_roll_is_one_request_and_a_change_of_turn_two(fight):
    for step, requests in (("ana: /roll dice:d20", 1), ("ana: /done", 2), ("bea: /done", 2)):
        before = len(fight.env.http_requests)
        await fight(step)
        assert len(fight.env.http_requests) - before == requests
    assert fight.query("SELECT * FROM posts") == []


async def test_a_reply_that_fails_is_posted_as_an_ordinary_message(pulp):
    pulp.env.inject_error("POST", CALLBACK, status=404, code=10062, times=None)
    reply = await pulp("dice d6=3", "ana: /check ability:Athletics spend:2")
    assert [message.text.splitlines()[-1] for message in reply.messages] == ["Athletics 8 → 6"]


async def test_an_outcome_that_cannot_be_posted_is_posted_after_a_restart_with_the_same_dice(pulp):
    pulp.env.inject_error("POST", CALLBACK, times=2)
    pulp.env.inject_error("POST", MESSAGES)
    assert (await pulp("dice d20=17", "ana: /roll dice:d20")).messages == []
    assert "**17**" in (await pulp("dice d20=3", "restart after 1m")).public
    assert (await pulp("wait 9d")).messages == []


async def test_a_private_reply_never_falls_back_to_the_channel(pulp):
    pulp.env.inject_error("POST", CALLBACK, times=None)
    reply = await pulp("dice d100=73", "ana: /roll dice:d100 secret:true")
    assert [message.text for message in reply.messages] == ["**Irene** · secret roll · #5"]
    assert (await pulp('gm: /npc create name:Spy sheet:"Health 1"')).messages == []
    assert (await pulp("wait 9d")).messages == []


@pytest.mark.parametrize(
    ("status", "code", "tries", "notice"),
    [
        (403, 50013, 4, "could not post in #main"),
        (403, 160005, 4, "could not post in #main"),
        (404, 10003, 1, "/campaign rescue"),
    ],
)
async def test_after_a_lasting_failure_no_reminder_is_tried_twice_and_the_gm_is_told_once(
    pulp, status, code, tries, notice
):
    await pulp("gm: /turn wait")
    path = f"/channels/{pulp.table.discord.here.id}/messages"
    pulp.env.inject_error("POST", path, status=status, code=code, times=None)
    (message,) = [m for _ in range(2) for m in (await pulp.table.play("wait 25d")).messages]
    assert (message.to, notice in message.text) == ("gm", True)
    sent = [(request.method, request.path) for request in pulp.env.http_requests]
    assert sent.count(("POST", path)) == tries


async def test_a_full_disk_is_a_clear_refusal_with_nothing_half_done(pulp):
    await execute(pulp.table.bot.database, "PRAGMA max_page_count=1")  # no more than it has
    await pulp.refused(f'ana: /post text:"{"🐙" * 3999}"', "disk is full")


async def test_a_locked_database_is_a_clear_refusal_and_then_works_again(pulp):
    await execute(pulp.table.bot.database, "PRAGMA busy_timeout=1")
    with closing(sqlite3.connect(pulp.database)) as other:
        other.execute("BEGIN IMMEDIATE")
        await pulp.refused("ana: /check ability:Athletics spend:1", "database locked")
    await pulp("ana: /check ability:Athletics spend:1")


async def test_a_slow_command_is_deferred_privately_and_its_outcome_posted_in_public(
    pulp, monkeypatch
):
    referee, act = pulp.table.bot.referee, pulp.table.bot.referee.act

    async def slowly(*arguments):
        await asyncio.sleep(0.02)
        return await act(*arguments)

    monkeypatch.setattr(referee, "act", slowly)
    monkeypatch.setattr("bot.chat.interactions.replies.SECONDS_BEFORE_DEFERRING", 0.01)
    reply = await pulp("gm: /stability test loss:1")
    assert (reply.pings, reply.private) == (["ana", "bea"], "")
    await pulp.refused("ana: /stability test loss:1", "GM alone")


@pytest.mark.parametrize(
    "broken", ["bot.features.waiting.timers.all_awaited", "bot.render.report.write"]
)
@pytest.mark.parametrize("step", ["/check ability:Stealth spend:1", "press Spend 1"])
async def test_an_unexpected_error_gets_an_apology_with_a_logged_reference(
    pulp, monkeypatch, caplog, broken, step
):
    await pulp("gm: /call ability:Athletics")
    before = pulp.dump()
    monkeypatch.setattr(broken, lambda *_: 1 / 0)
    (message,) = (await pulp.table.play(f"ana: {step}")).messages
    assert (message.to, message.text[:5]) == ("ana", "Sorry")
    assert re.search(r"`(\w{8})`", message.text)[1] in caplog.text
    assert "ZeroDivisionError" in caplog.text
    assert pulp.dump() == before


async def test_one_broken_campaign_holds_up_no_other(pulp):
    await pulp("gm: /turn wait", "in #other", "gm: /campaign create name:Other mode:pulp")
    await pulp('cid: /character create name:Cy sheet:"Health 1"', "gm: /turn wait")
    broken = DocumentChange("wait", "broken", True, {"type": "?", "version": 1})
    await pulp.table.bot.database.write(lambda unit: unit.documents(1).apply([broken]))
    answer = await pulp.table.play("wait 48h")
    assert "campaign 1" in answer.error
    assert [message.pings for message in answer.messages] == [["cid"]]


async def test_a_flood_from_one_user_slows_nobody_else(pulp):
    clock = pulp.table.clock
    pulp.table.bot.admission.flood_gate = FloodLimiter(2, clock.now)
    await pulp("ana: /roll dice:d6", "wait 30s", "ana: /roll dice:d6")
    await pulp.refused("ana: /roll dice:d6", "more than 2 commands")
    await pulp("bea: /roll dice:d6", "wait 30s", "ana: /roll dice:d6")
    await pulp.refused("ana: /roll dice:d6", "more than 2 commands")


async def test_a_backlog_is_spaced_out_to_the_rate_allowed(monkeypatch):
    waits = []

    async def note(seconds):
        waits.append(seconds)

    monkeypatch.setattr("bot.chat.delivery.rate_limit.time", SimpleNamespace(monotonic=lambda: 100))
    monkeypatch.setattr("bot.chat.delivery.rate_limit.asyncio", SimpleNamespace(sleep=note))
    for pacer in [RateLimiter(4)] * 4 + [RateLimiter(0)] * 4:
        await pacer.wait_turn()
    assert waits == [0.25, 0.5, 0.75]


async def test_a_second_tap_counts_after_a_moment_or_after_something_else_has_happened(pulp):
    pulp.table.bot.admission.double_taps = DoubleTapGuard(60, pulp.table.clock.now)
    await pulp("gm: /init start party:Irene", "ana: press End turn")
    await pulp.refused("ana: press End turn", "double tap")
    await pulp("wait 1m", "ana: press End turn", "bea: /roll dice:d6")
    assert "Round 4" in (await pulp("ana: press End turn")).public


async def test_each_reply_of_a_run_of_commands_is_linked_to_its_entry_and_not_sent_again(
    host, serve
):
    discord = await serve()
    ((before,),) = host.sql("SELECT max(number) FROM entries")
    sent = [await discord.send(ANA, "roll", dice=f"d6+{each}") for each in range(12)]
    await asyncio.gather(*map(discord.answer_to, sent))
    await host.delivered()
    linked = [number for (number,) in host.sql("SELECT number FROM messages") if number > before]
    assert (sorted(linked), len(discord.shown)) == (list(range(before + 1, before + 13)), 12)
