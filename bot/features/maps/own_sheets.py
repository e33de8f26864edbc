"""Gives one of an NPC's several tokens a sheet of its own, so that it can be hurt outside a fight.

The sheet is that of a copy, as in a fight. It lasts until a fight takes the token up, or the token
leaves its map.
"""

from collections import Counter
from dataclasses import replace

from bot.features.characters import creating
from bot.features.fights import effect_clock, ongoing, survivors
from bot.features.maps import placing, state
from bot.features.maps.board import Board, Creature
from bot.features.maps.state import BattleMap
from bot.table import directory, roster
from bot.table.state import Character
from bot.table.table import Table


def single_out(table: Table, typed: str) -> Character | None:
    """Return the copy for the token that the GM names, if it is one of several in no fight."""
    board = Board.here(table) if table.is_gm and _may_have_several(table) else None
    if board is None:
        return None
    names = placing.names(board.creatures, for_gm=True)
    is_numbered = typed.rstrip()[-1:].isdigit()
    found = [exact] if (exact := names.exactly(typed)) else names.matching(typed) * is_numbered
    if len(found) != 1 or not (creature := found[0].thing).is_waiting:
        return None
    alike = sum(each.original.id == creature.original.id for each in board.creatures)
    if not creature.character.copy_of and alike == 1:
        return None
    copy = creature.character if creature.character.copy_of else _new_copy(board, creature)
    sheet = replace(copy.sheet, name=creature.true_name)
    known_as = str(creature.name) if creature.original.is_disguised else None
    return table.documents.put(replace(copy, sheet=sheet.with_known_name(known_as)))


def _may_have_several(table: Table) -> bool:
    """Tell, without working out the board, whether any token here could be singled out."""
    battle_map, fight = state.here(table), table.fight
    ids = (each.character for each in battle_map.tokens) if battle_map else ()
    seated = {each.id for each in fight.order.present} if fight else set()
    counts = Counter(each for each in ids if each not in seated)
    return bool(counts) and (max(counts.values()) > 1 or bool(directory.copies(table)))


def _new_copy(board: Board, creature: Creature) -> Character:
    table, npc = board.table, creature.character
    creating.require_room(table, 1)
    copy = replace(npc, id=table.new_id(), sheet=survivors.fresh_sheet(table, npc), copy_of=npc.id)
    effect_clock.pass_to_copy(table, npc.id, copy.id)
    table.documents.put(board.map.with_token(replace(creature.token, character=copy.id)))
    return copy


def pass_on(table: Table, old: Character, new: Character) -> None:
    """Give a fight's new copy the state and the effects of the copy that its token had."""
    known_as = str(new.name) if new.is_disguised else None
    sheet = replace(old.sheet, name=new.sheet.name).with_known_name(known_as)
    table.documents.put(replace(new, sheet=sheet))
    _end_effects(table, new)
    effect_clock.pass_to_copy(table, old.id, new.id)


def discard_unused(table: Table) -> None:
    """Delete the copies outside fights whose token, map or NPC this command removed."""
    before, lost = table.as_loaded().documents, set[int]()
    for key, now in table.documents.touched(BattleMap).items():
        lost |= _characters_on(before.get(BattleMap, key)) - _characters_on(now)
    gone = set(map(int, table.documents.gone(Character)))
    for each in table.documents.at_hand(Character) if lost or gone else ():
        is_unused = each.is_npc and each.copy_of and (each.id in lost or each.copy_of in gone)
        if is_unused and not roster.fights_of(table, each.id):
            _end_effects(table, each)
            table.documents.remove(each)


def _characters_on(battle_map: BattleMap | None) -> set[int]:
    return {each.character for each in battle_map.tokens} if battle_map else set()


def _end_effects(table: Table, copy: Character) -> None:
    outside = ongoing.outside(table)
    ongoing.set_effects(table, outside, (each.sparing([copy.id]) for each in outside.effects))
