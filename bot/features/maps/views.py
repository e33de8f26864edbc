"""Describes a map's picture for the players or for the GM. What it leaves out is never drawn."""

from collections.abc import Collection, Iterator, Mapping
from functools import lru_cache

from bot.core.refusal import Refusal
from bot.core.value import Value
from bot.features.characters import sheet_views
from bot.features.fights import survivors
from bot.features.maps import cropping, memory, state, wall_pieces
from bot.features.maps.board import Board, Creature
from bot.features.maps.picture import Frame, Light, MapPicture, ShownArea, ShownDoor, ShownToken
from bot.features.maps.state import BattleMap
from bot.grid.squares import Square, SquareSet
from bot.grid.terrain import Door, Segment, Terrain
from bot.locales.catalogue import Language
from bot.rules.sheet import health_word
from bot.table import private_figures, roster
from bot.table.hooks import Hook
from bot.table.table import Table
from bot.table.uploads import KeptFile

# Given the ids of characters, returns the uploaded portraits of those who have one.
PORTRAITS = Hook[[Collection[int]], Mapping[int, KeptFile]]()
_LEFT_TO_THE_TRACKER = ("flat-footed",)  # as a fight begins, it would mark every token


class MapView(Value):
    """The answer to `/map show`, with the other views that its buttons offer."""

    picture: MapPicture
    campaign_id: int
    is_whole: bool
    is_cropped_smaller: bool
    name: str | None  # only the GM is told it, as it may give the place away
    offers_players_view: bool


def for_players(table: Table) -> MapPicture | None:
    """Return the public picture of the map here, once a player's character is on it."""
    board = Board.here(table)
    if board is None or not has_a_player(board):
        return None
    return describe(board, table.settings.language)


def for_caller(table: Table, is_whole: bool = False, as_player: bool = False) -> MapView:
    """Return the map here as the caller may see it, in their own language."""
    board = Board(table, state.require_map(table))
    is_for_gm, is_shown = table.is_gm and not as_player, has_a_player(board)
    if not (is_for_gm or is_shown):
        raise Refusal("no-map")
    whole, cropped = (describe(board, table.caller.language, is_for_gm, w) for w in (True, False))
    is_whole = is_whole or not is_shown
    return MapView(
        whole if is_whole else cropped,
        table.campaign.id,
        is_whole,
        cropped.frame != whole.frame,
        board.map.name if is_for_gm else None,
        is_for_gm and is_shown,
    )


def has_a_player(board: Board) -> bool:
    return any(not each.character.is_npc for each in board.creatures)


def describe(
    board: Board, language: Language, is_for_gm: bool = False, is_whole: bool = False
) -> MapPicture:
    """Return the description of a map's picture, whole or cropped to the action."""
    battle_map, width = board.map, board.map.width
    in_sight, seen = battle_map.in_sight.on(battle_map), battle_map.seen.on(battle_map)
    everything = SquareSet(width, (1 << width * battle_map.height) - 1)
    shown = everything if is_for_gm else seen
    hidden = battle_map.hidden.on(battle_map) if is_for_gm else SquareSet(width)
    tokens = _tokens(board, is_for_gm)
    areas = tuple(_areas(battle_map, everything if is_for_gm else in_sight))
    last_move = tuple(filter(shown.has, (Square(*each) for each in battle_map.last_move)))
    terrain = state.terrain_of(board.table, battle_map)
    terrain = terrain if is_for_gm else memory.as_remembered(terrain, battle_map)
    frame = cropping.bounds_of(shown, tokens)
    if terrain.walls:  # which may stand within the next square
        frame = cropping.with_border(frame, width, battle_map.height)
    if not is_whole:
        marked = tuple(square for each in areas for square in each.squares)
        frame = cropping.around_the_action(frame, tokens, last_move, marked)
    ground, walls, doors = _terrain_in(terrain, frame, shown)
    opened = battle_map.open_doors if is_for_gm else battle_map.doors_seen_open
    locked = battle_map.locked_doors if is_for_gm else battle_map.doors_found_locked
    return MapPicture(
        language,
        frame,
        ground,
        _light(frame, in_sight, seen, hidden),
        walls,
        tuple(ShownDoor(d, d in opened, d in locked and d not in opened) for d in doors),
        areas,
        tokens,
        last_move,
        battle_map.picture,
        width if battle_map.picture else 0,
        is_for_gm,
    )


