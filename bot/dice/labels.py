"""This module reads the text around dice expressions.

It parses a roll's target number and label, and refuses a label that hides part of the roll. It also
finds the rolls in a command or in prose, and translates other bots' notation into suggestions.
"""

from collections.abc import Iterator
from typing import NamedTuple

from bot.core.refusal import Refusal
from bot.core.text import normalise, shorten, whole_number
from bot.core.value import Value
from bot.dice.cursor import Cursor, pattern
from bot.dice.pools import POOL

_COMPARED = r"(?:[<>]?=|[<>])?[0-9]+"
_OPERATOR = pattern(
    # Further into a label, a capital and a number is more likely a room or a token: `Goblin B2`.
    rf"(?:^[bcefkmprst]|\b(?-i:[efkrt])|\b(?:i[er]|r[aor]|[kdp][hlm]|m[ia]|min|max|c[sf]|xo|ds))"
    rf"{_COMPARED}\b"
    r"|^(?:i?e|ea|xo?|km?|r[or]|c[sf]|s[ad]|[lh]|!+p?|![<>=]*[0-9]+)$"
    r"|^(?:[tefkr]|ie|min|max|mi|ma|ro|rr) [0-9]+$|(?<!\S)--?(?:rr|b|d)\b"
    r"|\b(?:drop|keep|take|quita\w*|descarta\w*)(?: the| el| la| los)?(?: [0-9]+)?"
    r" (?:low(?:est)?|high(?:est)?|best|worst|menor|mayor|peor|mejor|m[aá]s \w+)\b"
    r"|\b(?:drop|keep|best|worst|reroll(?:ing)?|repeat) (?:[0-9]+s?|ones)\b|^explod(?:es?|ing)$"
)
_POOL = r"(d[0-9]+)"
_RESPELLINGS = [
    (pattern(theirs), ours)
    for theirs, ours in (
        (r"(d([0-9]+)) ?(?:i?e\2?|x|!\2?|explod(?:es?|ing))(?![\w!<>=])", r"\1!"),
        (r"(?<=[0-9!]) ?t ?([0-9]+)\b", r">=\1"),
        (r"(?<=[0-9!])(?<!d20) ?cs([<>]=?[0-9]+)", r"\1"),
        (rf"{_POOL} ?(?:d|pl|drop (?:the )?lowest |drop )([1-3])\b", r"\1dl\2"),
        (rf"{_POOL} ?(?:- ?l|drop (?:the )?low(?:est)?)\b", r"\1dl1"),
        (rf"{_POOL} ?(?:- ?h|drop (?:the )?high(?:est)?)\b", r"\1dh1"),
        (rf"{_POOL} ?ph([0-9]+)", r"\1dh\2"),
        (rf"{_POOL} (?:keep|take) (?:the )?(?:lowest|worst) ?([0-9]*)", r"\1kl\2"),
        (rf"{_POOL} (?:(?:keep|take) (?:the )?)?(?:highest|best|keep) ?([0-9]*)", r"\1kh\2"),
        (rf"{_POOL} ?(?:ir|reroll )([0-9]+)s?\b", r"\1r\2"),
        (r"//", "/"),
        (r"^([0-9]+) (?=[0-9]+d[0-9])", r"\1x "),
        (r"^(.+) ([0-9]+) (?:times|veces)$", r"\2x \1"),
        (r"^(?:!rr|repeat) ([0-9]+) ", r"\1x "),
    )
]


def operator_in(label: str) -> str:
    """Return the first text in a label that looks like a dice operator, or an empty string."""
    found = _OPERATOR.search(label)
    return found[0] if found else ""


def suggested_notation(text: str) -> str:
    """Rewrite other bots' notation as ours. It is a guess, to be suggested but never rolled."""
    for theirs, ours in _RESPELLINGS:
        text = theirs.sub(ours, text)
    return text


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


class TargetAndLabel(Value):
    """The target number and label that follow an expression."""

    target: int | None
    label: str
    is_set_apart: bool  # by a mark such as `#`


def read_target_and_label(cursor: Cursor, is_amount: bool) -> TargetAndLabel:
    """Parse the rest of a roll's text as an optional target number and a label."""
    target = cursor.take(_TARGET)
    # More dice with no sign before them are a typo, not a label.
    opening = None if cursor.peek(POOL) else cursor.take(_LABEL)
    if not opening:
        raise cursor.unexpected()
    label, is_set_apart = cursor.rest, bool(opening["mark"])
    if not target and (target := _TARGET_AFTER_LABEL.search(label)):
        label = label[: target.start()]
    check_label(label)
    # In `1d6 fire 2 cold` the 2 is damage, where in a roll's label it would be a mere word.
    if is_amount and not is_set_apart and _ANOTHER_AMOUNT.search(_DISCORDS_OWN.sub("", label)):
        raise Refusal("label-holds-arithmetic", text=shorten(label, 40))
    if _ANOTHER_TARGET.match(label):
        raise cursor.unexpected()
    against = whole_number(target[target.lastindex or 1]) if target else None
    return TargetAndLabel(against, label, is_set_apart)


def check_label(label: str) -> str:
    """Return the label, or refuse it if it holds dice, an operator or arithmetic.

    Mentions, links and plain numbers count as words.
    """
    words = _DISCORDS_OWN.sub("someone", label)
    if _HOLDS_DICE.search(words):
        raise Refusal("label-holds-dice", text=shorten(label, 40))
    if operator := operator_in(words):
        raise Refusal("dice-operator-unknown", text=shorten(operator, 40))
    if _ARITHMETIC.search(words):
        raise Refusal("label-holds-arithmetic", text=shorten(label, 40))
    return label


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
    has_dice: bool  # if false, it is ordinary text or the name of a macro


def inline_rolls(prose: str) -> Iterator[InlineRoll]:
    """Yield each roll in prose that is written as `[[1d20+5]]` or `[dice=Label]1d20+5[/dice]`."""
    for found in _INLINE.finditer(prose):
        doubled = found["doubled"]
        has_dice = not doubled or bool(pattern(DICE).search(normalise(doubled)))
        yield InlineRoll(found.start(), found.end(), doubled or found[0], has_dice)


def rolls_in(text: str) -> Iterator[tuple[str, str]]:
    """Yield each roll in a command as its leading label, which may be empty, and its notation."""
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
