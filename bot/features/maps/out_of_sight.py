"""Keeps what happens to an enemy out of the posts while none of the party can see it."""

from collections.abc import Sequence
from dataclasses import replace

from bot.core.character_name import names_in
from bot.features.fights import concealment
from bot.features.fights.concealment import Appeared
from bot.features.maps import state
from bot.features.maps.board import Board
from bot.features.maps.walking import TokenMoved
from bot.grid.squares import distance
from bot.rules.turns.order import Side
from bot.table.audiences import Audience
from bot.table.state import Character, Fight
from bot.table.table import Table


def lost_from_sight(table: Table, fight: Fight) -> set[int]:
    """Return the ids of a fight's enemies that are on its map, and that nobody there sees."""
    board = Board.here(table.in_channel(fight.channel_id))
    if board is None or not any(each.is_party for each in board.creatures):
        return set()
    return {each.character.id for each in board.creatures if each.seat and not each.is_seen}


def conceal(table: Table) -> None:
    """Give the GM alone the events of the enemies that were out of sight all through a command.

    One that has dealings with the party, as when it shoots from the dark, stays in the post.
    """
    for battle_map in state.open_maps(table):
        fight = table.documents.get(Fight, battle_map.channel_id or 0)
        if fight is None or not (lost := lost_from_sight(table, fight) - {*fight.order.unseen}):
            continue
        lost &= lost_from_sight(table.as_loaded(), fight)
        party = {each.id for each in fight.order.present if each.side is Side.PARTY}
        for each in (e.event for e in table.events if e.audience is Audience.PUBLIC):
            named = {name.id for name in names_in(each)}
            if isinstance(each, (Appeared, TokenMoved)) or not party.isdisjoint(named):
                lost -= named
        concealment.conceal_these(table, lost)


def hide_again(table: Table, character: Character) -> None:
    """Take back an unseen enemy's appearance, because the attack that it set out on is not made."""
    kept = [
        each
        for each in table.events
        if not (isinstance(each.event, Appeared) and each.event.who.id == character.id)
    ]
    if (fight := table.fight) and len(kept) < len(table.events):
        table.events[:] = kept
        seat = replace(fight.order.seat(character.id), unseen=True)
        table.documents.put(replace(fight, order=fight.order.with_seat(seat)))


def nearest_in_sight(
    table: Table, attacker: Character, foes: Sequence[Character]
) -> Sequence[Character]:
    """Return the foes that an attacker can aim at, with the nearest first."""
    board = Board.here(table)
    if not (board and (own := board.find(attacker.id))):
        return foes
    found = [(each, board.find(each.id)) for each in foes]
    placed = (each for _, each in found if each and own.knows_of(each))
    nearest = sorted(placed, key=lambda each: distance(own.space, each.space))
    # One that is invisible is attacked as with no map, so that its square tells nothing.
    unplaced = (foe for foe, each in found if each is None or (each.is_concealed and own.is_party))
    # With none in sight they all stay, so that a refusal says why none can be attacked.
    return [*(each.character for each in nearest), *unplaced] or foes
