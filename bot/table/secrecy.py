"""Readdresses events so that a public post shows no sign of them, not even the GM's button."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import zip_longest

from bot.table.audiences import AddressedEvent, Audience
from bot.table.state import Character
from bot.table.table import Table


def for_gm_alone(table: Table, told: AddressedEvent) -> AddressedEvent:
    """Puts it in the private reply of a GM who is acting, or else on the GMs' private line."""
    if told.audience not in (Audience.PUBLIC, Audience.GM):
        return told
    if table.is_gm and not table.caller.is_absent:
        return told._replace(audience=Audience.CALLER, readers=(table.caller.user_id or 0,))
    return told._replace(audience=Audience.PRIVATE, readers=table.settings.gms)


def for_player_alone(table: Table, told: AddressedEvent, character: Character) -> AddressedEvent:
    """Sends what would be public on the private line of the character's player."""
    if told.audience is not Audience.PUBLIC or character.player is None:
        return for_gm_alone(table, told)
    readers, witnesses = (character.player,), (character.id,)
    return told._replace(audience=Audience.PRIVATE, readers=readers, witnesses=witnesses)


@contextmanager
def gm_alone(table: Table, is_secret: bool = True) -> Iterator[None]:
    """Keeps all that is told within it for the GM."""
    before = len(table.events)
    yield
    if is_secret:
        keep_for_gm(table, before)


def keep_for_gm(table: Table, since: int) -> None:
    """Keeps for the GM all but the first `since` events that have been told."""
    told = without_veiled_copies(table.events[since:])
    table.events[since:] = (for_gm_alone(table, each) for each in told)


def is_veiled_copy(told: AddressedEvent, following: AddressedEvent | None) -> bool:
    """Whether it is the players' version of the next event, which is the GM's."""
    if following is None or type(following.event) is not type(told.event):
        return False
    is_about_the_same = set(told.about) <= set(following.about)
    is_pair = (told.audience, following.audience) == (Audience.PUBLIC, Audience.GM)
    return is_pair and is_about_the_same


def without_veiled_copies(told: list[AddressedEvent]) -> list[AddressedEvent]:
    pairs = zip_longest(told, told[1:])
    return [each for each, following in pairs if not is_veiled_copy(each, following)]
