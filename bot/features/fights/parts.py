"""What a mode supplies for fights."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from bot.core.names import Names
from bot.features.fights import consequences
from bot.features.fights.consequences import PlainDamage
from bot.rules import durations
from bot.rules.checks import Modifiers
from bot.rules.options import Cover, Defence, Edge, Manoeuvre
from bot.rules.sheet import Stat
from bot.rules.turns.effects import Affects, Effect, modifiers_on
from bot.rules.turns.order import Placing, Side
from bot.table.requests import ModeRequest, wrong_option
from bot.table.state import Character
from bot.table.table import Table


class AttackSequence:
    def __init__(
        self,
        table: Table,
        attacker: Character,
        targets: Sequence[Character],
        spares: Sequence[Character],
        early: bool,
    ) -> None:
        self.attacker = attacker
        self._table = table
        self._targets = targets
        self._spares = spares
        self.is_early = early
        self._swings = 0

    def next_target(self) -> Character | None:
        """Targets take a blow each and the last takes the rest. A spare replaces the felled."""
        place = min(self._swings, len(self._targets) - 1)
        self._swings += 1
        for target in (*self._targets[place:], *self._spares):
            now = self._table.character(target.id)
            if now.sheet.can_fight or not target.sheet.can_fight:
                return now
        return None

    def land(self, target: Character, damage: int, nonlethal: bool = False) -> None:
        target.sheet.need(target.sheet.vitality)
        if damage > 0:
            dealt = PlainDamage(self.attacker.id, (target.id,), damage, nonlethal)
            consequences.deliver(self._table, dealt, self.is_early)


@dataclass(frozen=True)
class AttackRequest(ModeRequest):
    weapon: str | None
    modifier: int = 0
    spend: int = 0
    cover: Cover | None = None
    point_blank: bool = False
    full: bool = False
    defence: Defence | None = None
    manoeuvre: Manoeuvre | None = None
    edge: Edge | None = None
    ability: str | None = None
    damage: str | None = None
    melee: bool | None = None
    second_target: str | None = None
    second_spend: int = 0
    with_: str | None = None


@dataclass(frozen=True)
class EffectRequest(ModeRequest):
    name: str
    changes: Mapping[Affects, int]
    rounds: int | None = None
    duration: str | None = None
    level: int | None = None
    bonuses: str | None = None


@dataclass(frozen=True)
class Entrant:
    character: Character
    side: Side
    aggressor: bool = False
    using: str | None = None


def require_plain_entrants(table: Table, entrants: Sequence[Entrant]) -> None:
    """For the modes in which dice settle the order, whoever began the fight and with what."""
    for option in ("aggressor", "using"):
        if any(getattr(entrant, option) for entrant in entrants):
            raise wrong_option(option, table.settings.mode)


@dataclass(frozen=True, kw_only=True)
class Combat:
    options: frozenset[str]  # the fields of `AttackRequest` that it has a rule for
    tracked: tuple[str, ...]  # the figures on the tracker
    initiative: Callable[[Table, Sequence[Entrant]], list[Placing]]
    attack: Callable[[Table, AttackSequence, AttackRequest], None]
    extras: Callable[[], Names[str]] = lambda: Names("choice", ())  # what `with` offers
    # For the tracker: the tracked figures as they stand.
    figures: Callable[[Table, Character], Mapping[str, Stat]] = lambda _, c: c.sheet.figures()


@dataclass(frozen=True)
class Recipe:
    effect: Effect
    is_harmful: bool
    seconds: int | None = None  # how long it lasts if the request does not say


def as_given(effect: Effect, request: EffectRequest, caster: Character | None) -> Recipe:
    amounts = (*effect.changes.values(), *(each.amount for each in effect.bonuses))
    return Recipe(effect, is_harmful=any(each < 0 for each in amounts))


def _added_up(character: Character, effects: Sequence[Effect], roll: Affects) -> Modifiers:
    return modifiers_on(effects, character.id, roll)


@dataclass(frozen=True, kw_only=True)
class EffectRules:
    """A mode may leave this part out. Its effects are then plain numbers, which add up."""

    round_seconds: int = durations.TURN
    options: frozenset[str] = frozenset()  # which of `level` and `bonuses` it has a rule for
    known: Callable[[], Names[str]] = lambda: Names("effect", ())
    # What a plain effect becomes, given its name, the request and whoever casts it.
    recipe: Callable[[Effect, EffectRequest, Character | None], Recipe] = as_given
    # The form that it takes on one target.
    as_it_takes: Callable[[Table, Character, Effect], Effect] = lambda _table, _on, effect: effect
    # Of one character's effects, those that no other overrides.
    in_force: Callable[[Sequence[Effect]], Sequence[Effect]] = lambda effects: effects
    modifiers: Callable[[Character, Sequence[Effect], Affects], Modifiers] = _added_up


def effect_rules(table: Table) -> EffectRules:
    return table.mode.find(EffectRules) or EffectRules()
