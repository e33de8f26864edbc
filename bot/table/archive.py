"""Carrying a whole campaign to another server or host.

No channel id travels, so a file can never make the bot post where its bearer may not. Fights
and waits are numbered places instead: the first lands where the import is typed, and the others
are parked until the GM gives each a channel.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import datetime

from bot.core import limits
from bot.core.refusal import Refusal
from bot.core.stored import Json, dump, load
from bot.core.text import clean_name
from bot.rules.events import Event, Notice
from bot.store.record import Entry
from bot.table import campaigns, ledger
from bot.table.dates import time_zones
from bot.table.documents import Document
from bot.table.duties import duties
from bot.table.fights import tracker
from bot.table.importing import DAMAGE
from bot.table.state import Character, Fight, Settings, Timer, Wait, is_parked
from bot.table.table import Table

FORMAT = 1
_HERE = 0
_FIRST_FOREIGN_ROOM = -1_000_000  # clear of the parked places


@dataclass(frozen=True)
class Imported(Notice):
    name: str
    parked: int


@dataclass(frozen=True)
class Unparked(Event, tag="unparked"):
    parked: int


@dataclass(frozen=True)
class Erased(Notice):
    name: str


def export(table: Table, entries: list[Entry]) -> Json:
    table.require_gm()
    places = {channel: -number for number, channel in enumerate(_occupied(table))}
    documents = (
        _moved(each, lambda channel: places.get(channel, _HERE))
        for each in table.documents.everything()
        if not isinstance(each, Timer)  # the clocks start afresh where the campaign arrives
    )
    return {
        "format": FORMAT,
        "name": table.settings.name,
        "last-id": table.campaign.last_id,
        "documents": sorted(map(dump, documents), key=lambda each: (each["type"], str(each))),
        "record": _exported_record(table, entries),
    }


def restore(table: Table, archive: Json) -> list[Entry]:
    """Fill a new campaign from an export, and give its record."""
    try:
        if "documents" not in archive:
            raise Refusal("not-a-campaign-file")
        if archive["format"] > FORMAT:
            raise Refusal("newer-format")
        _restore_documents(table, archive)
        entries = [_entry(table, n, item) for n, item in enumerate(archive["record"], 1)]
    except DAMAGE:
        raise Refusal("file-damaged") from None
    table.campaign.last_number = len(entries)
    table.tell(Imported(table.settings.name, len(_parked(table))))
    return entries


def unpark(table: Table) -> None:
    table.require_gm()
    parked, here = _parked(table), table.caller.channel_id
    if not parked:
        raise Refusal("nothing-parked")
    if here in _occupied(table):
        raise Refusal("channel-occupied")
    for document in table.documents.everything():
        if getattr(document, "channel_id", None) == parked[0]:
            table.documents.remove(document)
            table.documents.put(_moved(document, lambda _: here))
    table.tell(Unparked(len(parked) - 1))


def _occupied(table: Table) -> list[int]:
    held: list[Fight | Wait] = [*table.documents.all(Fight), *table.documents.all(Wait)]
    return list(dict.fromkeys(each.channel_id for each in sorted(held, key=lambda each: each.id)))


def _parked(table: Table) -> list[int]:
    return list(filter(is_parked, _occupied(table)))


def _moved(document: Document, place: Callable[[int], int]) -> Document:
    fields = dump(document)
    if "channel_id" in fields:
        fields["channel_id"] = place(fields["channel_id"])
    if "thread" in fields:  # what was tied to a thread is anywhere in its new home
        fields["thread"] = None
    if isinstance(document, Settings):
        fields["channels"] = [place(_HERE)]
    return load(fields, Document)


def _exported_record(table: Table, entries: list[Entry]) -> list[Json]:
    """Each private room keeps a number of its own, so that it stays private."""
    rooms = {entry.channel_id: entry.room_id for entry in entries if entry.user_id}
    home = table.settings.channels[0]
    numbers = {rooms.get(home, home): 0}

    def room(channel_id: int) -> int:
        return numbers.setdefault(rooms.get(channel_id, channel_id), len(numbers))

    return [
        {
            "user": entry.user_id,
            "user-name": entry.user_name,
            "at": entry.made_at.isoformat(),
            "room": room(entry.channel_id),
            "undone-by": entry.undone_by,
            "events": [{**each, "channel": room(each["channel"])} for each in entry.events],
        }
        for entry in entries
    ]


def _entry(table: Table, number: int, item: Json) -> Entry:
    def channel(room: int) -> int:
        return (
            _FIRST_FOREIGN_ROOM - abs(int(room)) % limits.NUMBER
            if room
            else table.caller.channel_id
        )

    made_at = datetime.fromisoformat(item["at"])
    entry = Entry(
        table.campaign.id,
        number,
        None,
        item["user"] and int(item["user"]),
        channel(item["room"]),
        made_at,
        [{**each, "channel": channel(each["channel"])} for each in item["events"]],
        undo=None,
        undone_by=item["undone-by"] and int(item["undone-by"]),
        user_name=item["user-name"] and clean_name(item["user-name"]),
        room_id=channel(item["room"]) if item["room"] else table.caller.room_id,
    )
    if not (ledger.told_in(entry) and made_at.tzinfo and 2000 < made_at.year < 3000):
        raise ValueError(f"entry {number}")
    return entry


def _restore_documents(table: Table, archive: Json) -> None:
    caller = table.caller
    for fields in archive["documents"]:
        document = load(fields, Document)
        if not isinstance(document, Timer):
            table.documents.put(
                _moved(document, lambda n: n if is_parked(n) else caller.channel_id)
            )
    settings = table.settings
    gms = tuple(dict.fromkeys((*settings.gms, caller.user_id or 0)))
    zone = time_zones().pick(settings.timezone)
    table.documents.put(replace(settings, name=clean_name(settings.name), timezone=zone, gms=gms))
    table.campaign.last_id = limits.within("value", int(archive["last-id"]), lowest=0)
    known, everyone = campaigns.switches(table), table.documents.all(Character)
    if not (
        all(campaigns.is_valid(known[k], v) for k, v in settings.switches.items() if k in known)
        and all(isinstance(each.sheet, table.mode.reader.sheet_type) for each in everyone)
        and all(0 < each.id <= table.campaign.last_id for each in everyone)
        and len(everyone) <= limits.CHARACTERS
    ):
        raise ValueError("the documents do not agree")
    # Working these out follows every reference, so a broken one is refused now and not met later.
    duties(table)
    list(tracker.outdated(table))
