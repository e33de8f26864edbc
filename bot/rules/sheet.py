"""This module defines what every mode's character sheet has in common."""

from collections.abc import Mapping
from dataclasses import field, replace
from enum import StrEnum, auto
from typing import Annotated, ClassVar, Self, TypeVar

from pydantic import Field

from bot.core.refusal import Refusal
from bot.core.stored import Stored
from bot.core.value import Value
from bot.core.wording import OptionalGender, Term, Wording
from bot.rules.belongings import Belongings

S = TypeVar("S", bound="Sheet")


GENDER = "gender"
KNOWN_AS = "known-as"
NOTES = "notes"
DESCRIPTION = "description"  # the key of the only prose that the whole table may read


class Style(StrEnum):
    """The ways in which a figure may be written, other than as a plain number."""

    PERCENT = auto()
    SIGNED = auto()
    DOTS = auto()


_STORED_IF_SET = Field(exclude_if=lambda value: value is None)


class Stat(Value):
    """One figure (a named number) on a sheet, with its maximum if it has one."""

    value: int
    max: int | None = None
    name: str | None = None  # as typed, for a figure that the catalogues do not know
    die: bool = False  # the value is the size of a usage die
    style: Annotated[Style | None, _STORED_IF_SET] = None
    # Rolled in its place, as the 3 in `16 (+3)` is, or added to its die, as in `d12+2`.
    bonus: Annotated[int | None, _STORED_IF_SET] = None

    def written(self, with_max: bool = False) -> str:
        """Return the figure as it is typed on a sheet, such as `5/8`, `55%` or `16 (+3)`."""
        amounts = (self.value, self.max) if with_max and self.max is not None else (self.value,)
        form = "d{}" if self.die else "{:+}" if self.style is Style.SIGNED else "{}"
        text = "/".join(map(form.format, amounts)) + "%" * (self.style is Style.PERCENT)
        if self.style is Style.DOTS and len(amounts) == 1 and 0 <= self.value <= 10:
            text = ("●" * self.value).ljust(5, "○")
        if self.bonus is None:
            return text
        return f"{text}{self.bonus:+}" if self.die else f"{text} ({self.bonus:+})"


class Weapon(Value, kw_only=True):
    name: str
    ability: str | None = None

    @property
    def notation(self) -> str:
        """Return the weapon's numbers as they are written on a sheet."""
        raise NotImplementedError


