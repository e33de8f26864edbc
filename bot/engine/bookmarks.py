"""Keeps a bookmark in each channel whose ordinary messages matter to a campaign."""

from datetime import UTC, datetime, timedelta
from itertools import chain

from bot.store.bookmarks import Bookmark
from bot.store.database import UnitOfWork
from bot.table import channels, listening
from bot.table.state import ONLY, Settings
from bot.table.table import Table

_DISCORD_EPOCH = datetime(2015, 1, 1, tzinfo=UTC)


def update(unit: UnitOfWork, table: Table) -> None:
    """Add, update and remove the campaign's bookmarks, if the channels that matter have changed."""
    listened, with_threads = wanted = _channels_to_read(table)
    if wanted == _channels_to_read(table.as_loaded()):
        return
    campaign_id, current_id = table.campaign.id, table.caller.cause or _snowflake_at(table.now)
    marks = {each.channel_id: each for each in unit.bookmarks.of_campaign(campaign_id)}
    if not with_threads:  # otherwise any of the others may be a thread's bookmark
        unit.bookmarks.remove(marks.keys() - listened)
    for channel_id in listened | with_threads:
        mark = marks.get(channel_id) or Bookmark(channel_id, campaign_id, current_id)
        since = (mark.threads_since or current_id) if channel_id in with_threads else None
        if channel_id not in marks or since != mark.threads_since:
            unit.bookmarks.put(mark._replace(threads_since=since))


def _channels_to_read(table: Table) -> tuple[set[int], set[int]]:
    """Return the channels that matter alone, and those that matter with all their threads."""
    if table.documents.get(Settings, ONLY) is None:
        return set(), set()
    asked = chain(*listening.WATCHED_CHANNELS.run(table))
    return (
        {each for each in asked if not channels.is_unavailable(table, each)},
        set(channels.linked(table) if listening.keeps_messages(table) else ()),
    )


def _snowflake_at(moment: datetime) -> int:
    """Return the lowest Discord id that could be made at that moment."""
    return (moment - _DISCORD_EPOCH) // timedelta(milliseconds=1) << 22
