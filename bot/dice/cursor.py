"""`Cursor` tracks a position in the text being parsed."""

import re

from bot.core.refusal import Refusal
from bot.core.text import shorten


def pattern(source: str) -> re.Pattern[str]:
    """Compile a regular expression that ignores case."""
    return re.compile(source, re.IGNORECASE)


class Cursor:
    def __init__(self, text: str) -> None:
        self.text = text
        self.at = 0

    @property
    def rest(self) -> str:
        return self.text[self.at :]

    def peek(self, wanted: re.Pattern[str]) -> re.Match[str] | None:
        return wanted.match(self.text, self.at)

    def take(self, wanted: re.Pattern[str]) -> re.Match[str] | None:
        """Match a pattern at the current position, and move past it if it matches."""
        if found := self.peek(wanted):
            self.at = found.end()
        return found

    def unexpected(self) -> Refusal:
        """Return the refusal to raise when the text here cannot be parsed, or ends too soon."""
        if rest := self.rest.strip():
            return Refusal("dice-unreadable", text=shorten(rest, 40))
        return Refusal("dice-unfinished", text=shorten(self.text, 40))
