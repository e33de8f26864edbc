"""Damage and healing on their way to a target: from a weapon, a spell, or an amount as typed."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import cast

from bot.core.character_name import NO_NAME, CharacterName
from bot.core.refusal import Refusal
from bot.core.wording import Wording
from bot.features.characters.group_rolls import LeftOut
from bot.features.fights.consequences import Consequence, Remedy
from bot.features.fights.effects import Unaffected
from bot.features.rolls.amounts import Share, plain_healing
from bot.modes.pathfinder import afflictions, damage
from bot.modes.pathfinder.afflictions import AfflictionChanged, NotSettled
from bot.modes.pathfinder.combat import manoeuvres
from bot.modes.pathfinder.combat.context import AttackContext, AttackOptions
from bot.modes.pathfinder.common import sheet_of
from bot.modes.pathfinder.rules import hit_points
from bot.modes.pathfinder.rules.afflictions import suffered
from bot.modes.pathfinder.rules.creature_types import says_its_race
from bot.modes.pathfinder.rules.damage import NONLETHAL, QUALITIES, DamagePoints
from bot.modes.pathfinder.rules.defences import Damage
from bot.modes.pathfinder.rules.figures import SIZES, TALLIES
from bot.modes.pathfinder.rules.hit_points import HP, SECONDS_IN_A_ROUND, costs_of, with_tally
from bot.modes.pathfinder.rules.riders import Rider, Span
from bot.modes.pathfinder.sheets.damage import types_in
from bot.modes.pathfinder.sheets.words import keys_in
from bot.rules.events import Event
from bot.rules.options import Manoeuvre
from bot.table import secrecy
from bot.table.audiences import Audience
from bot.table.state import Character
from bot.table.table import Table

# Each with how many sizes larger than the attacker its target may be.
_MANOEUVRES = {
    "grab": (Manoeuvre.GRAPPLE, 0),
    "trip": (Manoeuvre.TRIP, 1),
    "push": (Manoeuvre.BULL_RUSH, 0),
    "pull": (Manoeuvre.DRAG, 0),
}
_NEED_A_WOUND = ("poison", "disease", "stun", "bleed", "distraction")
_EVERY_ROUND = Span("1", SECONDS_IN_A_ROUND)


@dataclass(frozen=True)
class RiderCame(Event, tag="rider-came"):
    what: Wording


@dataclass(frozen=True)
class LevelsMayStay(Event, tag="levels-may-stay"):
    dc: int


@dataclass(frozen=True)
class RaceUnknown(Event, tag="race-unknown"):
    who: CharacterName
    spared: str


def settle_rider(
    table: Table, attacker_id: int, target_id: int, rider: Rider, wounded: bool
) -> None:
    """One whose figures are lacking, on either sheet, is named and left to the GM."""
    attacker, target = table.character(attacker_id), table.character(target_id)
    if not target.sheet.in_play:
        return
    name, roll_back = afflictions.label(rider), table.savepoint()
    is_stopped = not wounded and rider.kind in _NEED_A_WOUND
    try:
        if is_stopped or afflictions.is_proof(sheet_of(target), rider):
            table.emit(Unaffected(target.name, name))
        elif not rider.is_complete:
            table.emit(NotSettled(target.name, name))
        elif rider.kind in _MANOEUVRES:
            _manoeuvre(AttackContext(table, attacker, target, AttackOptions()), rider)
        else:
            _strike(table, attacker, target, rider)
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
    """With no attacker. If it is `certain` there is no save to avoid it."""
    if afflictions.is_proof(sheet_of(target), rider):
        table.emit(Unaffected(target.name, afflictions.label(rider)))
    else:
        _strike(table, target, target, rider, certain)


def _strike(
    table: Table, attacker: Character, target: Character, rider: Rider, certain: bool = False
) -> None:
    """The save against a disease that incubates is secret, or its result would tell."""
    had = suffered(sheet_of(target), rider)
    with secrecy.gm_alone(table, had.is_incubating if had else afflictions.incubates(rider)):
        _take_effect(table, attacker, target, rider, certain)


def _take_effect(
    table: Table, attacker: Character, target: Character, rider: Rider, certain: bool
) -> None:
    if rider.kind in ("disease", "curse") and suffered(sheet_of(target), rider):
        table.emit(AfflictionChanged(target.name, afflictions.label(rider), "had"))
        return
    if rider.kind == "burn" and not rider.frequency:  # the hit itself brings its dice once
        afflictions.suffer(table, target, rider, attacker)
    if rider.save and rider.dc is not None and rider.kind != "energy-drain" and not certain:
        if not table.character(target.id).sheet.in_play:
            return
        table.emit(RiderCame(afflictions.label(rider)))
        if afflictions.saves(table, target, rider.save, rider.dc, hidden=attacker.is_npc):
            return
    if rider.kind in ("bleed", "burn"):
        afflictions.take_hold(table, target, _lingering(table, rider), attacker)
    elif rider.frequency:
        afflictions.take_hold(table, target, rider, attacker)
    else:
        afflictions.suffer(table, target, rider, attacker)
    if rider.kind == "energy-drain" and rider.dc:
        table.emit(LevelsMayStay(rider.dc), Audience.GM)
    afflictions.note_proviso(table, rider)
    if rider.spares and not says_its_race(sheet_of(target)):
        table.emit(NotSettled(NO_NAME, afflictions.label(rider)))
        table.emit(RaceUnknown(target.name, rider.spares), Audience.GM)


def _lingering(table: Table, rider: Rider) -> Rider:
    """It strikes as each of the victim's turns comes, with no more saves."""
    span = rider.consequences[0].lasts
    seconds = span and afflictions.length(table, span).seconds
    times = seconds // SECONDS_IN_A_ROUND if seconds else None
    return replace(rider, save="", dc=None, onset=_EVERY_ROUND, frequency=_EVERY_ROUND, times=times)


