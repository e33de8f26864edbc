"""Real processes against a loopback Discord: latency, scale, memory, a burst and requests."""

import asyncio
import random
import re
import time
from contextlib import AsyncExitStack
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from statistics import median

from benchmarks import campaigns
from benchmarks.figures import Figure, at_most
from bot.dice.source import SystemDice
from bot.wiring import build_bot
from tests.support.host import ANA, GM, Host, eventually, hosted

FEW, MANY = 10, 100_000
WARM_UP, SAMPLES, BURST = 100, 1_000, 500
_SECONDS_OF_QUIET = 0.01  # each command finds an idle bot, as it does at a real table


@dataclass
class Contender:
    host: Host
    size: int
    pid: int

    async def send_check(self, campaign):
        channel = campaigns.channel_of(campaign)
        return await self.host.discord.send(
            ANA, "check", channel=channel, ability="Athletics", spend=1
        )

    @property
    def megabytes(self):
        """The most that was ever resident."""
        status = Path(f"/proc/{self.pid}/status").read_text()
        return int(re.search(r"VmHWM:\s*(\d+)", status)[1]) * 1024 / 1e6


async def measure(folder):
    async with AsyncExitStack() as stack:
        bare, few, many = [await _contender(stack, folder, size) for size in (0, FEW, MANY)]
        reply, small, large = await _median_checks(bare, few, many)
        yield at_most("Median `/check`, against a bare reply", small, reply, "ms", 8)
        (unbroken,), (pressed,) = [await _median_checks(each, quiet=0) for each in (bare, few)]
        yield at_most("The same, each sent as the last is answered", pressed, unbroken, "ms", None)
        yield at_most("Memory, against the bare bot", few.megabytes, bare.megabytes, "MB", 2.5)
        scale = f"with {MANY:,} campaigns, against {FEW}"
        yield at_most(f"Median `/check` {scale}", large, small, "ms", 1.25)
        yield at_most(f"Memory {scale}", many.megabytes, few.megabytes, "MB", 1.25)
        yield at_most(f"Idle tick {scale}", *await _median_ticks(many, few), "ms", 1.25)
        for figure in (await _burst(many), *await _requests(few.host)):
            yield figure


async def _contender(stack, folder, size):
    home = folder / str(size)
    home.mkdir()
    host = await stack.enter_async_context(hosted(home))
    host.settings = {"limits.commands_per_minute": 0, "log.level": "error"}
    if size:
        await campaigns.play_one(host)
        campaigns.multiply(host.database, size)
    else:
        host.program = "from benchmarks.bare_bot import main; main()"
    return Contender(host, size, (await host.start()).pid)


async def _median_checks(*contenders, quiet=_SECONDS_OF_QUIET):
    """In turns, so that whatever else the machine does falls on all alike."""
    chance, times = random.Random(1), [[] for _ in contenders]
    for _ in range(WARM_UP + SAMPLES):
        for contender, taken in zip(contenders, times, strict=True):
            await asyncio.sleep(quiet)
            exchange = await contender.send_check(chance.randrange(contender.size or 1))
            assert "d6 (" in (await contender.host.discord.answer_to(exchange))["content"]
            taken.append(exchange.acknowledged_at - exchange.sent_at)
    return [median(taken[WARM_UP:]) * 1e3 for taken in times]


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
