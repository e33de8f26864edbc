"""Timed effects in a fight."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace

from bot.core import limits
from bot.core.names import Names, as_typed
from bot.core.refusal import Refusal
from bot.core.text import clean_name, fold
from bot.features.fights import consequences, turn_actions, turns
from bot.features.fights.consequences import Consequence
from bot.features.fights.parts import Combat
from bot.features.fights.turn_actions import PLAYERS_DEAL_DAMAGE
from bot.rules.checks import Modifiers
from bot.rules.events import Event
from bot.rules.turns.effects import Affects, Effect, ending_round, modifiers_on
from bot.table import initiative, roster
from bot.table.enforcement import ENFORCE_RULES, binds_caller
from bot.table.state import Character
from bot.table.table import Table

_OF_ONES_OWN_TURN = (Affects.ATTACK, Affects.DAMAGE, Affects.CHECKS)


@dataclass(frozen=True)
class EffectBegan(Event, tag="effect-began"):
    who: str  # empty for the GM
    effect: Effect
    targets: tuple[str, ...]
    rounds: int
    kept_the_gms: tuple[str, ...] = ()  # those who are under the GM's effect of that name


@dataclass(frozen=True)
class EffectEnded(Event, tag="effect-ended"):
    name: str


@dataclass(frozen=True)
class Casting(Consequence, tag="held-effect"):
    effect: Effect

    def land(self, table: Table, targets: Sequence[Character]) -> None:
        fight = turns.require_fight(table)
        effect = replace(self.effect, targets=tuple(each.id for each in targets))
        # The GM may have added one of that name while this one waited.
        if not _is_the_gms(table, effect):
            effect = _without_targets(effect, _under_the_gms(table, effect.name))
        effects = _renewed(fight.effects, effect)
        if len(effects) > limits.EFFECTS:
            raise Refusal("too-many-effects", limit=limits.EFFECTS)
        table.documents.put(replace(fight, effects=effects))


def on(table: Table, character: Character, roll: Affects) -> Modifiers:
    fights = roster.fights_of(table, character.id)
    effects = tuple(effect for fight in fights for effect in fight.effects)
    if roll in _OF_ONES_OWN_TURN:  # which, played early, comes after what they cast in it
        for each in (held for fight in fights for held in fight.held):
            if isinstance(each, Casting) and each.actor == character.id:
                effects = _renewed(effects, each.effect)
    return modifiers_on(effects, character.id, roll)


def add(
    table: Table,
    name: str,
    targets: str,
    rounds: int,
    changes: Mapping[Affects, int],
    cause_name: str | None,
) -> None:
    turns.require_fight(table)
    action = turn_actions.begin(table, cause_name)
    fight, cause = turns.require_fight(table), action.actor or _place_for_the_gms(table)
    affected = roster.targets(table, targets)
    for character in (cause, *affected):
        turns.require_seat(fight, character)
    limits.within("rounds", rounds, lowest=1)
    changes = changes if any(changes.values()) else table.mode.part(Combat).usual_changes(name)
    effect = Effect(
        clean_name(name),
        cause.id,
        tuple(each.id for each in affected),
        ending_round(fight.order, cause.id, rounds, roster.able(table, fight)),
        {roll: limits.within(roll, amount) for roll, amount in changes.items() if amount},
        is_the_gms=action.actor is None,
    )
    _require_harmless(table, effect, affected)
    barred = set() if _is_the_gms(table, effect) else _under_the_gms(table, effect.name)
    effect = _without_targets(effect, barred)
    if not effect.targets:
        raise Refusal("effect-is-the-gms", name=effect.name)
    reached, kept = (
        tuple(c.name for c in affected if (c.id in barred) is each) for each in (False, True)
    )
    table.tell(EffectBegan(cause.name if action.actor else "", effect, reached, rounds, kept))
    consequences.deliver(table, Casting(cause.id, effect.targets, effect), action.is_early)


def names(table: Table) -> Names[str]:
    return Names("effect", (as_typed(n, n) for n in dict.fromkeys(e.name for e in _endable(table))))


def remove(table: Table, typed: str) -> None:
    fight, name = turns.require_fight(table), names(table).pick(typed)
    ended = [effect for effect in _endable(table) if effect.name == name]
    kept = (effect for effect in fight.effects if effect not in ended)
    table.documents.put(replace(fight, effects=tuple(kept)))
    table.tell(EffectEnded(name))


def _endable(table: Table) -> list[Effect]:
    """The effects that the caller may end: a player's own, or any for the GM."""
    own = {each.id for each in roster.owned(table)}
    return [
        e
        for e in turns.require_fight(table).effects
        if table.is_gm or (e.cause in own and not e.is_the_gms)
    ]


def _place_for_the_gms(table: Table) -> Character:
    """Its rounds are counted from whoever is up."""
    if up := initiative.up(table, turns.require_fight(table)):
        return up[0]
    return roster.acting(table, None)


def _require_harmless(table: Table, effect: Effect, targets: Sequence[Character]) -> None:
    is_harmful = any(amount < 0 for amount in effect.changes.values())
    others = (each for each in targets if not (each.is_npc or roster.may_look_at(table, each)))
    is_forbidden = is_harmful and binds_caller(table) and not table.is_on(PLAYERS_DEAL_DAMAGE)
    if is_forbidden and (other := next(others, None)):
        raise Refusal("save-not-yours", who=other.name)


def _is_the_gms(table: Table, effect: Effect) -> bool:
    cause = table.documents.get(Character, effect.cause)
    return effect.is_the_gms or cause is None or cause.is_npc


def _under_the_gms(table: Table, name: str) -> set[int]:
    """Those on whom a player's effect of that name would replace the GM's."""
    alike = (each for each in turns.require_fight(table).effects if fold(each.name) == fold(name))
    guarded = (each for each in alike if _is_the_gms(table, each) and table.is_on(ENFORCE_RULES))
    return {target for each in guarded for target in each.targets}


def _renewed(effects: Sequence[Effect], new: Effect) -> tuple[Effect, ...]:
    """The same effect cast again on someone renews it, and does not stack."""
    older = (
        _without_targets(e, new.targets) if fold(e.name) == fold(new.name) else e for e in effects
    )
    return tuple(each for each in (*older, new) if each.targets)


def _without_targets(effect: Effect, spared: Collection[int]) -> Effect:
    return replace(effect, targets=tuple(each for each in effect.targets if each not in spared))
