"""Afflictions at the table: taking hold, and striking by the round or with game time."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from bot.core.character_name import CharacterName
from bot.core.refusal import Refusal
from bot.core.wording import Wording
from bot.dice.parser import parse_amount
from bot.dice.roller import roll
from bot.features.fights import ongoing
from bot.modes.pathfinder import suffering
from bot.modes.pathfinder.common import sheet_of
from bot.modes.pathfinder.suffering import NotSettled
from bot.rules.events import Event
from bot.rules.pathfinder import afflictions
from bot.rules.pathfinder.hit_points import SECONDS_IN_A_ROUND
from bot.rules.pathfinder.riders import Affliction, Rider
from bot.table import secrecy
from bot.table.audiences import Audience
from bot.table.state import Character
from bot.table.table import Table

MOST_AFFLICTIONS = 20
MOST_STRIKES = 50  # on one character, as one span of time passes


@dataclass(frozen=True)
class AfflictionChanged(Event, tag="affliction-changed"):
    who: CharacterName
    what: Wording
    change: str  # began, had, worsened, strikes or ended
    seconds: int = 0  # until it first strikes


def incubates(rider: Rider) -> bool:
    return rider.kind == "disease" and bool(rider.onset and rider.frequency)


def take_hold(table: Table, victim: Character, rider: Rider, cause: Character) -> None:
    """The save to avoid it has failed. With no onset it strikes at once."""
    sheet = sheet_of(table.character(victim.id))
    had = afflictions.suffered(sheet, rider)
    if had is None and len(sheet.afflictions) >= MOST_AFFLICTIONS:
        table.tell(NotSettled(victim.name, suffering.label(rider)))
        return
    if had and rider.kind == "bleed" and _worst(had.rider) >= _worst(rider):
        return
    if had and rider.kind == "poison":
        now = afflictions.with_dose(had, rider)
        _tell(table, victim, rider, "worsened")
    else:
        onset = (rider.onset and suffering.length(table, rider.onset).seconds) or 0
        now = Affliction(rider, onset, is_incubating=incubates(rider))
        _tell(table, victim, rider, "began", onset)
    _keep(table, victim, rider, now)
    if not rider.onset:
        _strike(table, victim, now, cause, saved=False)


def end(table: Table, victim: Character, rider: Rider) -> None:
    had = afflictions.suffered(sheet_of(table.character(victim.id)), rider)
    with secrecy.gm_alone(table, bool(had and had.is_incubating)):
        _tell(table, victim, rider, "ended")
    _keep(table, victim, rider, None)


def turn_came(table: Table, character: Character) -> None:
    run(table, character, SECONDS_IN_A_ROUND)


def run(table: Table, victim: Character, seconds: int) -> Mapping[str, int]:
    """Gives, for each kind of damage, for how many of those seconds it could not heal."""
    hindered: dict[str, int] = {}
    left = seconds
    for strikes in range(MOST_STRIKES + 1):
        victim = table.character(victim.id)
        sheet = sheet_of(victim)
        if not (sheet.afflictions and sheet.in_play):
            break
        due = min(sheet.afflictions, key=lambda each: each.seconds_left)
        passed = min(left, max(0, due.seconds_left))
        left -= passed
        for each in sheet.afflictions:
            hindered |= {brings.what: seconds - left for brings in each.rider.consequences}
        table.documents.put(replace(victim, sheet=afflictions.aged(sheet, passed)))
        if passed < due.seconds_left:
            break
        if strikes == MOST_STRIKES:
            table.tell(NotSettled(victim.name, suffering.label(due.rider)))
            return dict.fromkeys(hindered, seconds)
        _come_due(table, victim, due, left)
    return hindered


def _come_due(table: Table, victim: Character, due: Affliction, ago: int) -> None:
    rider, roll_back = due.rider, table.savepoint()
    try:
        saved, before = False, len(table.told)
        if rider.save and rider.dc is not None:
            _tell(table, victim, rider, "strikes")
            saved = suffering.saves(table, victim, rider.save, rider.dc)
        if saved and due.is_incubating:  # it has still shown no symptom
            secrecy.keep_for_gm(table, before)
        _strike(table, victim, due, victim, saved, ago)
    except Refusal:  # a sheet that lacks a figure must not hold up the order, or the clock
        roll_back()
        table.tell(NotSettled(victim.name, suffering.label(rider)))
        _keep(table, victim, rider, None)


def _strike(
    table: Table, victim: Character, had: Affliction, cause: Character, saved: bool, ago: int = 0
) -> None:
    rider = had.rider
    if not saved:
        if had.is_incubating:
            had = replace(had, is_incubating=False)
            _keep(table, victim, rider, had)
        suffering.suffer(table, victim, rider, cause, ago)
    interval = (rider.frequency and suffering.length(table, rider.frequency).seconds) or 1
    if now := afflictions.after_striking(had, saved, interval):
        _keep(table, victim, rider, now)
    else:
        end(table, victim, rider)


def _keep(table: Table, victim: Character, rider: Rider, now: Affliction | None) -> None:
    victim = table.character(victim.id)
    table.documents.put(replace(victim, sheet=afflictions.swapped(sheet_of(victim), rider, now)))


def _tell(table: Table, victim: Character, rider: Rider, change: str, seconds: int = 0) -> None:
    seen = Audience.PUBLIC if ongoing.is_on_stage(table, victim) else Audience.GM
    table.tell(AfflictionChanged(victim.name, suffering.label(rider), change, seconds), seen)


class _Highest:
    def roll(self, sides: int) -> int:
        return sides


def _worst(rider: Rider) -> int:
    return roll(parse_amount(rider.consequences[0].amount), _Highest()).total
