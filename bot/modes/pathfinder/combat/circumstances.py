"""Works out flanking, cover, range and the like for one attack, from where everyone stands."""

import math
from collections.abc import Iterator
from dataclasses import replace

from bot.core.character_name import CharacterName
from bot.core.value import Value
from bot.core.wording import Term
from bot.features.maps.board import Board, Creature
from bot.grid.reach import flanks
from bot.grid.squares import FEET, Space, Square, distance
from bot.modes.pathfinder import bodies, left_to_table
from bot.modes.pathfinder.combat import extras
from bot.modes.pathfinder.combat.context import AttackContext, AttackOptions
from bot.modes.pathfinder.combat.extras import (
    CONCEALMENTS,
    COVERS,
    FLANK,
    POINT_BLANK,
    RANGE,
    SNEAK,
    Extras,
)
from bot.modes.pathfinder.common import sheet_of
from bot.modes.pathfinder.rules.affected import unattached
from bot.modes.pathfinder.rules.creature import Attack
from bot.modes.pathfinder.rules.defences import can_be_flanked
from bot.modes.pathfinder.sheets.movement import range_increment
from bot.rules.events import Event
from bot.rules.turns.effects import Bonus
from bot.table import secrecy
from bot.table.state import Character
from bot.table.table import Table

INTO_MELEE = "into-melee"
_POINT_BLANK = 30 // FEET
_SHORTEST_INCREMENT = 10 // FEET
_EIGHTH = math.pi / 4
_SQUEEZING = unattached(Term("extra-squeezing"), (Bonus(-4, "attack"),))
_SQUEEZED_TARGET = unattached(Term("extra-squeezing"), (Bonus(-4, "target-ac"),))
_NEARBY = 12  # no creature reaches further


class OffTheGround(Event, tag="off-the-ground"):
    """Says that the map's rules were left to the GM, because a token has a height."""

    who: CharacterName


def note_height(table: Table, creature: Creature) -> None:
    """Say, once in a post, that the map's rules do not hold for a creature with a height."""
    if all(each.event != OffTheGround(creature.name) for each in table.events):
        with secrecy.gm_alone(table, is_secret=not creature.is_seen):
            table.emit(OffTheGround(creature.name))


class Pair(Value):
    """An actor and its target, both on the map and within its rules."""

    board: Board
    actor: Creature
    target: Creature

    @classmethod
    def of(cls, table: Table, actor: Character, target: Character) -> "Pair | None":
        """Return the two, or None if either is not there, is aloft, or cannot be located."""
        board = Board.here(table)
        own, theirs = (board.find(actor.id), board.find(target.id)) if board else (None, None)
        if not (board and own and theirs and own.seat and theirs.seat) or actor.id == target.id:
            return None
        if theirs.is_concealed and own.is_party:
            return None
        aloft = next((each for each in (own, theirs) if each.token.height), None)
        if aloft and own.knows_of(theirs):
            note_height(table, aloft)
            return None
        return cls(board, own, theirs)

    @property
    def distance(self) -> int:
        return distance(self.actor.space, self.target.space)

    def allies_near_target(self) -> list[Creature]:
        """Return the actor's standing allies who are near enough to be fighting the target."""
        allies = (c for c in self.board.others(self.actor) if c.seat and c.side is self.actor.side)
        # One that the players do not see must not show in a post, even as a bonus.
        near = (c for c in allies if c.is_seen and distance(c.space, self.target.space) <= _NEARBY)
        return [c for c in near if _is_standing(c) and c is not self.target]

    def flankers(self) -> list[Space]:
        """Return the spaces of the actor's allies who threaten the target."""
        allies = self.allies_near_target()
        return [c.space for c in allies if bodies.weapon_against(self.board, c, self.target.space)]

    def cover(self, is_melee: bool) -> str:
        """Return the key of the target's cover, which is "" for none and `total` for no line."""
        from bot.grid.cover import Cover, cover  # large, and needed only where there is a map

        others = (c for c in self.board.others(self.actor) if c.token.id != self.target.token.id)
        # An enemy that the players do not see must not show in a post, even as cover.
        between = [c.space for c in others if c.is_seen and _is_standing(c)]
        found = cover(self.board.floor, self.actor.space, self.target.space, is_melee, between)
        return {Cover.NONE: "", Cover.PARTIAL: COVERS[1], Cover.TOTAL: "total"}.get(
            found, COVERS[0]
        )


def heading(one: Space, other: Space, eighths: int = 0) -> tuple[int, int]:
    """Return which of the eight ways leads most nearly from one space's centre to another's.

    `eighths` turns it clockwise.
    """
    across, down = (
        2 * (b - a) + other.size - one.size for a, b in zip(one[:2], other[:2], strict=True)
    )
    angle = (round(math.atan2(down, across) / _EIGHTH) + eighths) * _EIGHTH
    return round(math.cos(angle)), round(math.sin(angle))


def _is_squeezed(creature: Creature) -> bool:
    return creature.space.size < creature.size


def _is_standing(creature: Creature) -> bool:
    return creature.character.sheet.can_fight and not creature.token.height


