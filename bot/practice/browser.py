"""Runs `cronista play --web`, which serves the practice table on the loopback address."""

import asyncio
import logging
import sys
import threading
import webbrowser
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from datetime import timedelta
from pathlib import Path

from rich.console import Console

from bot.locales.catalogue import Language
from bot.practice import steps, terminal
from bot.practice.simulator.page import PreviewPage, served
from bot.practice.table import Builder, PracticeTable, practice_table
from bot.practice.terminal import typed_lines
from bot.table.packages import Mode

PEOPLE = ("gm", "ana", "bea")
TICK = timedelta(minutes=1)


def _locale_steps(language: Language) -> list[str]:
    """Return the steps that set everyone's language, or none for English."""
    return [f"locale {person} {language}" for person in PEOPLE if language is not Language.ENGLISH]


def sample_steps(mode: Mode, language: Language) -> list[str]:
    """Return the steps that create a campaign and play the mode's sample scene in it."""
    translated = mode.folder / f"sample.{language}.scene"
    scene = translated if translated.is_file() else mode.folder / "sample.scene"
    return [
        *_locale_steps(language),
        f"gm: /campaign create name:Cronista mode:{mode.key}",
        *scene.read_text("utf-8").splitlines(),
    ]


def opening_steps(
    scene: list[str] | None, has_saved_game: bool, mode: Mode, language: Language
) -> list[str]:
    """Return the steps to play before the page is served.

    The sample is played only if there is neither a scene nor a saved game.
    """
    return (
        [*_locale_steps(language), *(scene or ())]
        if scene or has_saved_game
        else sample_steps(mode, language)
    )


@asynccontextmanager
async def serve_page(table: PracticeTable, port: int | None = None) -> AsyncIterator[PreviewPage]:
    """Add the default people to the table, and serve its page while the context is open."""
    for name in PEOPLE:
        table.discord.person(name)
    async with served(table.discord, table.wait, port) as page:
        yield page


async def play(build: Builder, script: list[str], database: Path | None, port: int | None) -> None:
    """Play the script, then serve the page and take further steps from standard input.

    Raise `StepError` if a step of the script cannot be run.
    """
    logging.basicConfig(level=logging.WARNING)
    console = Console(highlight=False, markup=False, soft_wrap=True)
    async with practice_table(build, database) as table:
        for line in filter(steps.is_step, script):
            if error := (await table.play(line)).error:
                raise steps.StepError(f"{line.strip()[:60]}: {error}")
        async with serve_page(table, port) as page:
            console.print(f"The table is at {page.url}")
            clock = asyncio.create_task(keep_time(table, page))
            try:
                await _take_steps(table, page, console)
            finally:
                clock.cancel()


async def keep_time(table: PracticeTable, page: PreviewPage) -> None:
    """Advance the table's clock by a minute each real minute, and show what the bot posts."""
    while True:
        await asyncio.sleep(TICK.total_seconds())
        async with page.turn:
            table.discord.news()
            await table.wait(TICK)
            if table.discord.news():  # a needless redraw could interrupt a tap
                page.show_changes()


async def _take_steps(table: PracticeTable, page: PreviewPage, console: Console) -> None:
    """Play steps from the prompt until it is left, or from a pipe until the page is closed."""
    at_prompt = sys.stdin.isatty()
    if at_prompt:
        webbrowser.open(page.url)
        console.print("Steps typed here, such as wait 48h, happen there. Ctrl-D leaves.")
    async for line in typed_lines(table) if at_prompt else _piped_lines():
        if steps.is_step(line):
            async with page.turn:
                table.discord.news()  # skip the messages that the browser has already shown
                answer = await table.play(line)
                page.show_changes()
            terminal.show(answer, console)
    if not at_prompt:
        await page.wait_closed()


async def _piped_lines() -> AsyncIterator[str]:
    """Yield the lines of standard input.

    A daemon thread reads them, so that it neither blocks the page nor keeps the program alive.
    """
    loop, lines = asyncio.get_running_loop(), asyncio.Queue[str]()

    def read() -> None:
        stream = open(sys.stdin.fileno(), encoding="utf-8", errors="replace", closefd=False)  # noqa: SIM115
        with stream, suppress(RuntimeError):  # the loop has closed
            for line in stream:
                loop.call_soon_threadsafe(lines.put_nowait, line)
            loop.call_soon_threadsafe(lines.put_nowait, "")

    threading.Thread(target=read, daemon=True).start()
    while line := await lines.get():
        yield line