def _tokens(board: Board, is_for_gm: bool) -> tuple[ShownToken, ...]:
    """Return the tokens in reading order, since the order of their placing may be a secret."""
    table, fight = board.table, board.fight
    creatures = [each for each in board.creatures if each.is_seen or is_for_gm]
    is_running = fight is not None and not fight.waits_for_gm
    seats = fight.order.up(roster.able_ids(table, fight)) if fight and is_running else ()
    up, ids = {each.id for each in seats}, {each.character.original_id for each in creatures}
    portraits = {key: file for found in PORTRAITS.run(table, ids) for key, file in found.items()}

    def shown(creature: Creature) -> ShownToken:
        character, space = creature.character, creature.space
        portrait = portraits.get(character.original_id)
        is_secret = portrait and (character.is_disguised or portrait.is_spoiler)
        conditions = sheet_views.passing_conditions(
            table, character, character.is_npc and not is_for_gm
        )
        return ShownToken(
            str(creature.name),
            *space,
            is_party=creature.is_party,
            is_up=character.id in up,
            is_unseen=not creature.is_seen,
            hurt=_hurt(board, creature),
            conditions=tuple(each for each in conditions if each not in _LEFT_TO_THE_TRACKER),
            height=creature.token.height,
            portrait=None if is_secret else portrait,
            gender=None if character.is_disguised else character.sheet.gender,
        )

    return tuple(sorted(map(shown, creatures), key=lambda each: (each.y, each.x, each.name)))


def _hurt(board: Board, creature: Creature) -> str | None:
    """Return the word for a creature's health, unless it is unhurt or was hurt in private."""
    sheet, word = creature.character.sheet, health_word(creature.character.sheet)
    is_shared = creature.name != creature.character.name and not creature.character.copy_of
    if word not in (None, "unhurt") and is_shared:
        word = health_word(survivors.fresh_sheet(board.table, creature.character))  # one of several
    if word in (None, "unhurt"):
        return None
    private = private_figures.hidden_in(board.table, creature.character, board.map.channel_id or 0)
    return None if sheet.vitality in private and sheet.can_fight else word


def _areas(battle_map: BattleMap, visible: SquareSet) -> Iterator[ShownArea]:
    for area in battle_map.areas:
        if bits := area.squares.on(battle_map).bits & visible.bits:
            yield ShownArea(area.name, tuple(SquareSet(visible.width, bits).squares()))


@lru_cache(maxsize=64)  # every command at the table asks twice, and few change the answer
def _terrain_in(
    terrain: Terrain, frame: Frame, shown: SquareSet
) -> tuple[tuple[str, ...], tuple[Segment, ...], tuple[Door, ...]]:
    """Return the ground, the pieces of wall and the doors of the shown squares in a frame."""
    rows = [
        [Square(x, y) for x in range(frame.left, frame.right)]
        for y in range(frame.top, frame.bottom)
    ]
    inside = {square for row in rows for square in row}
    squares = set(filter(shown.has, inside))
    ground = ("".join(terrain.ground(s) if s in squares else " " for s in row) for row in rows)
    walls, doors = wall_pieces.pieces_in(terrain).seen_from(squares, inside)
    return tuple(ground), tuple(sorted(walls)), tuple(sorted(doors))


@lru_cache(maxsize=64)
def _light(
    frame: Frame, in_sight: SquareSet, seen: SquareSet, hidden: SquareSet
) -> tuple[str, ...]:
    def row(squares: SquareSet, y: int) -> str:
        bits = squares.bits >> (y * squares.width) & ((1 << squares.width) - 1)
        return f"{bits:0{frame.right}b}"[::-1][frame.left : frame.right]

    def light(*is_in: str) -> Light:
        kinds = zip(is_in, (Light.IN_SIGHT, Light.HIDDEN, Light.REMEMBERED), strict=True)
        return next((kind for bit, kind in kinds if bit == "1"), Light.UNSEEN)

    return tuple(
        "".join(map(light, row(in_sight, y), row(hidden, y), row(seen, y)))
        for y in range(frame.top, frame.bottom)
    )
