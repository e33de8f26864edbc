"""Resolves the targets typed for an attack, going only by what the caller knows of the fallen."""

from bot.core.refusal import Refusal
from bot.core.text import fold
from bot.table import hooks, initiative, roster
from bot.table.state import Character
from bot.table.table import Table


def resolve(table: Table, typed: str) -> list[Character]:
    """Return the targets of a typed list, keeping any repeats. Refuse one known to be dead."""
    found = roster.resolve_list(table, typed, standing_first)
    roster.require_reach(table, found)  # first, since a death in another scene may be a secret
    if dead := next((each for each in found if _is_known_dead(table, each)), None):
        raise Refusal("target-is-dead", who=dead.name)
    return found


def standing_first(table: Table, name: str) -> Character:
    """Return the character that a name means.

    If it fits several on one side of the fight, and only one of them stands, it means that one.
    """
    known = roster.names(roster.known_combatants(table), for_gm=table.is_gm)
    alike = [each.thing for each in known.matching(name)]
    if (fight := table.fight) and len(alike) > 1:
        sides = {fight.order.seat(each.id).side for each in alike}
        standing = [each for each in alike if _seems_standing(table, each)]
        is_anothers_name = any(
            each.folded == fold(name) for each in roster.visible(table, typed=name)
        )
        if len(sides) == len(standing) == 1 and not is_anothers_name:
            return standing[0]
    return roster.target(table, name)


def _seems_standing(table: Table, target: Character) -> bool:
    viewer = None if table.is_gm else roster.active(table)
    return initiative.seems_able(table, viewer, target) if viewer else target.sheet.can_fight


def _is_known_dead(table: Table, target: Character) -> bool:
    if "dead" not in target.sheet.conditions():
        return False
    fight = None if table.is_gm else table.fight
    return not (fight and any(target.id in ids for ids in hooks.OUT_OF_SIGHT.run(table, fight)))
