"""What a word is to a search, and when it counts as found."""

import re

from bot.core.text import fold

SHORTEST_PREFIX = 3  # anything shorter must be the whole word
# Unicode gives these no accent to take off, but a plain keyboard still lacks them.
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
    return [word[:_LONGEST_WORD] for word in _WORD.findall(fold(text).translate(PLAIN_LETTERS))]


def finds(typed: str, word: str) -> bool:
    """Both are as `search_words` gives them."""
    return word.startswith(typed) if len(typed) >= SHORTEST_PREFIX else word == typed
