"""Works out which outcomes of a power hold for each target, and has them applied."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from bot.modes.pathfinder import disguises
from bot.modes.pathfinder.powers import harming, healing, lasting_effects
from bot.modes.pathfinder.powers.power_use import PowerUse
from bot.modes.pathfinder.rules.figures import LEVEL
from bot.modes.pathfinder.rules.hit_points import HP
from bot.modes.pathfinder.rules.lasting import source_of
from bot.modes.pathfinder.rules.powers import (
    LASTING,
    Aim,
    Outcome,
    OutcomeKind,
    Power,
    Rule,
    Saving,
    of_kind,
)
from bot.table.state import Character
from bot.table.table import Table


def apply(
    use: PowerUse,
    saved: Mapping[int, bool],
    is_hostile: bool = True,
    shot: harming.Shot | None = None,
) -> None:
    """Apply the power to the targets in `saved`, which says of each whether it made its save.

    Those who get the same outcomes share their dice. A disguised target shares those that it would
    get whatever its kind, and if its own differ they are rolled for the GM.
    """
    table = use.table
    each_gets = {key: _outcomes_for(use, table.character(key), has) for key, has in saved.items()}
    damage = {key: of_kind(each, OutcomeKind.DAMAGE) for key, each in each_gets.items()}
    apparent = {
        c.id: of_kind(_outcomes_for(use, c, saved[c.id], as_it_appears=True), OutcomeKind.DAMAGE)
        for c in map(table.character, saved)
        if c.is_disguised
    }
    for dealt, targets in _grouped(table, damage | apparent):
        hidden = {each.id: damage[each.id] for each in targets if damage[each.id] != dealt}
        if use.follows(Rule.HEALS_OR_HARMS) and not is_hostile:
            healing.heal(use, [replace(each, what=(HP,)) for each in dealt], targets)
        elif dealt or hidden or (use.damage and is_hostile):
            harming.deal(use, dealt, targets, saved, shot, hidden)
    for healed, targets in _grouped(
        table, {k: of_kind(o, OutcomeKind.HEAL) for k, o in each_gets.items()}
    ):
        healing.heal(use, healed, targets)
    living = {key: each for key, each in each_gets.items() if table.character(key).sheet.in_play}
    for key, outcomes in living.items():
        for each in of_kind(outcomes, OutcomeKind.END):
            healing.end(use, each.what, table.character(key))
    for has_saved in (False, True):
        lasting = {k: of_kind(o, *LASTING) for k, o in living.items() if saved[k] is has_saved}
        for alike, targets in _grouped(table, lasting):
            lasting_effects.leave(use, alike, targets, has_saved)


def _grouped(
    table: Table, outcomes: Mapping[int, tuple[Outcome, ...]]
) -> Iterator[tuple[tuple[Outcome, ...], list[Character]]]:
    for alike in dict.fromkeys(outcomes.values()):
        yield alike, [table.character(key) for key, each in outcomes.items() if each == alike]


def save_stops_all(use: PowerUse) -> bool:
    """Return whether the power has a save, and leaves nothing on a target that makes it."""
    power = use.power
    is_typed_damage_due = use.damage and power.saving is not Saving.NEGATES
    is_any_due = is_typed_damage_due or any(_is_due(power, each, True) for each in power.outcomes)
    return bool(power.second_save or (power.save and not is_any_due))


def _is_due(power: Power, outcome: Outcome, has_saved: bool) -> bool:
    if outcome.on_save is not None:
        return outcome.on_save == has_saved
    if outcome.kind is OutcomeKind.DAMAGE:
        return not has_saved or (power.saving is not Saving.NEGATES and outcome.is_to_hit_points)
    return not has_saved or bool(power.lasts_if_saved) or power.halves_penalties


def _outcomes_for(
    use: PowerUse, target: Character, has_saved: bool, as_it_appears: bool = False
) -> list[Outcome]:
    """Return the outcomes that hold for one target. A bonus keeps its requirements for later."""
    power, hit_dice = use.power, target.sheet.value(LEVEL)

    def holds(outcome: Outcome) -> bool:
        is_due, meets = _is_due(power, outcome, has_saved), True
        if outcome.when and outcome.kind is not OutcomeKind.GRANT:
            user = use.user_facing(target)
            user = disguises.as_it_appears(user, target) if as_it_appears else user
            meets = user.meets(outcome.when)
        has_dice = outcome.kind is not OutcomeKind.DAMAGE or outcome.amount is not None
        return is_due and meets and has_dice and max(1, hit_dice) in outcome.hit_dice

    return list(filter(holds, power.outcomes_at(use.figures, use.choices)))


def keep_on_user(use: PowerUse) -> None:
    """Start the time in which a power such as flaming sphere can be used again for nothing."""
    if use.follows(Rule.REUSABLE) and not (use.is_repeat or use.power.target is Aim.SELF):
        lasting_effects.begin(
            use,
            lasting_effects.own_effect(use, [use.user], ()),
            lasting_effects.duration_of(use, use.power.lasts),
        )


def put_on_user(use: PowerUse, mark: int, more_seconds: int) -> None:
    """Start the power's effect on its user, tied to another character such as one it summons."""
    effect, duration = (
        lasting_effects.own_effect(use, [use.user], ()),
        lasting_effects.duration_of(use, use.power.lasts),
    )
    longer = replace(duration, seconds=duration.seconds and duration.seconds + more_seconds)
    lasting_effects.begin(
        use,
        replace(effect, variant=str(mark), details=replace(source_of(effect), mark=mark)),
        longer,
    )
