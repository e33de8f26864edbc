"""The practice table in a browser, on the loopback address."""

import logging
import sys
import webbrowser
from pathlib import Path

from rich.console import Console

from bot.locales.catalogue import Language
from bot.practice import display, steps
from bot.practice.table import Builder, practice_table
from bot.practice.terminal import typed_lines
from bot.table.packages import Mode

PEOPLE = ("gm", "ana", "bea")


def sample(mode: Mode, language: Language) -> list[str]:
    """The steps that set up a campaign with something to do at once."""
    scene = mode.folder / "sample.scene"
    return [
        *(f"locale {person} {language}" for person in PEOPLE if language is not Language.ENGLISH),
        f"gm: /campaign create name:Cronista mode:{mode.key}",
        *scene.read_text("utf-8").splitlines(),
    ]


async def play(build: Builder, script: list[str], database: Path | None, port: int | None) -> None:
    logging.basicConfig(level=logging.WARNING)
    console = Console(highlight=False, markup=False, soft_wrap=True)
    async with practice_table(build, database) as table:
        for line in filter(steps.is_step, script):
            if error := (await table.play(line)).error:
                raise steps.StepError(f"{line.strip()[:60]}: {error}")
        async with table.discord.served(PEOPLE, table.clock.now(), port) as page:
            console.print(f"The table is at {page.url}")
            if not sys.stdin.isatty():
                await page.closed()
                return
            webbrowser.open(page.url)
            console.print("Steps typed here, such as wait 48h, happen there. Ctrl-D leaves.")
            async for line in typed_lines(table):
                if steps.is_step(line):
                    table.discord.news()  # what was done in the browser has been seen there
                    display.show(await table.play(line), console)
                    await page.refresh()
