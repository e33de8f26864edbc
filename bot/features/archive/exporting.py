"""Exports a whole campaign: its documents, its record and its uploads."""

from collections.abc import Iterator

from bot.core.stored import Json, dump
from bot.core.volumes import Volumes
from bot.features.archive import file_format, parking, uploads
from bot.table import readership, scenes
from bot.table.record import Filter
from bot.table.table import Table

_DOCUMENTS_AT_A_TIME = 100


def export(table: Table, volumes: Volumes) -> tuple[str, str]:
    """Write the campaign into `volumes`, and return its name and the files' extension."""
    table.require_gm()
    numbered, documents = parking.channel_numbers(table), []
    for count, each in enumerate(table.documents.everything()):
        if count % _DOCUMENTS_AT_A_TIME == 0:
            table.record.give_way()
        if each.travels:
            moved = parking.moved(each, lambda channel: numbered.get(channel, parking.HERE))
            documents.append(dump(moved))
    head = {
        "name": table.settings.name,
        "last-id": table.campaign.last_id,
        "documents": sorted(documents, key=lambda each: (each["type"], str(each))),
    }
    return table.settings.name, file_format.write(
        head, _record(table), uploads.packed(table), volumes
    )


def _record(table: Table) -> Iterator[Json]:
    """Yield the record's entries as JSON, with numbers in place of Discord's channel ids.

    The shared rooms all become 0. Each other room gets a number of its own, so that it stays
    private.
    """
    numbers = dict.fromkeys(readership.exported_as_shared(table), 0)

    def room(room_id: int) -> int:
        is_sealed = scenes.is_private_room(room_id)  # which is no id of Discord's
        return room_id if is_sealed else numbers.setdefault(room_id, len(numbers) + 1)

    for entry in table.record.stream(Filter()):
        yield {
            "user": entry.user_id,
            "user-name": entry.user_name,
            "at": entry.made_at.isoformat(),
            "room": room(entry.room_id),
            "undone-by": entry.undone_by,
            "events": [
                {
                    "event": dump(each.event),
                    "audience": each.audience,
                    "channel": room(each.room_id),
                    "readers": each.readers,
                    "about": each.about,
                    **({"witnesses": each.witnesses} if each.witnesses else {}),
                    **({"scene": each.scene} if each.scene else {}),
                }
                for each in entry.events
            ],
        }
