"""The little Markdown that drafts are written in, read back for other formats."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import datetime, tzinfo

_MARKUP = re.compile(
    r"\\(?P<escaped>.)|(?P<style>\*\*|~~|`)|<t:(?P<moment>\d+):f>|<@(?P<user>\d+)>|(?P<channel><#-?\d+>)"
    r"| \(<t:\d+:R>\)|(?<=@)\u200b|(?m:^(?:-#|>) )"
)


@dataclass(frozen=True)
class Span:
    text: str
    bold: bool = False
    struck: bool = False
    code: bool = False


def spans(markdown: str, zone: tzinfo, name_of: Callable[[int], str | None]) -> Iterator[Span]:
    """Each run of one style, whole, as plain text."""
    active: set[str] = set()
    text, at = "", 0
    for found in _MARKUP.finditer(markdown):
        text += markdown[at : found.start()] + _plain(found, zone, name_of)
        at = found.end()
        if found["style"]:
            yield from _styled(text, active)
            text, active = "", active ^ {found["style"]}
    yield from _styled(text + markdown[at:], active)


def _styled(text: str, active: set[str]) -> list[Span]:
    return [Span(text, "**" in active, "~~" in active, "`" in active)] if text else []


def _plain(found: re.Match[str], zone: tzinfo, name_of: Callable[[int], str | None]) -> str:
    if found["moment"]:
        return f"{datetime.fromtimestamp(int(found['moment']), zone):%Y-%m-%d %H:%M %Z}"
    if found["user"]:
        return name_of(int(found["user"])) or "…"
    return "#…" if found["channel"] else found["escaped"] or ""
