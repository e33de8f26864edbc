"""The spell lists, spell slots and channelled energy that a sheet records."""

from dataclasses import dataclass
from enum import StrEnum


class SpellSource(StrEnum):
    PREPARED = "prepared"
    KNOWN = "known"
    SPELL_LIKE = "spell-like"


@dataclass(frozen=True, kw_only=True)
class Spell:
    name: str  # as the sheet has it
    level: int | None = None  # a spell-like ability gives none
    dc: int | None = None
    uses: int | None = None  # None if it is at will, constant, or cast from slots
    per: str = "day"
    constant: bool = False
    note: str = ""


@dataclass(frozen=True)
class Slots:
    level: int
    per_day: int


@dataclass(frozen=True, kw_only=True)
class SpellList:
    source: SpellSource
    name: str = ""  # whatever comes before the heading: Cleric, Domain
    caster_level: int | None = None
    concentration: int | None = None
    spells: tuple[Spell, ...] = ()
    slots: tuple[Slots, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Channel:
    energy: str = ""  # positive-energy or negative-energy, if the sheet says which
    dice: str
    dc: int | None = None
    uses: int | None = None
