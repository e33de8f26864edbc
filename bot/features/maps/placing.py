"""Puts tokens on a map and takes them off, with no rules of movement."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from bot.core.character_name import CharacterName
from bot.core.names import Named, Names
from bot.core.refusal import Refusal
from bot.core.text import fold
from bot.features.fights import enemies
from bot.features.maps import fog, keeping, places, state
from bot.features.maps.board import Board, Creature
from bot.features.maps.parts import MapRules
from bot.features.maps.state import MOST_TOKENS, BattleMap, Token
from bot.grid.squares import Space, Square, distance
from bot.locales.vocabulary import is_word, list_items
from bot.rules.events import Event, Notice
from bot.rules.turns.effects import Effect
from bot.rules.turns.order import Side
from bot.table import directory, roster
from bot.table.audiences import Audience
from bot.table.state import Character
from bot.table.table import Table

_SPREAD = 10  # the most squares from the one named at which a token is put


class TokensPlaced(Event, tag="tokens-placed"):
    """The GM put tokens on these squares or, with none, took them off the map."""

    names: tuple[CharacterName, ...]
    squares: tuple[str, ...]


class NotOnMap(Notice):
    """Tells the GM of the combatants who have no square, and so are played as with no map."""

    names: tuple[CharacterName, ...]


def names(creatures: Sequence[Creature], for_gm: bool) -> Names[Creature]:
    """Return a name lookup for creatures on a map. `for_gm` adds disguised NPCs' true names."""

    def spellings(each: Creature) -> tuple[str, ...]:
        return fold(each.name), *([fold(each.true_name)] if for_gm else [])

    return Names("character", (Named(each, each.name, spellings(each)) for each in creatures))


def place(table: Table, targets: str, at: str) -> None:
    """Put each target on its square, or spread them around one square, or take them off."""
    table.require_gm()
    battle_map, ids = _with_tokens_for(table, state.require_map(table), targets)
    if is_word(at, "none"):
        placed = [Board(table, battle_map).of_token(each) for each in ids]
        kept = tuple(each for each in battle_map.tokens if each.id not in ids)
        table.emit(TokensPlaced(tuple(each.name for each in placed), ()), Audience.CALLER)
        fog.save(table, replace(battle_map, tokens=kept))
        return
    spots = [places.spot_named(battle_map, each) for each in list_items(at)]
    if len(spots) not in (1, len(ids)):
        raise Refusal("squares-for-tokens", tokens=len(ids), squares=len(spots))
    board = Board(table, battle_map)
    moving = [board.of_token(each) for each in ids]
    standing = [c for c in board.creatures if c.token.id not in ids and c.character.sheet.can_fight]
    taken = {square for each in standing for square in each.space.squares}
    for number, creature in enumerate(moving):
        square, height = spots[min(number, len(spots) - 1)]
        if len(spots) < len(ids):
            square = free_square_near(board, Space(*square, creature.size), taken)
        elif not board.floor.fits(Space(*square, creature.size)):
            raise Refusal("no-room-on-square", who=creature.name, square=square.name)
        taken |= {*Space(*square, creature.size).squares}
        token = replace(creature.token, x=square.x, y=square.y, height=height, is_squeezed=False)
        battle_map = battle_map.with_token(token)
    board = fog.save(table, battle_map)
    placed = [board.of_token(each) for each in ids]
    squares = tuple(_spot_name(table, each.token) for each in placed)
    table.emit(TokensPlaced(tuple(each.name for each in placed), squares), Audience.CALLER)
    report_absent(board, roster.combatants(table, board.fight))
    keeping.leave_other_maps(table, board.map)


def _spot_name(table: Table, token: Token) -> str:
    height = places.length_in(table.settings.language, token.height)
    return f"{token.square.name} ↑{height}" if token.height else token.square.name


def report_absent(board: Board, characters: Sequence[Character]) -> None:
    """Tell the calling GM which of these characters have no square."""
    placed = {each.character for each in board.map.tokens}
    if absent := tuple(c.name for c in characters if c.id not in placed and c.sheet.can_fight):
        board.table.emit(NotOnMap(absent), Audience.CALLER)


def free_square_near(board: Board, wanted: Space, taken: set[Square]) -> Square:
    """Return the nearest square where a creature fits, with no wall before the one wanted."""
    steps, centre = range(-_SPREAD, _SPREAD + 1), Space(wanted.x, wanted.y)
    spaces = (wanted.at(Square(wanted.x + x, wanted.y + y)) for y in steps for x in steps)
    for each in sorted(spaces, key=lambda s: (distance(s, centre), _offset(s, centre))):
        is_free = taken.isdisjoint(each.squares) and board.floor.fits(each)
        if is_free and board.floor.has_line_of_effect(each, centre):
            return each.square
    raise Refusal("no-room-near", square=wanted.square.name)


