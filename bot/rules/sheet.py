"""What every mode's character sheet has in common."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import ClassVar, Self, TypeVar

from bot.core.refusal import Refusal
from bot.core.stored import Stored
from bot.core.wording import Agreement, Term, Wording
from bot.rules.belongings import Belongings

S = TypeVar("S", bound="Sheet")


KNOWN_AS = "known-as"


@dataclass(frozen=True)
class Stat:
    value: int
    max: int | None = None
    name: str | None = None  # as typed, for a figure that the catalogues do not know
    die: bool = False  # the value is the size of a usage die


@dataclass(frozen=True, kw_only=True)
class Weapon:
    name: str
    ability: str | None = None

    @property
    def notation(self) -> str:
        """Its numbers, as a sheet gives them."""
        raise NotImplementedError


@dataclass(frozen=True)
class Sheet(Stored):
    name: str
    stats: Mapping[str, Stat] = field(default_factory=dict)
    details: Mapping[str, str] = field(default_factory=dict)
    marks: tuple[str, ...] = ()  # conditions that cannot be worked out from the figures
    weapons: tuple[Weapon, ...] = ()
    belongings: Belongings = field(default=Belongings(), kw_only=True)
    gender: Agreement = field(default=None, kw_only=True)  # as read from the detail of that name

    vitality: ClassVar[str] = "health"
    stops_fighting: ClassVar[frozenset[str]] = frozenset({"dead", "unconscious"})
    ends_play: ClassVar[frozenset[str]] = frozenset({"dead"})
    passes_to_gm: ClassVar[frozenset[str]] = frozenset()
    in_fights_only: ClassVar[frozenset[str]] = frozenset()  # conditions that no sheet keeps
    tallies: ClassVar[frozenset[str]] = frozenset()  # figures that say nothing while they are 0

    def of(self, kind: type[S]) -> S:
        if not isinstance(self, kind):
            raise TypeError(f"{self.name} is no {kind.__name__}")
        return self

    @property
    def shown_name(self) -> str:
        """The name by which the players know it, which may be a disguise."""
        return self.details.get(KNOWN_AS) or self.name

    def with_known_name(self, name: str | None) -> Self:
        details = {key: text for key, text in self.details.items() if key != KNOWN_AS}
        return replace(self, details={**details, KNOWN_AS: name} if name else details)

    def figures(self) -> Mapping[str, Stat]:
        """The stats, with those that the rules derive from them."""
        return self.stats

    def worked_out(self) -> Mapping[str, Stat]:
        """The figures that a sheet usually gives, which this one lacks and the others imply."""
        return {}

    def conditions(self) -> tuple[str, ...]:
        return self.marks

    def condition_name(self, key: str) -> Term:
        return Term(f"condition-{key}", self.gender)

    def bonus(self, key: str) -> int:
        """What the figure adds when it is named in a roll."""
        return self.need(key).value

    def is_signed(self, key: str) -> bool:
        """Whether the figure is a bonus, written with its sign."""
        return False

    @property
    def can_fight(self) -> bool:
        return self.stops_fighting.isdisjoint(self.conditions())

    @property
    def may_rise(self) -> bool:
        """Whether, if it falls, it gets up again with no help. Then it is not beaten yet."""
        return False

    @property
    def in_play(self) -> bool:
        return self.ends_play.isdisjoint(self.conditions())

    @property
    def fate(self) -> str:
        """The word for it once it is dead."""
        return "dead"

    @property
    def is_the_gms(self) -> bool:
        return not self.passes_to_gm.isdisjoint(self.conditions())

    def label(self, key: str) -> Wording:
        stat = self.stats.get(key)
        return stat.name if stat and stat.name else Term(f"stat-{key}")

    def value(self, key: str) -> int:
        """A figure's value, or 0 if the sheet lacks it."""
        return self.stats[key].value if key in self.stats else 0

    def need(self, key: str) -> Stat:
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
        """With points given back, up to the maximum. One already above it loses none."""
        stat = self.need(key)
        ceiling = max(stat.value, stat.max or 0)
        return self.with_value(key, min(stat.value + amount, ceiling))


def hurt_word(sheet: Sheet) -> str | None:
    """All that players are told of how an enemy is faring."""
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
