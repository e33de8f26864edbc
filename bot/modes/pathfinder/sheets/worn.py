"""Reads which typed bonuses a sheet's figures already have from its gear."""

import re
from functools import lru_cache
from typing import NamedTuple

from bot.core.refusal import Refusal
from bot.modes.pathfinder.rules.bonuses import OF_THE_ARMOUR, OF_THE_SKIN, WORN
from bot.modes.pathfinder.rules.creature import Creature
from bot.modes.pathfinder.rules.figures import (
    MENTAL_SCORES,
    SAVES,
    SCORES,
    SIZE_MODIFIERS,
    SKILLS,
)
from bot.modes.pathfinder.sheets import bonuses
from bot.modes.pathfinder.sheets.words import compiled, keys_in
from bot.rules.turns.effects import Bonus

_ARMOURS = {
    "padded": 1,
    "leather": 2,
    "studded": 3,
    "chain-shirt": 4,
    "hide": 4,
    "scale": 5,
    "breastplate": 6,
    "chainmail": 6,
    "banded": 7,
    "splint": 7,
    "half-plate": 8,
    "full-plate": 9,
}
_SHIELDS = {"buckler": 1, "light-shield": 1, "heavy-shield": 2, "tower-shield": 4}
_OF_CHARISMA = tuple(key for key, score in SKILLS.items() if score == "cha")


class _MagicItem(NamedTuple):
    type: str
    figures: tuple[str, ...]
    amount: int = 0  # 0 if its name gives that


_ITEMS = {
    "saves": _MagicItem("resistance", SAVES),
    "deflection": _MagicItem("deflection", ("ac",)),
    "armour": _MagicItem("armour", ("ac",)),
    "natural": _MagicItem(OF_THE_SKIN, ("ac",)),
    "body": _MagicItem("enhancement", ("str", "dex", "con")),
    "mind": _MagicItem("enhancement", MENTAL_SCORES),
    **{each: _MagicItem("enhancement", (each,)) for each in SCORES},
    "stealth": _MagicItem("competence", ("stealth",), 5),
    "acrobatics": _MagicItem("competence", ("acrobatics",), 5),
    "perception": _MagicItem("competence", ("perception",), 5),
    "persuasion": _MagicItem("competence", _OF_CHARISMA, 3),
    "luck": _MagicItem("luck", (*SAVES, *SKILLS), 1),
}
_MAGIC_TYPES = (
    *("competence", "deflection", "enhancement", "insight"),
    *("luck", "profane", "resistance", "sacred"),
)
_LOOKS_MAGIC = r"<worn:kind> <worn:of> (?!<worn:ordinary>)|<worn:kind>.*\+[0-9]|<worn:stone>"
_GROUPS = {"saves": SAVES, "skills": tuple(SKILLS), "checks": tuple(SKILLS)}


def bonuses_in(sheet: Creature, key: str) -> dict[str, int]:
    """Return the bonus, by its type, that a figure already has from the gear.

    Armour that the AC has no room for is only carried. An enhancement to armour goes on whichever
    of the armour and the shield has less of its own.
    """
    items = sheet.belongings.items
    given = [(b, e.name) for e in items for b in _given_by(e.name, e.note) if b.to == key]
    if any(each.type in WORN for each, _ in given) and key == "ac":
        room = _armour_in(sheet)
        given = [(b, n) for b, n in given if b.type not in WORN or room is None or b.amount <= room]
    found = dict(sorted((each.type, each.amount) for each, _ in given))
    best = (
        b for b in given if b[0].type in ("armour", "shield") and found[b[0].type] == b[0].amount
    )
    plus = min((_plus_of(name) for _, name in best), default=0)
    return found | {OF_THE_ARMOUR: plus} if plus and "armour" in found else found


