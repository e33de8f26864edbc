"""Who may act now in a fight."""

from bot.rules.turns import order as turn_order
from bot.rules.turns.order import Side
from bot.table import roster
from bot.table.state import Character, Fight
from bot.table.table import Table


def up(table: Table, fight: Fight, side: Side | None = None) -> list[Character]:
    seats = fight.order.up(roster.able(table, fight))
    return [table.character(seat.id) for seat in seats if side in (None, seat.side)]


def up_in_sight(table: Table, fight: Fight, side: Side | None = None) -> list[Character]:
    return [each for each in up(table, fight, side) if each.id not in fight.order.unseen]


def awaited(table: Table, fight: Fight) -> list[Character]:
    """Those who are up and hold the fight back, as the unseen do only when they are alone."""
    return up_in_sight(table, fight) or up(table, fight)


def enemies_hold_the_turn(table: Table, fight: Fight) -> bool:
    """An unseen enemy's turn among the players' does not make it the enemies' block."""
    return any(fight.order.seat(c.id).side is Side.ENEMIES for c in awaited(table, fight))


def may_act(table: Table, fight: Fight, character: Character) -> bool:
    able = roster.able(table, fight)
    return character.id in able and turn_order.may_act(fight.order, character.id, able)


def up_for_caller(table: Table) -> list[Character]:
    """The enemy block for a GM; else one of the caller's own; else those handed over to them."""
    fight = table.fight
    if fight is None:
        return []
    if table.is_gm and enemies_hold_the_turn(table, fight):
        return up(table, fight, Side.ENEMIES)
    own = (each for each in roster.owned(table) if table.is_gm or not each.sheet.is_the_gms)
    if first := next((each for each in own if may_act(table, fight, each)), None):
        return [first]
    return [
        c for c in up_in_sight(table, fight) if table.caller.user_id in roster.answerers(table, c)
    ]
