"""Prints the figures behind docs/performance.md, and fails if a target is missed."""

import asyncio
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks import cpu, dice, full_attack, growth, maps, pace, serving, uploads
from tests.support.network import allow_only_loopback

HERE = Path.cwd()
GROUPS = {
    "start": cpu.measure_start,
    "serving": serving.measure,
    "growth": growth.measure,
    "uploads": uploads.measure,
    "full_attack": full_attack.measure,
    "maps": maps.measure,
    "pace": pace.measure,
    "pace_on_a_map": maps.measure_pace,
    "tests": cpu.measure_tests,
}
CHOSEN = sys.argv[1:] or ("dice", *GROUPS)


async def figures():
    for figure in dice.measure() if "dice" in CHOSEN else ():
        yield figure
    for name, measure in GROUPS.items():
        # Not the system's temporary folder: that may be in memory, where a commit costs nothing.
        with TemporaryDirectory(prefix=".bench-", dir=HERE) as folder:
            if name in CHOSEN:
                async for figure in measure(Path(folder)):
                    yield figure


async def main():
    print("| Measure | Found | Target |\n|---|---|---|")
    missed = 0
    async for figure in figures():
        print(figure.row, flush=True)
        missed += not figure.holds
    return missed


allow_only_loopback()
sys.exit(asyncio.run(main()))
