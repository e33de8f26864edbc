"""Applies a hit's damage and riders, and turns typed amounts into damage or healing.

A rider is what a hit carries besides damage, such as poison or a grab. A hit may come from a
weapon, a spell or an amount that someone typed.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import cast

from bot.core.character_name import NO_NAME, CharacterName
from bot.core.refusal import Refusal
from bot.core.wording import Term, Wording
from bot.features.characters.group_rolls import LeftOut
from bot.features.fights import effects
from bot.features.fights.consequences import Consequence, Remedy
from bot.features.fights.effect_clock import Duration
from bot.features.fights.effects import Unaffected
from bot.features.rolls.amounts import Share, plain_healing
from bot.modes.pathfinder import afflictions, damage, disguises
from bot.modes.pathfinder.afflictions import AfflictionChanged, NotSettled
from bot.modes.pathfinder.combat import manoeuvres
from bot.modes.pathfinder.combat.context import AttackContext, AttackOptions
from bot.modes.pathfinder.common import sheet_of
from bot.modes.pathfinder.effects import affected
from bot.modes.pathfinder.rules import hit_points
from bot.modes.pathfinder.rules.affected import unattached
from bot.modes.pathfinder.rules.afflictions import find_affliction
from bot.modes.pathfinder.rules.creature_types import is_race_known
from bot.modes.pathfinder.rules.damage import NONLETHAL, QUALITIES, DamagePoints
from bot.modes.pathfinder.rules.defences import Damage
from bot.modes.pathfinder.rules.figures import NEGATIVE_LEVELS, SIZES, TALLIES
from bot.modes.pathfinder.rules.hit_points import (
    HP,
    SECONDS_IN_A_ROUND,
    TEMPORARY,
    costs_of,
    with_tally,
)
from bot.modes.pathfinder.rules.riders import Rider, Span
from bot.modes.pathfinder.sheets.damage import types_in
from bot.modes.pathfinder.sheets.words import keys_in
from bot.rules.durations import HOUR
from bot.rules.events import Event
from bot.rules.options import Manoeuvre
from bot.rules.turns.effects import Bonus
from bot.table import secrecy
from bot.table.audiences import Audience
from bot.table.state import Character
from bot.table.table import Table

# By rider: its manoeuvre, and how many sizes larger than the attacker the target may be.
_MANOEUVRES = {
    "grab": (Manoeuvre.GRAPPLE, 0),
    "trip": (Manoeuvre.TRIP, 1),
    "push": (Manoeuvre.BULL_RUSH, 0),
    "pull": (Manoeuvre.DRAG, 0),
}
# These riders have no effect if the target's defences stop all of the hit's damage.
_NEED_DAMAGE = ("poison", "disease", "stun", "bleed", "distraction")
_POINTS_A_DRAINED_LEVEL = 5
_EVERY_ROUND = Span("1", SECONDS_IN_A_ROUND)


class RiderAnnounced(Event, tag="rider-came"):
    """Names the rider that the target is about to save against."""

    what: Wording


class LevelsMayStay(Event, tag="levels-may-stay"):
    """Gives the GM the DC of the later save that keeps negative levels from being permanent."""

    dc: int


class RaceUnknown(Event, tag="race-unknown"):
    """Tells the GM that a rider spares one race, and the target's sheet does not give its race."""

    who: CharacterName
    spared: str


def resolve_rider(
    table: Table, attacker_id: int, target_id: int, rider: Rider, was_damaged: bool
) -> None:
    """Apply one rider of a hit to its target, unless the target is immune.

    A rider that needs a figure missing from either sheet is named and left to the GM.
    """
    attacker, target = table.character(attacker_id), table.character(target_id)
    if not target.sheet.in_play:
        return
    name, roll_back = afflictions.label(rider), table.savepoint()
    is_stopped = not was_damaged and rider.kind in _NEED_DAMAGE
    try:
        if is_stopped:
            table.emit(Unaffected(target.name, name))
        elif afflictions.is_immune_to_rider(affected(table, target).defended, rider):
            _report_immune(table, target, rider, rider.is_certain)
        elif not rider.is_complete:
            table.emit(NotSettled(target.name, name))
        elif rider.kind in _MANOEUVRES:
            tags = manoeuvres.tags_for(sheet_of(attacker), _MANOEUVRES[rider.kind][0])
            _manoeuvre(AttackContext(table, attacker, target, AttackOptions(tags=tags)), rider)
        else:
            _apply_rider(table, attacker, target, rider)
    except Refusal as refusal:
        if refusal.key != "figure-missing":
            raise
        roll_back()
        table.emit(NotSettled(target.name, name))
        lacking = LeftOut(
            CharacterName(str(refusal.details["who"])), cast(Wording, refusal.details["stat"])
        )
        table.emit(lacking, Audience.GM)


