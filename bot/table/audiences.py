"""Whom an event is for, and the one rule for who may see it."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from bot.core.character_name import character_ids
from bot.rules.events import Event
from bot.table.caller import Caller


class Audience(StrEnum):
    PUBLIC = "public"
    CALLER = "caller"  # and the GM
    GM = "gm"  # and any readers that the GM has chosen
    PRIVATE = "private"  # its readers, to whom it is sent on their private lines, and the GM


class AddressedEvent(NamedTuple):
    event: Event
    audience: Audience
    channel_id: int
    readers: tuple[int, ...] = ()  # of a secret, beside the GM
    about: tuple[int, ...] = ()  # the characters that it names, and any others that it concerns
    room_id: int = 0  # known once it is on the record
    witnesses: tuple[int, ...] = ()  # characters, whose players may read it, now or later
    scene: int = 0  # the id of the scene that it happened in, known once it is on the record


@dataclass(frozen=True)
class Viewer:
    """The store has the same rule in SQL, and a test holds the two equal."""

    user_id: int | None  # whose secrets to show
    sees_everything: bool
    rooms: frozenset[int] = frozenset()
    characters: frozenset[int] = frozenset()  # whose secrets to show

    def may_see(self, told: AddressedEvent) -> bool:
        in_the_open = told.audience is Audience.PUBLIC and told.room_id in self.rooms
        is_theirs = self.user_id in told.readers or not self.characters.isdisjoint(told.witnesses)
        return self.sees_everything or in_the_open or is_theirs

    def secrets_among(self, told: Iterable[AddressedEvent]) -> list[AddressedEvent]:
        return [
            each for each in told if each.audience is not Audience.PUBLIC and self.may_see(each)
        ]


def addressed(
    event: Event,
    audience: Audience,
    caller: Caller,
    readers: tuple[int, ...] = (),
    about: tuple[int, ...] = (),
) -> AddressedEvent:
    if audience is Audience.CALLER and caller.user_id:
        readers = (*readers, caller.user_id)
    concerned = tuple(sorted({*character_ids(event), *about}))
    return AddressedEvent(event, audience, caller.channel_id, readers, concerned)
