"""Works out who may act now in a fight."""

from bot.rules.turns import order as turn_order
from bot.rules.turns.order import Side
from bot.table import hooks, roster
from bot.table.state import Character, Fight
from bot.table.table import Table


def up(table: Table, fight: Fight, side: Side | None = None) -> list[Character]:
    """Return the combatants whose turn is open, on one side or on both."""
    seats = fight.order.up(roster.able_ids(table, fight))
    return [table.character(seat.id) for seat in seats if side in (None, seat.side)]


def out_of_sight(table: Table, fight: Fight) -> set[int]:
    """Return the ids of the enemies that the players do not see now, or have never seen."""
    return set(fight.order.unseen).union(*hooks.OUT_OF_SIGHT.run(table, fight))


def seems_able(table: Table, viewer: Character, other: Character) -> bool:
    """Return whether another combatant can fight, as far as the viewer knows."""
    return other.sheet.can_fight != any(hooks.CHANGED_UNSEEN.run(table, viewer, other))


def named_as_up(table: Table, fight: Fight) -> list[Character]:
    """Return the combatants whose turn the caller may be told is open."""
    lost = () if table.is_gm else out_of_sight(table, fight)
    return [each for each in up_in_sight(table, fight) if each.id not in lost]


def up_in_sight(table: Table, fight: Fight, side: Side | None = None) -> list[Character]:
    """Return the combatants whose turn is open and whom the players have seen."""
    return [each for each in up(table, fight, side) if each.id not in fight.order.unseen]


def awaited(table: Table, fight: Fight) -> list[Character]:
    """Return the combatants that the fight is waiting for.

    Unseen ones count only when nobody in sight has an open turn, and the fight has not stopped.
    """
    return up_in_sight(table, fight) or ([] if fight.waits_for_gm else up(table, fight))


def enemies_hold_the_turn(table: Table, fight: Fight) -> bool:
    """Return whether the fight is waiting for an enemy.

    An unseen enemy's turn among the players' does not count.
    """
    return any(fight.order.seat(c.id).side is Side.ENEMIES for c in awaited(table, fight))


def may_act(table: Table, fight: Fight, character: Character) -> bool:
    """Return whether the character can fight and has an open turn, or is allowed to act early."""
    able = roster.able_ids(table, fight)
    return character.id in able and turn_order.may_act(fight.order, character.id, able)


def up_for_caller(table: Table) -> list[Character]:
    """Return the combatants for whom the caller would act now in this channel's fight.

    For a GM on the enemies' turn, they are the enemies who are up. Otherwise it is the first of the
    caller's own characters who may act or, with none, those up for whom the caller is pinged.
    """
    fight = table.fight
    if fight is None:
        return []
    if table.is_gm and enemies_hold_the_turn(table, fight):
        return up(table, fight, Side.ENEMIES)
    own = (each for each in roster.owned(table) if table.is_gm or not each.sheet.is_the_gms)
    if first := next((each for each in own if may_act(table, fight, each)), None):
        return [first]
    return [
        c
        for c in up_in_sight(table, fight)
        if table.caller.user_id in roster.users_to_ping(table, c)
    ]
