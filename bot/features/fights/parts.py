"""Defines the parts that a mode supplies for fights, and the values that are passed to them."""

from collections.abc import Callable, Mapping, Sequence

from bot.core.names import Names
from bot.core.value import Value
from bot.features.fights import consequences
from bot.features.fights.consequences import PlainDamage
from bot.rules import durations
from bot.rules.checks import Modifiers
from bot.rules.options import Cover, Defence, Edge, Manoeuvre
from bot.rules.sheet import Stat
from bot.rules.turns.effects import Affects, Effect, modifiers_on
from bot.rules.turns.order import InitiativeResult, Side
from bot.table.requests import ModeRequest, wrong_option
from bot.table.state import Character
from bot.table.table import Table


class AttackSequence:
    """Hands a mode the target of each attack in one action, and deals the plain damage."""

    def __init__(
        self,
        table: Table,
        attacker: Character,
        targets: Sequence[Character],
        spares: Sequence[Character],
        early: bool,
        is_reaction: bool = False,
        is_planned: bool = False,
    ) -> None:
        self.attacker = attacker
        self._table = table
        self.targets = targets
        self._spares = spares
        self.is_early, self.is_reaction = early, is_reaction
        self.is_planned = is_planned  # it was not typed just now, so it does what it still can
        self._attacks_made = 0

    def next_target(self) -> Character | None:
        """Return the target of the next attack, or None if all have fallen.

        Each target takes one attack, and the last takes the rest. One that falls during the
        sequence is replaced by a later target or a spare.
        """
        place = min(self._attacks_made, len(self.targets) - 1)
        self._attacks_made += 1
        for target in (*self.targets[place:], *self._spares):
            now = self._table.character(target.id)
            if now.sheet.can_fight or not target.sheet.can_fight:
                return now
        return None

    def land(self, target: Character, damage: int, nonlethal: bool = False) -> None:
        """Deal damage to the target, or hold it if the turn is being played early."""
        target.sheet.need(target.sheet.vitality)
        if damage > 0:
            dealt = PlainDamage(self.attacker.id, (target.id,), damage, nonlethal)
            consequences.deliver(self._table, dealt, self.is_early)


class AttackRequest(ModeRequest):
    """Holds the options of `/attack` that a mode's rules interpret."""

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


class EffectRequest(ModeRequest):
    """Holds the options of `/effect add` that describe the effect."""

    name: str
    changes: Mapping[Affects, int]
    rounds: int | None = None
    duration: str | None = None
    level: int | None = None
    bonuses: str | None = None


class Entrant(Value):
    """Describes a combatant for whom initiative is about to be settled."""

    character: Character
    side: Side
    aggressor: bool = False
    using: str | None = None


def require_plain_entrants(table: Table, entrants: Sequence[Entrant]) -> None:
    """Refuse the `aggressor` and `using` options, for a mode in which dice settle the order."""
    for option in ("aggressor", "using"):
        if any(getattr(entrant, option) for entrant in entrants):
            raise wrong_option(option, table.settings.mode)


class Combat(Value, kw_only=True):
    """Holds a mode's rules for initiative and attacks, and the figures that its tracker shows."""

    options: frozenset[str]  # the fields of `AttackRequest` that the mode has a rule for
    tracked: tuple[str, ...]  # the figures on the tracker
    initiative: Callable[[Table, Sequence[Entrant]], list[InitiativeResult]]
    attack: Callable[[Table, AttackSequence, AttackRequest], None]
    # Whether the attacker has seen that this attack cannot harm the target.
    is_futile: Callable[[Table, Character, Character, AttackRequest], bool] = lambda *_: False
    extras: Callable[[], Names[str]] = lambda: Names("choice", ())  # what `with` offers
    # Returns the current values of the tracked figures.
    figures: Callable[[Table, Character], Mapping[str, Stat]] = lambda _, c: c.sheet.figures()


class EffectDefinition(Value):
    """Holds an effect as a mode defines it, with whether it is harmful and its usual length."""

    effect: Effect
    is_harmful: bool
    seconds: int | None = None  # how long it lasts if the request does not say


def plain_definition(
    table: Table, effect: Effect, request: EffectRequest, caster: Character | None
) -> EffectDefinition:
    """Return the effect unchanged, counting it as harmful if any of its numbers is negative."""
    amounts = (*effect.changes.values(), *(each.amount for each in effect.bonuses))
    return EffectDefinition(effect, is_harmful=any(each < 0 for each in amounts))


def _added_up(character: Character, effects: Sequence[Effect], roll: Affects) -> Modifiers:
    return modifiers_on(effects, character.id, roll)


class EffectRules(Value, kw_only=True):
    """Holds a mode's rules for effects.

    A mode may leave this part out. Its effects are then plain numbers, which add up.
    """

    round_seconds: int = durations.TURN
    options: frozenset[str] = frozenset()  # which of `level` and `bonuses` the mode accepts
    known: Callable[[], Names[str]] = lambda: Names("effect", ())
    # Builds the mode's version of a plain effect, given the request and whoever casts it.
    recipe: Callable[[Table, Effect, EffectRequest, Character | None], EffectDefinition] = (
        plain_definition
    )
    # Adapts an effect to one target. For an immune target, the result has no targets.
    as_it_takes: Callable[[Table, Character, Effect], Effect] = lambda _table, _on, effect: effect
    # Emits whatever the mode has to add about one target, once the effect has been announced.
    remark: Callable[[Table, Character, Effect], None] = lambda _table, _on, _effect: None
    # Whether its target rolls to end it when their turn comes.
    ends_by_a_roll: Callable[[Effect], bool] = lambda _effect: False
    # Filters one character's effects down to those that no other overrides.
    in_force: Callable[[Sequence[Effect]], Sequence[Effect]] = lambda effects: effects
    modifiers: Callable[[Character, Sequence[Effect], Affects], Modifiers] = _added_up


def effect_rules(table: Table) -> EffectRules:
    return table.mode.find(EffectRules) or EffectRules()


class Aid(Value, kw_only=True):
    """Holds a mode's rule for `/aid`. A mode may leave this part out."""

    # Takes the target, the points, the character who gives it, and whether that ends the turn.
    give: Callable[[Table, str, int | None, str | None, bool], None]
