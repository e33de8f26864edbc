"""Places a power's area on the map, and finds the creatures that it holds."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Literal

from bot.core.refusal import Refusal
from bot.core.value import Value
from bot.core.wording import Wording
from bot.features.maps import places, placing
from bot.features.maps.board import Board, Creature
from bot.features.maps.places import length
from bot.grid.squares import FEET, Space, Square, distance, square_named
from bot.modes.pathfinder import bodies
from bot.modes.pathfinder.combat.circumstances import Pair
from bot.modes.pathfinder.common import sheet_of
from bot.modes.pathfinder.powers.power_use import PowerUse
from bot.modes.pathfinder.rules.distances import spell_range
from bot.modes.pathfinder.rules.powers import Aim, Rule
from bot.rules.sheet import health_word
from bot.table.enforcement import applies_to_caller
from bot.table.state import Character

Shape = Literal["burst", "spread", "cone", "line"]


class Aimed(Value):
    """An area as it lies on the map."""

    point: Square | None  # its origin, or the square that it points to
    squares: frozenset[Square]
    inside: tuple[Creature, ...]
    allies: tuple[Creature, ...]  # those of its user's side whom it would harm
    covered: frozenset[int] = frozenset()  # the characters with cover from its origin
    aloft: tuple[Creature, ...] = ()  # those over it, whom the GM settles

    @property
    def targets(self) -> list[Character]:
        return [each.character for each in self.inside if each.seat or each.is_party]


class CannotBePlaced(Refusal):
    """Refuses an area that its user must move to place. `reach` is how near it must come."""

    def __init__(self, key: str, pair: Pair, reach: int, /, **details: object) -> None:
        super().__init__(key, **details)
        self.pair, self.reach = pair, reach


class AlliesCaught(Refusal):
    """Refuses an area that would harm its user's side, until its user agrees to that."""

    def __init__(self, spell: Wording, allies: Sequence[Creature]) -> None:
        self.names = tuple(each.name for each in allies)
        super().__init__("area-catches-allies", spell=spell, names=list(self.names))


def is_around_its_user(use: PowerUse) -> bool:
    """Return whether a power's burst starts from its user, as one with no range of its own does."""
    area = use.power.area
    return area is not None and area[0] == "burst" and use.power.range in (0, area[1])


def can_be_aimed(use: PowerUse) -> bool:
    board = Board.here(use.table)
    own = board.find(use.user.id) if board else None
    return bool(own and not own.token.height and use.power.area and use.power.area[1])


