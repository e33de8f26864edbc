"""Starts and ends fights, and adds, removes and moves their combatants."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from bot.core.character_name import CharacterName
from bot.core.refusal import Refusal
from bot.core.value import Value
from bot.features.fights import (
    concealment,
    effect_clock,
    effects,
    initiative_rolls,
    ongoing,
    survivors,
)
from bot.features.fights.effects import StillRunning
from bot.features.fights.enemies import ARRIVING, fighters_named, newcomers, require_room
from bot.features.fights.turns import combatant, require_fight
from bot.features.waiting import waits
from bot.features.waiting.state import Wait
from bot.rules.events import Event, InStory
from bot.rules.turns import seating
from bot.rules.turns.order import InitiativeResult, Seat, Side, begin
from bot.table import roster
from bot.table.state import Character, Fight
from bot.table.table import Table


class Removed(Event, tag="combatant-removed"):
    who: CharacterName


class Moved(Event, tag="combatant-moved"):
    who: CharacterName
    after: CharacterName | None


class FightEnded(Event, tag="fight-ended"):
    rounds: int

    in_story = InStory.ALWAYS


class Lineup(Value):
    """Holds the options of `/init start` and `/init add`, as they were typed."""

    enemies: str | None = None
    party: str | None = None
    surprised: str | None = None
    aggressor: str | None = None
    using: str | None = None
    group: bool | None = None  # None follows the house rule
    unseen: str | None = None


def start(table: Table, lineup: Lineup) -> None:
    """Start a fight in this channel and roll initiative, stopping any wait for posts here."""
    table.require_gm()
    if table.fight:
        raise Refusal("fight-running")
    party, companions = _apart_from_companions(table, roster.targets(table, lineup.party))
    seats = _seats(table, sorted(party, key=lambda each: each.id), lineup)
    is_grouped = (
        table.is_on(initiative_rolls.GROUP_INITIATIVE) if lineup.group is None else lineup.group
    )
    # Seated first, so that the other options can name the enemies' copies.
    unranked = replace(begin(seats), is_grouped=is_grouped)
    fight = table.documents.put(Fight(table.caller.channel_id, table.new_id(), unranked))
    require_room(len(seats))
    unaware = {each.id for each in fighters_named(table, lineup.surprised)}
    rolled, remarks = initiative_rolls.roll(table, seats, lineup.aggressor, lineup.using)
    placings = {
        seat: replace(place, unaware=place.unaware or seat.id in unaware)
        for seat, place in rolled.items()
    }
    ranked = (replace(seat, rank=place.rank) for seat, place in placings.items())
    order = begin(ranked, {seat.id for seat, place in placings.items() if place.unaware})
    table.documents.put(replace(fight, order=replace(order, is_grouped=is_grouped)))
    _seat_companions(table, companions)
    effect_clock.move_into_fight(table, {*(seat.id for seat in seats), *companions})
    initiative_rolls.announce(table, placings, is_start=True)
    table.events.extend(remarks)
    _notify_gm(table, seats)
    if table.documents.get(Wait, fight.channel_id):
        waits.stop(table)


def add(table: Table, lineup: Lineup) -> None:
    """Add combatants to the fight here, and roll their initiative."""
    table.require_gm()
    fight = require_fight(table)
    party = [roster.named(table, name) for name in roster.split_names(table, lineup.party or "")]
    if present := next((each for each in party if fight.order.find(each.id)), None):
        raise Refusal("already-fighting", who=present.name)
    party, companions = _apart_from_companions(table, list({c.id: c for c in party}.values()))
    seats = _seats(table, party, lineup)
    if not (seats or companions):
        raise Refusal("nobody-to-add")
    require_room(len(fight.order.present) + len(seats))
    placings, remarks = initiative_rolls.roll(table, seats) if seats else ({}, ())
    order = fight.order
    for seat, place in placings.items():
        order = seating.add(order, replace(seat, rank=place.rank))
    table.documents.put(replace(fight, order=order))
    _seat_companions(table, companions)
    effect_clock.move_into_fight(table, {*(seat.id for seat in seats), *companions})
    placings = placings or {
        require_fight(table).order.seat(each): InitiativeResult(()) for each in companions
    }
    initiative_rolls.announce(
        table, {s: replace(p, unaware=False) for s, p in placings.items()}, is_start=False
    )
    table.events.extend(remarks)
    _notify_gm(table, seats)


def remove(table: Table, name: str) -> None:
    """Take a combatant out of the fight, moving their effects onto game time."""
    table.require_gm()
    leaving = combatant(table, name)
    kept = survivors.carry_over(table, require_fight(table), [leaving])
    carried = [*kept, *effect_clock.suspend(table, require_fight(table), {leaving.id})]
    fight = require_fight(table)
    table.documents.put(replace(fight, order=seating.remove(fight.order, leaving.id)))
    if leaving.copy_of:
        table.documents.remove(leaving)
    table.emit(Removed(leaving.name))
    effect_clock.resume(table, carried)


def move(table: Table, name: str, after: str | None) -> None:
    """Move a combatant to just after another, or to the top of the order."""
    table.require_gm()
    fight, moving = require_fight(table), combatant(table, name)
    anchor = combatant(table, after) if after else None
    order = seating.move(fight.order, moving.id, anchor.id if anchor else None)
    table.documents.put(replace(fight, order=order))
    table.emit(Moved(moving.name, anchor.name if anchor else None))


def end(table: Table, fight_id: int | None = None) -> None:
    """End the fight here, delete the enemies' copies, and move lasting effects onto game time.

    A button passes `fight_id`, and is refused if that fight is already over.
    """
    table.require_gm()
    if fight_id is not None and (table.fight is None or table.fight.id != fight_id):
        raise Refusal("stale-button")
    fight = require_fight(table)
    table.emit(FightEnded(max(1, fight.round(roster.able_ids(table, fight)))))
    everyone = roster.combatants(table, fight)
    staying = {each.id for each in everyone if not each.copy_of}
    expired = [each for each in fight.effects if effect_clock.seconds_left(table, fight, each) == 0]
    effects.end(table, expired.__contains__, staying)
    kept = survivors.carry_over(table, require_fight(table), everyone)
    carried = effect_clock.suspend(table, require_fight(table), staying)
    for character in everyone:
        if character.copy_of:
            table.documents.remove(character)
    table.documents.remove(fight)
    effect_clock.resume(table, [*carried, *kept])
    if carried:
        table.emit(StillRunning(tuple(effect for effect, _ in carried)))


def _apart_from_companions(
    table: Table, party: Sequence[Character]
) -> tuple[list[Character], dict[int, int]]:
    """Return those who roll initiative, and for each companion who does not, its master's id."""
    seated = roster.combatants(table, table.fight)
    joining = [each for each in roster.with_companions(table, party) if each not in seated]
    found = ((c, roster.master_of(c, (*joining, *seated))) for c in joining if c.sheet.is_companion)
    masters = {companion.id: master.id for companion, master in found if master}
    return [each for each in joining if each.id not in masters], masters


