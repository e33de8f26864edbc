"""Applies the damage and conditions of riders, and runs the afflictions that they start.

An affliction (poison, disease, curse, bleed or burn) takes effect again and again, as rounds or
game time pass, until it is cured or has run its course.
"""

from collections.abc import Collection, Mapping
from dataclasses import replace
from functools import partial

from bot.core.character_name import NO_NAME, CharacterName
from bot.core.refusal import Refusal
from bot.core.text import fold
from bot.core.wording import Term, Wording
from bot.dice.parser import parse_amount
from bot.dice.results import Result
from bot.dice.roller import roll
from bot.features.fights import ongoing
from bot.features.fights.effect_clock import Duration
from bot.features.fights.effects import Unaffected
from bot.locales.vocabulary import named
from bot.modes.pathfinder import damage, disguises, left_to_table
from bot.modes.pathfinder.common import sheet_of, without_figures
from bot.modes.pathfinder.effects import affected, inflict, use_up
from bot.modes.pathfinder.rules import afflictions, riders, rolls
from bot.modes.pathfinder.rules.affected import Affected
from bot.modes.pathfinder.rules.conditions import CONDITIONS, PREVENTED_BY
from bot.modes.pathfinder.rules.creature import Creature
from bot.modes.pathfinder.rules.damage import TYPES, DamagePoints
from bot.modes.pathfinder.rules.defences import Damage, DamageOrigin, is_immune
from bot.modes.pathfinder.rules.figures import NEGATIVE_LEVELS, TALLIES
from bot.modes.pathfinder.rules.hit_points import SECONDS_IN_A_ROUND
from bot.modes.pathfinder.rules.riders import NEGATIVE_LEVEL, Affliction, Rider, RiderEffect, Span
from bot.modes.pathfinder.rules.situation import Situation, with_hazards
from bot.rules.checks import Modifiers
from bot.rules.events import Event, Kind
from bot.table import secrecy
from bot.table.audiences import Audience
from bot.table.state import Character
from bot.table.table import Table

SUPERNATURAL = "supernatural"
NATURE_UNKNOWN = "nature-unknown"  # the tag of a danger that may or may not be supernatural
_MAGIC = ("curse", "energy-drain", "ability-drain")
_MUNDANE = (*riders.AFFLICTIONS, "distraction", "bleed", "burn")  # unless marked otherwise


class RiderDamageRolled(Event, tag="suffered"):
    """A rider or an affliction rolled its damage, ability loss or negative levels."""

    who: CharacterName
    source: Wording
    what: str
    total: int
    rolled: Result | None = None

    logged_as = Kind.ROLLS


class NotSettled(Event, tag="not-settled"):
    """A rider or an affliction could not be fully resolved, and is left to the GM."""

    who: CharacterName
    what: Wording


class ProvisoNoted(Event, tag="proviso-noted"):
    """Shows the GM the part of a rider's text that was not understood."""

    what: Wording
    proviso: str


def label(rider: Rider) -> Wording:
    """Return the rider's name without its numbers, translated if it is only the name of a kind."""
    if rider.kind in riders.KINDS and fold(rider.name) in named("hazard", rider.kind).spellings:
        return Term(f"hazard-{rider.kind}")
    return without_figures(rider.name) or rider.name


def is_immune_to_rider(sheet: Creature, rider: Rider) -> bool:
    """Return whether the creature is immune to the rider, or to all of its effects."""
    hazards = (rider.kind, *["fortitude"] * (rider.save == "fort"))
    all_warded = bool(rider.consequences) and all(
        _is_immune_to_effect(sheet, c) for c in rider.consequences
    )
    is_spared = rider.spares in sheet.subtypes
    return all_warded or is_spared or any(is_immune(sheet, each) for each in hazards)


def saves(
    table: Table,
    character: Character,
    kind: str,
    dc: int,
    hidden: bool = False,
    against: Collection[str] = (),
    extra: Modifiers = (),
    cause: Character | None = None,
) -> bool:
    """Roll and report a save on the character's behalf, and return whether it succeeded.

    `against` has the tags of what it is against, such as `poison`.
    """
    other = affected(table, cause) if cause and cause.id != character.id else None
    situation = Situation(opposing=frozenset(against), opponent=cause.id if cause else None)
    creature = affected(table, table.character(character.id)).facing(other, situation)
    roll_save = partial(rolls.save, creature.sheet, kind, dc, extra=(*extra, *creature.check(kind)))
    check = rolls.with_edge(creature.edge, roll_save, table.dice)
    shown = disguises.as_shown(check, creature, kind, cause)
    disguises.emit_test(table, character, creature.sheet.label(kind), check, shown, hidden)
    if NATURE_UNKNOWN in against and not check.success:
        _note_bonuses_in_doubt(table, character, creature, kind)
    use_up(table, character, check)
    return bool(check.success)


