"""Adds and removes effects by name for `/effect`, and checks that the caller may."""

from collections.abc import Sequence

from bot.core import limits
from bot.core.character_name import NO_NAME
from bot.core.names import Named, Names, named_literally
from bot.core.refusal import Refusal
from bot.core.text import clean_name
from bot.features.fights import effect_clock, effects, ongoing, turn_actions
from bot.features.fights.effect_clock import Duration
from bot.features.fights.parts import EffectRequest, effect_rules
from bot.features.fights.turn_actions import PLAYERS_DEAL_DAMAGE, TurnAction
from bot.rules.turns.effects import Effect
from bot.table import initiative, roster
from bot.table.enforcement import applies_to_caller
from bot.table.state import Character
from bot.table.table import Table


def add(table: Table, request: EffectRequest, targets: str, cause_name: str | None) -> None:
    request.allow_only({"rounds", "duration", *effect_rules(table).options}, table.settings.mode)
    action = turn_actions.begin(table, cause_name)
    put_on(table, request, roster.within_reach(table, targets), action)


def put_on(
    table: Table, request: EffectRequest, affected: Sequence[Character], action: TurnAction
) -> None:
    """Put the requested effect on these characters, as part of an action."""
    rules = effect_rules(table)
    plain = Effect(
        clean_name(request.name),
        (action.actor or _anchor_for_gm_effect(table, affected)).id,
        tuple(each.id for each in affected),
        None,
        {roll: limits.within(roll, amount) for roll, amount in request.changes.items() if amount},
        is_the_gms=action.actor is None,
    )
    duration = _duration(table, request)
    recipe = rules.recipe(table, plain, request, action.actor)
    if recipe.is_harmful:
        require_may_harm(table, affected)
    if effects.protected_targets(table, recipe.effect).issuperset(plain.targets):
        raise Refusal("effect-is-the-gms", name=recipe.effect.label)
    by = action.actor.name if action.actor else NO_NAME
    before = len(ongoing.all_effects(table))
    effects.begin(table, recipe.effect, duration or Duration(recipe.seconds), by, action.is_early)
    require_room(table, has_grown=len(ongoing.all_effects(table)) > before or action.is_early)


def names(table: Table) -> Names[str]:
    """Return the names of the effects that the caller may end.

    An effect that the mode knows can be found by any of its spellings.
    """
    known = {each.thing: each for each in effect_rules(table).known().entries}
    entries: dict[str, Named[str]] = {}
    for effect in _endable(table):
        entry = known.get(effect.key) or named_literally(effect.name, effect.name)
        entries[entry.spellings[0]] = entry.of(effect.name)
    return Names("effect", entries.values())


def remove(table: Table, typed: str, targets: str | None) -> None:
    """End the named effect on the targets given, or else wherever the caller may end it.

    With no targets, an effect that is found in the fight here is ended only in that fight.
    """
    name, endable = names(table).pick(typed), _endable(table)
    sample = next(each for each in endable if each.name == name)
    chosen = [each for each in endable if each.is_like(sample)]
    if targets is not None:
        named = roster.targets(table, targets)
        chosen = [each.only_on([c.id for c in named]) for each in chosen]
        if not any(each.targets for each in chosen):
            raise Refusal("not-under-effect", name=sample.label, names=[c.name for c in named])
    elif table.fight:  # spare other channels' fights if the effect is found in this one
        here = [each.only_on([seat.id for seat in table.fight.order.present]) for each in chosen]
        chosen = here if any(each.targets for each in here) else chosen
    effects.end(table, sample.is_like, {target for each in chosen for target in each.targets})


def _endable(table: Table) -> list[Effect]:
    """Return the effects that the caller may end, narrowed to the targets they may free.

    The GM may end any. A player may end those that their characters caused, unless they are
    binding, and may free their own characters from those that a target can shake off.
    """
    if table.is_gm:
        return ongoing.all_effects(table)
    own = {each.id for each in roster.owned(table)}
    free = {each for each in own if not ongoing.halting(table, ongoing.effects_on(table, each))}
    found = (
        each
        if each.cause in own and not (each.is_the_gms or each.is_binding)
        else each.only_on(free if each.target_may_end else ())
        for each in ongoing.all_effects(table)
    )
    return [each for each in found if each.targets]


def _duration(table: Table, request: EffectRequest) -> Duration | None:
    if request.rounds is None:
        return (
            None
            if request.duration is None
            else effect_clock.parse_duration(table, request.duration)
        )
    if request.duration is not None:
        raise Refusal("rounds-or-duration")
    return effect_clock.rounds(table, limits.within("rounds", request.rounds, lowest=1))


def _anchor_for_gm_effect(table: Table, affected: Sequence[Character]) -> Character:
    """Return whose turn times a GM's effect: whoever is up, or else its first target."""
    up = initiative.awaited(table, table.fight) if table.fight else []
    return (up or affected)[0]


def require_may_harm(table: Table, targets: Sequence[Character]) -> None:
    """Refuse a harmful effect on another player's character, where the rules forbid it."""
    others = (each for each in targets if not (each.is_npc or roster.may_view_sheet(table, each)))
    is_forbidden = applies_to_caller(table) and not table.is_on(PLAYERS_DEAL_DAMAGE)
    if is_forbidden and (other := next(others, None)):
        raise Refusal("save-not-yours", who=other.name)


def require_room(table: Table, has_grown: bool) -> None:
    """Refuse if effects were added and there are now too many, in this fight or outside any."""
    here = table.fight.effects if table.fight else ()
    if has_grown and max(len(here), len(ongoing.outside(table).effects)) > limits.EFFECTS:
        raise Refusal("too-many-effects", limit=limits.EFFECTS)
