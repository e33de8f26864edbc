"""Clues found with version 1.0.0, which did not record who was there to learn them."""

from functools import cache
from itertools import takewhile

from bot.features.casefile import filing
from bot.features.casefile.filing import Filed
from bot.table import roster
from bot.table.audiences import AddressedEvent
from bot.table.excerpts import Genre
from bot.table.record import Filter, Passage
from bot.table.table import Table

EARLIER = Filed(chapter=0)  # nor in which scene


def known_to(table: Table, character_id: int) -> list[Passage]:
    """Oldest first, with all who can read their channel as witnesses. An id of 0 means anyone."""

    @cache
    def readers(room: int) -> tuple[int, ...]:
        return tuple(each.id for each in filing.readers_of(table, room, party))

    def witnessed(told: AddressedEvent) -> AddressedEvent:
        return told._replace(witnesses=readers(told.room_id))

    old = list(takewhile(_is_unfiled, table.record.stream(Filter(kind=Genre.CLUE))))
    party = roster.player_characters(table) if old else []
    found = (
        p._replace(told=tuple(map(witnessed, filter(filing.is_knowledge, p.told)))) for p in old
    )
    return [p for p in found if any(character_id in (0, *told.witnesses) for told in p.told)]


def _is_unfiled(passage: Passage) -> bool:
    return not any(told.scene or isinstance(told.event, Filed) for told in passage.told)