def _note_bonuses_in_doubt(table: Table, who: Character, creature: Affected, kind: str) -> None:
    """Name the bonuses that a save would have had against something supernatural."""
    situation = replace(creature.situation, opposing=creature.situation.opposing | {SUPERNATURAL})
    had = creature.check(kind)
    for each in creature.facing(None, situation).check(kind):
        if each.source and each not in had:
            left_to_table.note(table, who, each.source, [Term("note-if-supernatural")])


def tags_of_rider(rider: Rider) -> set[str]:
    """Return what a save against the rider is against."""
    is_unknown = rider.is_magic is None and rider.kind not in _MUNDANE
    is_magic = rider.is_magic or rider.kind in _MAGIC
    nature = [SUPERNATURAL] if is_magic else [NATURE_UNKNOWN] * is_unknown
    return {rider.kind, *nature, *with_hazards(each.what for each in rider.consequences)}


def apply_effects(
    table: Table, victim: Character, rider: Rider, cause: Character, ago: int = 0
) -> int:
    """Apply each of the rider's effects once, and return the damage dealt to hit points.

    `ago` is how many seconds earlier this happened, during a span of passing time. It shortens the
    conditions.
    """
    dealt = 0
    for each in rider.consequences:
        victim = table.character(victim.id)
        if each.what in CONDITIONS:
            _suffer_condition(table, victim, each.what, each.lasts or rider.frequency, cause, ago)
        else:
            dealt += apply_points(table, victim, each, label(rider))
    return dealt


def apply_points(table: Table, victim: Character, points: RiderEffect, source: Wording) -> int:
    """Roll and apply one rider effect that has an amount, such as `1d2 Str` damage.

    Return the damage dealt to hit points.
    """
    what = NEGATIVE_LEVELS if points.what == NEGATIVE_LEVEL else points.what
    if _is_immune_to_effect(affected(table, victim).defended, points):
        table.emit(Unaffected(victim.name, source))
        return 0
    rolled = roll(parse_amount(points.amount), table.dice)
    total, types = max(0, rolled.total), (what,) if what in (*TYPES, *TALLIES) else ()
    table.emit(RiderDamageRolled(victim.name, source, "".join(types), total, rolled))
    if not total:
        return 0
    result = damage.deal(table, victim, Damage((DamagePoints(total, types),), DamageOrigin.SPELL))
    return 0 if what in TALLIES else result.total


def roll_duration(table: Table, span: Span) -> Duration:
    """Roll a span of time, and return it as a duration."""
    rolled = roll(parse_amount(span.amount), table.dice)
    return Duration(max(1, rolled.total) * span.unit_seconds, rolled if rolled.has_dice else None)


def note_proviso(table: Table, rider: Rider) -> None:
    """Announce that part of the rider is left to the GM, if some of its text was not understood."""
    if rider.proviso:
        table.emit(NotSettled(NO_NAME, label(rider)))
        table.emit(ProvisoNoted(label(rider), rider.proviso), Audience.GM)


def _suffer_condition(
    table: Table, victim: Character, key: str, span: Span | None, cause: Character, ago: int
) -> None:
    duration = roll_duration(table, span) if span else Duration()
    if ago and duration.seconds is not None:
        duration = Duration(duration.seconds - ago)
    if victim.sheet.in_play and (duration.seconds is None or duration.seconds > 0):
        inflict(table, key, [victim], cause, duration)


def _is_immune_to_effect(sheet: Creature, effect: RiderEffect) -> bool:
    own = (hazard for hazard, condition in riders.CONDITIONS.items() if condition == effect.what)
    drain = ["energy-drain"] * (effect.what == NEGATIVE_LEVEL)
    hazards = (effect.what, *own, *drain, *PREVENTED_BY.get(effect.what, ()))
    return any(is_immune(sheet, each) for each in hazards)


MOST_AFFLICTIONS = 20
MOST_INTERVALS = 50  # times that afflictions take effect on one character in one span of time


class AfflictionChanged(Event, tag="affliction-changed"):
    who: CharacterName
    what: Wording
    change: str  # began, had, worsened, strikes or ended
    seconds: int = 0  # until it first takes effect


def incubates(rider: Rider) -> bool:
    return rider.kind == "disease" and bool(rider.onset and rider.frequency)


