"""The same game is played on two maps that differ only out of sight, and Ana must see no difference.

What she sees includes each picture's digest and alt text, each edit, and each path and refusal.
"""

import io
import json
import random
import re
import shutil
from base64 import b64encode
from dataclasses import replace

import pytest
from PIL import Image, ImageDraw

from bot.features.maps.render.drawing import canvas, ground
from bot.features.maps.render.drawing.layout import Cutaway
from bot.grid.squares import Square
from bot.host.wiring import build_bot
from bot.practice.table import practice_table
from tests.support.game import LENA, ZOOG, Game
from tests.support.pictures import RED_DOT

# Behind the locked door, the two maps have other rooms and other sizes.
LAYOUTS = (
    ("##########", "#....#...#", "#.o..+...#", "#..~.#...#", "#....#...#", "##########"),
    ("#############", "#....#~~#...#", "#.o..+.o+...#", "#..~.#..#...#", "#....#..#...#", "#" * 13),
)
# `{one|other}` is what differs. A step that is empty in one world is not taken there.
SECRETS = (
    f'gm: /npc create name:{{Vampire|Doppelganger}} sheet:"{ZOOG}; Known as: The nurse"',
    f'gm: /npc create name:Lurker sheet:"{ZOOG}"',
    "{gm: /character portrait character:Vampire FACE|}",
    "gm: /map new name:{Crypt|Attic} MAP",
    "gm: /map mark squares:F3 as:locked",
    'gm: /map place targets:"{Lurker x2|Lurker}" at:{H2|H5}',
    "gm: /map place targets:Lena at:B2",
    'gm: /map place targets:"The nurse" at:B5',
)
MEANWHILE = (
    'gm: /map place targets:Lurker at:{"H3 10 ft"|H2}',
    "{gm: /map mark squares:H5 as:difficult|}",
    "{gm: /map mark squares:I2 as:hidden|}",
    "{gm: /move character:Lurker to:H4|}",
    "ana: /map show",
    "ana: press Whole map",
    "ana: /act",
    'ana: /move to:"The nurse"',
    "ana: /move to:Lurker",
    "ana: /move to:door",
)
FIGHT = ('gm: /init start enemies:"The nurse"', "ana: /done", 'gm: /done character:"The nurse"')
# What Ana saw is out of her sight when the GM rebuilds it in one world.
REBUILDING = (
    "gm: /map place targets:Lena at:B2",
    "gm: /map mark squares:D1:J6 as:hidden",
    "{gm: /map mark squares:F2 as:floor|gm: /map mark squares:F3 as:open}",
    "{gm: /map mark squares:F3,E4 as:floor|gm: /map mark squares:F4 as:door}",
    "{gm: /map mark squares:E2 as:wall|}",
    "ana: /move to:B3",
    "ana: /move to:F4",
)
_SIDE = 64
_NUMBERS = re.compile(r"#\d+|\d{15,}")


def export(side):
    """Return a map maker's file with a slanting wall, behind which paint and walls differ."""

    def points(*line):
        return [{"x": x, "y": y} for x, y in line]

    painting = Image.new("RGB", (10 * _SIDE, 6 * _SIDE), "tan")
    behind = ((6, 0), (10, 0), (10, 6), (4.8, 6), (5.7, 3), (5.7, 2))
    ImageDraw.Draw(painting).polygon(
        [(x * _SIDE, y * _SIDE) for x, y in behind], ("red", "blue")[side]
    )
    painting.save(file := io.BytesIO(), "PNG")
    walls = [points((5.7, 0), (5.4, 2)), points((5.4, 3), (4.5, 6))]
    walls += [points((4.89, 4.7), (7, 4.7)), points((5.8, 1.2), (5.8, 1.8))] * side
    fields = {
        "format": 0.3,
        "resolution": {
            "map_origin": {"x": 0, "y": 0},
            "map_size": {"x": 10, "y": 6},
            "pixels_per_grid": _SIDE,
        },
        "line_of_sight": walls,
        "portals": [{"bounds": points((5.4, 2), (5.4, 3)), "closed": True}],
        "image": b64encode(file.getvalue()).decode(),
    }
    return json.dumps(fields)


async def seen_by_ana(game, side, is_painted, steps):
    """Play one world, and return each step with all that Ana could notice of it."""
    layout = r"\n".join(LAYOUTS[side])
    words = {
        "MAP": game.attach("a.dd2vtt", export(side)) if is_painted else f'layout:"{layout}"',
        "FACE": game.attach("face.png", RED_DOT),
    }
    dice, seen = random.Random(), []
    game.table.dice.fallback.roll = lambda sides: dice.randint(1, sides)
    await game(
        "gm: /campaign create name:Test mode:pathfinder",
        f'ana: /character create name:Lena sheet:"{LENA}"',
    )
    for number, step in enumerate((*SECRETS, *steps)):
        dice.seed(number)
        line = re.sub(r"\{([^|}]*)\|([^}]*)\}", lambda found: found[side + 1], step)
        line = re.sub("|".join(words), lambda found: words[found[0]], line)
        play = game if step in SECRETS else game.table.play
        answer = await play(line) if line else None
        assert answer is None or answer.error is None, (line, answer.error)
        messages = answer.messages if answer else ()
        hers = (replace(m, readers=None) for m in messages if "ana" in (m.readers or ["ana"]))
        offered = await game.suggestions("ana", "move", "to")
        seen.append((step, [_NUMBERS.sub("#", str(each)) for each in hers], offered))
    return seen


def random_steps(seed):
    chance = random.Random(seed)

    def move():
        return f"ana: /move to:{Square(chance.randrange(9), chance.randrange(6)).name}"

    exploring = [each for step in MEANWHILE for each in (move(), step)]
    fighting = [each for _ in range(3) for each in (move(), move(), *FIGHT[1:])]
    return (*exploring, FIGHT[0], *fighting, "wait 49h", "gm: /init end", *REBUILDING)


@pytest.fixture
def first_difference(empty_database, tmp_path):
    async def find(is_painted, steps):
        """Return the first step at which the worlds differ, and how many pictures Ana saw."""
        worlds = []
        for side in (0, 1):
            path = shutil.copy(empty_database, tmp_path / f"{side}.db")
            async with practice_table(build_bot, path) as table:
                worlds.append(await seen_by_ana(Game(table, path), side, is_painted, steps))
        found = next((pair for pair in zip(*worlds, strict=True) if pair[0] != pair[1]), None)
        return found, str(worlds[0]).count("SHA-256")

    return find


@pytest.mark.parametrize(("is_painted", "seed"), [(False, 1), (True, 2)])
async def test_nothing_that_a_player_sees_depends_on_the_unseen(first_difference, is_painted, seed):
    difference, pictures = await first_difference(is_painted, random_steps(seed))
    assert difference is None, "\n".join(map(str, difference))
    assert pictures > 15  # or a bot that drew nothing would pass


async def test_it_notices_paint_that_shows_behind_a_wall(first_difference, monkeypatch):
    monkeypatch.setattr(ground, "_cut_by_walls", lambda _: Cutaway())
    monkeypatch.setattr(canvas, "_encoded", canvas._encoded.__wrapped__)
    difference, _ = await first_difference(True, ())
    assert "SHA-256" in str(difference)
