"""Pieces of the record, each with the way back to where it was said."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from datetime import datetime

from bot.table import scenes, sight
from bot.table.audiences import AddressedEvent, Audience
from bot.table.excerpts import Excerpt, excerpts_of
from bot.table.listening import MessageOrigin, StoredMessage
from bot.table.record import LogEntry
from bot.table.table import Table


@dataclass(frozen=True)
class Source:
    """One event of an entry."""

    number: int
    made_at: datetime
    addressed: AddressedEvent
    part: int = 0  # which of the entry's excerpts

    @property
    def is_secret(self) -> bool:
        return self.addressed.audience is not Audience.PUBLIC or scenes.is_sealed(
            self.addressed.room_id
        )


@dataclass(frozen=True)
class Quote:
    source: Source
    excerpt: Excerpt


def quotes_in(entry: LogEntry) -> Iterator[Quote]:
    """What has been undone was never said."""
    every = ((told, each) for told in entry.events for each in excerpts_of(told.event))
    for part, (told, excerpt) in enumerate(() if entry.undone_by else every):
        yield Quote(Source(entry.number, entry.made_at, told, part), excerpt)


class Links:
    """To messages that the caller can open. What 1.0.0 posted, or was imported, has none."""

    def __init__(self, table: Table, sources: Collection[Source]) -> None:
        self._caller, self._is_gm = table.caller, table.is_gm
        self._sealed = _private_rooms_of(table, sources)
        numbers = {each.number for each in sources}
        self._shown = table.messages.of_entries(table.campaign.id, numbers) if numbers else []

    def to(self, source: Source) -> str | None:
        fitting = [each for each in self._shown if self._shows(each, source)]
        if not (fitting and self._may_enter(source.addressed)):
            return None
        best = min(fitting, key=lambda each: each.part != source.part)
        server = "@me" if best.origin == MessageOrigin.DIRECT else self._caller.guild_id
        return f"https://discord.com/channels/{server}/{best.channel_id}/{best.id}"

    def _may_enter(self, told: AddressedEvent) -> bool:
        is_shut = told.audience is Audience.PUBLIC and scenes.is_sealed(told.room_id)
        is_in = self._caller.user_id in told.readers or told.room_id in self._sealed
        return self._is_gm or is_in or not is_shut

    def _shows(self, shown: StoredMessage, source: Source) -> bool:
        if shown.number != source.number:
            return False
        if source.addressed.audience is Audience.PUBLIC:
            return shown.user_id is None and shown.channel_id == source.addressed.channel_id
        is_shared = (
            self._is_gm and shown.user_id is not None and shown.origin != MessageOrigin.DIRECT
        )
        is_theirs = is_shared or shown.user_id == self._caller.user_id
        return source.addressed.audience is Audience.PRIVATE and is_theirs


def _private_rooms_of(table: Table, sources: Collection[Source]) -> set[int]:
    """The scenes whose threads they are in: a closed one keeps those who played its last cast."""
    ids = {each.addressed.scene for each in sources if scenes.is_sealed(each.addressed.room_id)}
    if not (ids := ids - {scenes.NO_SCENE}):
        return set()
    played = table.record.rooms_known_to(table.caller)
    return {
        each.room_id
        for each in scenes.by_ids(table, ids).values()
        if sight.may_know_of(table, each) and (each.is_open or each.room_id in played)
    }
