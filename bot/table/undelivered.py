"""Tells the GMs of a private text that could not be delivered."""

from collections.abc import Collection

from bot.core.character_name import CharacterName
from bot.rules.events import Event, InStory
from bot.table import channels, roster
from bot.table.audiences import Audience
from bot.table.table import Table


class Undelivered(Event, tag="undelivered"):
    """The private text of an entry did not reach the players of these characters."""

    number: int
    names: tuple[CharacterName, ...]

    undoable = False
    in_story = InStory.NEVER


def report(table: Table, number: int, users: Collection[int]) -> None:
    """Tell the GMs which players missed an entry's private text, once for all its pages.

    The notice is an entry of the record, and goes by the same routes as any private text.
    """
    gms = table.settings.gms
    missed = (c for c in roster.player_characters(table) if c.player in {*users} - {*gms})
    event = Undelivered(number, tuple(each.name for each in missed))
    latest = table.record.get(table.campaign.last_number)
    is_told = latest and any(each.event == event for each in latest.events)
    if event.names and not is_told:
        for channel_id in channels.linked(table)[:1]:
            table.in_channel(channel_id).emit(event, Audience.PRIVATE, gms)
