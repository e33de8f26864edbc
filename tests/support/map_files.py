"""Builds the files from which tests make maps, and reads the maps that a game has stored."""

import io
import json
from base64 import b64encode

from PIL import Image

from bot.core.stored import load
from bot.features.maps.state import BattleMap, MapTerrain


def encoded(image, kind="PNG", **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def picture(width, height, kind="PNG", **options):
    return encoded(Image.new("RGB", (width, height), "sienna"), kind, **options)


def points(*pairs):
    return [{"x": x, "y": y} for x, y in pairs]


def export(**changes):
    """Return an export of 6 by 4 squares, with a wall after column C and a door in it at row 2."""
    resolution = {"map_origin": {"x": 10, "y": 20}, "map_size": {"x": 6, "y": 4}}
    fields = {
        "format": 0.3,
        "resolution": resolution | {"pixels_per_grid": 32},
        "line_of_sight": [points((13, 15), (13, 21)), points((13, 22), (13, 30), (40, 30))],
        "portals": [{"bounds": points((13, 21), (13, 22)), "closed": True}],
        "image": b64encode(picture(192, 128)).decode(),
    }
    return json.dumps(fields | changes, indent="\t").encode()


def _stored(game, kind, campaign):
    where = f"kind = '{kind.tag}' AND campaign_id = {campaign}"
    rows = game.query(f"SELECT body FROM documents WHERE {where}")
    return [load(json.loads(body), kind) for (body,) in rows]


def maps_of(game, campaign=1):
    return {each.name: each for each in _stored(game, BattleMap, campaign)}


def open_map(game, campaign=1):
    (found,) = (each for each in maps_of(game, campaign).values() if each.is_active)
    return found


def terrain_of(game, name=None, campaign=1):
    wanted = maps_of(game, campaign)[name] if name else open_map(game, campaign)
    return next(
        each.terrain for each in _stored(game, MapTerrain, campaign) if each.map == wanted.id
    )
