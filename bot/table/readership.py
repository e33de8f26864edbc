"""Works out who may read each channel's part of the record.

Discord is asked while the channel stands. For one that is deleted, unlinked or imported, what
Discord said earlier decides, and failing that, who played there.
"""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import field

from bot.table import channels, directory, roster, scenes
from bot.table.caller import Caller
from bot.table.documents import Document
from bot.table.state import ONLY
from bot.table.table import Table


class Readership(Document, tag="readership"):
    """A note of whether each player could read each linked channel, when they last acted."""

    by_channel: Mapping[int, Mapping[int, bool]] = field(default_factory=dict)

    undoable = False
    travels = False

    @property
    def key(self) -> str:
        return ONLY


def note(table: Table) -> None:
    """Store which linked channels the calling player can read, going by Discord's cache."""
    caller = table.caller
    if not (caller.access and caller.user_id) or table.is_gm or not roster.owned(table):
        return
    noted = _noted(table)
    for channel_id in channels.linked(table):
        can_read = channel_id == caller.channel_id or caller.access.at_once(channel_id)
        known = noted.get(channel_id, {})
        if can_read is not None and known.get(caller.user_id) != can_read:
            noted = {**noted, channel_id: {**known, caller.user_id: can_read}}
            table.documents.put(Readership(noted))


def of_caller(table: Table) -> frozenset[int]:
    """Return the rooms, other than private scenes and lines, that the caller may read."""
    caller, noted = table.caller, _by_room(table)
    user_id, played = caller.user_id or 0, _played(table, caller.user_id or 0)
    others = (played | set(noted)) - {caller.room_id}
    answers = _ask(table, others, [user_id])

    def could_read(room: int) -> bool:
        is_shared = roster.owned(table) and _was_shared(table, room, noted.get(room, {}))
        return bool(noted.get(room, {}).get(user_id, room in played or is_shared))

    readable = (r for r in others if (could_read(r) if answers[r] == [] else all(answers[r])))
    return frozenset((*readable, caller.room_id))


def of_party(table: Table) -> frozenset[int]:
    """Return the rooms that all the players can read, or could while they were in use."""
    players, noted = _players(table), _by_room(table)
    played = [_played(table, each) for each in players]
    rooms = set(noted).union(*played, *(_played(table, gm) for gm in table.settings.gms))
    linked = set(map(table.record.room_of, channels.linked(table)))
    past = {room for room in rooms - linked if _was_shared(table, room, noted.get(room, {}))}
    answers = _ask(table, rooms - past, players)

    def is_shared(room: int) -> bool:
        if answers[room]:
            return all(answers[room])
        is_everyones = bool(played) and all(room in each for each in played)
        return is_everyones or _was_shared(table, room, noted.get(room, {}))

    return frozenset((*past, *filter(is_shared, rooms - past)))


def exported_as_shared(table: Table) -> set[int]:
    """Return the rooms that an import will merge into its own channel, without asking Discord."""
    noted = _by_room(table)
    first = table.record.room_of(table.settings.channels[0])
    shared = {room for room in noted if _was_shared(table, room, noted[room])}
    return shared if noted[first] else shared | {first}


def _was_shared(table: Table, room: int, noted: Mapping[int, bool]) -> bool:
    """Return whether, by what was noted, some player could read the room and none was shut out.

    With nothing noted, that holds only for the room where the campaign began, if a player has
    played there.
    """
    players = _players(table)
    if noted:
        return any(noted.values()) and all(noted.get(each, True) for each in players)
    first = table.record.get(1)
    is_first = first is not None and first.room_id == room
    return is_first and any(room in _played(table, each) for each in players)


def _ask(table: Table, rooms: Collection[int], users: Iterable[int]) -> dict[int, list[bool]]:
    """Ask Discord whether the users can read each room, and return the answers that it has."""
    standing = [room for room in rooms if not channels.is_unavailable(table, room)]
    questions = [(room, user) for user in users for room in standing]
    answers: dict[int, list[bool]] = {room: [] for room in rooms}
    access = table.caller.access
    for (room, _), answer in (access.can_read(questions) if access else {}).items():
        answers[room] += [] if answer is None else [answer]
    return answers


def _noted(table: Table) -> Mapping[int, Mapping[int, bool]]:
    return (table.documents.get(Readership, ONLY) or Readership()).by_channel


def _by_room(table: Table) -> dict[int, Mapping[int, bool]]:
    """Return what was noted by room, for every channel that is or is known to have been linked."""
    noted, caller = _noted(table), table.caller
    return {
        caller.room_id if each == caller.channel_id else table.record.room_of(each): noted.get(
            each, {}
        )
        for each in (*table.settings.channels, *noted)
    }


def _players(table: Table) -> set[int]:
    playing = (each.player for each in directory.players(table) if not each.retired)
    return {each for each in playing if each and each not in table.settings.gms}


def _played(table: Table, user_id: int) -> set[int]:
    """Return the rooms, other than private scenes and lines, in which the user made an entry."""
    rooms = table.record.rooms_known_to(Caller(0, user_id))
    return {each for each in rooms if each and not scenes.is_private_room(each)}
