"""Turns a power's conditions and bonuses into effects, and starts them."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from bot.core import limits
from bot.core.text import clean_name
from bot.dice.roller import roll
from bot.features.characters import reporting
from bot.features.fights import consequences, effect_clock, effects, ongoing
from bot.features.fights.effect_clock import Duration
from bot.features.fights.effect_requests import require_room
from bot.features.fights.parts import EffectRequest
from bot.features.rolls import rolling
from bot.modes.pathfinder import afflictions
from bot.modes.pathfinder.combat.hits import Death
from bot.modes.pathfinder.effects import as_power_effect, recipe
from bot.modes.pathfinder.powers.power_use import A_SPELL, EMPOWERED, EXTENDED, MAXIMIZED, PowerUse
from bot.modes.pathfinder.rules import conditions
from bot.modes.pathfinder.rules.amounts import Sum, Time
from bot.modes.pathfinder.rules.lasting import (
    EffectSource,
    bonuses_of,
    source_for,
    source_of,
    strongest,
)
from bot.modes.pathfinder.rules.powers import LASTING, Outcome, OutcomeKind, Rule, of_kind
from bot.modes.pathfinder.rules.riders import Span
from bot.rules.durations import WEEK
from bot.rules.events import Event
from bot.rules.turns.effects import Bonus, Effect
from bot.table.state import Character

_LONGEST = limits.WEEKS * WEEK
_ENDINGS = (Rule.UPKEEP, Rule.UNTIL_REST, Rule.UNTIL_FIGHT_ENDS)


class EndingNoted(Event, tag="ending-noted"):
    """Says what will end an effect that has no set duration."""

    rule: Rule


def leave(
    use: PowerUse, outcomes: Sequence[Outcome], targets: Sequence[Character], has_saved: bool
) -> None:
    """Put the power's conditions and bonuses on the targets, or else only its name."""
    power = use.power
    usual = power.lasts_if_saved if has_saved and power.lasts_if_saved else power.lasts
    if use.effect:
        _leave_typed(use, use.effect, targets if not has_saved else ())
        return
    seconds_so_far = 0
    for outcome in of_kind(outcomes, OutcomeKind.CONDITION):
        is_open = set(outcome.what) <= {"prone", "dead", "stabilised"}
        duration = duration_of(use, outcome.lasts or (None if is_open else usual))
        if outcome.follows_on and duration.seconds:
            duration = replace(duration, seconds=duration.seconds + seconds_so_far)
        seconds_so_far = duration.seconds or 0
        for key in outcome.what:
            _inflict(use, key, targets, duration)
    grants = of_kind(outcomes, OutcomeKind.GRANT)
    for lasts in dict.fromkeys(each.lasts for each in grants):
        rolled = partial(_rolled, use, has_saved and power.halves_penalties)
        alike = (each for each in grants if each.lasts == lasts)
        if bonuses := bonuses_of(power, alike, use.figures, use.choices, rolled):
            _grant(
                use, bonuses, targets, duration_of(use, lasts or usual), is_apart=lasts is not None
            )
    is_only_a_name = not (
        power.outcomes or use.damage or power.rules & {Rule.REUSABLE, Rule.SUMMONS}
    )
    is_lasting = power.lasts or use.duration or any(map(use.follows, _ENDINGS))
    if is_only_a_name and is_lasting and not has_saved:
        begin(use, own_effect(use, targets, ()), duration_of(use, power.lasts))


def _rolled(use: PowerUse, is_halved: bool, amount: Sum) -> int:
    dice = (
        use.damage if use.damage and amount.dice and not use.power.is_hostile else amount.notation
    )
    total = (
        roll(rolling.amount_for(use.table, use.user, dice), use.table.dice).total
        if amount.dice
        else amount.flat
    )
    if amount.dice and use.is_made(MAXIMIZED):
        total = max(amount.highest, amount.lowest, key=abs)
    total = int(total * 3 / 2) if amount.dice and use.is_made(EMPOWERED) else total
    return int(total / 2) if is_halved else total


def _leave_typed(use: PowerUse, name: str, targets: Sequence[Character]) -> None:
    if targets:
        plain = Effect(clean_name(name), use.user.id, tuple(each.id for each in targets))
        asked = EffectRequest(name, {}, duration=use.duration, level=use.level or None)
        made = recipe(use.table, plain, asked, use.user)
        times = (*(each.lasts for each in of_kind(use.power.outcomes, *LASTING)), use.power.lasts)
        lasts = next(filter(None, times), None)
        begin(
            use,
            made.effect,
            duration_of(use, lasts) if lasts or use.duration else Duration(made.seconds),
        )


