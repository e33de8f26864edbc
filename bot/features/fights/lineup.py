"""Who is in a fight: starting one, adding, removing and moving combatants, and ending it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import count

from bot.core import limits
from bot.core.refusal import Refusal
from bot.core.text import fold, split_list
from bot.features.characters import editing, reporting
from bot.features.fights import effect_clock, effects
from bot.features.fights.effect_views import StillRunning
from bot.features.fights.parts import Combat, Entrant
from bot.features.fights.turns import combatant, require_fight
from bot.features.waiting import waits
from bot.features.waiting.state import Wait
from bot.rules.events import Event
from bot.rules.turns import seating
from bot.rules.turns.initiative import Placing
from bot.rules.turns.order import Seat, Side, begin
from bot.table import directory, roster
from bot.table.state import Character, Fight
from bot.table.table import Table

_COPIES = re.compile(
    r"(?P<name>.+?)\s*[x×*]\s*(?P<count>[0-9]{1,9})|(?P<first>[0-9]{1,9})\s*[x×*]?\s+(?P<then>.+)",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Placed:
    name: str
    placing: Placing


@dataclass(frozen=True)
class OrderSettled(Event, tag="order-settled"):
    placed: tuple[Placed, ...]
    is_start: bool


@dataclass(frozen=True)
class Removed(Event, tag="combatant-removed"):
    who: str


@dataclass(frozen=True)
class Moved(Event, tag="combatant-moved"):
    who: str
    after: str | None


@dataclass(frozen=True)
class FightEnded(Event, tag="fight-ended"):
    rounds: int


@dataclass(frozen=True)
class Lineup:
    enemies: str | None = None
    party: str | None = None
    surprised: str | None = None
    aggressor: str | None = None
    using: str | None = None


def start(table: Table, lineup: Lineup) -> None:
    table.require_gm()
    if table.fight:
        raise Refusal("fight-running")
    party = roster.targets(table, lineup.party)
    seats = _seats(sorted(party, key=lambda each: each.id), _copies(table, lineup.enemies))
    # Seated first, so that the other options can name the enemies' copies.
    fight = table.documents.put(Fight(table.caller.channel_id, table.new_id(), begin(seats)))
    _require_room(len(seats))
    unaware = {each.id for each in _named(table, lineup.surprised)}
    placings = {
        seat: replace(placing, unaware=placing.unaware or seat.id in unaware)
        for seat, placing in _roll_initiative(table, seats, lineup).items()
    }
    ranked = (replace(seat, rank=placing.rank) for seat, placing in placings.items())
    order = begin(ranked, {seat.id for seat, placing in placings.items() if placing.unaware})
    table.documents.put(replace(fight, order=order))
    effect_clock.bring_in(table, {seat.id for seat in seats})
    _announce(table, placings, is_start=True)
    if table.documents.get(Wait, fight.channel_id):
        waits.stop(table)


def add(table: Table, lineup: Lineup) -> None:
    table.require_gm()
    fight = require_fight(table)
    party = [roster.named(table, name) for name in split_list(lineup.party or "")]
    if present := next((each for each in party if fight.order.find(each.id)), None):
        raise Refusal("already-fighting", who=present.name)
    seats = _seats(list({each.id: each for each in party}.values()), _copies(table, lineup.enemies))
    if not seats:
        raise Refusal("nobody-to-add")
    _require_room(len(fight.order.present) + len(seats))
    placings = _roll_initiative(table, seats, lineup)
    order = fight.order
    for seat, placing in placings.items():
        order = seating.add(order, replace(seat, rank=placing.rank))
    table.documents.put(replace(fight, order=order))
    effect_clock.bring_in(table, {seat.id for seat in seats})
    _announce(table, {s: replace(p, unaware=False) for s, p in placings.items()}, is_start=False)


def remove(table: Table, name: str) -> None:
    table.require_gm()
    leaving = combatant(table, name)
    carried = effect_clock.lift(table, require_fight(table), {leaving.id})
    fight = require_fight(table)
    table.documents.put(replace(fight, order=seating.remove(fight.order, leaving.id)))
    if leaving.copy_of:
        table.documents.remove(leaving)
    table.tell(Removed(leaving.name))
    effect_clock.resume(table, carried)


def move(table: Table, name: str, after: str | None) -> None:
    table.require_gm()
    fight, moving = require_fight(table), combatant(table, name)
    anchor = combatant(table, after) if after else None
    order = seating.move(fight.order, moving.id, anchor.id if anchor else None)
    table.documents.put(replace(fight, order=order))
    table.tell(Moved(moving.name, anchor.name if anchor else None))


def end(table: Table, fight_id: int | None = None) -> None:
    table.require_gm()
    if fight_id is not None and (table.fight is None or table.fight.id != fight_id):
        raise Refusal("stale-button")
    fight = require_fight(table)
    table.tell(FightEnded(max(1, fight.order.round(roster.able(table, fight)))))
    everyone = roster.combatants(table, fight)
    staying = {each.id for each in everyone if not each.copy_of}
    spent = [each for each in fight.effects if effect_clock.seconds_left(table, fight, each) == 0]
    effects.end(table, spent.__contains__, staying)
    carried = effect_clock.lift(table, require_fight(table), staying)
    for character in everyone:
        if character.copy_of:
            table.documents.remove(character)
    table.documents.remove(fight)
    effect_clock.resume(table, carried)
    if carried:
        table.tell(StillRunning(tuple(effect for effect, _ in carried)))


def _seats(party: Sequence[Character], enemies: Sequence[Character]) -> list[Seat]:
    sides = ((Side.PARTY, party), (Side.ENEMIES, enemies))
    return [Seat(each.id, side) for side, members in sides for each in members]


def _require_room(combatants: int) -> None:
    if combatants > limits.COMBATANTS:
        raise Refusal("too-many-combatants", limit=limits.COMBATANTS)


def _named(table: Table, typed: str | None) -> list[Character]:
    """Combatants by name or side. An NPC's name means all of its copies."""
    found: list[Character] = []
    for item in split_list(typed or ""):
        original = directory.names(directory.search(table, item, players=False)).exactly(item)
        fighting = roster.combatants(table, table.fight)
        copies = [each for each in fighting if original and each.copy_of == original.thing.id]
        for character in copies or roster.listed(table, item):
            if character not in fighting:
                raise Refusal("not-fighting", who=character.name)
            found.append(character)
    return found


