"""The rules for making a survivor: the budget of attributes, the species and the gear."""

import re

from bot.core.refusal import Refusal
from bot.core.text import clean_name, clean_text, shorten
from bot.core.value import Value
from bot.modes.usage_die.rules.resources import CHAIN
from bot.modes.usage_die.rules.survivor import ATTRIBUTES
from bot.rules.budgets import Budget

LOWEST_ATTRIBUTE, HIGHEST_ATTRIBUTE = 3, 15
MOST_SPECIES = 25
MOST_GEAR = 4
_SPECIES = re.compile(r"(?P<name>.*?\w.*?)[\s:=(-]+(?:1?d ?)?(?P<die>[0-9]{1,2})\)?\.?", re.I)


class Gear(Value):
    """What an item of starting gear adds to a sheet, besides its name."""

    attack: tuple[str, str] | None = None  # its damage and attribute
    resource: str | None = None  # which starts as a d8


GEAR = {
    "pistol": Gear(("1d8", "agility"), "ammunition"),
    "rifle": Gear(("1d10", "agility"), "ammunition"),
    "knife": Gear(("1d6", "strength")),
    "suit": Gear(resource="oxygen"),
    "hacking-device": Gear(),
    "medkit": Gear(),
    "tools": Gear(),
    "torch": Gear(),
}


def attribute_budget(points: int) -> Budget:
    allowed = range(LOWEST_ATTRIBUTE, HIGHEST_ATTRIBUTE + 1)
    return Budget(points, dict.fromkeys(ATTRIBUTES, allowed), lambda _key, value: value)


def read_species(typed: str) -> dict[str, int]:
    """Return the Essence die of each species in a list such as `Human d10, Android d6`."""
    species = {}
    for item in filter(None, map(str.strip, re.split("[,;]", clean_text(typed)))):
        found = _SPECIES.fullmatch(item)
        if not found or int(found["die"]) not in CHAIN[1:]:
            raise Refusal("species-unreadable", text=shorten(item, 40))
        species[clean_name(found["name"])] = int(found["die"])
    if not 0 < len(species) <= MOST_SPECIES:
        raise Refusal("species-count", limit=MOST_SPECIES)
    return species
