"""The spell lists, spell slots and channelled energy that a sheet records."""

from enum import StrEnum

from bot.core.value import Value


class SpellSource(StrEnum):
    PREPARED = "prepared"
    KNOWN = "known"
    SPELL_LIKE = "spell-like"


class Spell(Value, kw_only=True):
    name: str  # as the sheet has it
    level: int | None = None  # a spell-like ability gives none
    dc: int | None = None
    uses: int | None = None  # None if it is at will, constant, or cast from slots
    per: str = "day"
    constant: bool = False
    note: str = ""


class Slots(Value):
    level: int
    per_day: int


class SpellList(Value, kw_only=True):
    source: SpellSource
    name: str = ""  # whatever comes before the heading: Cleric, Domain
    caster_level: int | None = None
    concentration: int | None = None
    spells: tuple[Spell, ...] = ()
    slots: tuple[Slots, ...] = ()


class Channel(Value, kw_only=True):
    energy: str = ""  # positive-energy or negative-energy, if the sheet says which
    dice: str
    dc: int | None = None
    uses: int | None = None
