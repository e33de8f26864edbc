"""Timed effects in a fight."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from bot.core import limits
from bot.core.names import Names, as_typed
from bot.core.refusal import Refusal
from bot.core.text import clean_name, fold
from bot.features.fights import turns
from bot.features.fights.parts import Combat
from bot.rules.checks import Modifiers
from bot.rules.events import Event
from bot.rules.turns.effects import Affects, Effect, ending_round, modifiers_on
from bot.table import initiative, roster
from bot.table.state import Character
from bot.table.table import Table


@dataclass(frozen=True)
class EffectBegan(Event, tag="effect-began"):
    who: str
    effect: Effect
    targets: tuple[str, ...]
    rounds: int


@dataclass(frozen=True)
class EffectEnded(Event, tag="effect-ended"):
    name: str


def on(table: Table, character: Character, roll: Affects) -> Modifiers:
    fights = roster.fights_of(table, character.id)
    return modifiers_on((e for fight in fights for e in fight.effects), character.id, roll)


def add(
    table: Table,
    name: str,
    targets: str,
    rounds: int,
    changes: Mapping[Affects, int],
    cause_name: str | None,
) -> None:
    fight = turns.require_fight(table)
    cause = _cause(table, cause_name)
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
    )
    effects = (*filter(None, (_superseded(old, effect) for old in fight.effects)), effect)
    if len(effects) > limits.EFFECTS:
        raise Refusal("too-many-effects", limit=limits.EFFECTS)
    table.documents.put(replace(fight, effects=effects))
    table.tell(EffectBegan(cause.name, effect, tuple(each.name for each in affected), rounds))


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
    return [e for e in turns.require_fight(table).effects if table.is_gm or e.cause in own]


def _cause(table: Table, name: str | None) -> Character:
    if name is None and table.is_gm and (up := initiative.up(table, turns.require_fight(table))):
        return up[0]
    return roster.acting(table, name)


def _superseded(old: Effect, new: Effect) -> Effect | None:
    """The same effect cast again on someone renews it, and does not stack."""
    if fold(old.name) != fold(new.name):
        return old
    left = tuple(target for target in old.targets if target not in new.targets)
    return replace(old, targets=left) if left else None
