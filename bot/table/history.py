"""Reading the record: each reader gets only what they were, or may be, told."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import datetime
from enum import StrEnum
from itertools import islice
from typing import Any
from zoneinfo import ZoneInfo

from bot.core.refusal import Refusal
from bot.core.stored import dump
from bot.core.wording import Term
from bot.locales.catalogue import Language
from bot.rules.events import Attacked, Event, Tested
from bot.store.record import Entry
from bot.table import ledger, roster
from bot.table.reporting import SheetChanged
from bot.table.rolling import Rolled, RolledInSecret
from bot.table.story import Posted
from bot.table.table import Audience, Table, Told
from bot.table.undoing import Undone

PAGE = 10


class Kind(StrEnum):
    ROLLS = "rolls"
    CHANGES = "changes"
    POSTS = "posts"


_OF_KIND: dict[Kind, tuple[type[Event], ...]] = {
    Kind.ROLLS: (Rolled, RolledInSecret, Tested, Attacked),
    Kind.CHANGES: (SheetChanged, Undone),
    Kind.POSTS: (Posted,),
}


@dataclass(frozen=True)
class Passage:
    number: int
    made_at: datetime
    told: tuple[Told, ...]
    is_undone: bool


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


@dataclass(frozen=True)
class Chronicle:
    name: str
    language: Language
    family: str
    zone: ZoneInfo
    has_secrets: bool
    people: dict[int, str]
    passages: tuple[Passage, ...]


@dataclass(frozen=True)
class Chart:
    who: str
    lines: dict[str, list[tuple[int, int]]]  # for each figure, its value from each entry on
    last_number: int


def log_page(
    table: Table, entries: list[Entry], search: Search, name: str | None = None
) -> LogPage:
    if name is not None:
        search = replace(search, character=roster.names(roster.visible(table, True)).pick(name).id)
    who = roster.by_id(table, search.character).name if search.character else None
    by_user = {entry.number for entry in entries if search.user in (0, entry.user_id)}
    matching = (
        passage
        for passage in _readable(table, entries[::-1], table.is_gm, own=True)
        if passage.number in by_user
        and any(_matches(t.event, search.kind, who) for t in passage.told)
    )
    found = list(islice(matching, (search.page - 1) * PAGE, search.page * PAGE + 1))
    return LogPage(table.campaign.id, search, tuple(found[:PAGE][::-1]), len(found) > PAGE)


def chronicle(table: Table, entries: list[Entry], secrets: bool | None) -> Chronicle:
    """A transcript is made to be passed on, so a player's holds not even their own secrets."""
    if secrets:
        table.require_gm()
    has_secrets, settings = table.is_gm and secrets is not False, table.settings
    return Chronicle(
        settings.name,
        settings.language,
        table.mode.family,
        ZoneInfo(settings.timezone),
        has_secrets,
        {entry.user_id: entry.user_name for entry in entries if entry.user_id},
        tuple(_readable(table, entries, has_secrets, own=False)),
    )


def chart(table: Table, entries: list[Entry], name: str | None) -> Chart:
    character = roster.looked_at(table, name)
    charted = {Term(f"stat-{key}"): key for key in table.mode.charted}
    lines: dict[str, list[tuple[int, int]]] = {key: [] for key in table.mode.charted}
    for entry in entries:
        events = [told.event for told in ledger.told_in(entry)]
        if entry.undone_by or isinstance(events[0], Undone):
            continue
        changes = (e for e in events if isinstance(e, SheetChanged) and e.character == character.id)
        for shift in (shift for change in changes for shift in change.shifts):
            if isinstance(shift.stat, Term) and shift.stat in charted:
                line = lines[charted[shift.stat]]
                line += [] if line else [(0, (shift.before or shift.after).value)]
                line.append((entry.number, shift.after.value))
    figures = character.sheet.figures()
    drawn = {
        key: line or [(0, figures[key].value)] for key, line in lines.items() if key in figures
    }
    if not drawn:
        character.sheet.need(table.mode.charted[0])
    return Chart(character.name, drawn, table.campaign.last_number)


def secrets_in(table: Table, entry: Entry) -> list[Told]:
    hidden = (each for each in ledger.told_in(entry) if each.audience is not Audience.PUBLIC)
    if shown := [each for each in hidden if table.is_gm or _was_told(table, entry, each)]:
        return shown
    raise Refusal("gm-only")


def _was_told(table: Table, entry: Entry, secret: Told) -> bool:
    user_id = table.caller.user_id
    is_theirs = secret.audience is Audience.CALLER and entry.user_id == user_id
    return is_theirs or user_id in secret.readers


def _readable(table: Table, entries: list[Entry], everything: bool, own: bool) -> Iterator[Passage]:
    """A player reads only the room that they ask in, and those that they have played in."""
    user_id = table.caller.user_id
    rooms = {entry.channel_id: entry.room_id for entry in entries if entry.user_id}
    known = {table.caller.room_id, *(e.room_id for e in entries if e.user_id == user_id)}

    def may_read(entry: Entry, told: Told) -> bool:
        if told.audience is Audience.PUBLIC:
            return everything or rooms.get(told.channel_id, told.channel_id) in known
        return everything or (own and _was_told(table, entry, told))

    for entry in entries:
        if told := tuple(each for each in ledger.told_in(entry) if may_read(entry, each)):
            yield Passage(entry.number, entry.made_at, told, entry.undone_by is not None)


def _matches(event: Event, kind: Kind | None, who: str | None) -> bool:
    is_of_kind = kind is None or isinstance(event, _OF_KIND[kind])
    return is_of_kind and (who is None or _names(dump(event), who))


def _names(value: Any, who: str) -> bool:
    if isinstance(value, dict | list):
        return any(
            _names(each, who) for each in (value.values() if isinstance(value, dict) else value)
        )
    return bool(value == who)