def _offset(one: Space, other: Space) -> int:
    return abs(one.x - other.x) + abs(one.y - other.y)


def place_beside(table: Table, newcomer: Character, other: Character) -> None:
    """Put a newcomer on the map beside another character, if there is room."""
    board = Board.here(table)
    if not (board and (beside := board.find(other.id))) or board.find(newcomer.id):
        return
    token = _new_token(board.map, newcomer)
    own = Board(table, board.map.with_token(token)).of_token(token.id).space
    # Planned from what the other knows, so that the square gives nothing away.
    taken = {square for c in (beside, *board.others(beside)) for square in c.space.squares}
    try:
        square = free_square_near(board, own.at(beside.space.square), taken)
    except Refusal:
        return
    fog.save(table, board.map.with_token(replace(token, x=square.x, y=square.y)))


def follow_size(table: Table, character: Character, _before: Sequence[Effect]) -> None:
    """Give a creature whose size has changed a space around its square, or else squeeze it."""
    rules = table.mode.find(MapRules)
    holding = (m for m in state.open_maps(table) for t in m.tokens if t.character == character.id)
    if not (rules and (battle_map := next(holding, None))):
        return
    here = table.in_channel(battle_map.channel_id or 0)
    size, was = rules.size(here, character), here.as_loaded().documents.get(Character, character.id)
    if not was or size == rules.size(here.as_loaded(), was):
        return
    board = Board(here, battle_map)
    own = next(each for each in board.creatures if each.character.id == character.id)
    standing = (each for each in board.others(own) if each.character.sheet.can_fight)
    taken = {square for each in standing for square in each.space.squares}
    spaces = (
        Space(own.token.x - x, own.token.y - y, size) for y in range(size) for x in range(size)
    )
    free = (s for s in spaces if size == 1 or (board.floor.fits(s) and taken.isdisjoint(s.squares)))
    space = next(free, None)
    x, y, _ = space or own.space
    fog.save(here, battle_map.with_token(replace(own.token, x=x, y=y, is_squeezed=not space)))


def take_off(table: Table, character: Character) -> None:
    for each in state.open_maps(table):
        kept = tuple(token for token in each.tokens if token.character != character.id)
        if kept != each.tokens:
            fog.save(table, replace(each, tokens=kept))


def _with_tokens_for(
    table: Table, battle_map: BattleMap, typed: str
) -> tuple[BattleMap, list[int]]:
    """Return the map with a token for each creature named, and the ids of those tokens."""
    board, ids = Board(table, battle_map), list[int]()
    npcs = {each.token.id: each.original.id for each in board.creatures}
    for item in roster.split_names(table, typed):
        if found := names(board.creatures, for_gm=True).exactly(item):
            ids.append(found.thing.token.id)
            continue
        for character in _characters_named(board, item):
            own = (t for t in battle_map.tokens if npcs.get(t.id, t.character) == character.id)
            is_one = not character.is_npc or character.copy_of
            token = next((t for t in own if is_one or t.id not in ids), None)
            battle_map = battle_map.with_token(token := token or _new_token(battle_map, character))
            ids.append(token.id)
            if len(battle_map.tokens) > MOST_TOKENS:
                raise Refusal("too-many-tokens", limit=MOST_TOKENS)
    if not ids:
        raise Refusal("nobody-named")
    return battle_map, list(dict.fromkeys(ids))


def _characters_named(board: Board, item: str) -> Iterator[Character]:
    """Yield the characters that one item of a list means, with an NPC once for each token."""
    table = board.table
    if is_word(item, Side.ENEMIES) and not table.fight:
        yield from (each.original for each in board.creatures if not each.is_party)
        return
    idle = {each.character.id for each in board.creatures if each.is_waiting}
    copies = (each for each in directory.copies(table) if each.id not in idle)
    known = directory.names((*directory.players(table), *copies))
    is_an_npc = directory.names(directory.npcs(table)).exactly(enemies.without_count(item))
    if any(is_word(item, side) for side in Side) or (known.matching(item) and not is_an_npc):
        yield from roster.resolve_list(table, item)
        return
    if not directory.npcs(table):
        roster.named(table, item)  # refuses with the names that there are
    for npc, many in enemies.wanted(table, item):
        fighting = [c for c in roster.combatants(table, table.fight) if c.copy_of == npc.id]
        waiting = sum(each.original.id == npc.id for each in board.creatures)
        many = min(many, MOST_TOKENS + 1) if many > 1 else max(1, len(fighting) or waiting)
        yield from (*fighting, *[npc] * many)[:many]


def _new_token(battle_map: BattleMap, character: Character) -> Token:
    return Token(1 + max((each.id for each in battle_map.tokens), default=0), character.id, 0, 0)
