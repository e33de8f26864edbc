"""Checks that an imported campaign's maps are ones that play could have made."""

import hashlib
import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from bot.core import limits
from bot.core.text import one_line
from bot.features.maps import memory, state
from bot.features.maps.state import MOST_TOKENS, BattleMap, MapTerrain
from bot.grid import layout
from bot.grid.squares import Square
from bot.grid.terrain import Door, Ground, Terrain
from bot.table.table import Table

WantedPicture = tuple[str, int, int]  # a digest, with the width and height of its map

_BITS = re.compile("[0-9a-f]+")


def admit_imported(table: Table) -> None:
    """Raise `ValueError` for damaged maps and refuse those past a limit, or else let them in."""
    maps, terrains = table.documents.all(BattleMap), table.documents.all(MapTerrain)
    barriers = sum(len(each.terrain.walls) + len(each.terrain.doors) for each in terrains)
    if not (
        [each.id for each in maps] == [each.map for each in terrains]
        and len(maps) <= limits.MAPS
        and barriers <= limits.WALLS_IN_ALL_MAPS
        and _are_distinct(each.channel_id for each in maps if each.is_active)
    ):
        raise ValueError("the maps do not agree")
    for battle_map, terrain in zip(maps, (each.terrain for each in terrains), strict=True):
        layout.require_within_limits(terrain)
        is_known = 0 < battle_map.id <= table.campaign.last_id
        if not (is_known and _is_whole(terrain) and _agrees(battle_map, terrain)):
            raise ValueError(f"map {battle_map.id} is damaged")
        # Terrains are cached under their digests, so a wrong one would mix two maps up.
        table.documents.put(replace(battle_map, terrain=state.digest_of(terrain)))


def pictures_of(table: Table) -> list[WantedPicture]:
    return [
        (m.picture.digest, m.width, m.height) for m in table.documents.all(BattleMap) if m.picture
    ]


def are_pictures_kept(table: Table) -> bool:
    return all(table.files.holds(digest) for digest, *_ in pictures_of(table))


def suits_its_maps(content: bytes, wanted: Sequence[WantedPicture]) -> bool:
    """Tell whether an upload can be drawn as the picture of each map that refers to it."""
    own = hashlib.sha256(content).hexdigest()
    sizes = {(width, height) for digest, width, height in wanted if digest == own}
    if not sizes:
        return True
    from bot.features.maps.uploads import pictures  # large, and needed only for a map's picture

    return all(pictures.is_fitted(content, *each) for each in sizes)


def _is_whole(terrain: Terrain) -> bool:
    width, height = terrain.width, terrain.height
    lines = (*terrain.walls, *(each.line for each in terrain.doors))
    filling = {d: Square(int(d.line[0]), int(d.line[1])) for d in terrain.doors if d.fills_square}
    return (
        all(len(row) == width and set(row) <= set(Ground) for row in terrain.rows)
        and all(
            0 <= ax <= width and 0 <= bx <= width and 0 <= ay <= height and 0 <= by <= height
            for ax, ay, bx, by in lines
        )
        and all(door == Door.in_square(square) for door, square in filling.items())
        and all(terrain.ground(square) == Ground.FLOOR for square in filling.values())
        and _are_distinct(terrain.doors)
    )


def _agrees(battle_map: BattleMap, terrain: Terrain) -> bool:
    """Tell whether all that a map holds lies on its terrain."""
    m, changed = battle_map, (squares for _, squares in battle_map.unseen_changes.old_ground)
    sets = (m.hidden, m.in_sight, m.seen, *changed, *(each.squares for each in m.areas))
    passed = (*m.last_move, *(each.last_seen for each in m.tokens if each.last_seen))
    squares = (*(each.square for each in m.tokens), *(Square(*each) for each in passed))
    return (
        (m.width, m.height) == (terrain.width, terrain.height)
        and _are_names([m.name, *(each.name for each in m.areas)])
        and all(_BITS.fullmatch(s.bits) and s.on(m).bits >> m.width * m.height == 0 for s in sets)
        and _is_whole(known := memory.as_remembered(terrain, m))
        and len(known.walls) + len(known.doors) <= limits.WALLS_IN_ALL_MAPS
        and _has_doors(terrain, m.open_doors, m.locked_doors)
        and _has_doors(known, m.doors_seen_open, m.doors_found_locked)
        and set(m.open_doors).isdisjoint(m.locked_doors)
        and all(map(terrain.has, squares))
        and len(m.last_move) <= m.width * m.height
        and len(m.areas) <= limits.EFFECTS
        and len(m.tokens) <= MOST_TOKENS
        and _are_distinct(each.id for each in m.tokens)
        and all(
            0 <= number <= limits.NUMBER
            for each in m.tokens
            for number in (each.id, each.character, each.height, each.sighted)
        )
    )


def _has_doors(terrain: Terrain, *lists: Sequence[Door]) -> bool:
    return all(set(each) <= set(terrain.doors) and _are_distinct(each) for each in lists)


def _are_names(names: Sequence[str]) -> bool:
    return all(0 < len(each) <= limits.TEXT_LENGTH and each == one_line(each) for each in names)


def _are_distinct(items: Iterable[object]) -> bool:
    listed = list(items)
    return len(listed) == len(set(listed))
