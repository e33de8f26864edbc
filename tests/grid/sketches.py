"""Small maps for the tests of the grid: drawn, seeded, and turned about."""

import random
from dataclasses import dataclass

from bot.grid.floor import floor_of
from bot.grid.squares import Space, Square, square_named
from bot.grid.terrain import Door, Terrain


def drawn(text, walls=(), doors=(), is_open=False):
    """Return the floor of a layout whose rows are parted by spaces."""
    rows = text.split()
    doors = (
        *map(Door, doors),
        *(
            Door.in_square(Square(x, y))
            for y, row in enumerate(rows)
            for x, sign in enumerate(row)
            if sign == "+"
        ),
    )
    terrain = Terrain(tuple(row.replace("+", ".") for row in rows), tuple(walls), doors)
    return floor_of(terrain, frozenset(doors if is_open else ()))


def field(width, height, **more):
    return drawn(" ".join(["." * width] * height), **more)


def at(name, size=1):
    return Space(*square_named(name), size)


def squares(names):
    return frozenset(map(square_named, names.split()))


def names(some):
    return " ".join(square.name for square in some)


def all_squares(floor):
    return [Square(x, y) for y in range(floor.terrain.height) for x in range(floor.terrain.width)]


def standing(floor, size=1):
    return [space for x, y in all_squares(floor) if floor.fits(space := Space(x, y, size))]


def seeded(seed, width=9, height=7):
    """Return a floor with wall squares, thin walls on the grid, or thin walls at any angle."""
    rng = random.Random(seed)
    kind = seed % 4
    signs = "......~o" + "##+" * (kind == 0) + "#" * (kind == 3)
    text = " ".join("".join(rng.choices(signs, k=width)) for _ in range(height))
    lines = []
    for _ in range((0, 16, 9, 8)[kind]):
        if kind == 1:
            x, y, length = rng.randint(0, width), rng.randint(0, height), rng.randint(1, 2)
            lines.append(rng.choice([(x, y, x + length, y), (x, y, x, y + length)]))
        else:
            parts = 8 if kind == 2 else 2
            x, y = rng.randint(0, width * parts), rng.randint(0, height * parts)
            dx, dy = (rng.randint(-2 * parts, 2 * parts) for _ in "xy")
            lines.append(tuple(n / parts for n in (x, y, x + dx, y + dy)))
    terrain = drawn(text, walls=lines[2:], doors=lines[:2]).terrain
    return floor_of(terrain, frozenset(door for door in terrain.doors if rng.random() < 0.4))


@dataclass
class Turn:
    """One of the seven other ways to lay a map down."""

    terrain: Terrain
    number: int

    def point(self, x, y):
        x = self.terrain.width - x if self.number & 1 else x
        y = self.terrain.height - y if self.number & 2 else y
        return (y, x) if self.number & 4 else (x, y)

    def space(self, space):
        (ax, ay), (bx, by) = (
            self.point(*space.square),
            self.point(space.x + space.size, space.y + space.size),
        )
        return Space(min(ax, bx), min(ay, by), space.size)

    def square(self, square):
        return self.space(Space(*square)).square

    def line(self, line):
        return (*self.point(*line[:2]), *self.point(*line[2:]))

    def door(self, door):
        return (
            Door.in_square(self.square(door.line[:2]))
            if door.fills_square
            else Door(self.line(door.line))
        )

    def floor(self, floor):
        rows = [row[::-1] if self.number & 1 else row for row in self.terrain.rows]
        rows = rows[::-1] if self.number & 2 else rows
        rows = map("".join, zip(*rows, strict=True)) if self.number & 4 else rows
        terrain = Terrain(
            tuple(rows),
            tuple(map(self.line, self.terrain.walls)),
            tuple(map(self.door, self.terrain.doors)),
        )
        return floor_of(terrain, frozenset(map(self.door, floor.open_doors)))
