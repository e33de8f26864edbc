"""What follows the dice: a number to reach, and a label that may hide no part of the roll."""

from dataclasses import dataclass

from bot.core.refusal import Refusal
from bot.core.text import shorten, whole_number
from bot.dice import foreign
from bot.dice.cursor import Cursor, pattern
from bot.dice.pools import POOL

DICE = r"(?:(?<![^\W\d_])d(?:[0-9%]|f\b)|[0-9]\s*d\s*[0-9%])"
_DIFFICULTY = r"(?:dc|cd|ac|ca|cmd|dmc|tn|dif(?:icultad|f|ficulty)?)\.?"
_DEFENCE = r"(?:touch|toque|ff|flat-footed|desprevenido)"
_VERSUS = rf"(?:vs\.?|versus|contra)\s*(?:{_DEFENCE}\s*)?(?:{_DIFFICULTY}\s*)?(?:{_DEFENCE}\s*)?"
_AGAINST = rf"(?:{_VERSUS}|{_DIFFICULTY}\s*)(?:[:=]\s*)?(-?[0-9]+)\b"
_TARGET = pattern(rf",?\s*(?:{_AGAINST}|\({_AGAINST}\)|>=\s*(-?[0-9]+))")
_TARGET_AFTER_LABEL = pattern(rf",?\s(?:{_AGAINST}|\({_AGAINST}\))$")
_LABEL = pattern(
    r"$|(?P<mark> - |\s*[#:]\s*| ! )|(?=\([^\W\d])|,?\s+(?![0-9]+(?:\s|$)|[)<>=](?!@|#|a?:|t:))"
)
_DISCORDS_OWN = pattern(r"<(?:@[!&]?|#|a?:\w+:|t:)[0-9]+(?::\w)?>|https?://\S+")
_HOLDS_DICE = pattern(DICE)
_NO_ORDINAL = r"[0-9]+(?![0-9]|\.?(?:st|nd|rd|th|er|[oa°])(?!\w))"
_ARITHMETIC = pattern(
    rf"(?:[-+*/×÷%^=<>]|\b(?:x|plus|m[aá]s|minus|menos|times|divided by|entre|por))[\s(]*"
    rf"{_NO_ORDINAL}|[0-9]\s*(?:[+*/×÷^]|(?:x|times|veces)\b)|^\+|^[\W_]*[0-9][\W\d_]*$"
    r"|\+ ?[^\W\d_]| -[^\W\d_]"
    r"|^\(?(?:half|halved|double|doubled|twice|(?:la )?mitad|(?:el )?doble)\)?$"
)
_ANOTHER_AMOUNT = pattern(rf"(?:,|&|\b(?:and|y))\s*{_NO_ORDINAL}|(?<!\w){_NO_ORDINAL}\s*[^\W\d_]")
_ANOTHER_TARGET = pattern(rf"^{_AGAINST}")


@dataclass(frozen=True)
class Ending:
    target: int | None
    label: str
    is_set_apart: bool  # by a mark such as `#`


def read_ending(cursor: Cursor, is_amount: bool) -> Ending:
    target = cursor.take(_TARGET)
    # More dice with no sign before them are a slip, not a label.
    opening = None if cursor.peek(POOL) else cursor.take(_LABEL)
    if not opening:
        raise cursor.unexpected()
    label, is_set_apart = cursor.rest, bool(opening["mark"])
    if not target and (target := _TARGET_AFTER_LABEL.search(label)):
        label = label[: target.start()]
    checked(label)
    # In `1d6 fire 2 cold` the 2 is damage, where in a roll's label it would be a mere word.
    if is_amount and not is_set_apart and _ANOTHER_AMOUNT.search(_DISCORDS_OWN.sub("", label)):
        raise Refusal("label-holds-arithmetic", text=shorten(label, 40))
    if _ANOTHER_TARGET.match(label):
        raise cursor.unexpected()
    against = whole_number(target[target.lastindex or 1]) if target else None
    return Ending(against, label, is_set_apart)


def checked(label: str) -> str:
    """The label, if it is only words. A mention or a plain number is one."""
    words = _DISCORDS_OWN.sub("someone", label)
    if _HOLDS_DICE.search(words):
        raise Refusal("label-holds-dice", text=shorten(label, 40))
    if operator := foreign.operator_in(words):
        raise Refusal("dice-operator-unknown", text=shorten(operator, 40))
    if _ARITHMETIC.search(words):
        raise Refusal("label-holds-arithmetic", text=shorten(label, 40))
    return label
