"""This module takes quotes from the record, and links each to the message that showed it."""

from collections.abc import Collection, Iterator
from datetime import datetime

from bot.core.value import Value
from bot.features.waiting.awaited import Awaited
from bot.table import scenes, sight
from bot.table.audiences import AddressedEvent, Audience
from bot.table.excerpts import Excerpt, excerpts_of
from bot.table.listening import MessageOrigin, StoredMessage
from bot.table.record import LogEntry
from bot.table.table import Table


class QuoteSource(Value):
    """This says where a quote or a change comes from: one event of one entry."""

    number: int
    made_at: datetime
    addressed: AddressedEvent
    part: int = 0  # the index among the entry's excerpts

    @property
    def is_secret(self) -> bool:
        return self.addressed.audience is not Audience.PUBLIC or scenes.is_private_room(
            self.addressed.room_id
        )


class Quote(Value):
    source: QuoteSource
    excerpt: Excerpt


def quotes_in(entry: LogEntry) -> Iterator[Quote]:
    """Yield a quote for each excerpt of an entry, unless it has been undone or erased."""
    every = (
        (addressed, each) for addressed in entry.events for each in excerpts_of(addressed.event)
    )
    for part, (addressed, excerpt) in enumerate(() if entry.undone_by else every):
        if not excerpt.is_erased:
            yield Quote(QuoteSource(entry.number, entry.made_at, addressed, part), excerpt)


class MessageLinks:
    """This finds links to the Discord messages that show entries and that the caller can open.

    An entry that was imported, or posted by release 1.0.0, has no stored message to link to.
    """

    def __init__(
        self, table: Table, sources: Collection[QuoteSource], asked: Collection[Awaited] = ()
    ) -> None:
        self._caller, self._is_gm = table.caller, table.is_gm
        self._private_rooms = _private_rooms_of(table, sources)
        numbers = {each.number for each in sources} | {q.asked_in for q in asked if q.asked_in}
        self._messages = table.messages.of_entries(table.campaign.id, numbers) if numbers else []

    def to(self, source: QuoteSource) -> str | None:
        """Return the URL of a message that shows the source to the caller, or None."""
        fitting = [each for each in self._messages if self._shows(each, source)]
        if not (fitting and self._may_enter(source.addressed)):
            return None
        return self._url(min(fitting, key=lambda each: each.part != source.part))

    def to_question(self, asked: Awaited) -> str | None:
        """Return the URL of the message that has a question's buttons, or None."""
        place = (asked.asked_in, asked.channel_id, None)
        fitting = [m for m in self._messages if (m.number, m.channel_id, m.user_id) == place]
        return self._url(fitting[-1]) if fitting else None

    def _url(self, message: StoredMessage) -> str:
        server = "@me" if message.origin == MessageOrigin.DIRECT else self._caller.guild_id
        return f"https://discord.com/channels/{server}/{message.channel_id}/{message.id}"

    def _may_enter(self, addressed: AddressedEvent) -> bool:
        is_private = addressed.audience is Audience.PUBLIC and scenes.is_private_room(
            addressed.room_id
        )
        is_member = (
            self._caller.user_id in addressed.readers or addressed.room_id in self._private_rooms
        )
        return self._is_gm or is_member or not is_private

    def _shows(self, message: StoredMessage, source: QuoteSource) -> bool:
        if message.number != source.number:
            return False
        if source.addressed.audience is Audience.PUBLIC:
            return message.user_id is None and message.channel_id == source.addressed.channel_id
        is_shared = (
            self._is_gm and message.user_id is not None and message.origin != MessageOrigin.DIRECT
        )
        is_theirs = is_shared or message.user_id == self._caller.user_id
        return source.addressed.audience is Audience.PRIVATE and is_theirs


def _private_rooms_of(table: Table, sources: Collection[QuoteSource]) -> set[int]:
    """Return the room ids of the sources' private scenes whose threads the caller is in.

    A closed scene's thread keeps the players of its last cast.
    """
    ids = {
        each.addressed.scene for each in sources if scenes.is_private_room(each.addressed.room_id)
    }
    if not (ids := ids - {scenes.NO_SCENE}):
        return set()
    played = table.record.rooms_known_to(table.caller)
    return {
        each.room_id
        for each in scenes.by_ids(table, ids).values()
        if sight.may_know_of(table, each) and (each.is_open or each.room_id in played)
    }
