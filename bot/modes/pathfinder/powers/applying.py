"""Works out which outcomes of a power hold for each target, and has them applied."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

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

    Those who get the same outcomes share their dice.
    """
    table = use.table
    each_gets = {key: _outcomes_for(use, table.character(key), has) for key, has in saved.items()}
    for dealt, targets in _grouped(
        table, {k: of_kind(o, OutcomeKind.DAMAGE) for k, o in each_gets.items()}
    ):
        if use.follows(Rule.HEALS_OR_HARMS) and not is_hostile:
            healing.heal(use, [replace(each, what=(HP,)) for each in dealt], targets)
        elif dealt or (use.damage and is_hostile):
            harming.deal(use, dealt, targets, saved, shot)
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


def _outcomes_for(use: PowerUse, target: Character, has_saved: bool) -> list[Outcome]:
    """Return the outcomes that hold for one target. A bonus keeps its requirements for later."""
    power, hit_dice = use.power, target.sheet.value(LEVEL)

    def holds(outcome: Outcome) -> bool:
        if outcome.on_save is not None:
            is_due = outcome.on_save == has_saved
        elif outcome.kind is OutcomeKind.DAMAGE:
            is_due = not has_saved or (
                power.saving is not Saving.NEGATES and outcome.is_to_hit_points
            )
        else:
            is_due = not has_saved or bool(power.lasts_if_saved) or power.halves_penalties
        is_asked = outcome.when and outcome.kind is not OutcomeKind.GRANT
        meets = not is_asked or use.user_facing(target).meets(outcome.when)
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