def may_include(sheet: Creature, bonus: Bonus) -> bool:
    """Return whether a figure may already have a bonus of this type, which cannot be told."""
    if bonus.amount <= 0 or bonus.to == "speed" or bonus.type == OF_THE_SKIN:
        return False
    items = sheet.belongings.items
    if bonus.to == "ac" and bonus.type == "enhancement":  # to armour or to skin, it does not say
        given = (b for e in items if "+" in e.name for b in _given_by(e.name, e.note))
        return any(each.type in WORN for each in given)
    if bonus.type == OF_THE_ARMOUR:  # only the gear tells whether armour is magic
        has_armour = "armour" in sheet.armour_bonuses or not sheet.armour_bonuses
        return has_armour and _has_unexplained_armour(sheet, "armour")
    if bonus.to == "ac":
        return not sheet.armour_bonuses and _has_unexplained_armour(sheet, bonus.type)
    if bonus.type == "enhancement" and bonus.to not in (*SCORES, *SKILLS):
        return False  # a weapon's name gives its own
    return bonus.type in _MAGIC_TYPES and any(_is_unread(e.name, e.note) for e in items)


def _has_unexplained_armour(sheet: Creature, kind: str) -> bool:
    """Return whether the part of the AC that holds this type is more than the sheet explains."""
    figures, given = sheet.figures(), bonuses_in(sheet, "ac")
    given.pop(OF_THE_ARMOUR, 0)  # it is part of the armour's bonus
    if "ac" not in figures or kind in given:
        return False
    solid = sum(amount for each, amount in given.items() if each in WORN)
    if kind in WORN:
        room = _armour_in(sheet)
        return (figures["ac"].value - 10 if room is None else room) > solid
    if kind not in _MAGIC_TYPES or not {"touch", "dex"} <= figures.keys():
        return False
    plain = 10 + sheet.bonus("dex") + SIZE_MODIFIERS.get(sheet.size, 0)
    return figures["touch"].value > plain + sum(given.values()) - solid


def _armour_in(sheet: Creature) -> int | None:
    """Return how much of the AC a touch ignores, if that can be told."""
    figures = sheet.figures()
    return figures["ac"].value - figures["touch"].value if {"ac", "touch"} <= {*figures} else None


@lru_cache(maxsize=1024)
def _is_unread(name: str, note: str) -> bool:
    """Return whether an item is named like a worn magic item, and its bonuses are not known."""
    return bool(compiled(_LOOKS_MAGIC).search(name)) and not _given_by(name, note)


@lru_cache(maxsize=1024)
def _given_by(name: str, note: str) -> tuple[Bonus, ...]:
    """Return an item's bonuses, each to one figure."""
    text = f"{name} {note}"
    plus = int(found[1]) if (found := re.search(r"\+([0-9])", text)) else 0
    if known := keys_in(name, "worn", _ITEMS):
        kind, figures, amount = _ITEMS[known[0]]
        # Some belts and headbands raise two scores of three, which their names then give.
        named = keys_in(text, "stat", figures) if len(figures) > 1 and kind == "enhancement" else ()
        amount = amount or plus
        return tuple(Bonus(amount, each, kind) for each in named or figures if amount)
    for kind, table in (("armour", _ARMOURS), ("shield", _SHIELDS)):
        if known := keys_in(name, "armour", table):
            return (Bonus(table[known[0]] + _plus_of(name), "ac", kind),)
    return _stated_in(note or name.partition("(")[2].rstrip(")")) if plus else ()


def _plus_of(name: str) -> int:
    """Return the enhancement in the name of armour, where a number in brackets is not one."""
    return int(found[1]) if (found := re.search(r"\+([1-5])(?![^(]*\))", name)) else 0


def _stated_in(note: str) -> tuple[Bonus, ...]:
    """Return the typed bonuses that an item's note states, such as `+2 competence on Climb`."""
    try:
        stated = [each for each in bonuses.read(note) if each.type and each.is_plain]
    except Refusal:
        return ()
    return tuple(Bonus(b.amount, to, b.type) for b in stated for to in _GROUPS.get(b.to, [b.to]))
