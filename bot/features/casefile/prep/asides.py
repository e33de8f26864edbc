"""This module finds asides meant for the GM inside a text that is marked for the players.

It also recognises sentences about spending points, and reads their cost.
"""

import re
from typing import NamedTuple

from bot.core.text import fold
from bot.features.casefile.prep import labels
from bot.features.casefile.prep.labels import LabelKind

_BRACKETS = re.compile(r" ?[*_]{0,3}[(\[]((?:[^()\[\]]|\([^()]*\))+)[)\]](?!\()[*_]{0,3}")
_SENTENCE_START = re.compile(r"^|(?<=[.!?…;»”\")*_—–])\s+(?=\S)|(?<=\n)")
_DIFFICULTY = re.compile(r"\b(?:dc|cd|difficulty|dificultad) ?[0-9]")
_NUMBER_WORDS = {"one": 1, "un": 1, "uno": 1, "two": 2, "dos": 2, "three": 3, "tres": 3}
_AMOUNT = rf"[0-9]{{1,9}}|{'|'.join(_NUMBER_WORDS)}|a(?! [0-9])"
_POINTS = re.compile(rf"\b({_AMOUNT}) (?:\w+ ){{0,2}}?(?:points?|puntos?|pto?s?)\b")
_A_SPEND = re.compile(
    r"\ban? (?:\w+ ){0,3}spend\b|\bcon un gasto\b(?! de [0-9])|^spend(?:ing)? [0-9]\b"
)
_LONGEST_SENTENCE = 400


class SplitText(NamedTuple):
    """This is a text split into what the players are shown and the asides for the GM."""

    shown: str
    notes: list[str]  # addressed to the GM
    unsure: list[str]  # about the rules or the players, so probably for the GM


def split_asides(text: str) -> SplitText:
    """Split the GM's asides from a text for the players.

    An aside runs to the end of its brackets or, if it has none, to the end of its paragraph.
    """
    notes: list[str] = []
    unsure: list[str] = []

    def take(words: str, whole: str) -> bool:
        if labels.kind_of_line(words) is LabelKind.NOTE:
            notes.append(whole)
        elif _is_about_the_game(words):
            unsure.append(whole)
        else:
            return False
        return True

    shown = []
    for written in text.split("\n\n"):
        paragraph = _BRACKETS.sub(lambda each: "" if take(each[1], each[1]) else each[0], written)
        for start, sentence in sentences(paragraph):
            if take(sentence, paragraph[start:]):
                paragraph = paragraph[:start]
                break
        shown.append(
            paragraph.rstrip() if re.search(r"\w", paragraph) or paragraph == written else ""
        )
    return SplitText("\n\n".join(filter(None, shown)), notes, unsure)


def sentences(text: str) -> list[tuple[int, str]]:
    """Return each sentence's offset and text, with a very long sentence cut short."""
    starts = [each.end() for each in _SENTENCE_START.finditer(text)]
    ends = [*starts[1:], len(text)]
    return [(at, text[at:end][:_LONGEST_SENTENCE]) for at, end in zip(starts, ends, strict=True)]


def is_about_a_spend(sentence: str) -> bool:
    """Return whether a sentence describes spending points.

    `With a 1-point spend, …` and `Por 2 puntos, …` do, but `He spends 3 nights there` does not.
    """
    words = fold(sentence)
    points = _POINTS.search(words)
    is_price = points and labels.is_keyword(words[: points.start()], "price")
    return bool(
        is_price or (points and labels.has_keyword(words, "spending")) or _A_SPEND.search(words)
    )


def cost_in(sentence: str) -> int | None:
    """Return the number of points that a sentence mentions, or None."""
    found = _POINTS.search(fold(sentence)) or re.search(
        r"\bspend(?:ing)? ([0-9])\b", fold(sentence)
    )
    if found is None:
        return None
    return int(found[1]) if found[1].isdigit() else _NUMBER_WORDS.get(found[1], 1)


def _is_about_the_game(sentence: str) -> bool:
    words = fold(sentence)
    is_rules = _DIFFICULTY.search(words) or labels.has_keyword(words, "game")
    return bool(is_rules) or is_about_a_spend(sentence)
