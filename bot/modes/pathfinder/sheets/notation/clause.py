"""Defines `Clause`, the words of one clause of a power, from which a reader takes what it knows.

Word order matters little, which lets one reader serve both languages. A clause counts as read only
when every word but a filler has been taken.
"""

import re
from collections.abc import Iterable
from functools import cache

from bot.core.text import fold, normalise
from bot.modes.pathfinder.rules.amounts import Addend, Amount, Time
from bot.modes.pathfinder.sheets import words as block_words
from bot.modes.pathfinder.sheets.notation import words
from bot.modes.pathfinder.sheets.notation.words import Vocabulary, keywords, stem

MOST_DICE = 100  # and the most sides
LARGEST_NUMBER = 9_999

# A hyphen within a word, as in `30-ft.` or `mind-affecting`, is kept apart from a minus sign.
_TOKEN = re.compile(
    r"[0-9]*d[0-9]+|[0-9]+|[^\W\d_]+|(?<=\w)-(?=[^\W\d])|[-+*/,]|[^\s\w.:'’%()\[\]]"
)
_DICE = re.compile(r"([0-9]*)d([0-9]+)")
_HYPHEN, _FIGURE = "~", "@"
SIGNS = ("+", "-")


class UnreadableError(Exception):
    """A clause does not have the form that a reader expects."""


@cache
def _keyword(key: str) -> Vocabulary:
    return keywords(key)


class Clause:
    """The words of a clause that are still to be read."""

    def __init__(self, tokens: Iterable[str]) -> None:
        self.tokens = list(tokens)

    @classmethod
    def of(cls, text: str) -> "Clause":
        """Split a text into tokens, marking each figure that is part of a sum."""
        typed = normalise(text).lower()
        tokens = [
            _HYPHEN if f[0] == "-" and _is_within_a_word(typed, f.start()) else _folded(f[0])
            for f in _TOKEN.finditer(typed)
        ]
        return cls(_with_figures(tokens))

    def __bool__(self) -> bool:
        return not all(map(_is_filler, self.tokens))

    def copy(self) -> "Clause":
        return Clause(self.tokens)

    @property
    def text(self) -> str:
        return " ".join(self.tokens)

    def take(self, vocabulary: Vocabulary, only_first: bool = False) -> str:
        """Remove the first phrase of the vocabulary, and return its key, or "" if there is none."""
        stems = list(map(stem, self.tokens))
        for at in range(1 if only_first else len(stems)):
            if found := vocabulary.match(stems, at):
                del self.tokens[at : at + found[1]]
                return found[0]
        return ""

    def need(self, vocabulary: Vocabulary) -> str:
        if key := self.take(vocabulary):
            return key
        raise UnreadableError

    def take_all(self, vocabulary: Vocabulary) -> tuple[str, ...]:
        return tuple(iter(lambda: self.take(vocabulary), ""))

    def has(self, keyword: str) -> bool:
        """Remove a keyword of the notation, and return whether it was there."""
        return bool(self.take(_keyword(keyword)))

    def begins(self, keyword: str) -> bool:
        """Remove a keyword from the start, and return whether it was there."""
        return bool(self.take(_keyword(keyword), only_first=True))

    def expect(self, keyword: str) -> None:
        self.need(_keyword(keyword))

    def split(self, vocabulary: Vocabulary) -> list[tuple[str, "Clause"]]:
        """Cut the clause before each phrase of the vocabulary. The first piece has no key."""
        stems, pieces, at = list(map(stem, self.tokens)), [("", Clause(()))], 0
        while at < len(stems):
            if found := vocabulary.match(stems, at):
                pieces.append((found[0], Clause(())))
            else:
                pieces[-1][1].tokens.append(self.tokens[at])
            at += found[1] if found else 1
        return pieces

    def items(self, *joining: str) -> list["Clause"]:
        """Cut the clause at its commas, and at these keywords."""
        pieces = [Clause(())]
        for lexeme in self.tokens:
            if lexeme == "," or any(_keyword(each).match([stem(lexeme)], 0) for each in joining):
                pieces.append(Clause(()))
            else:
                pieces[-1].tokens.append(lexeme)
        return [each for each in pieces if each.tokens]

    def finish(self) -> None:
        """Raise unless only fillers are left."""
        if self:
            raise UnreadableError

    def number(self) -> int:
        """Return the one plain number that is left."""
        match self.amount():
            case Amount((Addend(count, 0, ""),), None, None, None) if count >= 0:
                return count
        raise UnreadableError

    def time(self) -> Time:
        """Read what is left as a length of time, such as `1 round per level`."""
        unit = block_words.PERIODS[self.need(words.PERIODS)]
        amount = self.amount()
        if amount.addends[0].count <= 0:
            raise UnreadableError
        return Time(amount, unit)

    def amount(self) -> Amount:
        """Read what is left as a sum, with any limits after it."""
        (_, head), *limits = self.split(_LIMITS)
        bounds: dict[str, int] = {}
        for key, rest in limits:
            match _addends(rest):
                case [Addend(count, sides, "")]:
                    bounds["most-dice" if key == "max" and sides else key] = abs(count)
                case _:
                    raise UnreadableError
        if len(bounds) < len(limits):
            raise UnreadableError
        self.tokens = []
        return Amount(_addends(head), bounds.get("max"), bounds.get("most-dice"), bounds.get("min"))