def expose(table: Table, target: Character, rider: Rider, certain: bool) -> None:
    """Apply a rider that has no attacker. If it is `certain`, there is no save to avoid it."""
    if afflictions.is_immune_to_rider(affected(table, target).defended, rider):
        _report_immune(table, target, rider, certain or rider.is_certain)
    else:
        _apply_rider(table, target, target, rider, certain)


def _report_immune(table: Table, target: Character, rider: Rider, certain: bool) -> None:
    """Say that the target is unaffected. A disguised one seems to make the rider's save."""
    name = afflictions.label(rider)
    if certain or not (target.is_disguised and rider.save) or rider.kind == "energy-drain":
        table.emit(Unaffected(target.name, name))
        return
    with secrecy.gm_alone(table, afflictions.incubates(rider)):
        table.emit(RiderAnnounced(name))
        disguises.feign_save(table, target, rider.save)
        table.emit(Unaffected(target.name, name), Audience.GM)


def _apply_rider(
    table: Table, attacker: Character, target: Character, rider: Rider, certain: bool = False
) -> None:
    """Apply a rider, showing it only to the GM if it is a disease that incubates.

    Even the save is secret then, since its result would give the disease away.
    """
    had = find_affliction(sheet_of(target), rider)
    with secrecy.gm_alone(table, had.is_incubating if had else afflictions.incubates(rider)):
        _take_effect(table, attacker, target, rider, certain)


def _take_effect(
    table: Table, attacker: Character, target: Character, rider: Rider, certain: bool
) -> None:
    if rider.kind in ("disease", "curse") and find_affliction(sheet_of(target), rider):
        table.emit(AfflictionChanged(target.name, afflictions.label(rider), "had"))
        return
    if rider.kind == "burn" and not rider.frequency:  # the hit itself brings its dice once
        afflictions.apply_effects(table, target, rider, attacker)
    if (
        rider.save
        and rider.dc is not None
        and rider.kind != "energy-drain"
        and not (certain or rider.is_certain)
    ):
        if not table.character(target.id).sheet.in_play:
            return
        table.emit(RiderAnnounced(afflictions.label(rider)))
        against, hidden = afflictions.tags_of_rider(rider), attacker.is_npc
        if afflictions.saves(table, target, rider.save, rider.dc, hidden, against, cause=attacker):
            return
    if rider.kind in ("bleed", "burn"):
        afflictions.start(table, target, _repeating_each_round(table, rider), attacker)
    elif rider.frequency:
        afflictions.start(table, target, rider, attacker)
    else:
        afflictions.apply_effects(table, target, rider, attacker)
    if rider.kind == "energy-drain":
        _after_draining(table, attacker, target, rider)
    afflictions.note_proviso(table, rider)
    if rider.spares and not is_race_known(sheet_of(target)):
        table.emit(NotSettled(NO_NAME, afflictions.label(rider)))
        table.emit(RaceUnknown(target.name, rider.spares), Audience.GM)


def _after_draining(table: Table, attacker: Character, before: Character, rider: Rider) -> None:
    """Give the attacker temporary hit points for the negative levels that it has bestowed."""
    now = table.character(before.id)
    levels = now.sheet.value(NEGATIVE_LEVELS) - before.sheet.value(NEGATIVE_LEVELS)
    if levels > 0 and attacker.id != now.id:
        gained = (Bonus(levels * _POINTS_A_DRAINED_LEVEL, TEMPORARY),)
        effect = unattached(Term(f"stat-{TEMPORARY}"), gained, rider.kind)
        effect = replace(effect, cause=attacker.id, targets=(attacker.id,))
        effects.begin(table, effect, Duration(HOUR))
    if rider.dc:
        table.emit(LevelsMayStay(rider.dc), Audience.GM)


def on_a_critical(rider: Rider) -> Rider:
    """Return a rider as a critical hit carries it, which doubles only an energy drain."""
    if rider.kind != "energy-drain":
        return rider
    doubled = (replace(e, amount=f"{e.amount}+{e.amount}") for e in rider.consequences)
    return replace(rider, consequences=tuple(doubled))


