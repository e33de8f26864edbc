"""Starts real bot processes against a loopback Discord, and measures their latency and memory."""

import asyncio
import re
from pathlib import Path
from statistics import median

from tests.support.host import hosted

SECONDS_OF_QUIET = 0.01  # each command finds an idle bot, as it does at a real table


async def new_host(stack, home, settings=None):
    """Return a host with no command rate limit, whose process has not been started."""
    home.mkdir()
    host = await stack.enter_async_context(hosted(home))
    host.settings = {"limits.commands_per_minute": 0, "log.level": "error", **(settings or {})}
    return host


async def start_host(stack, home, settings=None, is_bare=False):
    """Return a host that is running Cronista, or the baseline bot if `is_bare`."""
    host = await new_host(stack, home, settings)
    if is_bare:
        host.program = "from benchmarks.bare_bot import main; main()"
    await host.start()
    return host


def megabytes(host):
    """Return the peak resident memory of the host's latest process, in megabytes."""
    status = Path(f"/proc/{host.processes[-1].pid}/status").read_text()
    return int(re.search(r"VmHWM:\s*(\d+)", status)[1]) * 1024 / 1e6


async def in_turns(askers, samples, quiet=SECONDS_OF_QUIET):
    """Return the median milliseconds until each asker's command is acknowledged.

    The askers take turns, so that any noise affects them all alike.
    """
    warm_up, times = samples // 10, [[] for _ in askers]
    for _ in range(warm_up + samples):
        for ask, taken in zip(askers, times, strict=True):
            await asyncio.sleep(quiet)
            exchange = await ask()
            taken.append(exchange.acknowledged_at - exchange.sent_at)
    return [median(taken[warm_up:]) * 1e3 for taken in times]
