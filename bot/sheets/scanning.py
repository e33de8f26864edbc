"""This module finds labels in pasted text, and tracks what is left unread."""

import re
import unicodedata
from collections.abc import Iterable, Iterator

from bot.core.text import fold, normalise, one_line
from bot.core.value import Value
from bot.locales.vocabulary import is_word, named

MARKUP = re.compile(
    r"\[/?(?:b|i|u|s|\*|size|color|font|url|spoiler|quote|center|list|code)(?:=[^\]]{0,200})?\]"
    r"|(?!(?<=[0-9])\*[0-9])[*_`•]+|^[ \t]*(?:#+|>|-(?= ))",
    re.IGNORECASE | re.MULTILINE,
)
# A field of Obsidian's Dataview: `Key:: value`, or `[key:: value]` within a line.
_FIELD = re.compile(r"\[([^\[\]:\n]+):: ?([^\[\]\n]*)\]|(?<=[\w*])::(?!:)")
READ = "\0"


def with_plain_labels(text: str) -> str:
    """Rewrite Dataview's fields as `Key: value`, with each bracketed one on a line of its own."""
    return _FIELD.sub(lambda field: f"\n{field[1]}: {field[2]}\n" if field[1] else ":", text)


class LabelledValue(Value):
    """A label and its value. `key` is None for a label that the mode does not know."""

    key: str | None
    label: str
    value: str


class SheetText:
    """The text of a sheet, with a record of which parts have been read.

    Patterns match `bare`, a copy of the same length without accents, in which whatever has been
    read is overwritten.
    """

    def __init__(self, text: str) -> None:
        plain = MARKUP.sub("", "\n".join(with_plain_labels(normalise(text)).splitlines()))
        self.text = re.sub(r"[^\S\n]+", " ", re.sub(r"\n\s+", "\n", plain))
        self.bare = without_accents(self.text)

    def typed(self, found: re.Match[str], group: int | str = 0) -> str:
        """Return the original text, with its accents, of a match in `bare`."""
        return one_line(self.text[slice(*found.span(group))])

    def strike(self, start: int, end: int) -> None:
        """Mark a span as read, so that no later pattern matches it."""
        self.bare = self.bare[:start] + READ * (end - start) + self.bare[end:]

    def take_all(self, pattern: re.Pattern[str]) -> Iterator[re.Match[str]]:
        """Yield each match of a pattern, marking it as read."""
        for found in list(pattern.finditer(self.bare)):
            self.strike(*found.span())
            yield found

    def unread(self) -> list[str]:
        left = (self.typed(f).strip(" ,.:|-=") for f in re.finditer(r"[^\0;\n]+", self.bare))
        return [text for text in left if re.search(r"\w", text) and not is_word(text, "heading")]


def without_accents(text: str) -> str:
    """Remove accents but keep the length, so that offsets still apply to the original."""
    return "".join(unicodedata.normalize("NFD", letter)[0] for letter in text)


def any_label(keys: Iterable[str], group: str = "stat") -> str:
    """Return a pattern for the names of these keys in either language, the longest first."""
    spellings = {spelling for key in keys for spelling in named(group, key).spellings}
    ordered = sorted(spellings, key=lambda spelling: (-len(spelling), spelling))
    patterns = (r"[\s(.-]{1,3}".join(map(re.escape, each.split())) for each in ordered)
    return rf"(?<!\w)(?:{'|'.join(patterns)})(?![^\W\d])"


def key_for(label: str, keys: Iterable[str], group: str = "stat") -> str | None:
    """Return the one of these keys that a label names in either language, if any."""
    wanted = fold(label)
    return next((key for key in keys if wanted in named(group, key).spellings), None)


def mentions(text: str, keys: Iterable[str], group: str = "stat") -> bool:
    """Return whether the name of any of these keys appears in the text as whole words."""
    words = f" {fold(text)} "
    return any(f" {each} " in words for key in keys for each in named(group, key).spellings)
