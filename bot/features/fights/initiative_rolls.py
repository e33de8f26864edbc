"""Rolls initiative for those who join a fight, and announces their places in the order."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.core import limits
from bot.core.character_name import CharacterName
from bot.core.refusal import Refusal
from bot.core.value import Value
from bot.core.wording import Term
from bot.features.characters import reporting
from bot.features.fights.enemies import fighters_named
from bot.features.fights.parts import Combat, Entrant
from bot.features.fights.turns import require_fight
from bot.locales.vocabulary import list_items
from bot.rules.checks import Check
from bot.rules.events import Event, InStory, Tested
from bot.rules.switches import Toggle
from bot.rules.turns.order import InitiativeResult, Seat, Side
from bot.table.audiences import AddressedEvent
from bot.table.dry_run import trial_table
from bot.table.table import Table

GROUP_INITIATIVE = Toggle("group-initiative", False)


class Placed(Value):
    name: CharacterName
    placing: InitiativeResult


class OrderSettled(Event, tag="order-settled"):
    placed: tuple[Placed, ...]
    is_start: bool

    in_story = InStory.ALWAYS


class Rolled(NamedTuple):
    placings: dict[Seat, InitiativeResult]
    remarks: Sequence[
        AddressedEvent
    ] = ()  # what the mode said of the rolls, held until the order is told


def roll(
    table: Table, seats: Sequence[Seat], aggressor: str | None = None, using: str | None = None
) -> Rolled:
    """Return each seat's placing by the mode's rules. Grouped enemies share a single roll."""
    entrants = dict(zip(seats, _entrants(table, seats, aggressor, using), strict=True))
    order = require_fight(table).order
    group = [seat for seat in seats if order.is_grouped and seat.side is Side.ENEMIES]
    rolling = [seat for seat in seats if seat not in group]
    # Enemies who join a group later take its place, with no roll.
    seated = [each for each in order.present if each.side is Side.ENEMIES and each not in seats]
    if group and not seated:
        rolling.append(max(group, key=lambda seat: _rank_on_equal_dice(table, entrants[seat])))
    before = len(table.events)
    rolled = table.mode.part(Combat).initiative(table, [entrants[seat] for seat in rolling])
    remarks, table.events[before:] = table.events[before:], []
    own = dict(zip(rolling, rolled, strict=True))
    shared = InitiativeResult(seated[-1].rank) if seated else rolled[-1]
    return Rolled({seat: own.get(seat, shared) for seat in seats}, remarks)


def announce(table: Table, placings: dict[Seat, InitiativeResult], is_start: bool) -> None:
    """Announce the placings, showing the details of an NPC's roll only to the GM.

    A placing that would reveal a private figure is told apart, to its player and the GM.
    """
    by_id = {seat.id: placing for seat, placing in placings.items()}
    whole, veiled, private = [], [], []
    for seat in require_fight(table).order.present:
        if placing := by_id.get(seat.id):
            character = table.character(seat.id)
            if reporting.reveals_private(table, character, placing.figures):
                private.append((character, placing.check or Check(0, (), (), placing.score)))
                placing = InitiativeResult((), unaware=placing.unaware)
            whole.append(Placed(character.name, placing))
            if character.is_npc:
                check = placing.check.without_dice() if placing.check else None
                placing = InitiativeResult((), check, unaware=placing.unaware)
            veiled.append(Placed(character.name, placing))
    reporting.emit_veiled(
        table, OrderSettled(tuple(whole), is_start), OrderSettled(tuple(veiled), is_start)
    )
    for character, own in private:
        reporting.emit_to_owner(table, character, Tested(character.name, Term("initiative"), own))


def _entrants(
    table: Table, seats: Sequence[Seat], aggressor: str | None, using: str | None
) -> list[Entrant]:
    aggressors = {each.id for each in fighters_named(table, aggressor)}
    abilities: dict[int, str] = {}
    for item in list_items(using or "", lambda item: item.count(":") == 1):
        name, colon, ability = item.rpartition(":")
        if not colon:
            raise Refusal("using-unreadable", text=item[: limits.NAME_LENGTH])
        abilities |= {each.id: ability for each in fighters_named(table, name)}
    return [
        Entrant(table.character(seat.id), seat.side, seat.id in aggressors, abilities.get(seat.id))
        for seat in seats
    ]


def _rank_on_equal_dice(table: Table, entrant: Entrant) -> tuple[int, ...]:
    """Return the entrant's rank on fixed dice, so that entrants compare by their bonuses alone."""
    with trial_table(table) as trial:
        return table.mode.part(Combat).initiative(trial, [entrant])[0].rank
