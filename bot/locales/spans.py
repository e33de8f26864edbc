"""This module parses durations as people type them: `3d`, `47h59m`, `2 semanas, 1 día`."""

import re
from collections.abc import Mapping

from bot.core import limits
from bot.core.text import normalise
from bot.locales.vocabulary import vocabulary

_PART = re.compile(r"\s*([0-9]{1,7})\s*([^\W\d]+)\s*,?")


def read_span(typed: str, units: Mapping[str, int]) -> int | None:
    """Return a typed duration in seconds, or None if the text is not a duration.

    `units` maps each allowed unit's word to its length in seconds.
    """
    text = normalise(typed)
    if not 0 < len(text) <= limits.NAME_LENGTH or _PART.sub("", text):
        return None
    known, seconds = vocabulary("word", units), 0
    for count, word in _PART.findall(text):
        if (unit := known.exactly(word)) is None:
            return None
        seconds += int(count) * units[unit.thing]
    return seconds