def _repeating_each_round(table: Table, rider: Rider) -> Rider:
    """Return a bleed or burn rider that repeats on each of the victim's turns, with no save."""
    span = rider.consequences[0].lasts
    seconds = span and afflictions.roll_duration(table, span).seconds
    times = seconds // SECONDS_IN_A_ROUND if seconds else None
    return replace(rider, save="", dc=None, onset=_EVERY_ROUND, frequency=_EVERY_ROUND, times=times)


def _manoeuvre(context: AttackContext, rider: Rider) -> None:
    kind, larger = _MANOEUVRES[rider.kind]
    own, theirs = context.attacking.resized.size, context.defending.resized.size
    if rider.largest:
        own, larger = rider.largest, 0
    is_too_large = {own, theirs} <= {*SIZES} and SIZES.index(theirs) > SIZES.index(own) + larger
    if is_too_large and not rider.proviso:  # a proviso may allow a larger target
        context.table.emit(Unaffected(context.target.name, afflictions.label(rider)))
    elif not _is_done_already(context, kind) and manoeuvres.attempt(context, kind, rider.kind):
        afflictions.note_proviso(context.table, rider)


def _is_done_already(context: AttackContext, kind: Manoeuvre) -> bool:
    if kind is Manoeuvre.GRAPPLE:
        return manoeuvres.is_grappling_target(context)
    return kind is Manoeuvre.TRIP and context.defending.has("prone")


class Hit(Consequence, tag="held-hit"):
    """An attack that has landed: its damage and riders, ready to apply to its targets."""

    blow: Damage
    riders: tuple[Rider, ...] = ()

    is_damage = True

    def reaches(self, target: Character) -> bool:
        return target.sheet.can_fight or target.sheet.recovers_unaided

    def land(self, table: Table, targets: Sequence[Character]) -> None:
        for target in targets:
            was_damaged = not self.blow.harms or damage.deal(table, target, self.blow).total > 0
            for rider in self.riders:
                resolve_rider(table, self.actor, target.id, rider, was_damaged)


class Death(Consequence, tag="held-death"):
    """An effect that kills its targets outright."""

    def reaches(self, target: Character) -> bool:
        return target.sheet.in_play

    def land(self, table: Table, targets: Sequence[Character]) -> None:
        for target in targets:
            damage.store(table, target, sheet_of(target).with_mark("dead"))


class AbilityHealing(Remedy, tag="held-mending"):
    """Healing that can restore ability damage, drain and negative levels as well as hit points."""

    harms: tuple[DamagePoints, ...]

    def land(self, table: Table, targets: Sequence[Character]) -> None:
        for target in targets:
            sheet = sheet_of(target)
            for figure, amount in costs_of(self.harms).items():
                if figure not in TALLIES:
                    sheet = hit_points.heal(sheet, amount)
                elif sheet.value(figure):
                    sheet = with_tally(sheet, figure, -amount)
            damage.store(table, target, sheet)


def typed_damage(share: Share) -> Consequence:
    """Return a typed amount of damage as a hit, with the damage types that its words name."""
    return Hit(share.actor, (share.target,), _damage_of(share))


def typed_healing(share: Share) -> Consequence:
    """Return a typed amount as healing, of ability scores if its words name any."""
    points = _points_of(share)
    if costs_of(points).keys() <= {HP, NONLETHAL}:
        return plain_healing(share)
    return AbilityHealing(share.actor, (share.target,), points)


def expected_damage(table: Table, share: Share) -> int:
    """Return the damage that the target would take, as far as the players may know.

    An NPC's defences are secret, so they are not counted.
    """
    target = table.character(share.target)
    if target.is_npc or not share.points:
        return share.points
    return damage.after_defences(table, target, _damage_of(share)).total


def _damage_of(share: Share) -> Damage:
    words = " ".join(each.words for each in share.parts)
    return Damage(
        _points_of(share),
        qualities=keys_in(words, "quality", QUALITIES) if words.strip() else (),
        area=share.save == "ref",
        save=share.save,
        saved=share.saved,
    )


def _points_of(share: Share) -> tuple[DamagePoints, ...]:
    """Return the share's points by damage type.

    A negative part, as in `1d6 fire - 2`, is subtracted from the others.
    """
    owed, points = -sum(min(0, each.amount) for each in share.parts), []
    for part in (each for each in share.parts if each.amount > 0):
        paid = min(owed, part.amount)
        owed -= paid
        types = dict.fromkeys((*types_in(part.words), *[NONLETHAL] * share.nonlethal))
        points.append(DamagePoints(part.amount - paid, tuple(types)))
    return tuple(each for each in points if each.amount)