_LIMITS, _FILLER = keywords("max", "min"), keywords("filler", "and", "or")


def _folded(lexeme: str) -> str:
    return fold(lexeme) if lexeme.isalpha() else lexeme


def _is_within_a_word(text: str, at: int) -> bool:
    return at > 0 and text[at - 1].isalnum() and text[at + 1 : at + 2].isalpha()


def _is_filler(lexeme: str) -> bool:
    return lexeme == "," or bool(_FILLER.match([stem(lexeme)], 0))


def _with_figures(tokens: list[str]) -> list[str]:
    """Return the tokens with `per` as a slash, and each figure of a sum as one marked lexeme."""
    stems, found, at = list(map(stem, tokens)), list[str](), 0
    while at < len(tokens):
        per = _keyword("per").match(stems, at)
        after = at + (per[1] if per else 1)
        is_counted = after < len(tokens) and tokens[after].isdecimal()
        if (per or tokens[at] == "/") and (level := words.LEVELS.match(stems, after + is_counted)):
            found += ["/", *tokens[after : after + is_counted], _FIGURE + level[0]]
            at = after + is_counted + level[1]
        elif half := _half_of_a_level(stems, at):
            found += [_FIGURE + half[0], "/", "2"]
            at = half[1]
        elif tokens[at] in (*SIGNS, "*", _HYPHEN) and (figure := words.FIGURES.match(stems, after)):
            found += [tokens[at].replace(_HYPHEN, "-"), _FIGURE + figure[0]]
            at = after + figure[1]
        else:
            found += [tokens[at]] * (tokens[at] != _HYPHEN)
            at += 1
    return found


def _half_of_a_level(stems: list[str], at: int) -> tuple[str, int] | None:
    """Return the figure in a phrase such as `half your level`, and where the phrase ends."""
    if not (half := _keyword("half").match(stems, at)):
        return None
    at += half[1]
    while filler := _keyword("filler").match(stems, at):
        at += filler[1]
    figure = words.LEVELS.match(stems, at)
    return figure and (figure[0], at + figure[1])


def _addends(clause: Clause) -> tuple[Addend, ...]:
    terms: list[list[str]] = [["+"]]
    for key, piece in clause.split(_WITHIN_A_SUM):
        marked = [key if key == "above" else _FIGURE + key] if key else []
        for lexeme in (*marked, *(each for each in piece.tokens if not _is_filler(each))):
            if lexeme in SIGNS:
                terms.append([lexeme])
            else:
                terms[-1].append(lexeme)
    is_signed = len(terms) > 1 and terms[0] == ["+"]
    return tuple(_addend(1 if sign == "+" else -1, rest) for sign, *rest in terms[is_signed:])


_WITHIN_A_SUM = Vocabulary(words.FIGURES.lines, words.group("notation", ["above"]))


def _addend(sign: int, tokens: list[str]) -> Addend:
    """Read one term: `3`, `2d6`, `Cha`, `level/2`, `2*level` or `1d6 per 2 levels above 1`."""
    above = 0
    if tokens[-2:-1] == ["above"]:
        *tokens, _, last = tokens
        above = _whole(last)
    match tokens:
        case [first] if not (first.startswith(_FIGURE) or above):
            return Addend(*_count(sign, first))
        case [figure]:
            return Addend(sign, 0, _figure(figure), 1, above)
        case [figure, "/", per] if figure.startswith(_FIGURE):
            return Addend(sign, 0, _figure(figure), _whole(per, 1), above)
        case [first, "/" | "*", figure]:
            return Addend(*_count(sign, first), _figure(figure), 1, above)
        case [first, "/", per, figure]:
            return Addend(*_count(sign, first), _figure(figure), _whole(per, 1), above)
    raise UnreadableError


def _count(sign: int, lexeme: str) -> tuple[int, int]:
    if dice := _DICE.fullmatch(lexeme):
        return sign * _whole(dice[1] or "1", 1, MOST_DICE), _whole(dice[2], 1, MOST_DICE)
    return sign * _whole(lexeme), 0


def _whole(lexeme: str, least: int = 0, most: int = LARGEST_NUMBER) -> int:
    if not (lexeme.isascii() and lexeme.isdecimal() and least <= int(lexeme) <= most):
        raise UnreadableError
    return int(lexeme)


def _figure(lexeme: str) -> str:
    if not lexeme.startswith(_FIGURE) or lexeme == _FIGURE:
        raise UnreadableError
    return lexeme.removeprefix(_FIGURE)
