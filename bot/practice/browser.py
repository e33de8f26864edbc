"""The practice table in a browser, on the loopback address."""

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


def _speaking(language: Language) -> list[str]:
    return [f"locale {person} {language}" for person in PEOPLE if language is not Language.ENGLISH]


def sample(mode: Mode, language: Language) -> list[str]:
    """The steps that set up a campaign with something to do at once."""
    translated = mode.folder / f"sample.{language}.scene"
    scene = translated if translated.is_file() else mode.folder / "sample.scene"
    return [
        *_speaking(language),
        f"gm: /campaign create name:Cronista mode:{mode.key}",
        *scene.read_text("utf-8").splitlines(),
    ]


def opening(scene: list[str] | None, is_kept: bool, mode: Mode, language: Language) -> list[str]:
    return [*_speaking(language), *(scene or ())] if scene or is_kept else sample(mode, language)


@asynccontextmanager
async def page_of(table: PracticeTable, port: int | None = None) -> AsyncIterator[PreviewPage]:
    for name in PEOPLE:
        table.discord.person(name)
    async with served(table.discord, table.wait, port) as page:
        yield page


async def play(build: Builder, script: list[str], database: Path | None, port: int | None) -> None:
    logging.basicConfig(level=logging.WARNING)
    console = Console(highlight=False, markup=False, soft_wrap=True)
    async with practice_table(build, database) as table:
        for line in filter(steps.is_step, script):
            if error := (await table.play(line)).error:
                raise steps.StepError(f"{line.strip()[:60]}: {error}")
        async with page_of(table, port) as page:
            console.print(f"The table is at {page.url}")
            clock = asyncio.create_task(keep_time(table, page))
            try:
                await _take_steps(table, page, console)
            finally:
                clock.cancel()


async def keep_time(table: PracticeTable, page: PreviewPage) -> None:
    while True:
        await asyncio.sleep(TICK.total_seconds())
        async with page.turn:
            table.discord.news()
            await table.wait(TICK)
            if table.discord.news():  # or it would be drawn again under someone's finger
                page.show_changes()


async def _take_steps(table: PracticeTable, page: PreviewPage, console: Console) -> None:
    at_prompt = sys.stdin.isatty()
    if at_prompt:
        webbrowser.open(page.url)
        console.print("Steps typed here, such as wait 48h, happen there. Ctrl-D leaves.")
    async for line in typed_lines(table) if at_prompt else _piped_lines():
        if steps.is_step(line):
            async with page.turn:
                table.discord.news()  # what was done in the browser has been seen there
                answer = await table.play(line)
                page.show_changes()
            terminal.show(answer, console)
    if not at_prompt:
        await page.wait_closed()


async def _piped_lines() -> AsyncIterator[str]:
    """Read in a thread of its own, which neither holds up the page nor keeps the program alive."""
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
