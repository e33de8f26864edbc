"""What people put around their dice: a forum's tags, brackets, a command, a label in front."""

from collections.abc import Iterator
from typing import NamedTuple

from bot.core.text import normalise
from bot.dice.cursor import Cursor, pattern
from bot.dice.labels import DICE

_TAGGED = (
    r"\[(?P<tag>dice|roll|dados?)(?:=(?P<label>[^\[\]]*))?\]"
    r"(?P<tagged>(?:[^\[\]]|\[[^\[\]/]*\])*)\[/(?P=tag)\]"
)
_INSIDE = r"(?:[^\[\]]|\[[^\[\]]*\])+"
_INLINE = pattern(rf"\[\[(?P<doubled>(?:[^\[\]]|\[{_INSIDE}\])+)\]\]|{_TAGGED}")
_WRAPPED = pattern(
    rf"(?:{_TAGGED}|\[\[(?P<doubled>{_INSIDE})\]\]|\[(?P<single>{_INSIDE})\]"
    r"|`(?P<code>[^`]+)`)[ ;,]*"
)
_COMMAND = pattern(r"(?:[/!.](?:r|roll|tirar) (?:(?:dice|dados): ?)?)?")
# One that opens with a plain number could be an amount and its label: `5 fire: 2 rounds`.
_HEADING = pattern(
    rf"(?![0-9]+\b)(?=[^:]*[^\W\d_])((?:(?!{DICE}).)+): ?(?=[-+(\[ ]*(?:[0-9]|d ?[0-9%f]))"
)


class InlineRoll(NamedTuple):
    start: int
    end: int
    notation: str  # as `parse` reads it
    has_dice: bool  # if not, it is words, unless it is the name of a macro


def inline_rolls(prose: str) -> Iterator[InlineRoll]:
    """Yield all that is written as `[[1d20+5]]` or `[dice=Label]1d20+5[/dice]`."""
    for found in _INLINE.finditer(prose):
        doubled = found["doubled"]
        has_dice = not doubled or bool(pattern(DICE).search(normalise(doubled)))
        yield InlineRoll(found.start(), found.end(), doubled or found[0], has_dice)


def rolls_in(text: str) -> Iterator[tuple[str, str]]:
    """Each roll's dice, after the label that stood in front of them, if any did."""
    cursor = Cursor(text)
    cursor.take(_COMMAND)
    for label, inside in _unwrapped(cursor.rest):
        for roll in filter(None, map(str.strip, inside.split(";"))):
            heading = _HEADING.match(roll)
            if heading is None:
                yield label, roll
                continue
            for _, dice in _unwrapped(roll[heading.end() :]):
                yield f"{label} {heading[1]}".strip(), dice


def _unwrapped(text: str) -> list[tuple[str, str]]:
    cursor, rolls = Cursor(text), []
    while found := cursor.take(_WRAPPED):
        inside = found["tagged"] or found["doubled"] or found["single"] or found["code"] or ""
        rolls.append(((found["label"] or "").strip(' "'), inside))
    if rolls and cursor.rest:
        raise cursor.unexpected()
    return rolls or [("", text)]