def _inflict(use: PowerUse, key: str, targets: Sequence[Character], duration: Duration) -> None:
    table = use.table
    ids = tuple(each.id for each in targets if key != "grappled" or not use.hold_on(each))
    if key == "dead":
        consequences.deliver(table, Death(use.user.id, ids), use.is_early)
    elif key == "stabilised":
        for each in (c for c in map(table.character, ids) if "dying" in c.sheet.conditions()):
            reporting.update_sheet(table, each, each.sheet.with_mark(key))
    else:
        plain = Effect(key, use.user.id, ids, details=_source(use))
        begin(use, conditions.as_condition(plain, key), duration)


def _grant(
    use: PowerUse,
    bonuses: tuple[Bonus, ...],
    targets: Sequence[Character],
    duration: Duration,
    is_apart: bool,
) -> None:
    """Give bonuses to the targets or, for a power that marks them, to its user against each."""
    variant = (
        "" if use.follows(Rule.ONE_AT_A_TIME) else " ".join((*use.choices, *["more"] * is_apart))
    )
    if use.follows(Rule.MARKS):
        for target in targets:
            asked = use.requirements_for(target) if use.marks_unchecked(target) else ()
            limited = tuple(replace(each, when=(*asked, *each.when)) for each in bonuses)
            effect = own_effect(use, [use.user], limited)
            marking = replace(source_of(effect), mark=target.id)
            begin(use, replace(effect, variant=str(target.id), details=marking), duration)
        return
    effect = replace(own_effect(use, targets, bonuses), variant=variant)
    if any(each.on_save for each in of_kind(use.power.outcomes, OutcomeKind.GRANT)):
        # What a first save does not keep off, a later one does not end.
        rules = tuple(each for each in source_of(effect).rules if each is not Rule.SAVE_AGAIN)
        effect = replace(effect, details=replace(source_of(effect), rules=rules))
    doses: dict[tuple[Bonus, ...], list[int]] = {}
    for target in targets:
        running = (e for e in ongoing.effects_on(use.table, target.id) if effect.renews(e))
        had = [bonus for each in running for bonus in each.bonuses]
        doses.setdefault(strongest(bonuses, had), []).append(target.id)
    for dose, ids in doses.items():
        begin(use, replace(effect, bonuses=dose, targets=tuple(ids)), duration)


def _source(use: PowerUse) -> EffectSource:
    source = source_for(use.power, use.figures)
    repeats = use.power.rules & {Rule.SAVE_AGAIN, Rule.ESCAPABLE}
    return replace(source, save=use.power.save, dc=use.dc or 0) if repeats else source


def own_effect(use: PowerUse, targets: Sequence[Character], bonuses: tuple[Bonus, ...]) -> Effect:
    """Return an effect under the power's own name."""
    name = use.power.name if isinstance(use.own.label, str) else use.own.key
    plain = Effect(name, use.user.id, tuple(each.id for each in targets), bonuses=bonuses)
    return replace(as_power_effect(plain, use.own, use.figures), details=_source(use))


def duration_of(use: PowerUse, time: Time | None) -> Duration:
    """Roll how long that time is for this use, unless the command gives a duration."""
    if use.duration:
        return effect_clock.parse_duration(use.table, use.duration)
    if time is None:
        return Duration()
    if time == use.power.lasts and use.is_repeat:
        return Duration(_seconds_left(use))
    span = Span(
        time.amount.at(use.figures).notation, time.unit_seconds * (1 + use.is_made(EXTENDED))
    )
    duration = afflictions.roll_duration(use.table, span)
    return replace(duration, seconds=min(_LONGEST, duration.seconds or 0))


def _seconds_left(use: PowerUse) -> int | None:
    """Return how long the power that is running on its user has yet to last."""
    running = ((home, each) for home in ongoing.holders(use.table) for each in home.effects)
    home, effect = next(
        (h, e) for h, e in running if e.key == use.own.key and use.user.id in e.targets
    )
    return effect_clock.seconds_left(use.table, home, effect)


def begin(use: PowerUse, effect: Effect, duration: Duration) -> None:
    """Start the effect, hiding the name of a spell that the players have not recognised."""
    table = use.table
    before = len(ongoing.all_effects(table))
    if not (use.is_recognised or effect.is_condition):  # a condition is plain to see
        effect = replace(effect, term=A_SPELL, secret_term=effect.label)
    effects.begin(table, effect, duration, early=use.is_early)
    ending = next(filter(use.follows, _ENDINGS), None) if duration.seconds is None else None
    if ending and effect.targets and all(e.event != EndingNoted(ending) for e in table.events):
        table.emit(EndingNoted(ending), reporting.audience_for(use.user))
    require_room(table, has_grown=len(ongoing.all_effects(table)) > before or use.is_early)
