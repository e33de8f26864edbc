"""Defines the button with which the GM brings the enemies in sight into a fight."""

from bot.features.maps.board import Board
from bot.features.maps.state import BattleMap
from bot.table.button_lifetimes import ButtonLifetime, LifetimeKeys, declare
from bot.table.custom_ids import Action
from bot.table.table import Table

FIGHT_SIGHTED = Action("fight-sighted")


def _tokens(table: Table, battle_map: BattleMap) -> LifetimeKeys:
    """Return a key for each token, which changes when a fight takes the token up."""
    return (f"{battle_map.id}:{each.id}:{each.character}" for each in battle_map.tokens)


def _waiting_in_sight(table: Table) -> LifetimeKeys:
    board = Board.here(table)
    if board is None:
        return ()
    waiting = (c.token for c in board.creatures if c.is_seen and not (c.is_party or c.seat))
    return (f"{board.map.id}:{each.id}:{each.character}" for each in waiting)


LIFETIMES = declare(
    ButtonLifetime("sighting", (FIGHT_SIGHTED,), BattleMap, _tokens, _waiting_in_sight)
)
