"""Finds where on a map a splash weapon lands, and whom it splashes there."""

from bot.grid.squares import Space, distance
from bot.modes.pathfinder import bodies
from bot.modes.pathfinder.combat.circumstances import Pair, heading
from bot.modes.pathfinder.powers.power_use import PowerUse
from bot.modes.pathfinder.rules.distances import thrown_increment
from bot.table.state import Character


def around(use: PowerUse, pair: Pair, space: Space, is_a_hit: bool = True) -> list[Character]:
    """Return the combatants in or beside a space. A precise bomb that hits spares the allies."""
    board, own = pair.board, pair.actor
    is_a_bomb = "bomb" in (use.own.key, use.power.spends)
    spares = is_a_hit and is_a_bomb and bodies.has_power(use.table, use.user, "precise-bombs")
    return [
        each.character
        for each in (own, *board.others(own))
        if each.seat and distance(each.space, space) < 2 and not (spares and each.side is own.side)
        if board.floor.has_line_of_effect(each.space, space)
    ]


def landing(use: PowerUse, pair: Pair, direction: int) -> Space:
    """Return where a miss lands: a square away for each range increment, unless a wall stops it.

    Direction 1 is back towards the thrower, and the rest go clockwise.
    """
    own, floor = pair.actor.space, pair.board.floor
    across, down = heading(pair.target.space, own, direction - 1)
    space = min(
        (Space(*each) for each in pair.target.space.squares), key=lambda s: distance(s, own)
    )
    for _ in range(max(1, -(-pair.distance // thrown_increment(use.power.range, use.level)))):
        further = Space(space.x + across, space.y + down)
        if not (floor.fits(further) and floor.has_line_of_effect(space, further)):
            break
        space = further
    return space