def _copies(table: Table, typed: str | None) -> list[Character]:
    """`Zoog x2` makes `Zoog 1` and `Zoog 2`, each with its own state."""
    wanted = list(_wanted(table, typed))
    _require_room(sum(many for _, many in wanted))
    editing.require_room(table, sum(many for _, many in wanted))
    originals = [npc for npc, many in wanted for _ in range(many)]
    fighting = roster.combatants(table, table.fight)
    taken = {fold(each.name) for each in fighting} | {
        each.folded for each in directory.players(table)
    }
    copies = []
    for npc in originals:
        alone = originals.count(npc) == 1 and all(each.copy_of != npc.id for each in fighting)
        numbered = (f"{npc.name} {n}" for n in count(2 if fold(npc.name) in taken else 1))
        name = npc.name if alone else next(each for each in numbered if fold(each) not in taken)
        taken |= set() if alone else {fold(name)}
        sheet = replace(npc.sheet, name=name)
        copies.append(
            table.documents.put(replace(npc, id=table.new_id(), sheet=sheet, copy_of=npc.id))
        )
        effect_clock.pass_to_copy(table, npc.id, copies[-1].id)
    return copies


def _wanted(table: Table, typed: str | None) -> Iterator[tuple[Character, int]]:
    npcs = directory.names(directory.npcs(table))
    for item in split_list(typed or ""):
        if not npcs.entries:
            raise Refusal("no-npcs")
        several = None if npcs.exactly(item) else _COPIES.fullmatch(item[: 2 * limits.NAME_LENGTH])
        if several is None:
            yield table.character(npcs.pick(item).id), 1
        else:
            many = limits.within("enemies", int(several["count"] or several["first"]), lowest=1)
            yield table.character(npcs.pick(several["name"] or several["then"]).id), many


def _roll_initiative(table: Table, seats: list[Seat], lineup: Lineup) -> dict[Seat, Placing]:
    aggressors = {each.id for each in _named(table, lineup.aggressor)}
    using: dict[int, str] = {}
    for item in split_list(lineup.using or ""):
        name, colon, ability = item.rpartition(":")
        if not colon:
            raise Refusal("using-unreadable", text=item[: limits.NAME_LENGTH])
        using |= {each.id: ability for each in _named(table, name)}
    entrants = [
        Entrant(table.character(seat.id), seat.side, seat.id in aggressors, using.get(seat.id))
        for seat in seats
    ]
    return dict(zip(seats, table.mode.part(Combat).initiative(table, entrants), strict=True))


def _announce(table: Table, placings: dict[Seat, Placing], is_start: bool) -> None:
    by_id = {seat.id: placing for seat, placing in placings.items()}
    whole, veiled = [], []
    for seat in require_fight(table).order.present:
        if placing := by_id.get(seat.id):
            character = table.character(seat.id)
            whole.append(Placed(character.name, placing))
            if character.is_npc:
                check = placing.check.without_dice() if placing.check else None
                placing = Placing((), check, unaware=placing.unaware)
            veiled.append(Placed(character.name, placing))
    reporting.tell_veiled(
        table, OrderSettled(tuple(whole), is_start), OrderSettled(tuple(veiled), is_start)
    )
