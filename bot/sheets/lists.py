"""Sheets that are lists of labels and values: `Health 10, Atletismo: 5/8, Essence d8`."""

import re
from collections.abc import Iterator
from functools import cached_property

from bot.core.refusal import Refusal
from bot.core.text import clean_name, shorten
from bot.sheets.reader import ATTACKS, Reader
from bot.sheets.scanning import Entry, Page, any_label, key_for

_NUMBER = r"(?:[+-]?[0-9]+|1?d[0-9]+)"
_VALUE = rf"{_NUMBER}(?: ?/ ?{_NUMBER})?(?![\w/]|[.,][0-9])"
_LABEL = r"[^\W\d_](?:[^\W\d]|[ '’()-]){0,63}?"
_PAIR = re.compile(
    rf"(?<![\w'’(-])(?P<label>{_LABEL})(?: ?[:=]\s?| |(?=[0-9]))(?P<value>{_VALUE})", re.IGNORECASE
)
_WEAPON = re.compile(
    r"(?P<name>.+?) \(?(?P<damage>[+-]?[0-9]+|[0-9]*d[0-9][0-9d+ -]*?)\)?"
    r"(?: ?\((?P<ability>.+)\))?",
    re.IGNORECASE,
)


class ListReader(Reader):
    def scan(self, page: Page) -> Iterator[Entry]:
        for found in page.take_all(self._texts):
            label = page.typed(found, "label")
            key = key_for(label, (*self.details, ATTACKS))
            yield Entry(key, label, page.typed(found, "value").strip(" ,;.|"))
        for found in page.take_all(self._marks):
            yield Entry(key_for(found[1], self.marks, "condition"), page.typed(found), "yes")
        for found in page.take_all(_PAIR):
            label = page.typed(found, "label").strip(" -")
            yield Entry(key_for(label, self.stats), label, found["value"])

    @cached_property
    def _texts(self) -> re.Pattern[str]:
        # Such a value runs to the end of its line, or to whatever is plainly the next label.
        labels = any_label((*self.details, ATTACKS))
        next_label = (
            rf"{labels} ?:|{any_label(self.stats)} ?:? ?{_VALUE}"
            rf"|(?<=[,;] ){self._mark_words}|(?<=[,;] ){_LABEL} [1-9][0-9]*(?:/[0-9]+)? ?(?:$|[,;])"
        )
        return re.compile(
            rf"(?P<label>{labels}) ?[:=] ?(?P<value>[^\n]+?)(?=$|{next_label})",
            re.IGNORECASE | re.MULTILINE,
        )

    @cached_property
    def _marks(self) -> re.Pattern[str]:
        return re.compile(rf"(?:^|(?<=[,;.\0])) ?{self._mark_words}", re.IGNORECASE | re.MULTILINE)

    @property
    def _mark_words(self) -> str:
        return rf"({any_label(self.marks, 'condition')})(?= ?(?:$|[,;.]))"


def listed_weapons(text: str, example: str) -> Iterator[tuple[str, str, str | None]]:
    """The name, damage and ability of each weapon in `claws +1 (Scuffling); pistol 1d8`."""
    for item in filter(None, map(str.strip, re.split(r"[;,]", text))):
        found = _WEAPON.fullmatch(item)
        if not found:
            raise Refusal("weapon-unreadable", text=shorten(item, 40), example=example)
        yield clean_name(found["name"]), found["damage"], found["ability"]
