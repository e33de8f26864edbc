"""This module parses the arithmetic of one roll, and the words between its terms."""

import re
from collections.abc import Callable

from bot.core import limits
from bot.core.refusal import Refusal
from bot.core.text import shorten, whole_number
from bot.dice import labels
from bot.dice.cursor import Cursor, pattern
from bot.dice.pools import POOL, read_pool
from bot.dice.syntax import Brackets, Negative, Node, Number, Operation, Pool, Worded

# Returns the bonus that a name stands for, or None. If the flag is true, the name must be whole.
Bonuses = Callable[[str, bool], int | None]

_SIGN = pattern(r"\s*([+-])")
_DICE = r"[0-9]*\s*d\s*[0-9%]"
_TERM = rf"(?:\(*{_DICE}|\(*[0-9]+(?!\w))"
_PLUS = r"(?:plus|m[aá]s)"
_SPELT_SIGN = pattern(rf",?\s+(?:(?P<plus>{_PLUS})\s+\+?|(?:minus|menos)\s+)(?={_TERM})")
_PLUS_A_NAME = pattern(rf"\s+{_PLUS}\s+(?=([^\W\d_]+)$)")
_AND = pattern(rf"(?:,?\s+(?:and|y|&)\s+|,\s+)(?={_DICE})")  # amounts only: a roll's is ambiguous
# After a space, a star or slash that no number follows opens the label: `d20 *quietly*`.
_MULTIPLY = pattern(r"([*/])|\s*([×÷])|\s+([*/])(?=\s|$|[-+(0-9]|d[0-9%f])|\s*(x)(?=\s*[(0-9])")
_OPERATORS = {"*": "×", "x": "×", "×": "×", "/": "÷", "÷": "÷"}
_CRITICAL = pattern(r"[ /,(]+1[0-9] ?- ?20\b| ?/ ?(?:20 ?/ ?)?[x×] ?[2-9]")
_DASH = pattern(r" - (?=[^\W\d])")
_NUMBER = pattern(r"\s*([0-9]+)")
_OPEN = pattern(r"\s*\(")
_CLOSE = pattern(r"\s*\)")
_NAME = pattern(r"\s*[^\W\d_]+")
_NAMES = [
    pattern(r"\s*[^\W\d_]+(?:[ -][^\W\d_]+){0,2} ?\([^()]{1,30}\)"),  # Knowledge (religion)
    *(pattern(rf"\s*[^\W\d_]+(?:[ -][^\W\d_]+){{{more}}}\b") for more in (3, 2, 1)),
]
_TAG = pattern(r"\s*\[([^\[\]]+)\]")
_WORD = r"(?:[^\W\d_]|\([^()0-9]+\))"
_WORDS = rf"(?:\s+|(?=\())(?!{_PLUS} \+?{_TERM})(?P<words>{_WORD}(?:{_WORD}|[ ,'’./&-])*?)"
# A hyphen straight after a word may be a name's: `Goblin-2`.
_GOES_ON = rf"\s*\+|\s+-\s*{_TERM}|(?<=\))-{_TERM}|-{_DICE}|\s*\)|{_SPELT_SIGN.pattern}"
_WORDS_IN_A_ROLL = pattern(rf"{_WORDS}(?={_GOES_ON})")
_WORDS_IN_AN_AMOUNT = pattern(rf"{_WORDS}(?={_GOES_ON}|{_AND.pattern})")
_LAST_BONUS = pattern(r" \+[1-5]$")
_BEFORE_A_NOUN = pattern(r"\b(?:with|my|his|her|the|an?|con|mi|su|la|el|una?)$")