def _manoeuvre(context: AttackContext, rider: Rider) -> None:
    kind, larger = _MANOEUVRES[rider.kind]
    own, theirs = context.striking.sheet.size, context.struck.sheet.size
    if rider.largest:
        own, larger = rider.largest, 0
    is_too_large = {own, theirs} <= {*SIZES} and SIZES.index(theirs) > SIZES.index(own) + larger
    if is_too_large and not rider.proviso:  # which may allow another size
        context.table.emit(Unaffected(context.target.name, afflictions.label(rider)))
    elif not _is_done_already(context, kind) and manoeuvres.attempt(context, kind, rider.kind):
        afflictions.note_proviso(context.table, rider)


def _is_done_already(context: AttackContext, kind: Manoeuvre) -> bool:
    if kind is Manoeuvre.GRAPPLE:
        return manoeuvres.holds(context)
    return kind is Manoeuvre.TRIP and context.struck.has("prone")


@dataclass(frozen=True)
class Hit(Consequence, tag="held-hit"):
    blow: Damage
    riders: tuple[Rider, ...] = ()

    is_damage = True

    def reaches(self, target: Character) -> bool:
        return target.sheet.can_fight or target.sheet.may_rise

    def land(self, table: Table, targets: Sequence[Character]) -> None:
        for target in targets:
            wounded = not self.blow.harms or damage.land(table, target, self.blow).total > 0
            for rider in self.riders:
                settle_rider(table, self.actor, target.id, rider, wounded)


@dataclass(frozen=True)
class AbilityHealing(Remedy, tag="held-mending"):
    """Healing that reaches ability scores too."""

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
    return Hit(share.actor, (share.target,), _blow(share))


def typed_healing(share: Share) -> Consequence:
    points = _harms(share)
    if costs_of(points).keys() <= {HP, NONLETHAL}:
        return plain_healing(share)
    return AbilityHealing(share.actor, (share.target,), points)


def foreseen(table: Table, share: Share) -> int:
    """An enemy's defences are its secret."""
    target = table.character(share.target)
    if target.is_npc or not share.points:
        return share.points
    return damage.landing(table, target, _blow(share)).total


def _blow(share: Share) -> Damage:
    words = " ".join(each.words for each in share.parts)
    return Damage(
        _harms(share),
        qualities=keys_in(words, "quality", QUALITIES) if words.strip() else (),
        area=share.save == "ref",
        save=share.save,
        saved=share.saved,
    )


def _harms(share: Share) -> tuple[DamagePoints, ...]:
    """A part below 0, as in `1d6 fire - 2`, comes off the others."""
    owed, points = -sum(min(0, each.amount) for each in share.parts), []
    for part in (each for each in share.parts if each.amount > 0):
        paid = min(owed, part.amount)
        owed -= paid
        types = dict.fromkeys((*types_in(part.words), *[NONLETHAL] * share.nonlethal))
        points.append(DamagePoints(part.amount - paid, tuple(types)))
    return tuple(each for each in points if each.amount)
