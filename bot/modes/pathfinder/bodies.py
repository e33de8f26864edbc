"""Works out a creature's space, reach and speed under its effects, and whom it threatens."""

from bot.core.value import Value
from bot.features.fights import ongoing
from bot.features.maps import state
from bot.features.maps.board import Board, Creature
from bot.grid.reach import is_within
from bot.grid.squares import FEET, Space, distance, gap
from bot.modes.pathfinder.common import sheet_of
from bot.modes.pathfinder.rules import distances
from bot.modes.pathfinder.rules.affected import Affected
from bot.modes.pathfinder.rules.creature import Attack
from bot.modes.pathfinder.sheets import equipment
from bot.modes.pathfinder.sheets.notation.printed import is_same_weapon
from bot.modes.pathfinder.taught import repertoire_of
from bot.rules.checks import total_of
from bot.table.state import Character
from bot.table.table import Table

HELD = ("grappled", "pinned")
_HALF_SPEED = ("entangled", "exhausted", "blinded", "slow")
_WHIP = 3


class Reach(Value):
    """The squares that an attack reaches: up to `far`, but not within `near`."""

    far: int
    near: int = 0
    engulfs: bool = False  # it reaches only the squares that its maker covers, as a swarm does

    def holds(self, own: Space, other: Space) -> bool:
        if self.engulfs:
            return gap(own, other) == (0, 0)
        is_too_near = self.near and is_within(own, other, self.near)
        return is_within(own, other, max(1, self.far)) and not is_too_near


def size_steps(table: Table, character: Character) -> int:
    """Return by how many sizes effects have changed a character. Such effects do not add up."""
    bonuses = (b for each in ongoing.effects_on(table, character.id) for b in each.bonuses)
    return max((each.amount for each in bonuses if each.to == "size-step"), key=abs, default=0)


def space(table: Table, character: Character) -> int:
    return distances.space(sheet_of(character), size_steps(table, character))


def size_rank(table: Table, character: Character) -> int:
    return distances.size_rank(sheet_of(character), size_steps(table, character))


def reach_of(table: Table, character: Character, weapon: Attack | None = None) -> Reach:
    """Return the reach of a melee weapon or, with none, of a touch."""
    sheet = sheet_of(character)
    natural = distances.natural_reach(sheet, size_steps(table, character))
    if weapon is None:
        return Reach(natural)
    if weapon.automatic and "swarm" in sheet.traits:
        return Reach(0, engulfs=True)
    for name, feet in sheet.longer_reaches.items():
        if is_same_weapon(name, weapon.name) and not weapon.reach:
            return Reach(feet // FEET)
    if equipment.facts_of(weapon.name).kind == "whip":
        return Reach(_WHIP * max(1, natural))
    return Reach(max(1, 2 * natural), natural) if weapon.reach else Reach(natural)


def speed_of(creature: Affected) -> int:
    """Return how many squares one move covers."""
    sheet = creature.sheet
    feet = sheet.value("speed") if "speed" in sheet.stats else distances.USUAL_SPEED
    # Haste at most doubles a speed.
    feet += min(total_of(creature.total("speed")), feet if creature.has("haste") else 10 * feet)
    return (
        0 if any(map(creature.has, HELD)) else feet // FEET >> any(map(creature.has, _HALF_SPEED))
    )


def has_power(table: Table, character: Character, key: str) -> bool:
    return any(each.key == key for each in repertoire_of(table, character.sheet).powers)


def threatening_weapons(table: Table, character: Character) -> list[tuple[Attack, Reach]]:
    """Return the melee weapons with which a character threatens, the best first."""

    def threatens(weapon: Attack) -> bool:
        kind = equipment.facts_of(weapon.name).kind
        is_bare = kind == "unarmed" and not is_trained_unarmed(table, character)
        return not (weapon.ranged or weapon.automatic or kind == "whip" or is_bare)

    weapons = sorted(filter(threatens, sheet_of(character).weapons), key=lambda w: -w.bonuses[0])
    return [(each, reach) for each in weapons if (reach := reach_of(table, character, each)).far]


def is_trained_unarmed(table: Table, character: Character) -> bool:
    is_a_monk = "monk" in sheet_of(character).classes
    return is_a_monk or has_power(table, character, "improved-unarmed-strike")


def weapon_against(board: Board, creature: Creature, other: Space) -> Attack | None:
    """Return the best weapon with which a creature threatens that space, if it does."""
    table, character = board.table, creature.character
    if creature.token.height or not character.sheet.can_fight:
        return None
    weapons = threatening_weapons(table, character)
    weapon = next((each for each, reach in weapons if reach.holds(creature.space, other)), None)
    is_able = weapon and not ongoing.halting(table, ongoing.effects_on(table, character.id))
    return weapon if is_able and board.floor.has_line_of_effect(creature.space, other) else None


def are_within(table: Table, one: Character, other: Character, feet: int) -> bool:
    """Return whether two characters are that near. They count as so unless both are on one map."""
    for battle_map in state.open_maps(table) if feet else ():
        tokens = {each.character: each for each in battle_map.tokens if not each.height}
        if one.id in tokens and other.id in tokens:
            a, b = (Space(*tokens[c.id].square, space(table, c)) for c in (one, other))
            is_near = distance(a, b) * FEET <= feet
            return is_near and Board(table, battle_map).floor.has_line_of_effect(a, b)
    return True
