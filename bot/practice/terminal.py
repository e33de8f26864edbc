"""Runs `cronista play` in a terminal: at a prompt, from a scene, or from standard input."""

import json
import logging
import sys
from collections.abc import AsyncIterator, Iterable
from dataclasses import asdict
from datetime import UTC
from pathlib import Path

from rich.console import Console
from rich.text import Text

from bot.markdown import tree
from bot.markdown.tags import runs_of_post
from bot.practice import steps
from bot.practice.simulator import BOT_NAME, MAIN, SeenMessage
from bot.practice.table import Answer, Builder, PracticeTable, practice_table
from bot.render.formatter import escape


def answer_as_json(answer: Answer) -> str:
    line: dict[str, object] = {"messages": [asdict(message) for message in answer.messages]}
    return json.dumps(line | ({"error": answer.error} if answer.error else {}))


def show(answer: Answer, console: Console) -> None:
    for message in answer.messages:
        for line in _format_message(message).split():
            console.print(Text("  ") + line, soft_wrap=True)
        console.print()
    if answer.error:
        console.print(Text(f"  Cannot run that: {answer.error}\n", "red"))


_STYLES = {
    tree.Style.BOLD: "bold",
    tree.Style.ITALIC: "italic",
    tree.Style.CODE: "italic",
    tree.Style.UNDERLINED: "underline",
    tree.Style.STRUCK: "strike",
    tree.Style.SPOILER: "reverse",
}


def styled(markdown: str) -> Text:
    """Return a post's Markdown as a terminal shows it, with times in UTC."""
    parts = (
        (run.text, " ".join(_STYLES[each] for each in run.styles))
        for run in runs_of_post(markdown, UTC, lambda _: None)
    )
    return Text.assemble(*parts)


def _format_message(message: SeenMessage) -> Text:
    notes = (
        message.channel != MAIN and f"in {message.channel}",
        message.to and f"only {message.to} sees this",
        not message.to and message.readers and f"only {', '.join(message.readers)} see this",
        message.edited and "edited",
        message.pings and f"pings {', '.join(message.pings)}",
    )
    lines = [styled(message.text)]
    is_named_in_frame = message.text.partition("\n")[0] == f"> **{escape(message.author)}**"
    if message.author != BOT_NAME and not is_named_in_frame:
        portrait = (f" ({message.portrait})" if message.portrait else "", "dim")
        lines.insert(0, Text.assemble((message.author, "bold magenta"), portrait, ":"))
    if header := "; ".join(note for note in notes if isinstance(note, str)):
        lines.insert(0, Text(f"({header})", "dim"))
    if message.buttons:
        lines.append(Text(" ".join(f"[{label}]" for label in message.buttons), "cyan"))
    lines += (Text(f"[{name} ▾] {', '.join(o)}", "cyan") for name, o in message.menus.items())
    if message.form:
        fields = " ".join(f'{key}:"…"' for key in message.form)
        lines.append(Text(f"A form is open. Send it with: {message.to}: fill {fields}", "cyan"))
    for name, content in message.files.items():
        lines.append(
            Text("\n".join(filter(None, (name, message.alt_texts.get(name), content))), "dim")
        )
    return Text("\n").join(lines)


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
    """Play the script, or else standard input, and print the answer to each step.

    Return False if a step could not be run, except at a prompt or with JSON output.
    """
    logging.basicConfig(level=logging.WARNING)
    console = Console(highlight=False)
    at_prompt = script is None and sys.stdin.isatty() and not as_json
    all_ran = True
    async with practice_table(build, database) as table:
        if at_prompt:
            console.print(Text(_WELCOME))
        source = sys.stdin if script is None else script
        async for line in typed_lines(table) if at_prompt else _as_async(source):
            if not steps.is_step(line):
                continue
            answer = await table.play(line)
            all_ran &= answer.error is None
            if as_json:
                print(answer_as_json(answer), flush=True)  # noqa: T201
                continue
            if not at_prompt:
                console.print(Text(line.strip(), "bold green"), soft_wrap=True)
            show(answer, console)
    # With --json each line carries its own error, so the run itself has not failed.
    return all_ran or at_prompt or as_json


async def _as_async(lines: Iterable[str]) -> AsyncIterator[str]:
    for line in lines:
        yield line


async def typed_lines(table: PracticeTable) -> AsyncIterator[str]:
    """Yield the lines typed at a prompt with tab completion, until the user leaves."""
    from prompt_toolkit import PromptSession  # slow to load, and only a person at a prompt needs it

    from bot.practice.completion import StepCompleter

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
