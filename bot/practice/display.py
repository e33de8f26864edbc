"""Showing a step's messages: to a person in a terminal, or to a program as JSON."""

import json
from dataclasses import asdict
from datetime import UTC

from rich.console import Console
from rich.text import Text

from bot.markdown import tree
from bot.markdown.tags import runs_of_post
from bot.practice.simulator import BOT_NAME, MAIN, Seen
from bot.practice.table import Answer


def as_json(answer: Answer) -> str:
    line: dict[str, object] = {"messages": [asdict(message) for message in answer.messages]}
    return json.dumps(line | ({"error": answer.error} if answer.error else {}))


def show(answer: Answer, console: Console) -> None:
    for message in answer.messages:
        for line in _message(message).split():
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


def _message(message: Seen) -> Text:
    notes = (
        message.channel != MAIN and f"in {message.channel}",
        message.to and f"only {message.to} sees this",
        not message.to and message.readers and f"only {', '.join(message.readers)} see this",
        message.edited and "edited",
        message.pings and f"pings {', '.join(message.pings)}",
    )
    lines = [styled(message.text)]
    if message.author != BOT_NAME and not message.text.startswith("> "):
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
    lines += (Text(f"{name}\n{content}", "dim") for name, content in message.files.items())
    return Text("\n").join(lines)
