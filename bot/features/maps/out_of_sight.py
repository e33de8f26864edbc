"""Keeps what happens to an enemy out of the posts while none of the party can see it."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace

from bot.core.character_name import names_in, without_characters
from bot.features.fights import concealment
from bot.features.fights.concealment import Appeared
from bot.features.maps import state
from bot.features.maps.board import Board, Creature
from bot.features.maps.fog import Sighted
from bot.features.maps.walking import TokenMoved
from bot.grid.squares import distance
from bot.rules.turns.order import Side
from bot.table.audiences import Audience
from bot.table.state import Character, Fight
from bot.table.table import Table


def lost_from_sight(table: Table, fight: Fight) -> set[int]:
    """Return the ids of a fight's enemies that are on its map, and that nobody there sees."""
    board = Board.here(table.in_channel(fight.channel_id))
    if board is None or not any(each.is_party for each in board.creatures):
        return set()
    return {each.character.id for each in board.creatures if each.seat and not each.is_seen}


def conceal(table: Table) -> None:
    """Give the GM alone the events of the NPCs that were out of sight all through a command.

    One that has dealings with the party, as when it shoots from the dark, stays in the post.
    """
    for battle_map in state.open_maps(table):
        board = Board(table, battle_map)
        if not (lost := _out_of_sight(board, table.caller.channel_id)):
            continue
        lost &= {name.id for each in table.events for name in names_in(each.event)}
        lost = _hidden_throughout(board, lost)
        concealment.conceal_these(table, lost)
        if lost and (before := _as_loaded(board)):
            _note_falls(board, [each for each in before.creatures if each.character.id in lost])


def _as_loaded(board: Board) -> Board | None:
    return Board.here(board.table.as_loaded().in_channel(board.map.channel_id or 0))


def _hidden_throughout(board: Board, lost: set[int]) -> set[int]:
    """Return those of the NPCs now out of sight that this command has not shown at any point."""
    if lost and (before := _as_loaded(board)):
        lost = lost - {each.character.id for each in before.creatures if each.is_seen}
    public = (each.event for each in board.table.events if each.audience is Audience.PUBLIC)
    for each in public if lost else ():
        named = {name.id for name in names_in(each) if name.id}
        is_needed = without_characters(each, lost) is None and _any_of_party(board, named)
        if is_needed or isinstance(each, (Appeared, Sighted, TokenMoved)):
            lost = lost - named
    return lost


def fallen_unseen(table: Table, fight: Fight, fallen: Collection[int]) -> set[int]:
    """Return those of a fight's fallen who fell out of sight, and have not been seen since."""
    table = table.in_channel(fight.channel_id)
    before = table.as_loaded()
    if not ((board := Board.here(table)) and (old := state.here(before))):
        return set()
    were = filter(None, (before.documents.get(Character, each) for each in fallen))
    just_fell = {each.id for each in were if each.sheet.can_fight}
    earlier = set(fallen).intersection(old.changed_unseen, board.map.changed_unseen) - just_fell
    just_fell.difference_update(old.changed_unseen)  # the party never saw those get up
    lost = lost_from_sight(table, fight) - fight.order.unseen if earlier or just_fell else set()
    return (earlier & lost) | _hidden_throughout(board, just_fell & lost)


def _note_falls(board: Board, hidden: Iterable[Creature]) -> None:
    """Record who has fallen or got up out of sight, given the creatures as they were before."""
    changed = {
        was.character.id
        for was in hidden
        if (now := board.find(was.character.id))
        and now.character.sheet.can_fight != was.character.sheet.can_fight
    }
    if changed:
        ids = tuple(sorted(changed.symmetric_difference(board.map.changed_unseen)))
        board.table.documents.put(replace(board.map, changed_unseen=ids))


def has_changed_unseen(table: Table, viewer: Character, other: Character) -> bool:
    """Return whether, unknown to the viewer, the other has fallen or got up out of sight."""
    board = Board.here(table)
    if not (board and other.id in board.map.changed_unseen and (theirs := board.find(other.id))):
        return False
    return not theirs.is_seen and _any_of_party(board, [viewer.id])


def _out_of_sight(board: Board, channel_id: int) -> set[int]:
    """Return the NPCs that a command in that channel may not name, but for a fight's unseen ones.

    An NPC that is in no fight may also be played in other channels, where this map has no say.
    """
    fight = board.fight
    lost = lost_from_sight(board.table, fight) - fight.order.unseen if fight else set()
    waiting = [c for c in board.creatures if not c.seat and board.map.channel_id == channel_id]
    return lost | {c.character.id for c in waiting} - {c.character.id for c in waiting if c.is_seen}


def _any_of_party(board: Board, ids: Iterable[int]) -> bool:
    seats = board.fight.order.present if board.fight else ()
    allies = {each.id for each in seats if each.side is Side.PARTY}
    found = filter(None, (board.table.documents.get(Character, each) for each in ids))
    return any(each.id in allies or not each.is_npc for each in found)


def hide_again(table: Table, character: Character) -> None:
    """Take back an unseen enemy's appearance, because the attack that it set out on is not made."""
    kept = [
        each
        for each in table.events
        if not (isinstance(each.event, Appeared) and each.event.who.id == character.id)
    ]
    if (fight := table.fight) and len(kept) < len(table.events):
        table.events[:] = kept
        seat = replace(fight.order.seat(character.id), unseen=True)
        table.documents.put(replace(fight, order=fight.order.with_seat(seat)))


def nearest_in_sight(
    table: Table, attacker: Character, foes: Sequence[Character]
) -> Sequence[Character]:
    """Return the foes that an attacker can aim at, with the nearest first."""
    board = Board.here(table)
    if not (board and (own := board.find(attacker.id))):
        return foes
    found = [(each, board.find(each.id)) for each in foes]
    placed = (each for _, each in found if each and own.knows_of(each))
    nearest = sorted(placed, key=lambda each: distance(own.space, each.space))
    # One that is invisible is attacked as with no map, so that its square tells nothing.
    unplaced = (foe for foe, each in found if each is None or (each.is_concealed and own.is_party))
    return [*(each.character for each in nearest), *unplaced]
