"""Parses bonuses as people type them: `+2 morale Will, +4 enhancement Str`."""

import re
from collections.abc import Iterator
from functools import cache

from bot.core import limits
from bot.core.refusal import Refusal
from bot.core.text import clean_text, fold, normalise, shorten
from bot.locales.vocabulary import named
from bot.modes.pathfinder.rules.bonuses import APPLIES_TO, ONLY_TO_AC, TYPES
from bot.modes.pathfinder.rules.figures import SAVES, SCORES, SKILLS
from bot.rules.turns.effects import Bonus

_MOST_BONUSES = 20
_LONGEST_PHRASE = 5
_AMOUNT = re.compile(r"([+-]? ?[0-9]{1,9})")
_FIGURES = ("ac", "init", "cmb", "cmd", *SAVES, *SCORES, *SKILLS)
_SAME_ROLL = {"melee": "melee-damage", "ranged": "ranged-damage"}


def read(typed: str) -> tuple[Bonus, ...]:
    """Parse a list of bonuses, each a number, an optional type, and all that it applies to."""
    before, *pieces = _AMOUNT.split(normalise(clean_text(typed)))
    if before.strip():
        raise _unreadable(typed)
    bonuses = [
        bonus
        for amount, words in zip(pieces[::2], pieces[1::2], strict=True)
        for bonus in _bonuses(amount, words)
    ]
    limits.within("bonuses", len(bonuses), lowest=1, highest=_MOST_BONUSES)
    return tuple(bonuses)


def _bonuses(amount: str, words: str) -> list[Bonus]:
    text = f"{amount}{words}".strip(" ,;")
    said = list(_phrases(fold(words.strip(" ,;.")).split(), text))
    types = [key for key in said if key in TYPES]
    reaches = list(dict.fromkeys(key for key in said if key and key not in TYPES))
    if not reaches and any(each in ONLY_TO_AC for each in types):
        reaches = ["ac"]
    if not reaches or any(each not in ONLY_TO_AC for each in types[1:]):
        raise _unreadable(text)
    if "saves" in reaches and {*SAVES, "fear"} & {*reaches}:  # as in "Will saves"
        reaches.remove("saves")
    if "checks" in reaches and SKILLS.keys() & {*reaches}:
        reaches.remove("checks")
    if "checks" in reaches and {*SCORES} & {*reaches}:  # "Str checks" is not a bonus to Str
        raise _unreadable(text)
    if "damage" in reaches and reaches[0] in _SAME_ROLL:  # as in "melee attack and damage"
        reaches[reaches.index("damage")] = _SAME_ROLL[reaches[0]]
    return [Bonus(int(amount.replace(" ", "")), to, types[0] if types else "") for to in reaches]


def _phrases(words: list[str], text: str) -> Iterator[str]:
    known = _spellings()
    while words:
        longest = (n for n in range(_LONGEST_PHRASE, 0, -1) if " ".join(words[:n]) in known)
        if not (length := next(longest, 0)):
            raise _unreadable(text)
        yield known[" ".join(words[:length])]
        words = words[length:]


@cache
def _spellings() -> dict[str, str]:
    """Map each spelling that a bonus may use to its key. Filler words map to an empty key."""
    groups = (("stat", _FIGURES), ("reach", APPLIES_TO), ("bonus", TYPES))
    entries = (named(group, key) for group, keys in groups for key in keys)
    fillers = dict.fromkeys(named("word", "bonus-filler").spellings, "")
    return fillers | {spelling: each.thing for each in entries for spelling in each.spellings}


def _unreadable(text: str) -> Refusal:
    return Refusal("bonus-unreadable", text=shorten(text, limits.NAME_LENGTH))
