"""Builds Universal VTT exports from a seed: halls joined by arches and doors, with pillars."""

import json
import random
from base64 import b64encode
from itertools import pairwise, product
from math import cos, sin, tau

import pyvips

HALL_COLUMNS, HALL_ROWS = 16, 9
_PILLARS, _SIDES = 5, 8


def export(across, down, walls, pixels_a_square, seed=1):
    """Return the file of a map with so many halls across and down, and that many straight walls."""
    chance, width, height = random.Random(seed), across * HALL_COLUMNS, down * HALL_ROWS
    lines, doors = [], []
    for x, y in product(range(0, width, HALL_COLUMNS), range(0, height, HALL_ROWS)):
        lines += ([(x, y), (x + 7, y)], [(x + 9, y), (x + HALL_COLUMNS, y)])
        lines += ([(x, y), (x, y + 4)], [(x, y + 5), (x, y + HALL_ROWS)])
        doors.append({"bounds": _points([(x, y + 4), (x, y + 5)]), "closed": True})
        spots = chance.sample(list(product(range(2, HALL_COLUMNS, 2), (1, 8))), _PILLARS)
        lines += (_pillar(x + dx, y + dy, chance.uniform(0.25, 0.45)) for dx, dy in spots)
    pieces = (walls - sum(len(each) - 1 for each in lines)) // 2
    lines.append([(width, height * n / pieces) for n in range(pieces + 1)])
    lines.append([(width * n / pieces, height) for n in range(pieces + 1)])
    assert sum(len(list(pairwise(each))) for each in lines) == walls
    painting = _painting(width * pixels_a_square, height * pixels_a_square, pixels_a_square, seed)
    resolution = {
        "map_origin": {"x": 0, "y": 0},
        "map_size": {"x": width, "y": height},
        "pixels_per_grid": pixels_a_square,
    }
    fields = {"format": 0.3, "resolution": resolution, "portals": doors}
    fields |= {"line_of_sight": list(map(_points, lines)), "image": b64encode(painting).decode()}
    return json.dumps(fields).encode()


def _points(line):
    return [{"x": round(x, 3), "y": round(y, 3)} for x, y in line]


def _pillar(x, y, radius):
    angles = (tau * n / _SIDES for n in range(_SIDES + 1))
    return [(x + radius * cos(each), y + radius * sin(each)) for each in angles]


def _painting(width, height, side, seed):
    """Return a WebP of grainy flagstones, which compresses about as well as a painted map."""
    stones = pyvips.Image.worley(width, height, cell_size=side // 2, seed=seed) * (180 / side)
    grain = pyvips.Image.gaussnoise(width, height, mean=0, sigma=3, seed=seed)
    colours = ((stones + grain) * [1, 0.95, 0.8] + [80, 76, 70]).cast("uchar")
    return colours.copy(interpretation="srgb").webpsave_buffer(Q=80, effort=0)
