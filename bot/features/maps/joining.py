"""Ties a map's tokens to the combatants of the fight in its channel."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from bot.core.refusal import Refusal
from bot.features.fights import lineup
from bot.features.fights.lineup import Lineup
from bot.features.maps import fog, numbering, own_sheets, placing, state
from bot.features.maps.board import Board, Creature
from bot.features.maps.state import BattleMap
from bot.table.state import Character, Fight
from bot.table.table import Table


def _waiting(board: Board) -> list[Creature]:
    """Return the NPCs' tokens that a fight could take up, with those in sight first."""
    waiting = (
        each
        for each in board.creatures
        if each.is_waiting and (each.character.sheet.in_play or not each.character.copy_of)
    )
    return sorted(waiting, key=lambda c: (not c.is_seen, not c.token.sighted, c.token.sighted))


def enemies_in_sight(table: Table) -> list[Character]:
    """Return an NPC for each of its tokens that the players see, for a fight that names none."""
    board = Board.here(table)
    seen = [each.original for each in _waiting(board) if each.is_seen] if board else []
    return sorted(seen, key=lambda each: each.id)


def fight_those_in_sight(table: Table) -> None:
    """Start a fight with the enemies in sight, or add them to the fight that is running."""
    table.require_gm()
    if not enemies_in_sight(table):
        raise Refusal("stale-button")
    (lineup.add if table.fight else lineup.start)(table, Lineup())


def take_up(
    table: Table, newcomers: Sequence[Character], hiding: Collection[int]
) -> Collection[int]:
    """Give new enemies their NPCs' tokens, and return the ids of those not yet seen there."""
    board = Board.here(table)
    if board is None:
        return ()
    battle_map, waiting, unseen = board.map, _waiting(board), set[int]()
    for copy in newcomers:
        own = [each for each in waiting if each.original.id == copy.copy_of]
        if own:
            waiting.remove(found := own[-1] if copy.id in hiding else own[0])
            if found.character.copy_of:
                own_sheets.pass_on(table, found.character, copy)
            awaits_sight = not (found.token.sighted or found.is_concealed or copy.id in hiding)
            unseen |= {copy.id} if awaits_sight or found.is_concealed else set()
            token = replace(found.token, character=copy.id, awaits_sight=awaits_sight)
            battle_map = battle_map.with_token(token)
    table.documents.put(battle_map)
    return unseen


def keep_current(table: Table) -> None:
    """Bring each open map up to date with the characters and the fight that a command changed."""
    before = table.as_loaded().documents
    own_sheets.discard_unused(table)
    for battle_map in state.open_maps(table):
        channel_id, gone = battle_map.channel_id or 0, set(table.documents.gone(Character))
        was, fight = before.get(Fight, channel_id), table.documents.get(Fight, channel_id)
        if gone or was != fight:
            board = fog.save(table, _without_gone(table, battle_map, gone))
            seats = fight.order.present if fight and table.is_gm else ()
            joined = (each.id for each in seats if not (was and was.order.find(each.id)))
            placing.report_absent(board, [table.character(each) for each in joined])
            if fight:
                numbering.renumber(table, was, table.documents.need(Fight, channel_id))


def _without_gone(table: Table, battle_map: BattleMap, gone: Collection[str]) -> BattleMap:
    """Return the map without deleted characters.

    An enemy that outlives its fight stays on, unless it was hiding, since it would then show.
    One of several keeps its own sheet, if the fight has changed that.
    """
    tokens, fight = [], table.as_loaded().documents.get(Fight, battle_map.channel_id or 0)
    for token in battle_map.tokens:
        is_hiding = fight and token.character in fight.order.unseen and not token.awaits_sight
        if str(token.character) not in gone:
            tokens.append(token)
        elif (was := table.as_loaded().documents.get(Character, token.character)) and (
            was.copy_of and was.is_npc and was.sheet.can_fight and not (table.fight or is_hiding)
        ):
            tokens.append(replace(token, character=_after_fight(table, was), awaits_sight=False))
    return replace(battle_map, tokens=tuple(tokens))


def _after_fight(table: Table, copy: Character) -> int:
    """Return the id of the character that a surviving copy's token stands for from now on."""
    npc = table.documents.get(Character, copy.original_id)
    is_worn = npc and npc.sheet.name != copy.sheet.name and npc.sheet.stats != copy.sheet.stats
    return table.documents.put(copy).id if is_worn else copy.original_id


def square_of(table: Table, character: Character) -> str | None:
    """Return the name of the square that a character is on, on any open map."""
    tokens = (token for each in state.open_maps(table) for token in each.tokens)
    return next((each.square.name for each in tokens if each.character == character.id), None)
