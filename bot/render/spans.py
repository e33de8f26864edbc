"""The little Markdown that drafts are written in, read back for other formats."""

import re
from collections.abc import Callable
from datetime import datetime, tzinfo
from typing import NamedTuple

# The lookahead lets a long post be passed over quickly.
_MARKUP = re.compile(
    r"(?=[\\*~`<>\u200b-]| \()(?:\\(?P<escaped>.)|(?P<style>\*\*|~~|`)|<t:(?P<moment>\d+):f>"
    r"|<@(?P<user>\d+)>|(?P<channel><#-?\d+>)| \(<t:\d+:R>\)|(?<=@)\u200b|(?m:^(?:-#|>) ))"
)


class Span(NamedTuple):
    text: str
    bold: bool = False
    struck: bool = False
    code: bool = False


def spans(markdown: str, zone: tzinfo, name_of: Callable[[int], str | None]) -> list[Span]:
    """Each run of one style, whole, as plain text."""
    styles = {"**": False, "~~": False, "`": False}
    runs, text, at = [], "", 0
    for found in _MARKUP.finditer(markdown):
        text += markdown[at : found.start()]
        at = found.end()
        if (style := found["style"]) is None:
            text += _plain(found, zone, name_of)
            continue
        if text:
            runs.append(Span(text, *styles.values()))
        text, styles[style] = "", not styles[style]
    if text := text + markdown[at:]:
        runs.append(Span(text, *styles.values()))
    return runs


def _plain(found: re.Match[str], zone: tzinfo, name_of: Callable[[int], str | None]) -> str:
    if found["moment"]:
        return f"{datetime.fromtimestamp(int(found['moment']), zone):%Y-%m-%d %H:%M %Z}"
    if found["user"]:
        return name_of(int(found["user"])) or "…"
    return "#…" if found["channel"] else found["escaped"] or ""
