"""Taking back entries of the record."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from bot.core import limits
from bot.core.refusal import Refusal
from bot.core.stored import AnySubclass
from bot.features.characters import reporting
from bot.rules.events import Event, Kind
from bot.table import hooks, roster, scenes
from bot.table.audiences import Audience
from bot.table.record import Passage
from bot.table.state import Character
from bot.table.table import Table


@dataclass(frozen=True)
class Undone(Event, tag="undone"):
    number: int
    act: Annotated[Event, AnySubclass] | None = None

    undoable = False
    logged_as = Kind.CHANGES


def undo(table: Table, since: int | None) -> None:
    """The latest change, or every change from an entry on."""
    table.require_gm()
    first = limits.within("since", 1 if since is None else since, lowest=1)
    passages = table.record.undoable(first, 1 if since is None else limits.UNDONE_AT_ONCE + 1)
    take_back(table, passages)
    table.record.mark_undone([each.number for each in passages], by=table.next_number)


def take_back(table: Table, passages: Sequence[Passage]) -> None:
    """Newest first."""
    if not passages:
        raise Refusal("nothing-to-undo")
    if len(passages) > limits.UNDONE_AT_ONCE:
        raise Refusal("too-much-to-undo", limit=limits.UNDONE_AT_ONCE)
    for passage in passages:
        (_take_back_unseen if _left_no_trace(passage) else _take_back)(table, passage)
    hooks.UNDONE.run(table)


def _left_no_trace(passage: Passage) -> bool:
    """Such as a secret test, or the GM's preparations."""
    return all(each.audience is not Audience.PUBLIC for each in passage.told)


def _take_back_unseen(table: Table, passage: Passage) -> None:
    with reporting.withheld(table) as events:
        _take_back(table, passage)
    for event in events:
        table.tell(event, Audience.CALLER)


def _take_back(table: Table, passage: Passage) -> None:
    told, undo_data = passage.told, passage.undo or ()
    ids = sorted(int(each["key"]) for each in undo_data if each["kind"] == Character.tag)
    table.documents.fetch(Character, ids)
    before = list(filter(None, (table.documents.get(Character, each) for each in ids)))
    table.documents.restore(undo_data)
    public = [each for each in told if each.audience is Audience.PUBLIC]
    # What was undone is named only to those who saw it done.
    where = table.in_channel(public[0].channel_id) if public else table
    if where.caller != table.caller:
        is_sealed = all(scenes.is_sealed(each.room_id) for each in public)
        table.tell(Undone(passage.number), Audience.CALLER if is_sealed else Audience.PUBLIC)
    first = (public or told)[0]
    where.tell(Undone(passage.number, first.event), first.audience, about=first.about)
    for character in before:
        restored = table.documents.get(Character, character.id)
        if restored is not None and restored.sheet != character.sheet:
            on_stage = bool(public or roster.fights_of(table, character.id))
            # One entry may change sheets in several scenes, and a private one keeps its own.
            scene = scenes.of_character(table, character.id)
            there = table.in_channel(scene.channel_id) if scene and scene.private else where
            reporting.tell_changes(there, character, restored.sheet, on_stage)
