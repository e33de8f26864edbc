"""Prints the table of docs/performance.md, and fails if a target is missed."""

import asyncio
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks import dice, full_attack, growth, pace, serving, uploads
from tests.support.network import allow_only_loopback

HERE = Path.cwd()
GROUPS = {
    "serving": serving,
    "growth": growth,
    "uploads": uploads,
    "full_attack": full_attack,
    "pace": pace,
}
CHOSEN = sys.argv[1:] or ("dice", *GROUPS)


async def figures():
    for figure in dice.measure() if "dice" in CHOSEN else ():
        yield figure
    for name, group in GROUPS.items():
        # Not the system's temporary folder: that may be in memory, where a commit costs nothing.
        with TemporaryDirectory(prefix=".bench-", dir=HERE) as folder:
            if name in CHOSEN:
                async for figure in group.measure(Path(folder)):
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