class Sheet(Stored):
    """A character's figures, details, conditions and belongings. Each mode subclasses it."""

    name: str
    stats: Mapping[str, Stat] = field(default_factory=dict)
    details: Mapping[str, str] = field(default_factory=dict)
    marks: tuple[str, ...] = ()  # conditions that cannot be worked out from the figures
    weapons: tuple[Weapon, ...] = ()
    belongings: Belongings = field(default=Belongings(), kw_only=True)
    gender: OptionalGender = field(default=None, kw_only=True)  # read from the detail of that name
    # Texts that no rule reads, such as a history, each under its label as it was typed.
    prose: Mapping[str, str] = field(default_factory=dict, kw_only=True)

    stops_fighting: ClassVar[frozenset[str]] = frozenset({"dead", "unconscious"})
    ends_play: ClassVar[frozenset[str]] = frozenset({"dead"})
    passes_to_gm: ClassVar[frozenset[str]] = frozenset()
    in_fights_only: ClassVar[frozenset[str]] = frozenset()  # conditions that no sheet keeps
    innate: ClassVar[frozenset[str]] = frozenset()  # marks that are part of its nature
    tallies: ClassVar[frozenset[str]] = frozenset()  # figures that are not shown while they are 0

    def of(self, kind: type[S]) -> S:
        """Return this sheet typed as a mode's subclass, or raise TypeError if it is not one."""
        if not isinstance(self, kind):
            raise TypeError(f"{self.name} is no {kind.__name__}")
        return self

    @property
    def shown_name(self) -> str:
        """Return the name by which the players know the character, which may be a disguise."""
        return self.details.get(KNOWN_AS) or self.name

    @property
    def vitality(self) -> str:
        """Return the key of the figure that damage is taken from."""
        return self.key_of("health")

    def key_of(self, figure: str) -> str:
        """Return this sheet's key for a figure that the mode names, as a table may rename one."""
        return figure

    def with_known_name(self, name: str | None) -> Self:
        """Return the sheet with that disguise, or with none. A disguise also hides the gender."""
        details = {key: text for key, text in self.details.items() if key != KNOWN_AS}
        if name:
            return replace(self, details={**details, KNOWN_AS: name}, gender=None)
        return replace(self, details=details)

    def figures(self) -> Mapping[str, Stat]:
        """Return the stats, together with those that the rules derive from them."""
        return self.stats

    def worked_out(self) -> Mapping[str, Stat]:
        """Return the usual figures that this sheet omits, inferred from those that it gives."""
        return {}

    def conditions(self) -> tuple[str, ...]:
        return self.marks

    def condition_name(self, key: str) -> Term:
        return Term(f"condition-{key}", self.gender)

    def bonus(self, key: str) -> int:
        """Return what a figure adds when it is named in a roll."""
        return self.need(key).value

    def is_signed(self, key: str) -> bool:
        """Return whether a figure is a bonus, which is written with its sign."""
        return False

    @property
    def can_fight(self) -> bool:
        return self.stops_fighting.isdisjoint(self.conditions())

    @property
    def recovers_unaided(self) -> bool:
        """Return whether the character recovers unaided when down, and so is not yet beaten."""
        return False

    @property
    def is_companion(self) -> bool:
        """Return whether the character goes with its player's own, as a familiar does."""
        return False

    @property
    def is_summoned(self) -> bool:
        """Return whether the character is a companion that is present only while summoned."""
        return False

    @property
    def in_play(self) -> bool:
        return self.ends_play.isdisjoint(self.conditions())

    @property
    def fate(self) -> str:
        """Return the key of the word for this character when dead, such as `destroyed`."""
        return "dead"

    @property
    def is_the_gms(self) -> bool:
        """Return whether a condition has put the character under the GM's control."""
        return not self.passes_to_gm.isdisjoint(self.conditions())

    def label(self, key: str) -> Wording:
        stat = self.stats.get(key)
        return stat.name if stat and stat.name else Term(f"stat-{key}")

    def value(self, key: str) -> int:
        """Return a stat's value, or 0 if the sheet lacks it."""
        return self.stats[key].value if key in self.stats else 0

    def need(self, key: str) -> Stat:
        """Return a stored or derived figure, or refuse if the sheet lacks it."""
        stat = self.stats.get(key) or self.figures().get(key)
        if stat is None:
            raise Refusal("figure-missing", who=self.shown_name, stat=self.label(key))
        return stat

    def with_stat(self, key: str, stat: Stat) -> Self:
        return replace(self, stats={**self.stats, key: stat})

    def without_stat(self, key: str) -> Self:
        stats = {each: stat for each, stat in self.stats.items() if each != key}
        specialities_gone = {each: text for each, text in self.details.items() if each != key}
        return replace(self, stats=stats, details=specialities_gone)

    def with_value(self, key: str, value: int) -> Self:
        return self.with_stat(key, replace(self.stats.get(key, Stat(0)), value=value))

    def with_mark(self, mark: str, marked: bool = True) -> Self:
        others = tuple(each for each in self.marks if each != mark)
        return replace(self, marks=(*others, mark) if marked else others)

    def restored(self, key: str, amount: int) -> Self:
        """Return the sheet with points restored to a figure, up to its maximum.

        A figure that is already above its maximum loses nothing.
        """
        stat = self.need(key)
        ceiling = max(stat.value, stat.max or 0)
        return self.with_value(key, min(stat.value + amount, ceiling))


def health_word(sheet: Sheet) -> str | None:
    """Return the key of the word, such as `wounded`, that players see for an enemy's health."""
    conditions = sheet.conditions()
    if "dead" in conditions:
        return sheet.fate
    if not sheet.can_fight:
        return "down"
    stat = sheet.stats.get(sheet.vitality)
    if stat is None or stat.max is None:
        return None
    if stat.value >= stat.max:
        return "unhurt"
    return "wounded" if stat.value * 2 > stat.max else "badly-wounded"
