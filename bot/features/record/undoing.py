"""Undoes entries of the record, by restoring the documents that they changed."""

from collections.abc import Sequence
from itertools import islice
from typing import Annotated

from bot.core import limits
from bot.core.refusal import Refusal
from bot.core.stored import AnySubclass
from bot.features.characters import reporting
from bot.rules.events import Event, Kind, Notice
from bot.table import hooks, roster, scenes, sight
from bot.table.audiences import Audience
from bot.table.record import Filter, LogEntry
from bot.table.state import Character, Fight
from bot.table.table import Table


class Undone(Event, tag="undone"):
    """An entry was undone. `act` is the event that names it, for an audience that saw it."""

    number: int
    act: Annotated[Event, AnySubclass] | None = None

    undoable = False
    logged_as = Kind.CHANGES


class OwnEntryUndone(Notice):
    """A notice to a player that an undo also took back one of their own entries."""

    act: Event


class PostNotUndone(Notice):
    """A notice that the GM's post still stands, since it may be what they meant to take back."""

    number: int


def undo(table: Table, since: int | None) -> None:
    """Take back the latest change to the game, or every change from an entry on."""
    table.require_gm()
    first = limits.within("since", 1 if since is None else since, lowest=1)
    standing = table.record.undoable(first, table.next_number)
    changes = (each for each in standing if not _is_a_players_own(table, each))
    entries = list(islice(changes, 1 if since is None else limits.UNDONE_AT_ONCE + 1))
    take_back(table, entries)
    table.record.mark_undone([each.number for each in entries], by=table.next_number)
    table.record.newly_withdrawn += (p.number for p in entries if p.has_undoable_text)
    for latest in table.record.latest(sight.of_caller(table), Filter(), 0, 1):
        is_post = any(each.event.logged_as is Kind.POSTS for each in latest.events)
        if is_post and latest.user_id == table.caller.user_id and latest.number > entries[0].number:
            table.emit(PostNotUndone(latest.number), Audience.CALLER)


def notify_owners(table: Table) -> None:
    """Mark as undone the players' own entries that an undo overwrote, and notify each player.

    `/undo` skips a player's plan or note, but may restore or remove a document that it changed.
    """
    if not table.record.newly_undone:
        return
    changed = {(kind, key) for kind, key, *_ in table.documents.differences()}
    gone = set(table.documents.gone(Character))
    for entry in list(table.record.undoable(min(table.record.newly_undone), table.next_number)):
        keys = {(each["kind"], each["key"]) for each in entry.undo or ()}
        if entry.user_id and (keys & changed or gone.intersection(key for _, key in keys)):
            table.record.mark_undone([entry.number], by=table.next_number)
            table.emit_private(OwnEntryUndone(entry.events[0].event), (), also=[entry.user_id])


def _is_a_players_own(table: Table, entry: LogEntry) -> bool:
    return entry.events[0].event.is_personal and entry.user_id not in table.settings.gms


def take_back(table: Table, entries: Sequence[LogEntry]) -> None:
    """Restore what the entries changed, and announce it. They must be given newest first."""
    if not entries:
        raise Refusal("nothing-to-undo")
    if len(entries) > limits.UNDONE_AT_ONCE:
        raise Refusal("too-much-to-undo", limit=limits.UNDONE_AT_ONCE)
    for entry in entries:
        (_take_back_unseen if _is_wholly_secret(entry) else _take_back)(table, entry)
    hooks.UNDONE.run(table)


def _is_wholly_secret(entry: LogEntry) -> bool:
    """Return whether an entry has no public event, as with a secret test or the GM's prep."""
    return all(each.audience is not Audience.PUBLIC for each in entry.events)


def _take_back_unseen(table: Table, entry: LogEntry) -> None:
    """Take back an entry, and show the resulting events to the caller alone."""
    with reporting.capture_events(table) as events:
        _take_back(table, entry)
    for event in events:
        table.emit(event, Audience.CALLER)


def _take_back(table: Table, entry: LogEntry) -> None:
    events, undo_data = entry.events, entry.undo or ()
    ids = sorted(int(each["key"]) for each in undo_data if each["kind"] == Character.tag)
    table.documents.fetch(Character, ids)
    before = list(filter(None, (table.documents.get(Character, each) for each in ids)))
    table.documents.restore(undo_data)
    public = [each for each in events if each.audience is Audience.PUBLIC]
    # What was undone is named only to those who saw it done.
    where = table.in_channel(public[0].channel_id) if public else table
    if where.caller != table.caller:
        is_sealed = all(scenes.is_private_room(each.room_id) for each in public)
        table.emit(Undone(entry.number), Audience.CALLER if is_sealed else Audience.PUBLIC)
    first = (public or events)[0]
    unseen = {each for fight in table.documents.all(Fight) for each in fight.order.unseen}
    if public and unseen.intersection(first.about):  # the undo has hidden it again
        where.emit(Undone(entry.number))
    else:
        where.emit(Undone(entry.number, first.event), first.audience, about=first.about)
    for character in before:
        restored = table.documents.get(Character, character.id)
        if restored is not None and restored.sheet != character.sheet:
            on_stage = bool(public or roster.fights_of(table, character.id))
            # One entry may change sheets in several scenes, and a private one keeps its own.
            scene = scenes.of_character(table, character.id)
            there = table.in_channel(scene.channel_id) if scene and scene.private else where
            reporting.emit_changes(there, character, restored.sheet, on_stage)
