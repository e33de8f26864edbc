"""Defines a mover and its steps, and decides which steps it may take and what they cost."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import field
from itertools import product
from typing import NamedTuple

from bot.core.value import Value
from bot.grid.floor import Floor, inner_marks
from bot.grid.marks import DIRECTIONS
from bot.grid.squares import Space, Square, SquareSet
from bot.grid.steps import FREE, Gate, Way
from bot.grid.terrain import Door, Ground

_SLOW = frozenset({Ground.DIFFICULT.value, Ground.OBSTACLE.value})


class Mover(Value):
    """A creature that is about to move, and what it must reckon with."""

    space: Space
    blocked: frozenset[Square] = frozenset()  # cannot be entered
    occupied: frozenset[Square] = frozenset()  # can be crossed, but not ended on
    known: SquareSet | None = None  # if given, nothing outside it is used or looked at
    threats: Mapping[int, frozenset[Square]] = field(default_factory=dict)  # by foe
    locked: frozenset[Door] = frozenset()
    opens_doors: bool = True
    diagonals: int = 0  # already taken this turn
    ignores_ground: bool = False
    difficult: frozenset[Square] = frozenset()  # besides the terrain's own
    size: int = 0  # the side of its whole space, if it is squeezed into less
    narrow_goals: Mapping[Square, int] | None = None  # for ending squeezed, if not the usual ones


# The top left square of a mover, and the offset of the part that it fills if it is squeezed.
Place = tuple[int, int, Way | None]


class Step(Value):
    """One step of a path."""

    place: Place
    space: Space  # all that the mover fills after it
    cost: int  # of the path so far
    diagonals: int  # this turn so far, but for those at a fixed cost: slowed or squeezed
    doors: tuple[Door, ...]  # opened before it is taken
    provokes: tuple[int, ...]  # foes provoked for the first time, by leaving the square before

    @property
    def square(self) -> Square:
        return self.space.square

    @property
    def is_squeezed(self) -> bool:
        return self.place[2] is not None


class Move(NamedTuple):
    """A step that can be taken. Costs are in half squares, so a plain diagonal is always 3."""

    place: Place
    halves: int
    doors: tuple[int, ...]


class Walker:
    """Applies the rules of movement to one mover on one floor."""

    def __init__(self, floor: Floor, mover: Mover) -> None:
        self.floor, self.mover = floor, mover
        self.size = max(mover.size, mover.space.size)
        self._core = (self.size + 1) // 2
        x, y, filled = mover.space
        squeezed = self.places_around(x, y) if filled < self.size else []
        self.start: Place = squeezed[0] if squeezed else (x, y, None)
        self._foes = sorted(mover.threats)
        self._threats: dict[tuple[int, int], int] = {}
        for n, foe in enumerate(self._foes):
            for square in mover.threats[foe]:
                self._threats[square] = self._threats.get(square, 0) | 1 << n
        self._moves: dict[Place, list[Move]] = {}
        self._prices: dict[tuple[int, int, int], int] = {}
        self._rooms: dict[tuple[int, int, int], tuple[int, ...] | None] = {}
        known = mover.known
        # Testing a bit of a long number takes time in step with its length.
        self._known = (
            None
            if known is None
            else known.bits.to_bytes(-(-known.bits.bit_length() // 8), "little")
        )

    def moves(self, place: Place) -> list[Move]:
        """Return the steps that can be taken from a place."""
        moves = self._moves.get(place)
        if moves is None:
            found = self._small_moves(*place[:2]) if self.size == 1 else self._big_moves(place)
            moves = self._moves[place] = list(found)
        return moves

    def threats(self, place: Place) -> int:
        """Return a bit for each foe that threatens a place."""
        if self.size == 1:
            return self._threats.get(place[:2], 0)
        foes = 0
        for square in self.filled(place).squares if self._threats else ():
            foes |= self._threats.get(square, 0)
        return foes

    def can_stop(self, place: Place) -> bool:
        """Tell whether a move may end at a place. It ends squeezed only for lack of room."""
        space = self.filled(place)
        is_roomy = place[2] is not None and any(
            self._room(x, y, self.size) is not None
            for x, y, _ in self.places_around(space.x, space.y)
        )
        return not is_roomy and self.mover.occupied.isdisjoint(space.squares)

    def places_around(self, x: int, y: int) -> list[Place]:
        """Return the places on the map at which the mover would be squeezed onto that square."""
        has, last = self.floor.plan.has, self.size - 1
        parts = product(range(self.size - self._core + 1), repeat=2)
        places: list[Place] = [(x - a, y - b, (a, b)) for a, b in parts]
        return [p for p in places if has(*p[:2]) and has(p[0] + last, p[1] + last)]

    def knows(self, x: int, y: int) -> bool:
        if self._known is None or self.mover.known is None:
            return True
        width = self.mover.known.width
        byte, bit = divmod(y * width + x, 8)
        return (
            0 <= x < width and 0 <= byte < len(self._known) and bool(self._known[byte] >> bit & 1)
        )

    def price(self, x: int, y: int, size: int = 1) -> int:
        """Return how many times over it costs to enter a space on the map, or 0 if it cannot be."""
        price = self._prices.get((x, y, size))
        if price is None:
            if size > 1:
                prices = [self.price(*square) for square in Space(x, y, size).squares]
                price = min(prices) and max(prices)
            elif (x, y) in self.mover.blocked or not self.knows(x, y):
                price = 0
            else:
                slowed = (self.floor.terrain.rows[y][x] in _SLOW) + ((x, y) in self.mover.difficult)
                price = 1 if self.mover.ignores_ground else 1 << slowed
            self._prices[x, y, size] = price
        return price

    def steps(self, moves: Sequence[Move]) -> tuple[Step, ...]:
        """Return a series of moves from the start as the steps of a path."""
        steps = []
        place, diagonals = self.start, self.mover.diagonals
        halves, provoked = diagonals % 2, 0
        opened: set[int] = set()
        for move in moves:
            foes = self.threats(place) & ~provoked
            provoked |= foes
            place = move.place
            halves += move.halves
            diagonals += move.halves % 2
            steps.append(
                Step(
                    place,
                    self.filled(place),
                    halves // 2,
                    diagonals,
                    tuple(self.floor.terrain.doors[n] for n in move.doors if n not in opened),
                    tuple(foe for n, foe in enumerate(self._foes) if foes >> n & 1),
                )
            )
            opened.update(move.doors)
        return tuple(steps)

    def filled(self, place: Place) -> Space:
        """Return the space that the mover fills at a place."""
        x, y, part = place
        return (
            Space(x, y, self.size) if part is None else Space(x + part[0], y + part[1], self._core)
        )

    def _small_moves(self, x: int, y: int) -> Iterator[Move]:
        for (dx, dy), gate in self.floor.exits.of(x, y).items():
            price = self.price(x + dx, y + dy)
            if not price or (dx and dy and not self._knows_sides(x, y, dx, dy)):
                continue
            doors = () if gate is FREE else self._to_open(gate)
            if doors is not None:
                yield Move((x + dx, y + dy, None), price * (3 if dx and dy else 2), doors)

    def _big_moves(self, place: Place) -> Iterator[Move]:
        x, y, part = place
        size, core = self.size, self._core
        for way in DIRECTIONS:
            nx, ny = x + way[0], y + way[1]
            if not (
                self.floor.plan.has(nx, ny) and self.floor.plan.has(nx + size - 1, ny + size - 1)
            ):
                continue
            halves = 3 if all(way) else 2
            room = self._room(nx, ny, size)
            if room is not None:
                doors = self._slide(self.filled(place), way)
                if doors is not None and (price := self.price(nx, ny, size)):
                    yield Move((nx, ny, None), price * halves, tuple(sorted({*doors, *room})))
                continue
            for ox, oy in [part] if part else product(range(size - core + 1), repeat=2):
                room = self._room(nx + ox, ny + oy, core)
                doors = None if room is None else self._slide(Space(x + ox, y + oy, core), way)
                if doors is not None and (price := self.price(nx + ox, ny + oy, core)):
                    yield Move((nx, ny, (ox, oy)), 2 * price * halves, doors)

    def _slide(self, space: Space, way: Way) -> tuple[int, ...] | None:
        """Return the doors to open for every square of a space to take a step, or None."""
        doors: set[int] = set()
        for x, y in space.squares:
            gate = self.floor.exits.of(x, y).get(way)
            if gate is None or (all(way) and not self._knows_sides(x, y, *way)):
                return None
            if gate is not FREE:
                if (more := self._to_open(gate)) is None:
                    return None
                doors.update(more)
        return tuple(sorted(doors))

    def _room(self, x: int, y: int, size: int) -> tuple[int, ...] | None:
        """Return the doors to open for a space to fit, or None if it is not known to."""
        if (x, y, size) not in self._rooms:
            self._rooms[x, y, size] = self._find_room(x, y, size)
        return self._rooms[x, y, size]

    def _find_room(self, x: int, y: int, size: int) -> tuple[int, ...] | None:
        found: set[int] = set()
        for dx, dy, inner in inner_marks(size):
            walls, doors = self.floor.plan.row(y + dy)
            if walls[x + dx] & inner or not self.knows(x + dx, y + dy):
                return None
            if x + dx in doors:
                found.update(door for door, marks in doors[x + dx].items() if marks & inner)
        return self._to_open(Gate(tuple(found))) if found else ()

    def _knows_sides(self, x: int, y: int, dx: int, dy: int) -> bool:
        """Tell whether the squares beside a diagonal are known, as either could be wall."""
        return self._known is None or (self.knows(x + dx, y) and self.knows(x, y + dy))

    def _to_open(self, gate: Gate) -> tuple[int, ...] | None:
        """Return the doors of a gate that the mover must open, or None if it cannot pass."""
        opened, doors = self.floor.opened, self.floor.terrain.doors
        closed = tuple(n for n in gate.crossed if n not in opened)
        if not opened.issuperset(gate.grazed) or (closed and not self.mover.opens_doors):
            return None
        return None if any(doors[n] in self.mover.locked for n in closed) else closed
