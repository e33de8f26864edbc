"""Defines whom an event is for, and the one rule for who may see it."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from bot.core.character_name import character_ids
from bot.core.value import Value
from bot.rules.events import Event
from bot.table.caller import Caller


class Audience(StrEnum):
    """Whom an event is for. The GM may read every event, whatever its audience."""

    PUBLIC = "public"
    CALLER = "caller"  # and the GM
    GM = "gm"  # and any readers that the GM has chosen
    PRIVATE = "private"  # its readers, to whom it is sent on their private lines, and the GM


class AddressedEvent(NamedTuple):
    """An event, together with where it happened, whom it concerns and who may read it."""

    event: Event
    audience: Audience
    channel_id: int
    readers: tuple[int, ...] = ()  # the users who may read a secret, besides the GM
    about: tuple[int, ...] = ()  # the characters that it names, and any others that it concerns
    room_id: int = 0  # known once it is on the record
    witnesses: tuple[int, ...] = ()  # characters, whose players may read it, now or later
    scene: int = 0  # the id of the scene that it happened in, known once it is on the record

    @property
    def is_for_owner(self) -> bool:
        """Return whether this is a roll that only its player and the GM may see in full."""
        return self.audience is Audience.GM and bool(self.readers)


class Viewer(Value):
    """Someone who reads the record, described by what they are allowed to see."""

    user_id: int | None  # whose secrets to show
    sees_everything: bool
    rooms: frozenset[int] = frozenset()  # whose public events to show
    characters: frozenset[int] = frozenset()  # whose secrets to show

    def may_see(self, event: AddressedEvent) -> bool:
        """Return whether the viewer may read an event.

        They may if they see everything, if it is public in one of their rooms, or if they are its
        reader or have a character who witnessed it. The store has the same rule in SQL, and a test
        holds the two equal.
        """
        in_the_open = event.audience is Audience.PUBLIC and event.room_id in self.rooms
        is_theirs = self.user_id in event.readers or not self.characters.isdisjoint(event.witnesses)
        return self.sees_everything or in_the_open or is_theirs

    def secrets_among(self, events: Iterable[AddressedEvent]) -> list[AddressedEvent]:
        """Return the events that are not public and that the viewer may read."""
        return [
            each for each in events if each.audience is not Audience.PUBLIC and self.may_see(each)
        ]


def addressed(
    event: Event,
    audience: Audience,
    caller: Caller,
    readers: tuple[int, ...] = (),
    about: tuple[int, ...] = (),
) -> AddressedEvent:
    """Wrap an event with its audience, the caller's channel and the characters it concerns."""
    if audience is Audience.CALLER and caller.user_id:
        readers = (*readers, caller.user_id)
    concerned = tuple(sorted({*character_ids(event), *about}))
    return AddressedEvent(event, audience, caller.channel_id, readers, concerned)
