"""Reads a stat block's speed, space and reach, and the range increment of a weapon."""

import re
from collections.abc import Iterator
from functools import lru_cache

from bot.grid.squares import FEET, metres_as_feet
from bot.modes.pathfinder.sheets.arms import weapon_key
from bot.modes.pathfinder.sheets.words import compiled, keys_in

_LENGTH = r"([0-9]{1,3})(?:[.,]([0-9]))?(?:-1/2)? ?(?:(<length:metres>)|(<length:squares>))?"
# In feet. The first that a weapon's name holds counts, and then its kind.
_INCREMENTS_BY_NAME = {
    "hand-crossbow": 30,
    "heavy-crossbow": 120,
    "sling-staff": 80,
    "shortbow": 60,
    "shuriken": 10,
    "trident": 10,
    "bolas": 10,
    "dart": 20,
    "light-hammer": 20,
    "blowgun": 20,
    "rock": 120,
}
_INCREMENTS_BY_KIND = {
    "bow": 100,
    "crossbow": 80,
    "sling": 50,
    "javelin": 30,
    "pistol": 20,
    "musket": 40,
    "spear": 20,
    "shortspear": 20,
    "starknife": 20,
    **dict.fromkeys(("dagger", "club", "handaxe", "axe", "light-mace"), 10),
}
_COMPOSITE = 10  # feet more


def feet_in(text: str) -> int | None:
    """Return the first length in a text, which may be in feet, metres or squares."""
    found = compiled(_LENGTH.replace(" ?", r"\s?")).search(re.sub(r"([0-9])m\b", r"\1 m", text))
    if found is None:
        return None
    number = float(f"{found[1]}.{found[2] or 0}")
    return metres_as_feet(number) if found[3] else int(number * (FEET if found[4] else 1))


def speed_in(text: str) -> int | None:
    """Return the speed to move by on a map: in armour if that is given, or in flight if faster."""
    on_foot, *others = re.split(r",\s(?![^()]*\))", text)
    armoured = compiled(r"\(([^()]*<length:in-armour>[^()]*)\)").search(on_foot)
    flying = (each for each in others if keys_in(each, "length", ["fly"]))
    speeds = [feet_in(each) for each in (armoured[1] if armoured else on_foot, *flying)]
    return max((each for each in speeds if each is not None), default=None)


def longer_reaches(text: str) -> Iterator[tuple[str, int]]:
    """Yield the attacks and the feet in a reach's brackets, as in `(15 ft. with bite)`."""
    for piece in re.split(r"[,;] (?=[0-9])", text.partition("(")[2].rstrip(") ")):
        length, *rest = compiled(r" <length:with> ").split(piece, 1)
        if rest and (feet := feet_in(length)) is not None:
            yield from ((each.strip(), feet) for each in compiled(",|<word:and,or>").split(rest[0]))


@lru_cache(maxsize=1024)
def range_increment(weapon: str) -> int | None:
    """Return a ranged weapon's range increment in squares, if its name tells it."""
    named = keys_in(weapon, "ranged", _INCREMENTS_BY_NAME)
    kind = weapon_key(weapon) or ""
    feet = _INCREMENTS_BY_NAME[named[0]] if named else _INCREMENTS_BY_KIND.get(kind)
    is_composite = kind == "bow" and bool(keys_in(weapon, "block", ["composite"]))
    return feet and (feet + _COMPOSITE * is_composite) // FEET
