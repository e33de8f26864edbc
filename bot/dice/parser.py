"""Dice notation, as people type it, to a syntax tree."""

from collections.abc import Callable
from functools import lru_cache

from bot.core import limits
from bot.core.refusal import Refusal
from bot.core.text import normalise, one_line, shorten, whole_number
from bot.dice.cursor import Cursor, pattern
from bot.dice.pools import POOL, read_pool
from bot.dice.syntax import Brackets, Negative, Node, Number, Operation, Request

# Gives the bonus that a name stands for, or None. Its second argument asks for the whole name.
Bonuses = Callable[[str, bool], int | None]

_TIMES = pattern(r"\s*([0-9]+)\s*x\s*(?=[(]|[0-9]*\s*d)")
_ADD = pattern(r"\s*([+-])")
# After a space, a star or slash that no number follows opens the label: `d20 *quietly*`.
_MULTIPLY = pattern(r"([*/])|\s*([×÷])|\s+([*/])(?=\s|$|[-+(0-9]|d[0-9%f])|\s*(x)(?=\s*[(0-9])")
_OPERATORS = {"*": "×", "x": "×", "×": "×", "/": "÷", "÷": "÷"}
_DASH = pattern(r" - (?=[^\W\d])")
_NUMBER = pattern(r"\s*([0-9]+)")
_OPEN = pattern(r"\s*\(")
_CLOSE = pattern(r"\s*\)")
_NAME = pattern(r"\s*[^\W\d_]+")
_NAMES = [
    pattern(r"\s*[^\W\d_]+(?:[ -][^\W\d_]+){0,2} ?\([^()]{1,30}\)"),  # Knowledge (religion)
    *(pattern(rf"\s*[^\W\d_]+(?:[ -][^\W\d_]+){{{more}}}\b") for more in (3, 2, 1)),
]
_AGAINST = r"(?:(?:vs\.?|contra)\s*(?:dc|cd)?|dc|cd)\s*(-?[0-9]+)\b"
_TARGET = pattern(rf"\s*(?:{_AGAINST}|>=\s*(-?[0-9]+))")
_TARGET_AFTER_LABEL = pattern(rf"\s{_AGAINST}$")
_LABEL = pattern(r"$| - |\s*[#:]\s*|,?\s+(?![0-9]+(?:\s|$)|[)<>=](?!@|#|:|t:))")


def parse(text: str, bonuses: Bonuses | None = None) -> list[Request]:
    """The rolls that `text` asks for, separated by semicolons."""
    return list(_for_any_sheet(text) or _parse(text, bonuses))


def parse_amount(text: str, bonuses: Bonuses | None = None) -> Node:
    """One expression that stands for an amount, such as damage. A label after it is allowed."""
    first, *others = parse(text, bonuses)
    if others or first.times != 1 or first.target is not None:
        raise Refusal("not-an-amount", text=shorten(text, 40))
    return first.expression


class _NamesAFigureError(Exception):
    pass


def _no_figures(name: str, whole: bool) -> None:
    raise _NamesAFigureError


@lru_cache(maxsize=512)
def _for_any_sheet(text: str) -> tuple[Request, ...] | None:
    """None if what the text means depends on whose sheet it is."""
    try:
        return _parse(text, _no_figures)
    except _NamesAFigureError:
        return None


def _parse(text: str, bonuses: Bonuses | None) -> tuple[Request, ...]:
    parts = filter(None, map(str.strip, _plain(text).split(";")))
    requests = tuple(_Parser(part, bonuses).request() for part in parts)
    if not requests:
        raise Refusal("no-dice")
    if sum(request.times for request in requests) > limits.DICE_PER_COMMAND:
        raise Refusal("too-many-dice", limit=limits.DICE_PER_COMMAND)
    return requests


def _plain(text: str) -> str:
    if len(text) > limits.EXPRESSION_LENGTH:
        raise Refusal("expression-too-long", limit=limits.EXPRESSION_LENGTH)
    plain = one_line(normalise(text)).replace("≥", ">=").replace("≤", "<=")
    if len(plain) > limits.EXPRESSION_LENGTH:  # one ligature can stand for many letters
        raise Refusal("expression-too-long", limit=limits.EXPRESSION_LENGTH)
    return plain


class _Parser:
    def __init__(self, text: str, bonuses: Bonuses | None) -> None:
        self._cursor = Cursor(text)
        self._bonuses = bonuses
        self._depth = 0

    def request(self) -> Request:
        cursor = self._cursor
        repeat = cursor.take(_TIMES)
        times = whole_number(repeat[1]) if repeat else 1
        if times == 0:
            raise Refusal("no-dice")
        expression = self._sum()
        target = cursor.take(_TARGET)
        # More dice with no sign before them are a slip, not a label.
        if cursor.peek(POOL) or not cursor.take(_LABEL):
            raise cursor.unexpected()
        label = cursor.rest
        if not target and (target := _TARGET_AFTER_LABEL.search(label)):
            label = label[: target.start()]
        against = whole_number(target[target.lastindex or 1]) if target else None
        return Request(expression, times, against, label)

    def _sum(self) -> Node:
        node = self._product()
        while not self._at_dashed_label() and (found := self._cursor.take(_ADD)):
            node = Operation(node, found[1], self._product())
        return node

    def _at_dashed_label(self) -> bool:
        """In `1d20 - attack` the dash opens a label, unless dice or a figure follow it."""
        dash = self._cursor.peek(_DASH)
        if dash is None or POOL.match(self._cursor.text, dash.end()):
            return False
        names = (words.match(self._cursor.text, dash.end()) for words in (*_NAMES, _NAME))
        bonuses = self._bonuses
        return not (bonuses and any(bonuses(n[0], True) is not None for n in names if n))

    def _product(self) -> Node:
        node = self._signed()
        while found := self._cursor.take(_MULTIPLY):
            node = Operation(node, _OPERATORS[found[0].strip().lower()], self._signed())
        return node

    def _signed(self) -> Node:
        negative = False
        while found := self._cursor.take(_ADD):
            negative ^= found[1] == "-"
        operand = self._operand()
        return Negative(operand) if negative else operand

    def _operand(self) -> Node:
        if pool := read_pool(self._cursor):
            return pool
        if found := self._cursor.take(_NUMBER):
            return Number(whole_number(found[1]))
        if self._cursor.take(_OPEN):
            return self._bracketed()
        return self._bonus()

    def _bracketed(self) -> Node:
        self._depth += 1
        if self._depth > limits.BRACKET_DEPTH:
            raise Refusal("brackets-too-deep", limit=limits.BRACKET_DEPTH)
        inner = self._sum()
        if not self._cursor.take(_CLOSE):
            raise Refusal("bracket-unclosed")
        self._depth -= 1
        return Brackets(inner)

    def _bonus(self) -> Node:
        if self._bonuses is not None:
            for words in (*_NAMES, _NAME):
                found = self._cursor.peek(words)
                name = found[0].strip() if found else ""
                if name and (value := self._bonuses(name, words is not _NAME)) is not None:
                    self._cursor.take(words)
                    return Number(value, name)
        raise self._cursor.unexpected()
