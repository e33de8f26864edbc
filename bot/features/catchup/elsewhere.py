"""This module finds the public places where play went on without someone."""

from collections.abc import Collection
from datetime import datetime

from bot.core.value import Value
from bot.rules.events import Kind
from bot.table import channels, scenes
from bot.table.audiences import Audience, Viewer
from bot.table.excerpts import Genre
from bot.table.record import Filter
from bot.table.table import Table

_ENTRIES_CHECKED = 1_000  # the latest, so that a recap of years costs no more than one of a month
_PLAY = (Kind.ROLLS, Genre.POST, Genre.CLUE, Genre.HANDOUT)


class PlayElsewhere(Value):
    """This says where and when others last played, in one scene or outside the scenes."""

    name: str  # empty outside the scenes
    channel_id: int | None  # None if the channel is gone
    last_at: datetime


def play_elsewhere(
    table: Table, viewer: Viewer, missed: Filter, covered: Collection[int]
) -> list[PlayElsewhere]:
    """Return the public scenes, other than those covered, with missed play. The latest is last."""
    earliest = (missed.until or table.next_number) - _ENTRIES_CHECKED
    wanted = Filter(after=max(missed.after, earliest), until=missed.until, is_public=True)
    last = {
        each.scene: (each, entry.made_at)
        for entry in table.record.last_of_each_scene(viewer, wanted, _PLAY)
        for each in entry.events
        if each.audience is Audience.PUBLIC
        and each.scene not in covered
        and not scenes.is_private_room(each.room_id)
    }
    names = {key: each.name for key, each in scenes.by_ids(table, last).items()}
    return [
        PlayElsewhere(
            names.get(key, ""),
            None if channels.is_unavailable(table, each.channel_id) else each.channel_id,
            made_at,
        )
        for key, (each, made_at) in last.items()
        if (key in names or key == scenes.NO_SCENE) and viewer.characters.isdisjoint(each.witnesses)
    ]
