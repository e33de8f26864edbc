"""A post's words, and the rolls between them."""

import re
from collections.abc import Sequence

from bot.core import limits
from bot.core.refusal import Refusal
from bot.core.text import shorten, visible
from bot.dice.results import Series
from bot.dice.wrappers import split_prose
from bot.features.rolls import rolling
from bot.table.state import Character
from bot.table.table import Table

Roll = tuple[Series, ...]
Parts = tuple[str | Roll, ...]

_PLACE_OF_A_ROLL = "[[🎲]]"


def tidy(text: str) -> str:
    """Its formatting is left as it is, down to the spaces that indent a list."""
    lines = (visible(line).rstrip() for line in text.splitlines())
    tidied = re.sub(r"\n{3,}", "\n\n", "\n".join(lines)).strip()
    if len(tidied) > limits.POST_LENGTH:
        raise Refusal(
            "text-too-long", text=shorten(tidied, 30), length=len(tidied), limit=limits.POST_LENGTH
        )
    return tidied


def rolled(table: Table, character: Character | None, text: str) -> Parts:
    return tuple(
        rolling.roll_for(table, character, piece) if place % 2 else piece
        for place, piece in enumerate(split_prose(text))
    )


def rolls_in(parts: Parts) -> list[Roll]:
    return [part for part in parts if not isinstance(part, str)]


def to_edit(parts: Parts) -> str:
    return "".join(part if isinstance(part, str) else _PLACE_OF_A_ROLL for part in parts)


def edited(text: str, rolls: Sequence[Roll]) -> Parts:
    """The same rolls in the same order. Those whose places are gone follow the text."""
    pieces = text.split(_PLACE_OF_A_ROLL)
    if len(pieces) > len(rolls) + 1 or any(split_prose(each)[1:] for each in pieces):
        raise Refusal("no-new-rolls")
    pieces += [""] * (len(rolls) + 1 - len(pieces))
    return (pieces[0], *(part for pair in zip(rolls, pieces[1:], strict=True) for part in pair))
