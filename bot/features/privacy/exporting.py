"""Collects what one campaign stores about the caller: all that erasing them would change."""

from collections.abc import Iterator, Mapping, Sequence

from bot.core.stored import Json, dump
from bot.core.value import Value
from bot.features.builder.drafts import SheetDraft
from bot.features.characters import sheet_views
from bot.features.characters.joining import Application
from bot.features.privacy.erasing import Eraser, eraser_for
from bot.table import directory, roster, sight
from bot.table.audiences import AddressedEvent
from bot.table.record import Filter, LogEntry
from bot.table.state import Player
from bot.table.table import Table


class PersonalExport(Value):
    """One campaign's data about one user. Its files and entries are read lazily."""

    user_id: int
    campaign: str
    family: str
    is_gm: bool
    player: Player | None
    sheets: list[Json]
    unfinished: list[Json]  # a sheet that is being built, or that waits for approval
    files: Iterator[tuple[str, bytes]]  # each with its name
    entries: Iterator[LogEntry]  # without the secrets that are kept from them


def collect_personal_data(table: Table, files: Sequence[str]) -> PersonalExport:
    """Collect the campaign's data about the caller. `files` are the digests of their uploads."""
    user_id = table.caller.user_id or 0
    eraser = eraser_for(table, user_id, files)
    theirs = (
        each.id
        for each in directory.search(table)
        if each.id in eraser.person.characters or user_id in (each.owner, each.player)
    )
    known = (
        each for each in directory.characters(table, theirs) if roster.may_view_sheet(table, each)
    )
    names = eraser.person.files
    application = table.documents.get(Application, user_id)
    unfinished = (table.documents.get(SheetDraft, user_id), application and application.sheet)
    return PersonalExport(
        user_id,
        table.settings.name,
        table.mode.family,
        table.is_gm,
        table.documents.get(Player, user_id),
        [sheet_views.export(table, each.name) for each in known],
        [dump(each) for each in unfinished if each],
        ((_name(digest, names), table.files.content(digest) or b"") for digest in files),
        _entries_about(table, eraser),
    )


def _name(digest: str, names: Mapping[str, str]) -> str:
    """Return a file's name in the archive, prefixed since two uploads may have had one name."""
    return f"{digest[:8]}-{names[digest] or 'file'}"


def _entries_about(table: Table, eraser: Eraser) -> Iterator[LogEntry]:
    user_id = eraser.person.id
    viewer = sight.of_caller(table)

    def concerns_them(addressed: AddressedEvent, by: int | None) -> bool:
        if user_id in (by, *addressed.readers):
            return True
        return eraser.from_event(addressed.event, addressed.about or (), by) != addressed.event

    for entry in table.record.stream(Filter()):
        seen = entry.as_seen_by(viewer).events
        events = tuple(each for each in seen if concerns_them(each, entry.user_id))
        if events or entry.user_id == user_id:
            yield entry._replace(events=events)
