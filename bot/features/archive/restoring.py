"""Rebuilds a campaign's documents and record from an export, validating it as untrusted input."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from itertools import count
from typing import Annotated

from pydantic import AwareDatetime, BaseModel, Field

from bot.core import limits
from bot.core.refusal import Refusal
from bot.core.stored import Json, load
from bot.core.text import clean_name
from bot.features.archive import parking, upgrades
from bot.features.archive.file_format import IN_PARTS, ParsedExport
from bot.features.archive.upgrades import CharacterIds, NameHistory
from bot.features.campaigns import settings
from bot.features.campaigns.time_zones import time_zones
from bot.features.characters.importing import MALFORMED_DATA_ERRORS
from bot.features.fights import tracker
from bot.features.maps import checking
from bot.features.scenes import new_threads
from bot.features.waiting.awaited import all_awaited
from bot.rules.events import Event, Notice
from bot.table import roster, scenes
from bot.table.audiences import AddressedEvent, Audience
from bot.table.caller import Caller
from bot.table.documents import Document
from bot.table.record import LogEntry
from bot.table.state import Character, is_parked
from bot.table.table import Table

_FIRST_FOREIGN_ROOM = -1_000_000  # clear of the parked places

Id = Annotated[int, Field(gt=0, lt=1 << 63)]


class Imported(Notice):
    """A campaign was imported. `parked` counts its fights and waits that still need a channel."""

    name: str
    parked: int


class _ExportedEvent(BaseModel, defer_build=True):
    event: Json
    audience: Audience
    channel: int
    readers: tuple[Id, ...]
    about: tuple[Id, ...] | None = None  # 1.0.0 did not say
    witnesses: tuple[Id, ...] = ()
    scene: int = Field(0, ge=0, le=limits.NUMBER)


class _ExportedEntry(BaseModel, defer_build=True):
    user: Id | None
    user_name: str = Field(alias="user-name")
    at: AwareDatetime
    room: int
    undone_by: Id | None = Field(alias="undone-by")
    events: list[_ExportedEvent] = Field(min_length=1)


@contextmanager
def refuse_if_damaged() -> Iterator[None]:
    """Turn the errors that malformed data raises within the block into a refusal."""
    try:
        yield
    except MALFORMED_DATA_ERRORS:
        raise Refusal("file-damaged") from None


def restore(table: Table, head: Json, entries: int) -> None:
    """Fill a new campaign with an export's documents, and announce the import.

    Its record, which has `entries` entries, is stored separately.
    """
    with refuse_if_damaged():
        if "documents" not in head:
            raise Refusal("not-a-campaign-file")
        if head["format"] > IN_PARTS:
            raise Refusal("newer-format")
        if head["record"] != []:
            raise ValueError("the record is no list")
        _restore_documents(table, head)
    table.campaign.last_number = entries
    upgrades.file_clues(table.record, table.settings, roster.player_characters(table))
    table.emit(Imported(table.settings.name, len(parking.parked(table))))
    new_threads.offer_threads(table)


def read_entries(file: ParsedExport, caller: Caller, first: int) -> Iterator[list[LogEntry]]:
    """Yield the file's entries in batches, newest first. The oldest gets the number `first`."""
    with refuse_if_damaged():
        characters = [each for each in file.head["documents"] if each["type"] == Character.tag]
        namesakes, ids = NameHistory(characters), CharacterIds(characters)
        numbers = count(first + file.length - 1, -1)
        for batch in file.newest_first():
            yield [
                _log_entry(
                    next(numbers), _ExportedEntry.model_validate(each), caller, namesakes, ids
                )
                for each in batch
            ]


def _log_entry(
    number: int, entry: _ExportedEntry, caller: Caller, namesakes: NameHistory, ids: CharacterIds
) -> LogEntry:
    def place(room: int) -> tuple[int, int]:
        """Return the channel id and the room id that stand for an exported room."""
        foreign = _FIRST_FOREIGN_ROOM - abs(room) % limits.NUMBER
        if scenes.is_private_room(room):
            return foreign, room
        return (foreign, foreign) if room else (caller.channel_id, caller.room_id)

    if not 2000 < entry.at.year < 3000:
        raise ValueError(f"the date of entry {number}")
    abouts = [each.about for each in entry.events if each.about is not None]
    if len(abouts) < len(entry.events):
        abouts = namesakes.about([each.event for each in entry.events])
    ids.learn_from(each.event for each in entry.events)
    events = []
    for each, about in zip(entry.events, abouts, strict=True):
        author = (entry.user,) if entry.user and each.audience is Audience.CALLER else ()
        readers = tuple(dict.fromkeys((*each.readers, *author)))
        channel_id, room_id = place(each.channel)
        event = ids.added_to(load(each.event, Event), about)
        events.append(
            AddressedEvent(
                event,
                each.audience,
                channel_id,
                readers,
                about,
                room_id,
                each.witnesses,
                each.scene,
            )
        )
    name = entry.user_name and clean_name(entry.user_name)
    return LogEntry(
        number,
        entry.at,
        entry.user,
        name,
        *place(entry.room),
        tuple(events),
        undone_by=entry.undone_by,
    )


def _restore_documents(table: Table, head: Json) -> None:
    """Upgrade and store an export's documents, make the caller a GM, and check consistency."""
    caller = table.caller
    upgrade = upgrades.DocumentUpgrade(head["documents"])
    for fields in head["documents"]:
        document = load(upgrade.of(fields), Document)
        if document.travels:
            table.documents.put(
                parking.moved(document, lambda n: n if is_parked(n) else caller.channel_id)
            )
    old = table.settings
    gms = tuple(dict.fromkeys((*old.gms, caller.user_id or 0)))
    zone = time_zones().pick(old.timezone)
    table.documents.put(replace(old, name=clean_name(old.name), timezone=zone, gms=gms))
    table.campaign.last_id = limits.within("value", int(head["last-id"]), lowest=0)
    known, everyone = settings.switches(table), table.documents.all(Character)
    if not (
        all(settings.is_valid(known[k], v) for k, v in old.switches.items() if k in known)
        and all(isinstance(each.sheet, table.mode.reader.sheet_type) for each in everyone)
        and all(0 < each.id <= table.campaign.last_id for each in everyone)
        and len(everyone) <= limits.CHARACTERS
        and new_threads.are_imported_scenes_valid(table)
    ):
        raise ValueError("the documents do not agree")
    checking.admit_imported(table)
    # Working these out follows every reference, so a broken one is refused now and not met later.
    all_awaited(table)
    list(tracker.outdated(table))
