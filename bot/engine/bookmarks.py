"""Keeping a bookmark in each channel whose ordinary messages matter to a campaign."""

from datetime import UTC, datetime, timedelta
from itertools import chain

from bot.store.bookmarks import Bookmark
from bot.store.database import UnitOfWork
from bot.table import channels, listening
from bot.table.state import ONLY, Settings
from bot.table.table import Table

_DISCORDS_FIRST_DAY = datetime(2015, 1, 1, tzinfo=UTC)


def follow(unit: UnitOfWork, table: Table) -> None:
    listened, with_threads = wanted = _wanted(table)
    if wanted == _wanted(table.as_loaded()):
        return
    campaign_id, now = table.campaign.id, table.caller.cause or _id_at(table.now)
    marks = {each.channel_id: each for each in unit.bookmarks.of_campaign(campaign_id)}
    if not with_threads:  # else any of them may be a thread's
        unit.bookmarks.remove(marks.keys() - listened)
    for channel_id in listened | with_threads:
        mark = marks.get(channel_id) or Bookmark(channel_id, campaign_id, now)
        since = (mark.threads_since or now) if channel_id in with_threads else None
        if channel_id not in marks or since != mark.threads_since:
            unit.bookmarks.put(mark._replace(threads_since=since))


def _wanted(table: Table) -> tuple[set[int], set[int]]:
    """The channels that matter alone, and those that do with all their threads."""
    if table.documents.get(Settings, ONLY) is None:
        return set(), set()
    asked = chain(*listening.LISTENED_IN.run(table))
    return (
        {each for each in asked if not channels.is_out_of_reach(table, each)},
        set(channels.linked(table) if listening.keeps_messages(table) else ()),
    )


def _id_at(moment: datetime) -> int:
    return (moment - _DISCORDS_FIRST_DAY) // timedelta(milliseconds=1) << 22
