"""Reading the record: each reader gets only what they were, or may be, told."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cache
from zoneinfo import ZoneInfo

from bot.core.refusal import Refusal
from bot.core.wording import Term
from bot.features.characters.parts import Sheets
from bot.features.characters.reporting import SheetChanged
from bot.features.record.chapters import Chapter, Chapters
from bot.features.record.undoing import Undone
from bot.locales.catalogue import Language
from bot.rules.events import Kind
from bot.table import roster, sight
from bot.table.audiences import AddressedEvent, Audience
from bot.table.record import Filter, Passage
from bot.table.state import Character
from bot.table.table import Table

PAGE = 10
_WRITTEN_AT_A_TIME = 250  # entries of a transcript; more would keep commands waiting


@dataclass(frozen=True)
class Search:
    character: int = 0
    user: int = 0
    kind: Kind | None = None
    page: int = 1


@dataclass(frozen=True)
class LogPage:
    campaign_id: int
    search: Search
    passages: tuple[Passage, ...]
    has_older: bool


class Edition(StrEnum):
    PUBLIC = "public"
    OWN = "own"  # with one player's secrets
    WHOLE = "whole"  # with everyone's


@dataclass(frozen=True)
class Chronicle:
    """It reads the record as it is written out, so it lasts only as long as its table."""

    name: str
    language: Language
    family: str
    zone: ZoneInfo
    edition: Edition
    name_of: Callable[[int], str | None]
    content_of: Callable[[str], bytes | None]  # a file, by its digest
    batches: Iterator[list[tuple[Chapter, Passage]]]


@dataclass(frozen=True)
class Chart:
    who: str
    lines: dict[str, list[tuple[int, int]]]  # for each figure, its value from each entry on
    last_number: int


def log_page(table: Table, search: Search, name: str | None = None) -> LogPage:
    if name is not None:
        search = replace(search, character=followed(table, roster.named(table, name, True)))
    elif search.character:
        roster.by_id(table, search.character)
    wanted = Filter(search.character, search.kind, search.user or None)
    viewer = sight.of_caller(table)
    skipped = min((search.page - 1) * PAGE, table.campaign.last_number)
    found = table.record.latest(viewer, wanted, skipped, PAGE + 1)
    return LogPage(table.campaign.id, search, tuple(found[-PAGE:]), len(found) > PAGE)


def chronicle(table: Table, secrets: bool | None) -> Chronicle:
    """A transcript is made to be passed on, so a player's own secrets must be asked for."""
    has_secrets, settings = table.is_gm if secrets is None else secrets, table.settings
    edition = (Edition.WHOLE if table.is_gm else Edition.OWN) if has_secrets else Edition.PUBLIC
    viewer = sight.of_caller(table) if has_secrets else sight.in_public(table)
    chapters = Chapters(table)

    def in_chapters(batch: list[Passage]) -> list[tuple[Chapter, Passage]]:
        seen = (passage.as_seen_by(viewer) for passage in batch)
        return [(chapters.of(passage), passage) for passage in seen if passage.told]

    return Chronicle(
        settings.name,
        settings.language,
        table.mode.family,
        ZoneInfo(settings.timezone),
        edition,
        cache(table.record.name_of),
        table.files.content,
        map(in_chapters, table.record.batches(Filter(), _WRITTEN_AT_A_TIME)),
    )


def chart(table: Table, name: str | None) -> Chart:
    character, keys = roster.looked_at(table, name), table.mode.part(Sheets).charted
    charted = {Term(f"stat-{key}"): key for key in keys}
    lines: dict[str, list[tuple[int, int]]] = {key: [] for key in keys}
    for passage in table.record.stream(Filter(character.id, Kind.CHANGES)):
        events = [told.event for told in passage.told]
        if passage.undone_by or isinstance(events[0], Undone):
            continue
        changes = (e for e in events if isinstance(e, SheetChanged) and e.character == character.id)
        for shift in (
            shift for change in changes if not change.is_veiled for shift in change.shifts
        ):
            if isinstance(shift.stat, Term) and shift.stat in charted:
                line = lines[charted[shift.stat]]
                line += [] if line else [(0, (shift.before or shift.after).value)]
                line.append((passage.number, shift.after.value))
    figures = character.sheet.figures()
    drawn = {
        key: line or [(0, figures[key].value)] for key, line in lines.items() if key in figures
    }
    if not drawn:
        character.sheet.need(keys[0])
    return Chart(character.name, drawn, table.campaign.last_number)


def secrets_of(table: Table, number: int) -> list[AddressedEvent]:
    """The parts of an entry that are not public, for a caller who may see them."""
    passage = table.record.get(number)
    if passage is None:
        raise Refusal("stale-button")
    viewer = sight.of_caller(table)
    if shown := viewer.secrets_among(passage.as_seen_by(viewer).told):
        return shown
    is_sealed = any(each.audience is Audience.PRIVATE for each in passage.told)
    raise Refusal("not-for-you" if is_sealed else "gm-only")


def followed(table: Table, character: Character) -> int:
    """To a GM, a lone copy is the NPC itself. A player may not know where else they met it."""
    original = table.documents.get(Character, character.original_id) if table.is_gm else None
    return original.id if original and original.name == character.name else character.id