class ExpressionReader:
    """A recursive-descent parser for one expression."""

    def __init__(self, cursor: Cursor, bonuses: Bonuses | None, is_amount: bool) -> None:
        self._cursor = cursor
        self._bonuses = bonuses
        self._is_amount = is_amount
        self._depth = 0
        self.has_bare_words = False  # if so, the final words belong to a term, not a label

    def sum(self) -> Node:
        """Parse a whole expression: terms joined by `+`, `-` or words that mean them."""
        node = self._with_words(self._product(is_first=True), is_bonus=False)
        while next_sign := self._next_sign():
            sign, is_extra = next_sign
            term = self._product(is_first=False)
            node = Operation(node, sign, self._with_words(term, isinstance(term, Number)), is_extra)
        return node

    def _next_sign(self) -> tuple[str, bool] | None:
        """Consume the sign before the next term, and return it with whether it was `plus`."""
        cursor = self._cursor
        if not self._at_dashed_label() and (found := cursor.take(_SIGN)):
            return found[1], False
        if found := cursor.take(_SPELT_SIGN):
            return ("+", True) if found["plus"] else ("-", False)
        if self._is_amount and cursor.take(_AND):
            return "+", False
        if (found := cursor.peek(_PLUS_A_NAME)) and self._is_figure(found[1]):
            cursor.take(_PLUS_A_NAME)
            return "+", False
        return None

    def _with_words(self, term: Node, is_bonus: bool) -> Node:
        """Attach the words after a term to it, if the expression goes on after them."""
        cursor = self._cursor
        if cursor.peek(_SPELT_SIGN) or (self._is_amount and cursor.peek(_AND)):
            return term
        found = cursor.take(_WORDS_IN_AN_AMOUNT if self._is_amount else _WORDS_IN_A_ROLL)
        if not found:
            return term
        words = labels.check_label(found["words"].strip(" ,"))
        ends_like_an_item = is_bonus and not self.has_bare_words and cursor.peek(_LAST_BONUS)
        if ends_like_an_item or self._awaits_a_noun(words):
            raise Refusal("dice-bonus-or-name", text=shorten(words + cursor.rest, 40))
        self.has_bare_words = True
        return Worded(term, words)

    def _awaits_a_noun(self, words: str) -> bool:
        """Return whether the words lead into an item's name, as in `1d8 con +1 daga`.

        In an amount such as `5 Con + 3 Wis`, that word is an ability score instead.
        """
        rest = self._cursor.rest
        is_score = words in ("Con", "CON") or (words == "con" and rest.startswith(" + "))
        if is_score and self._is_amount:
            return False
        return bool(_BEFORE_A_NOUN.search(words)) and rest.startswith(" +")

    def _at_dashed_label(self) -> bool:
        """Return whether a dash here opens a label, as in `1d20 - attack`.

        It is a minus sign if dice or the name of a sheet's figure follow it.
        """
        dash = self._cursor.peek(_DASH)
        if dash is None or POOL.match(self._cursor.text, dash.end()):
            return False
        names = (words.match(self._cursor.text, dash.end()) for words in (*_NAMES, _NAME))
        return not any(self._is_figure(name[0]) for name in names if name)

    def _is_figure(self, name: str) -> bool:
        return self._bonuses is not None and self._bonuses(name, True) is not None

    def _product(self, is_first: bool) -> Node:
        node = self._signed()
        while found := self._multiplier():
            sign = found[0].strip().lower()
            is_d20 = isinstance(node, Pool) and node.faces.highest == 20 and found[0][0] == " "
            if sign == "x" and (is_d20 or (isinstance(node, Number) and not is_first)):
                raise Refusal("dice-times-what", text=shorten(sign + self._cursor.rest, 40))
            node = Operation(node, _OPERATORS[sign], self._signed())
        return node

    def _multiplier(self) -> re.Match[str] | None:
        if self._cursor.peek(_CRITICAL):
            raise Refusal("dice-critical-range", text=shorten(self._cursor.rest.strip(), 40))
        return self._cursor.take(_MULTIPLY)

    def _signed(self) -> Node:
        negative = False
        while found := self._cursor.take(_SIGN):
            negative ^= found[1] == "-"
        operand = self._operand()
        if tag := self._cursor.take(_TAG):
            operand = Worded(operand, labels.check_label(tag[1].strip()))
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
        inner = self.sum()
        if not self._cursor.take(_CLOSE):
            raise (
                self._cursor.unexpected()
                if ")" in self._cursor.rest
                else Refusal("bracket-unclosed")
            )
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
