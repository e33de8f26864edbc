"""This module parses dice notation, as people type it, into a syntax tree."""

from dataclasses import replace
from functools import lru_cache

from bot.core import limits
from bot.core.refusal import Refusal
from bot.core.text import normalise, one_line, shorten, whole_number
from bot.dice import labels, pools
from bot.dice.cursor import Cursor, pattern
from bot.dice.expressions import Bonuses, ExpressionReader
from bot.dice.pools import POOL
from bot.dice.syntax import Node, Operation, Request, Worded

_TIMES = pattern(r"\s*([0-9]+)\s*[x#]\s*(?=[(]|[0-9]*\s*d\s*(?:[0-9%]|f))")
_ITERATIVE = pattern(r"[+-] ?[0-9]+(?: ?/ ?[+-] ?[0-9]+\b)+")
_SUPERSCRIPT = pattern(r"[0-9][¹²³⁰⁴-⁹¼-¾⅐-⅞]")  # normalised, it would join the number before it


def parse(text: str, bonuses: Bonuses | None = None) -> list[Request]:
    """Return the rolls that `text` asks for, which are separated by semicolons."""
    return list(_parse_without_sheet(text, False) or _parse(text, bonuses, False))


def parse_amount(text: str, bonuses: Bonuses | None = None) -> Node:
    """Parse one expression that is an amount, such as damage. Its terms keep their words."""
    first, *others = _parse_without_sheet(text, True) or _parse(text, bonuses, True)
    if others or first.times != 1 or first.target is not None:
        raise Refusal("not-an-amount", text=shorten(text, 40))
    return _with_final_words(first.expression, first.label) if first.label else first.expression


class _NamesAFigureError(Exception):
    pass


def _no_figures(name: str, whole: bool) -> None:
    raise _NamesAFigureError


@lru_cache(maxsize=512)
def _parse_without_sheet(text: str, is_amount: bool) -> tuple[Request, ...] | None:
    """Parse text without a sheet, so that the result can be cached. Return None if it needs one."""
    try:
        return _parse(text, _no_figures, is_amount)
    except _NamesAFigureError:
        return None


def _parse(text: str, bonuses: Bonuses | None, is_amount: bool) -> tuple[Request, ...]:
    plain = _normalised(text)
    try:
        return _requests(plain, bonuses, is_amount)
    except Refusal:
        if (ours := labels.suggested_notation(plain)) != plain and _can_be_read(
            ours, bonuses, is_amount
        ):
            raise Refusal("dice-spelt-otherwise", spelling=ours) from None
        raise


def _can_be_read(text: str, bonuses: Bonuses | None, is_amount: bool) -> bool:
    try:
        return bool(_requests(text, bonuses, is_amount))
    except Refusal:
        return False


def _normalised(text: str) -> str:
    if len(text) > limits.EXPRESSION_LENGTH:
        raise Refusal("expression-too-long", limit=limits.EXPRESSION_LENGTH)
    if raised := _SUPERSCRIPT.search(text):
        raise Refusal("dice-unreadable", text=shorten(text[raised.start() :], 40))
    plain = one_line(normalise(text)).replace("≥", ">=").replace("≤", "<=")
    if len(plain) > limits.EXPRESSION_LENGTH:  # one ligature can stand for many letters
        raise Refusal("expression-too-long", limit=limits.EXPRESSION_LENGTH)
    return plain


def _requests(text: str, bonuses: Bonuses | None, is_amount: bool) -> tuple[Request, ...]:
    requests = []
    for heading, dice in labels.rolls_in(text):
        for each in _iterated(dice):
            request = _request(each, bonuses, is_amount)
            label = " · ".join(filter(None, (heading, request.label)))
            requests.append(replace(request, label=label) if heading else request)
    if not requests:
        raise Refusal("no-dice")
    if sum(request.times for request in requests) > limits.DICE_PER_COMMAND:
        raise Refusal("too-many-dice", limit=limits.DICE_PER_COMMAND)
    return tuple(requests)


def _iterated(text: str) -> list[str]:
    """Expand iterative bonuses: `1d20+7/+2` becomes `1d20+7` and `1d20+2`."""
    found = _ITERATIVE.search(text)
    if not found or not POOL.search(before := text[: found.start()]):
        return [text]
    after = text[found.end() :]
    if _ITERATIVE.search(after):
        raise Refusal("dice-unreadable", text=shorten(after, 40))
    return [before + bonus.strip() + after for bonus in found[0].split("/")]


def _request(text: str, bonuses: Bonuses | None, is_amount: bool) -> Request:
    cursor = Cursor(pools.expand_advantage(text))
    repeat = cursor.take(_TIMES)
    times = whole_number(repeat[1]) if repeat else 1
    if times == 0:
        raise Refusal("no-dice")
    pools.refuse_signed_die(cursor)
    reader = ExpressionReader(cursor, bonuses, is_amount)
    expression = reader.sum()
    ending = labels.read_target_and_label(cursor, is_amount)
    if reader.has_bare_words and ending.label and not ending.is_set_apart:
        return Request(_with_final_words(expression, ending.label), times, ending.target)
    return Request(expression, times, ending.target, ending.label)


def _with_final_words(node: Node, words: str) -> Node:
    """Attach the words to the expression's last term."""
    if isinstance(node, Operation) and node.operator in "+-":
        return replace(node, right=Worded(node.right, words))
    return Worded(node, words)
