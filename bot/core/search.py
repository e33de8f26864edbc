"""What a word is to a search, and when it counts as found."""

import re

from bot.core.text import fold

SHORTEST_PREFIX = 3  # anything shorter must be the whole word
_LONGEST_WORD = 40
_WORD = re.compile(r"[^\W_]+")


def search_words(text: str) -> list[str]:
    return [word[:_LONGEST_WORD] for word in _WORD.findall(fold(text))]


def finds(typed: str, word: str) -> bool:
    """Both are as `search_words` gives them."""
    return word.startswith(typed) if len(typed) >= SHORTEST_PREFIX else word == typed
