"""Taking back entries of the record."""

from dataclasses import dataclass
from typing import Annotated

from bot.core import limits
from bot.core.refusal import Refusal
from bot.core.stored import AnySubclass
from bot.rules.events import Event
from bot.store.record import Entry
from bot.table import reminders, reporting, roster, timers
from bot.table.state import Character
from bot.table.table import Audience, Table, Told


@dataclass(frozen=True)
class Undone(Event, tag="undone"):
    number: int
    act: Annotated[Event, AnySubclass] | None = None

    undoable = False


def take_back(table: Table, entries: list[tuple[Entry, list[Told]]]) -> None:
    """Newest first, each with what it told."""
    if not entries:
        raise Refusal("nothing-to-undo")
    if len(entries) > limits.UNDONE_AT_ONCE:
        raise Refusal("too-much-to-undo", limit=limits.UNDONE_AT_ONCE)
    for entry, told in entries:
        _take_back(table, entry, told)
    reminders.reopen_early_turns(table)
    timers.forget_undone(table)


def _take_back(table: Table, entry: Entry, told: list[Told]) -> None:
    before = table.documents.all(Character)
    table.documents.restore(entry.undo or ())
    public = [each for each in told if each.audience is Audience.PUBLIC]
    # What was undone is named only to those who saw it done.
    where = table.in_channel(public[0].channel_id) if public else table
    if where.caller != table.caller or not public:
        table.tell(Undone(entry.number))
    first = (public or told)[0]
    where.tell(Undone(entry.number, first.event), first.audience)
    for character in before:
        restored = table.documents.get(Character, character.id)
        if restored is not None and restored.sheet != character.sheet:
            on_stage = bool(public or roster.fights_of(table, character.id))
            reporting.tell_changes(where, character, restored.sheet, on_stage)