def _note_unknown_range(table: Table, attacker: Character, weapon: Attack, squares: int) -> None:
    """Say that a far shot takes no penalty, for a weapon whose increment the bot does not know."""
    is_a_weapon = any(each.name == weapon.name for each in attacker.sheet.weapons)  # not a power
    if is_a_weapon and squares > _SHORTEST_INCREMENT:
        left_to_table.note(table, attacker, weapon.name, [Term("note-range")])


def context_for(
    table: Table,
    attacker: Character,
    target: Character,
    options: AttackOptions,
    weapon: Attack | None,
    increment: int | None = None,
    is_precise: bool = True,
) -> AttackContext:
    """Return an attack's context, with what the map adds. With no weapon it is a manoeuvre."""
    pair = Pair.of(table, attacker, target)
    if pair is None:
        return AttackContext(table, attacker, target, options)
    is_ranged = bool(weapon and weapon.ranged)
    added = extras.with_found(table, attacker, options.extras, _found(pair, weapon))
    increment = increment or (weapon and is_ranged and range_increment(weapon.name)) or None
    if weapon and is_ranged and not increment and RANGE not in added.ruled_out:
        _note_unknown_range(table, attacker, weapon, pair.distance)
    further = (pair.distance - 1) // increment if increment else 0
    if further > 0 and RANGE not in added.ruled_out:
        each = 1 if bodies.has_power(table, attacker, "far-shot") else 2
        penalty = unattached(Term("extra-range"), (Bonus(-each * further, "attack"),), RANGE)
        added = replace(added, effects=(*added.effects, penalty))
    squeezed = (
        *[_SQUEEZING] * _is_squeezed(pair.actor),
        *[_SQUEEZED_TARGET] * _is_squeezed(pair.target),
    )
    added = replace(added, effects=(*added.effects, *squeezed))
    if is_ranged:
        added = _with_melee_penalty(pair, added)
    context = AttackContext(table, attacker, target, replace(options, extras=added))
    is_open = context.no_dex or FLANK in context.extras.keys
    is_near = not is_ranged or pair.distance <= _POINT_BLANK
    if weapon and is_precise and is_open and is_near and attacker.sheet.value("sneak-attack"):
        added = extras.with_found(table, attacker, added, [SNEAK])
        return AttackContext(table, attacker, target, replace(options, extras=added))
    return context


def _found(pair: Pair, weapon: Attack | None) -> Iterator[str]:
    """Yield the keys of the extras that the two's places call for."""
    table, own, theirs = pair.board.table, pair.actor, pair.target
    is_ranged = bool(weapon and weapon.ranged)
    is_sure = is_ranged and bodies.has_power(table, own.character, "improved-precise-shot")
    if not is_sure and (cover := pair.cover(is_melee=not is_ranged)):
        yield cover if cover in COVERS else COVERS[0]
    fogs = (each.squares.on(pair.board.map) for each in pair.board.map.areas if each.obscures)
    if any(fog.has(square) for fog in fogs for square in _squares_between(own.space, theirs.space)):
        yield CONCEALMENTS[pair.distance > 1]
    if is_ranged:
        yield from [POINT_BLANK] * (pair.distance <= _POINT_BLANK)
    elif bodies.reach_of(table, own.character, weapon).far:
        is_open = can_be_flanked(sheet_of(theirs.character), sheet_of(own.character))
        if any(flanks(own.space, each, theirs.space) for each in pair.flankers()):
            # An NPC's immunity is told when it matters, as it is without a map.
            yield from [FLANK] * (is_open or theirs.character.is_npc)


def _squares_between(one: Space, other: Space) -> Iterator[Square]:
    across, down = other.x - one.x, other.y - one.y
    count = max(1, abs(across), abs(down))
    for n in range(count + 1):
        yield Square(round(one.x + across * n / count), round(one.y + down * n / count))


def _with_melee_penalty(pair: Pair, added: Extras) -> Extras:
    """Return a shot's extras, with the penalty for a target that is fighting the shooter's ally."""
    table, shooter, sizes = pair.board.table, pair.actor.character, _sizes_above_allies(pair)
    if sizes is None or sizes > 2 or INTO_MELEE in (*added.keys, *added.ruled_out):
        return added
    if sizes < 2:
        return extras.with_found(table, shooter, added, [INTO_MELEE])
    if bodies.has_power(table, shooter, "precise-shot"):
        return added
    halved = unattached(Term("extra-into-melee"), (Bonus(-2, "attack"),), INTO_MELEE)
    return replace(added, effects=(*added.effects, halved))


def _sizes_above_allies(pair: Pair) -> int | None:
    """Return by how many sizes the target passes the largest ally that a shot at it could hit.

    Return None if it fights no ally, or has a square 10 feet from them all to aim at.
    """
    board, target = pair.board, pair.target
    beside = [c for c in pair.allies_near_target() if distance(c.space, target.space) < 2]
    parts = (Space(*each) for each in target.space.squares)
    if any(all(distance(part, c.space) >= 2 for c in beside) for part in parts):
        return None
    fighting = (
        bodies.size_rank(board.table, ally.character)
        for ally in beside
        if bodies.weapon_against(board, ally, target.space)
        or bodies.weapon_against(board, target, ally.space)
    )
    largest = max(fighting, default=None)
    return None if largest is None else bodies.size_rank(board.table, target.character) - largest
