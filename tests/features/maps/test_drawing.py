"""The parts of a map's picture: its crop, its labels, its pieces of wall and its pixels."""

import io
import random
from dataclasses import replace

import pytest
from PIL import Image, ImageStat

from bot.features.maps import cropping, wall_pieces
from bot.features.maps.picture import Frame, MapPicture, ShownArea, ShownDoor, ShownToken
from bot.features.maps.render.drawing import canvas, lettering
from bot.features.maps.render.drawing.ground import draw_ground
from bot.features.maps.render.drawing.layout import Layout
from bot.features.maps.render.picture_words import labels
from bot.grid.squares import Square
from bot.grid.terrain import Door
from bot.locales.catalogue import Language
from bot.table.uploads import KeptFile

FIELD = Frame(0, 0, 60, 40)
GHOUL = ShownToken("Ghoul", 1, 1)
ROOM = MapPicture(Language.ENGLISH, Frame(0, 0, 4, 4), ("....",) * 4, ("****",) * 4)


def grey(picture, contents=None):
    return canvas.compose(picture, contents or {}).convert("L").tobytes()


def test_the_crop_holds_whoever_is_up_and_the_nearest_foe():
    tokens = (
        GHOUL,
        ShownToken("Ada", 40, 30, is_party=True, is_up=True),
        ShownToken("Orc", 54, 21),
    )
    frame = cropping.around_the_action(FIELD, tokens, (), ())
    assert [frame.overlaps(Frame.of(each.space)) for each in tokens] == [False, True, True]


def test_of_many_enemies_who_are_up_the_crop_follows_the_nearest_to_the_party():
    enemies = (replace(GHOUL, is_up=True), ShownToken("Orc", 44, 30, is_up=True))
    ada = ShownToken("Ada", 40, 30, is_party=True)
    assert cropping.around_the_action(FIELD, (*enemies, ada), (), ()).overlaps(Frame.of(ada.space))


@pytest.mark.parametrize("seed", range(20))
def test_a_crop_is_within_the_map_and_small_enough_to_read(seed):
    chance = random.Random(seed)
    tokens = tuple(
        ShownToken("A", chance.randrange(58), chance.randrange(38), 3) for _ in range(20)
    )
    frame = cropping.around_the_action(FIELD, tokens, (), ())
    assert frame.union(FIELD) == FIELD
    assert Layout.of(frame).cell >= 42


@pytest.mark.parametrize(
    ("names", "written"),
    [
        (["Ada", "Adam"], ["Ad", "Aa"]),
        (["El bedel", "The nurse", "La"], ["Be", "Nu", "La"]),
        (["Ghoul 1", "Ghoul 12"], ["G1", "G12"]),
        (["Ghoul 1", "Goblin 1"], ["Gh1", "Go1"]),
        (["Brother Tomás", "ñu", "🐉"], ["BT", "Ñu", "?"]),
    ],
)
def test_tokens_have_distinct_initials_and_their_numbers(names, written):
    assert [each.letters + each.number for each in labels(names).values()] == written


def test_the_font_has_the_spanish_letters():
    drawn = {lettering.stencil(each, 30).tobytes() for each in "ñÑáéíóúü¿\u0378"}
    assert len(drawn) == 10


def test_a_wall_is_cut_at_the_edges_of_the_squares():
    assert list(wall_pieces.pieces_of((0.5, 0, 1.5, 2))) == [(0.5, 0, 1, 1), (1, 1, 1.5, 2)]


def test_every_state_of_a_token_differs_without_colour():
    states = (
        *({}, {"is_party": True}, {"is_up": True}, {"is_unseen": True}, {"size": 3}),
        *({"hurt": each} for each in ("wounded", "badly-wounded", "down", "dead")),
        *({"conditions": ("prone",)}, {"height": 20}),
    )
    drawn = {grey(replace(ROOM, tokens=(replace(GHOUL, **each),))) for each in states}
    assert len(drawn) == len(states)


def test_every_mark_on_the_ground_is_drawn():
    doors = (Door((1, 1, 1, 2)), Door.in_square(Square(1, 1)))
    states = ((False, False), (True, False), (False, True))
    marks = (
        *({"ground": (f"{sign}...", *ROOM.ground[1:])} for sign in ".#~o "),
        *({"doors": (ShownDoor(door, *state),)} for door in doors for state in states),
        {"areas": (ShownArea("Web", (Square(1, 1),)),)},
        {"last_move": (Square(0, 0), Square(1, 1))},
        {"walls": ((1, 1, 1, 2),)},
    )
    assert len({grey(replace(ROOM, **each)) for each in marks}) == len(marks)


def test_a_square_seen_before_is_dim_and_an_unseen_one_is_dark():
    picture = replace(ROOM, ground=(".. .",) * 4, light=("*- *",) * 4)
    image = draw_ground(picture, Layout(picture.frame, 10), None).convert("L")
    lit, dim, dark = (ImageStat.Stat(image.crop((x, 0, x + 10, 10))).mean[0] for x in (0, 10, 20))
    assert lit > 1.5 * dim > 6 * dark


def test_a_portrait_that_cannot_be_read_leaves_the_initials():
    with_portrait = replace(GHOUL, portrait=KeptFile("d", "a.png"))
    damaged = grey(replace(ROOM, tokens=(with_portrait,)), {"d": b"\x89PNG and no more"})
    assert damaged == grey(replace(ROOM, tokens=(GHOUL,)))


def test_even_a_picture_of_noise_is_under_300_kb():
    noise = Image.frombytes("RGB", (1_000, 1_000), random.Random(1).randbytes(3_000_000))
    content = canvas.encode(noise)
    assert (len(content) < 300_000, Image.open(io.BytesIO(content)).format) == (True, "WEBP")
