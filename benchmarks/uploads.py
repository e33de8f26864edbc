"""Measures what large files cost: a picture's memory, and how long other campaigns wait."""

import os
import random
from contextlib import AsyncExitStack

import pyvips

from benchmarks.figures import under
from benchmarks.growth import OTHER, fetch, probing
from benchmarks.processes import megabytes, start_host
from tests.support.host import ANA, GM, eventually
from tests.support.payloads import CHANNEL

WIDTH, HEIGHT = 6_000, 4_900
PLACES = 250
_SHEET = "Health 10, Athletics 8, Stealth 4, Occult 3"
_WORDS = [
    "the",
    "tide",
    "ledger",
    "pier",
    "lamp",
    "salt",
    "clerk",
    "harbour",
    "bell",
    "rope",
    "cellar",
    "stair",
    "letter",
    "fog",
]


async def measure(folder):
    async with AsyncExitStack() as stack:
        host = await start_host(stack, folder / "uploads")
        discord = host.discord
        for channel in (CHANNEL, OTHER):
            await discord.command(GM, "campaign create", channel=channel, name="A", mode="pulp")
            await discord.command(ANA, "character create", channel=channel, name="I", sheet=_SHEET)

        await _hand_out(host, "Map", "map.png", _picture())
        for _ in range(3):
            await discord.command(GM, "handout give", name="Map")
        await fetch(host, GM, "transcript", CHANNEL)
        title = f"Peak memory with a handout of {WIDTH:,} by {HEIGHT:,} pixels in a book"
        yield under(title, megabytes(host), "MB", 250)

        for number in range(4):
            await _hand_out(host, f"File {number}", "file.bin", os.urandom(6 << 20))
        async with probing(host) as waits:
            await fetch(host, GM, "campaign export", CHANNEL)
        yield _longest_wait("an export with 24 MiB of files", waits)

        text = _adventure().encode()
        async with probing(host) as waits:
            await discord.send(GM, "prep import", file=discord.attach("case.md", text))
            await eventually(lambda: host.sql("SELECT 1 FROM documents WHERE kind = 'place'"))
            await host.delivered()
        yield _longest_wait(f"a prep file of {len(text) // 1000} kB", waits)


def _longest_wait(during, waits):
    return under(f"Longest wait of another campaign during {during}", max(waits), "s", 0.3)


async def _hand_out(host, name, filename, content):
    await host.discord.command(
        GM, "handout add", name=name, file=host.discord.attach(filename, content)
    )
    await eventually(lambda: host.sql(f"SELECT 1 FROM files WHERE size = {len(content)}"))


def _picture():
    """Return a huge PNG of gradients in three colours, which compress to a small file."""
    xy = pyvips.Image.xyz(WIDTH, HEIGHT)
    return (
        (xy.bandjoin(xy[0] + xy[1]) / 43).cast("uchar").copy(interpretation="srgb").pngsave_buffer()
    )


def _adventure():
    """Return a long prep file.

    Each place has a text to read out, notes and a clue, and every other place has a handout.
    """
    chance = random.Random(1)

    def prose(sentences):
        made = (" ".join(chance.choices(_WORDS, k=12)).capitalize() for _ in range(sentences))
        return ". ".join(made) + "."

    places = (
        f"## Place {number}\n\n> {prose(8)}\n\n{prose(25)}\n\n"
        f"### Clues\n\n- **Occult:** {prose(2)}\n  - Spend 1: {prose(2)}\n\n"
        + (f"### Handout: Letter {number}\n\n{prose(12)}\n\n" if number % 2 else "")
        for number in range(PLACES)
    )
    return "# A long case\n\n" + "".join(places)
