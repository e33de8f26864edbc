"""`cronista play`: at a prompt, from a scene, or from standard input."""

import logging
import sys
from collections.abc import AsyncIterator, Iterable
from pathlib import Path

from prompt_toolkit import PromptSession
from rich.console import Console
from rich.text import Text

from bot.practice import display, steps
from bot.practice.completion import StepCompleter
from bot.practice.table import Builder, PracticeTable, practice_table

_WELCOME = """\
The practice table: the real bot, with no Discord. Tab completes; Ctrl-D leaves. Try:

  gm: /campaign create name:Arkham mode:pulp
  ana: /character create name:Irene sheet:"Health 10, Stability 8, Athletics 8"
  gm: /stability test loss:3
  wait 48h
  ana: press Spend 2
"""


async def play(
    build: Builder, script: list[str] | None, as_json: bool, database: Path | None
) -> bool:
    """False if a step of a script could not be run."""
    logging.basicConfig(level=logging.WARNING)
    console = Console(highlight=False)
    at_prompt = script is None and sys.stdin.isatty() and not as_json
    all_ran = True
    async with practice_table(build, database) as table:
        if at_prompt:
            console.print(Text(_WELCOME))
        source = sys.stdin if script is None else script
        async for line in typed_lines(table) if at_prompt else _each(source):
            if not steps.is_step(line):
                continue
            answer = await table.play(line)
            all_ran &= answer.error is None
            if as_json:
                print(display.as_json(answer), flush=True)  # noqa: T201
                continue
            if not at_prompt:
                console.print(Text(line.strip(), "bold green"), soft_wrap=True)
            display.show(answer, console)
    # With --json each line carries its own error, so the run itself has not failed.
    return all_ran or at_prompt or as_json


async def _each(lines: Iterable[str]) -> AsyncIterator[str]:
    for line in lines:
        yield line


async def typed_lines(table: PracticeTable) -> AsyncIterator[str]:
    session: PromptSession[str] = PromptSession(
        completer=StepCompleter(table), complete_while_typing=False
    )
    while True:
        try:
            line = await session.prompt_async(f"{table.clock.now():%a %H:%M}> ")
        except KeyboardInterrupt:
            continue
        except EOFError:
            return
        if line.strip() in ("quit", "exit"):
            return
        yield line