def start(table: Table, victim: Character, rider: Rider, cause: Character) -> None:
    """Start an affliction on a victim who failed to avoid it, or add a dose to a poison.

    With no onset, it takes effect at once.
    """
    sheet = sheet_of(table.character(victim.id))
    had = afflictions.find_affliction(sheet, rider)
    if had is None and len(sheet.afflictions) >= MOST_AFFLICTIONS:
        table.emit(NotSettled(victim.name, label(rider)))
        return
    if had and rider.kind == "bleed" and _maximum_amount(had.rider) >= _maximum_amount(rider):
        return
    if had and rider.kind == "poison":
        now = afflictions.with_dose(had, rider)
        _emit_change(table, victim, rider, "worsened")
    else:
        onset = (rider.onset and roll_duration(table, rider.onset).seconds) or 0
        now = Affliction(rider, onset, is_incubating=incubates(rider))
        _emit_change(table, victim, rider, "began", onset)
    _store(table, victim, rider, now)
    if not rider.onset:
        _take_effect(table, victim, now, cause, saved=False)


def end(table: Table, victim: Character, rider: Rider) -> None:
    had = afflictions.find_affliction(sheet_of(table.character(victim.id)), rider)
    with secrecy.gm_alone(table, bool(had and had.is_incubating)):
        _emit_change(table, victim, rider, "ended")
    _store(table, victim, rider, None)


def turn_came(table: Table, character: Character) -> None:
    run(table, character, SECONDS_IN_A_ROUND)


def run(table: Table, victim: Character, seconds: int) -> Mapping[str, int]:
    """Advance the victim's afflictions by some seconds, applying each one that comes due.

    Return, for each kind of damage that they deal, how many of those seconds it could not heal in.
    """
    hindered: dict[str, int] = {}
    left = seconds
    for strikes in range(MOST_INTERVALS + 1):
        victim = table.character(victim.id)
        sheet = sheet_of(victim)
        if not (sheet.afflictions and sheet.in_play):
            break
        due = min(sheet.afflictions, key=lambda each: each.seconds_left)
        passed = min(left, max(0, due.seconds_left))
        left -= passed
        for each in sheet.afflictions:
            hindered |= {effect.what: seconds - left for effect in each.rider.consequences}
        table.documents.put(replace(victim, sheet=afflictions.aged(sheet, passed)))
        if passed < due.seconds_left:
            break
        if strikes == MOST_INTERVALS:
            table.emit(NotSettled(victim.name, label(due.rider)))
            return dict.fromkeys(hindered, seconds)
        _come_due(table, victim, due, left)
    return hindered


def _come_due(table: Table, victim: Character, due: Affliction, ago: int) -> None:
    rider, roll_back = due.rider, table.savepoint()
    try:
        saved, before = False, len(table.events)
        if rider.save and rider.dc is not None:
            _emit_change(table, victim, rider, "strikes")
            saved = saves(table, victim, rider.save, rider.dc, against=tags_of_rider(rider))
        if saved and due.is_incubating:  # no symptom has shown yet, so keep the save secret
            secrecy.keep_for_gm(table, before)
        _take_effect(table, victim, due, victim, saved, ago)
    except Refusal:  # a sheet that lacks a figure must not block the turn order or the clock
        roll_back()
        table.emit(NotSettled(victim.name, label(rider)))
        _store(table, victim, rider, None)


def _take_effect(
    table: Table, victim: Character, had: Affliction, cause: Character, saved: bool, ago: int = 0
) -> None:
    rider, dealt = had.rider, 0
    if not saved:
        if had.is_incubating:
            had = replace(had, is_incubating=False)
            _store(table, victim, rider, had)
        dealt = apply_effects(table, victim, rider, cause, ago)
    interval = (rider.frequency and roll_duration(table, rider.frequency).seconds) or 1
    if now := afflictions.after_interval(had, saved, interval):
        is_continuous = interval <= SECONDS_IN_A_ROUND
        _store(table, victim, rider, replace(now, last_damage=dealt if is_continuous else 0))
    else:
        end(table, victim, rider)


def _store(table: Table, victim: Character, rider: Rider, now: Affliction | None) -> None:
    victim = table.character(victim.id)
    table.documents.put(
        replace(victim, sheet=afflictions.with_affliction(sheet_of(victim), rider, now))
    )


def _emit_change(
    table: Table, victim: Character, rider: Rider, change: str, seconds: int = 0
) -> None:
    audience = Audience.PUBLIC if ongoing.is_known_to_players(table, victim) else Audience.GM
    table.emit(AfflictionChanged(victim.name, label(rider), change, seconds), audience)


class _MaximumDice:
    def roll(self, sides: int) -> int:
        return sides


def _maximum_amount(rider: Rider) -> int:
    return roll(parse_amount(rider.consequences[0].amount), _MaximumDice()).total