def aim(use: PowerUse, at: str | None) -> Aimed | None:
    """Return the power's area as `at` places it, or None if the map has no say in its targets."""
    board = Board.here(use.table)
    own = board.find(use.user.id) if board else None
    if not (board and own and use.power.area and can_be_aimed(use)):
        if at is not None:
            raise Refusal("at-needs-an-area" if own else "at-needs-a-map", spell=use.own.label)
        return None
    if is_around_its_user(use):
        return _around(use, board, own, use.power.area[1] // FEET)
    if at is None:
        return None
    shape, size = _shape(use), use.power.area[1] // FEET
    if square := places.square_on(board.map, at):
        _require_in_range(use, board, own, shape, square)
        return _holding(use, board, own, square, _squares(board, own, shape, size, square))
    known = [each for each in board.creatures if own.knows_of(each)]
    lost = (
        c
        for c in board.creatures
        if c.seat and not (c.seat.unseen or c.is_concealed or own.knows_of(c))
    )
    names = placing.names([*known, *lost], board.table.is_gm)
    if square_named(at) and not names.matching(at):
        places.require_square(board.map, at)
    target = names.pick(at)
    is_known = own.knows_of(target)
    if not (options := list(_placings(use, board, own, target, shape, size)) if is_known else []):
        key = "area-cannot-reach" if is_known else "target-out-of-sight"
        # A burst may have its target at its edge.
        most = spell_range(use.power.range, use.level)
        reach = size if shape in ("cone", "line") else most and most + max(0, size - 2)
        pair = Pair(board, own, target)
        raise CannotBePlaced(key, pair, reach, spell=use.own.label, target=target.name)

    def rank(option: tuple[Square, frozenset[Square]]) -> tuple[int, int, int]:
        held = [c for c in known if _is_caught(c, option[1]) and c.character.sheet.can_fight]
        hurt = sum(each.side is own.side for each in held)
        fallen = sum(c.side is own.side and _is_caught(c, option[1]) for c in known) - hurt
        wanted, unwanted = len(held) - hurt, hurt + fallen
        wanted, unwanted = (
            (wanted, unwanted) if use.power.target is not Aim.ALLIES else (hurt, wanted)
        )
        return unwanted, -wanted, distance(Space(*option[0]), target.space)

    point, squares = min(options, key=rank)
    if board.floor_for(own) is not board.floor:
        squares = _squares(board, own, shape, size, point)
    return _holding(use, board, own, point, squares)


def _shape(use: PowerUse) -> Shape:
    shape = use.power.area[0] if use.power.area else ""
    if shape in ("cone", "line"):
        return "cone" if shape == "cone" else "line"
    return "spread" if use.follows(Rule.SPREADS) else "burst"


def _is_caught(creature: Creature, squares: frozenset[Square]) -> bool:
    return creature.character.sheet.in_play and not squares.isdisjoint(creature.space.squares)


def _placings(
    use: PowerUse, board: Board, own: Creature, target: Creature, shape: Shape, size: int
) -> Iterator[tuple[Square, frozenset[Square]]]:
    from bot.grid.areas import placings  # large, and needed only where there is a map

    seen, within = board.map.seen.on(board.map), spell_range(use.power.range, use.level) or None
    for point, squares in placings(
        board.floor_for(own), shape, size, own.space, target.space, within
    ):
        if shape in ("cone", "line") or seen.has(point) or not own.is_party:
            yield point, squares


def _require_in_range(
    use: PowerUse, board: Board, own: Creature, shape: Shape, point: Square
) -> None:
    if shape in ("cone", "line"):
        if point in own.space.squares:
            raise Refusal("area-needs-a-direction", spell=use.own.label)
        return
    if own.is_party and not board.map.seen.on(board.map).has(point):
        raise Refusal("square-unseen", square=point.name)
    if not applies_to_caller(use.table):
        return
    far, most = distance(own.space, Space(*point)), spell_range(use.power.range, use.level)
    pair = Pair(board, own, replace(own, space=Space(*point)))  # the square stands in for a target
    if not board.floor.has_line_of_effect(own.space, Space(*point)):
        raise CannotBePlaced("no-line-to-target", pair, most, who=own.name, target=point.name)
    if most and far > most + 1:  # its corner may be the nearer one
        lengths = {"far": length(use.table, far), "most": length(use.table, most)}
        raise CannotBePlaced("target-out-of-range", pair, most + 1, target=point.name, **lengths)


def _squares(
    board: Board, own: Creature, shape: Shape, size: int, point: Square
) -> frozenset[Square]:
    from bot.grid import areas

    if shape in ("cone", "line"):
        return (areas.cone if shape == "cone" else areas.line)(board.floor, own.space, point, size)
    return areas.burst(board.floor, point, size, shape == "spread")


def _holding(
    use: PowerUse, board: Board, own: Creature, point: Square, squares: frozenset[Square]
) -> Aimed:
    from bot.grid.cover import Cover, cover_from_point

    inside = [each for each in board.creatures if _is_caught(each, squares)]
    inside = [c for c in inside if use.power.target is not Aim.ALLIES or c.side is own.side]
    aloft, inside = _apart_from_the_aloft(inside)
    allies = [c for c in inside if c.side is own.side and use.is_hostile_to(c.character)]
    is_a_burst = _shape(use) == "burst"
    covered = (
        c.character.id
        for c in inside
        if is_a_burst and cover_from_point(board.floor, point, c.space) >= Cover.COVER
    )
    return Aimed(point, squares, tuple(inside), tuple(allies), frozenset(covered), aloft)


def _apart_from_the_aloft(held: Sequence[Creature]) -> tuple[tuple[Creature, ...], list[Creature]]:
    return tuple(c for c in held if c.token.height), [c for c in held if not c.token.height]


def _around(use: PowerUse, board: Board, own: Creature, radius: int) -> Aimed:
    """Return a burst around its user. It takes the side that it is meant for, or a channel both."""
    floor, steps = board.floor, range(-radius, radius + own.space.size)
    near = (Space(own.space.x + x, own.space.y + y) for y in steps for x in steps)
    is_lasting = use.power.area_lasts is not None
    squares = frozenset(
        each.square
        for each in (near if is_lasting else ())
        if distance(each, own.space) <= radius and floor.fits(each) and floor.sees(own.space, each)
    )
    is_for_foes = use.to_harm or use.power.is_hostile
    reached = [
        each
        for each in board.creatures
        if each.character.sheet.in_play and distance(each.space, own.space) <= radius
        if floor.has_line_of_effect(own.space, each.space)
    ]
    is_for_all = use.follows(Rule.HINDERS_FOES)
    meant = [c for c in reached if (c.side is not own.side) == is_for_foes or is_for_all]
    others = [c for c in reached if c not in meant and c.token.id != own.token.id]
    stray = _also_channelled(use, others, is_for_foes) if use.follows(Rule.HEALS_OR_HARMS) else []
    inside = sorted((*meant, *stray), key=lambda c: c.side is not own.side)
    aloft, held = _apart_from_the_aloft(inside)
    # To ask about a disguised ally would tell what it is, before anything is spent.
    allies = tuple(c for c in stray if is_for_foes and c in held and not c.character.is_disguised)
    return Aimed(None, squares, tuple(held), allies, aloft=aloft)


def _also_channelled(use: PowerUse, others: Sequence[Creature], harms: bool) -> list[Creature]:
    """Return those whom a channel heals or harms though it is not meant for them.

    Selective Channeling leaves out as many as its user's Cha modifier, of those in sight.
    """

    def is_reached(other: Character) -> bool:
        sheet = sheet_of(other)
        is_of_its_kind = sheet.creature_type != "construct" and use.is_hostile_to(other) == harms
        if harms:
            return is_of_its_kind
        return (is_of_its_kind or other.is_disguised) and health_word(sheet) != "unhurt"

    found = [each for each in others if is_reached(each.character)]
    if not bodies.has_power(use.table, use.user, "selective-channeling"):
        return found
    known = (each for each in found if each.is_seen or use.user.is_npc)
    spared = sorted(known, key=lambda each: each.character.sheet.can_fight)  # the fallen first
    return [each for each in found if each not in spared[: max(0, use.figures["cha"])]]
