"""This module splits an amount into parts: `1d8+3 slashing plus 2d6 fire` has two."""

from dataclasses import replace
from functools import reduce

from bot.core.value import Value
from bot.dice.expressions import Bonuses
from bot.dice.parser import parse_amount
from bot.dice.results import Result
from bot.dice.roller import roll
from bot.dice.source import Dice, KnownDice
from bot.dice.syntax import Brackets, Negative, Node, Number, Operation, Pool, Worded


class Part(Value):
    """One part of an amount, with the words that describe it, such as a damage type."""

    expression: Node  # without its words
    words: str = ""
    is_extra: bool = False  # it comes after `plus`, so a critical does not multiply it

    @property
    def notation(self) -> str:
        """Return the expression as dice notation, with a sheet's figures written as numbers."""
        return _notation(self.expression)


class Points(Value):
    """The rolled total of one part, with that part's words."""

    amount: int
    words: str = ""


class _RecordingDice:
    """Dice that record each face, so that the same roll can be replayed."""

    def __init__(self, source: Dice) -> None:
        self._source = source
        self.faces: list[int] = []

    def roll(self, sides: int) -> int:
        self.faces.append(self._source.roll(sides))
        return self.faces[-1]


def roll_in_parts(amount: Node, dice: Dice) -> tuple[Result, tuple[Points, ...]]:
    """Roll an amount once, and return both the whole result and the total of each part."""
    recorded = _RecordingDice(dice)
    whole, replayed = roll(amount, recorded), KnownDice(recorded.faces)
    return whole, tuple(
        Points(roll(p.expression, replayed).total, p.words) for p in parts_of(amount)
    )


def split_amount(text: str, bonuses: Bonuses | None = None) -> tuple[Part, ...]:
    return parts_of(parse_amount(text, bonuses))


def parts_of(amount: Node) -> tuple[Part, ...]:
    """Split an amount into parts that add up to it.

    Words apply back to the nearest dice, so in `1d8+3+1d6 fire` only the 1d6 is fire. Brackets are
    never split, and take all the words inside them.
    """
    parts: list[Part] = []
    run: list[Node] = []
    is_extra = False

    def close(count: int, words: str = "") -> None:
        if count:
            parts.append(Part(reduce(_added, run[:count]), words, is_extra))
            del run[:count]

    for term, follows_plus in _terms(amount):
        if follows_plus:
            close(len(run))
            is_extra = True
        run.append(_without_words(term))
        if words := " ".join(dict.fromkeys(_words(term))):
            close(max((at for at, each in enumerate(run) if _has_dice(each)), default=0))
            close(len(run), words)
    close(len(run))
    return tuple(parts)


def _terms(node: Node) -> list[tuple[Node, bool]]:
    if not (isinstance(node, Operation) and node.operator in "+-"):
        return [(node, False)]
    last = node.right if node.operator == "+" else Negative(node.right)
    return [*_terms(node.left), (last, node.is_extra)]


def _added(left: Node, right: Node) -> Node:
    if isinstance(right, Negative):
        return Operation(left, "-", right.operand)
    return Operation(left, "+", right)


def _children(node: Node) -> tuple[Node, ...]:
    match node:
        case Operation(left, _, right):
            return left, right
        case Negative(inner) | Brackets(inner) | Worded(inner):
            return (inner,)
    return ()


def _has_dice(node: Node) -> bool:
    return isinstance(node, Pool) or any(map(_has_dice, _children(node)))


def _words(node: Node) -> list[str]:
    own = [_unbracketed(node.words)] if isinstance(node, Worded) else []
    return [*(words for each in _children(node) for words in _words(each)), *own]


def _unbracketed(words: str) -> str:
    return words[1:-1] if words.startswith("(") and words.endswith(")") else words


def _without_words(node: Node) -> Node:
    match node:
        case Worded(inner):
            return _without_words(inner)
        case Negative(inner) | Brackets(inner):
            return type(node)(_without_words(inner))
        case Operation(left, _, right):
            return replace(node, left=_without_words(left), right=_without_words(right))
    return node


def _notation(node: Node) -> str:
    match node:
        case Pool():
            return node.notation
        case Number(value):
            return str(value)
        case Worded(inner):
            return _notation(inner)
        case Negative(Operation() as product):
            return f"-({_notation(product)})"  # division rounds down, so the sign must stay outside
        case Negative(inner):
            return f"-{_notation(inner)}"
        case Brackets(inner):
            return f"({_notation(inner)})"
        case Operation(left, sign, right):
            return f"{_notation(left)}{sign}{_notation(right)}"
