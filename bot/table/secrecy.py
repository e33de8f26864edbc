"""Readdresses events so that a public post shows no sign of them, not even the GM's button."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import zip_longest

from bot.table.audiences import AddressedEvent, Audience
from bot.table.state import Character
from bot.table.table import Table


def for_gm_alone(table: Table, event: AddressedEvent) -> AddressedEvent:
    """Return a public or GM event readdressed to the GM alone, and any other unchanged.

    It goes in the private reply of a GM who is acting, or else on the GMs' private line.
    """
    if event.audience not in (Audience.PUBLIC, Audience.GM):
        return event
    if table.is_gm_present:
        return event._replace(audience=Audience.CALLER, readers=(table.caller.user_id or 0,))
    return event._replace(audience=Audience.PRIVATE, readers=table.settings.gms)


def for_player_alone(table: Table, event: AddressedEvent, character: Character) -> AddressedEvent:
    """Return a public event readdressed to the private line of the character's player.

    Any other event, or one for a character with no player, goes through `for_gm_alone`.
    """
    if event.audience is not Audience.PUBLIC or character.player is None:
        return for_gm_alone(table, event)
    readers, witnesses = (character.player,), (character.id,)
    return event._replace(audience=Audience.PRIVATE, readers=readers, witnesses=witnesses)


@contextmanager
def gm_alone(table: Table, is_secret: bool = True) -> Iterator[None]:
    """Apply `keep_for_gm` to the events emitted within the block, if `is_secret`."""
    before = len(table.events)
    yield
    if is_secret:
        keep_for_gm(table, before)


@contextmanager
def player_alone(table: Table, character: Character, is_secret: bool = True) -> Iterator[None]:
    """Apply `for_player_alone` to the events emitted within the block, if `is_secret`."""
    before = len(table.events)
    yield
    if is_secret:
        emitted = table.events[before:]
        table.events[before:] = (for_player_alone(table, each, character) for each in emitted)


def keep_for_gm(table: Table, since: int) -> None:
    """Readdress the events from index `since` on to the GM alone, dropping veiled copies."""
    events = without_veiled_copies(table.events[since:])
    table.events[since:] = (for_gm_alone(table, each) for each in events)


def is_veiled_copy(current: AddressedEvent, following: AddressedEvent | None) -> bool:
    """Return whether an event is a player's version of the next one, which is the GM's."""
    if following is None or type(following.event) is not type(current.event):
        return False
    is_about_the_same = set(current.about) <= set(following.about)
    is_for_players = current.audience is Audience.PUBLIC or current.is_for_owner
    return is_for_players and following.audience is Audience.GM and is_about_the_same


def without_veiled_copies(events: list[AddressedEvent]) -> list[AddressedEvent]:
    """Return the events without the players' version of any that the GM is given in full."""
    pairs = zip_longest(events, events[1:])
    return [each for each, following in pairs if not is_veiled_copy(each, following)]