def _seat_companions(table: Table, masters: Mapping[int, int]) -> None:
    for companion, master_id in reversed(list(masters.items())):
        fight = require_fight(table)
        master = fight.order.seat(master_id)
        order = seating.add_beside(
            fight.order, companion, master_id, master.round, master.has_acted
        )
        table.documents.put(replace(fight, order=order))


def _notify_gm(table: Table, seats: Sequence[Seat]) -> None:
    """Tell the GM which newcomers are concealed, and which are worn from an earlier fight."""
    joined = [table.character(seat.id) for seat in seats]
    concealment.notify_gm(table, joined)
    survivors.notify_gm(table, joined)


def _seats(table: Table, party: Sequence[Character], lineup: Lineup) -> list[Seat]:
    """Create the enemies' copies, and return unranked seats for them and the party."""
    is_open = lineup == Lineup() if table.fight else lineup.enemies is None
    enemies, hidden = newcomers(table, lineup.enemies, lineup.unseen, takes_waiting=is_open)
    hidden |= {
        each.id for each in enemies if concealment.is_invisible(ongoing.effects_on(table, each.id))
    }
    hidden = hidden.union(*ARRIVING.run(table, enemies, hidden))
    sides = ((Side.PARTY, party), (Side.ENEMIES, enemies))
    return [Seat(c.id, side, unseen=c.id in hidden) for side, members in sides for c in members]
