"""Measures real processes against a loopback Discord: latency, scale, memory, bursts, requests."""

import asyncio
import random
import time
from contextlib import AsyncExitStack
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import partial
from statistics import median

from benchmarks import campaigns
from benchmarks.figures import Figure, at_most
from benchmarks.processes import SECONDS_OF_QUIET, in_turns, megabytes, new_host, start_host
from bot.dice.source import SystemDice
from bot.host.wiring import build_bot
from tests.support.host import ANA, GM, Host, eventually

FEW, MANY = 10, 100_000
WARM_UP, SAMPLES, BURST = 100, 1_000, 500


@dataclass
class Contender:
    """A running bot and its number of campaigns, which is 0 for the baseline bot."""

    host: Host
    size: int

    async def send_check(self, campaign):
        channel = campaigns.channel_of(campaign)
        return await self.host.discord.send(
            ANA, "check", channel=channel, ability="Athletics", spend=1
        )


async def measure(folder):
    async with AsyncExitStack() as stack:
        bare, few, many = [await _contender(stack, folder, size) for size in (0, FEW, MANY)]
        reply, small, large = await _median_checks(bare, few, many)
        yield at_most("Median `/check`, against a bare reply", small, reply, "ms", 7)
        (unbroken,), (pressed,) = [await _median_checks(each, quiet=0) for each in (bare, few)]
        yield at_most("The same, each sent as the last is answered", pressed, unbroken, "ms", 10)
        yield at_most(
            "Memory, against the bare bot", megabytes(few.host), megabytes(bare.host), "MB", 2.75
        )
        scale = f"with {MANY:,} campaigns, against {FEW}"
        yield at_most(f"Median `/check` {scale}", large, small, "ms", 1.25)
        yield at_most(f"Memory {scale}", megabytes(many.host), megabytes(few.host), "MB", 1.25)
        yield at_most(f"Idle tick {scale}", *await _median_ticks(many, few), "ms", 1.25)
        for figure in (await _burst(many), *await _requests(few.host)):
            yield figure


async def _contender(stack, folder, size):
    if not size:
        return Contender(await start_host(stack, folder / "0", is_bare=True), size)
    host = await new_host(stack, folder / str(size))
    await campaigns.play_one(host)
    campaigns.multiply(host.database, size)
    await host.start()
    return Contender(host, size)


async def _median_checks(*contenders, quiet=SECONDS_OF_QUIET):
    chance = random.Random(1)

    async def ask(contender):
        exchange = await contender.send_check(chance.randrange(contender.size or 1))
        assert "d6 (" in (await contender.host.discord.answer_to(exchange))["content"]
        return exchange

    return await in_turns([partial(ask, each) for each in contenders], SAMPLES, quiet)


async def _median_ticks(*contenders):
    def now():
        return datetime.now(UTC)

    bots = [await build_bot(each.host.database, SystemDice(), now) for each in contenders]
    times = [[] for _ in bots]
    for _ in range(WARM_UP + SAMPLES):
        for bot, taken in zip(bots, times, strict=True):
            start = time.perf_counter()
            await bot.scheduler.tick()
            taken.append(time.perf_counter() - start)
    for bot in bots:
        await bot.database.close()
    return [median(taken[WARM_UP:]) * 1e3 for taken in times]


async def _burst(contender):
    discord = contender.host.discord
    discord.shown.clear()
    chosen = random.Random(2).sample(range(contender.size), BURST)
    start = time.perf_counter()
    exchanges = [await contender.send_check(campaign) for campaign in chosen]
    await asyncio.gather(*map(discord.answer_to, exchanges))
    await eventually(lambda: len(discord.shown) >= BURST)
    finished = time.perf_counter() - start
    slowest = max(each.acknowledged_at for each in exchanges) - start
    answered = sum("d6 (" in text for text in discord.shown)
    return Figure(
        f"{BURST} commands at once",
        f"all acknowledged in {slowest:.2f} s, {answered} outcomes posted in {finished:.1f} s",
        "3 s, and all answered",
        slowest <= 3 and answered == BURST,
    )


async def _requests(host):
    async def count(user, name, **options):
        host.discord.requests.clear()
        await host.discord.command(user, name, **options)
        await host.delivered()
        return len(host.discord.requests)

    await count(GM, "init start", enemies="Cultist")
    roll = await count(ANA, "roll", dice="1d20+5")
    turn = await count(GM, "init skip")
    return (
        Figure("Requests for a roll", str(roll), "1", roll == 1),
        Figure("Requests for a change of turn", str(turn), "at most 2", turn <= 2),
    )
