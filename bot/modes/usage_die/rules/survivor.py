"""The sheet of a character or an enemy, and the rules for damaging and healing it."""

from dataclasses import replace
from typing import Self

from bot.rules.sheet import Sheet, Weapon

ATTRIBUTES = ("strength", "agility", "endurance", "mind", "intuition", "presence")
SANITY = "sanity"
SUITED = "suited"
RESOURCES = (SANITY, "essence", "ammunition", "oxygen")
_WHEN_EXHAUSTED = {SANITY: "maddened", "essence": "fallen"}


class UsageDieWeapon(Weapon, kw_only=True):
    """A weapon, with the attribute that it is used with and its dice of damage."""

    ability: str
    damage: str

    @property
    def notation(self) -> str:
        return self.damage


class Survivor(Sheet, tag="usage-die-sheet"):
    """A usage-die sheet, which enemies and other NPCs use too."""

    weapons: tuple[UsageDieWeapon, ...] = ()
    airless_turns: int = 0
    busy_turns: int = 0  # coming turns of a fight that a hack will use up
    rig_out_until: int = 0  # game time until which the hacking device does not work
    calm: int = 0  # seconds of rest towards the next recovery roll
    suit_is_off: bool = False  # it was taken off, even if the gear still lists one

    ends_play = Sheet.ends_play | set(_WHEN_EXHAUSTED.values())
    passes_to_gm = frozenset(_WHEN_EXHAUSTED.values())

    def with_mark(self, mark: str, marked: bool = True) -> Self:
        sheet = super().with_mark(mark, marked)
        return replace(sheet, suit_is_off=not marked) if mark == SUITED else sheet

    def conditions(self) -> tuple[str, ...]:
        exhausted = (
            condition
            for key, condition in _WHEN_EXHAUSTED.items()
            if key in self.stats and not self.value(key)
        )
        return (*exhausted, *self.marks)


def take_damage(sheet: Survivor, damage: int, at_zero: str) -> Survivor:
    """Take damage off Health, and mark the sheet with the condition `at_zero` if none is left."""
    health = max(0, sheet.need("health").value - damage)
    sheet = sheet.with_value("health", health)
    return sheet if health else sheet.with_mark(at_zero)


def heal(sheet: Survivor, amount: int) -> Survivor:
    return sheet.restored("health", amount).with_mark("unconscious", False) if amount else sheet
