"""This module splits text into words for searching, and matches typed words against them."""

import re

from bot.core.text import fold

SHORTEST_PREFIX = 3  # anything shorter must be the whole word
# Unicode cannot split these into a letter and an accent, but many keyboards lack them.
PLAIN_LETTERS = str.maketrans(
    {
        "ø": "o",
        "ł": "l",
        "đ": "d",
        "ð": "d",
        "ħ": "h",
        "ŧ": "t",
        "\u0131": "i",
        "æ": "ae",
        "œ": "oe",
        "þ": "th",
    }
)
_LONGEST_WORD = 40
_WORD = re.compile(r"[^\W_]+")


def search_words(text: str) -> list[str]:
    """Split text into words without case or accents, as they are indexed and searched for."""
    return [word[:_LONGEST_WORD] for word in _WORD.findall(fold(text).translate(PLAIN_LETTERS))]


def word_matches(typed: str, word: str) -> bool:
    """Return whether a typed word matches an indexed one. Both come from `search_words`."""
    return word.startswith(typed) if len(typed) >= SHORTEST_PREFIX else word == typed
