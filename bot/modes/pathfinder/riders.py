"""Settling what a hit carries, in the same post."""

from dataclasses import dataclass, replace
from typing import cast

from bot.core.character_name import NO_NAME, CharacterName
from bot.core.refusal import Refusal
from bot.core.wording import Wording
from bot.features.characters.group_rolls import LeftOut
from bot.features.fights.effects import Unaffected
from bot.modes.pathfinder import afflictions, manoeuvres, suffering
from bot.modes.pathfinder.afflictions import AfflictionChanged
from bot.modes.pathfinder.clash import Approach, Clash
from bot.modes.pathfinder.common import sheet_of
from bot.modes.pathfinder.suffering import NotSettled
from bot.rules.events import Event
from bot.rules.options import Manoeuvre
from bot.rules.pathfinder.afflictions import suffered
from bot.rules.pathfinder.creature_types import says_its_race
from bot.rules.pathfinder.figures import SIZES
from bot.rules.pathfinder.hit_points import SECONDS_IN_A_ROUND
from bot.rules.pathfinder.riders import Rider, Span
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


def settle(table: Table, attacker_id: int, target_id: int, rider: Rider, wounded: bool) -> None:
    """One whose figures are lacking, on either sheet, is named and left to the GM."""
    attacker, target = table.character(attacker_id), table.character(target_id)
    if not target.sheet.in_play:
        return
    name, roll_back = suffering.label(rider), table.savepoint()
    is_stopped = not wounded and rider.kind in _NEED_A_WOUND
    try:
        if is_stopped or suffering.is_proof(sheet_of(target), rider):
            table.tell(Unaffected(target.name, name))
        elif not rider.is_complete:
            table.tell(NotSettled(target.name, name))
        elif rider.kind in _MANOEUVRES:
            _manoeuvre(Clash(table, attacker, target, Approach()), rider)
        else:
            _strike(table, attacker, target, rider)
    except Refusal as refusal:
        if refusal.key != "figure-missing":
            raise
        roll_back()
        table.tell(NotSettled(target.name, name))
        lacking = LeftOut(
            CharacterName(str(refusal.details["who"])), cast(Wording, refusal.details["stat"])
        )
        table.tell(lacking, Audience.GM)


def expose(table: Table, target: Character, rider: Rider, certain: bool) -> None:
    """With no attacker. If it is `certain` there is no save to avoid it."""
    if suffering.is_proof(sheet_of(target), rider):
        table.tell(Unaffected(target.name, suffering.label(rider)))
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
        table.tell(AfflictionChanged(target.name, suffering.label(rider), "had"))
        return
    if rider.kind == "burn" and not rider.frequency:  # the hit itself brings its dice once
        suffering.suffer(table, target, rider, attacker)
    if rider.save and rider.dc is not None and rider.kind != "energy-drain" and not certain:
        if not table.character(target.id).sheet.in_play:
            return
        table.tell(RiderCame(suffering.label(rider)))
        if suffering.saves(table, target, rider.save, rider.dc, hidden=attacker.is_npc):
            return
    if rider.kind in ("bleed", "burn"):
        afflictions.take_hold(table, target, _lingering(table, rider), attacker)
    elif rider.frequency:
        afflictions.take_hold(table, target, rider, attacker)
    else:
        suffering.suffer(table, target, rider, attacker)
    if rider.kind == "energy-drain" and rider.dc:
        table.tell(LevelsMayStay(rider.dc), Audience.GM)
    suffering.note_proviso(table, rider)
    if rider.spares and not says_its_race(sheet_of(target)):
        table.tell(NotSettled(NO_NAME, suffering.label(rider)))
        table.tell(RaceUnknown(target.name, rider.spares), Audience.GM)


def _lingering(table: Table, rider: Rider) -> Rider:
    """It strikes as each of the victim's turns comes, with no more saves."""
    span = rider.consequences[0].lasts
    seconds = span and suffering.length(table, span).seconds
    times = seconds // SECONDS_IN_A_ROUND if seconds else None
    return replace(rider, save="", dc=None, onset=_EVERY_ROUND, frequency=_EVERY_ROUND, times=times)


def _manoeuvre(clash: Clash, rider: Rider) -> None:
    kind, larger = _MANOEUVRES[rider.kind]
    own, theirs = clash.striking.sheet.size, clash.struck.sheet.size
    if rider.largest:
        own, larger = rider.largest, 0
    is_too_large = {own, theirs} <= {*SIZES} and SIZES.index(theirs) > SIZES.index(own) + larger
    if is_too_large and not rider.proviso:  # which may allow another size
        clash.table.tell(Unaffected(clash.target.name, suffering.label(rider)))
    elif not _is_done_already(clash, kind) and manoeuvres.attempt(clash, kind, rider.kind):
        suffering.note_proviso(clash.table, rider)


def _is_done_already(clash: Clash, kind: Manoeuvre) -> bool:
    if kind is Manoeuvre.GRAPPLE:
        return manoeuvres.holds(clash)
    return kind is Manoeuvre.TRIP and clash.struck.has("prone")
