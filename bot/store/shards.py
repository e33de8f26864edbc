"""Decides which campaigns this process runs alarms and sends posts for."""

from sqlalchemy import ColumnElement, true

from bot.core.value import Value
from bot.store.models import CAMPAIGNS

_IDS_IN_A_MILLISECOND = 1 << 22


class Shards(Value):
    """Lists the gateway shards that a process owns, out of `count` in all."""

    ids: tuple[int, ...] = (0,)
    count: int = 1

    @property
    def own_campaign(self) -> ColumnElement[bool]:
        """Return the condition that a campaign is on these shards, by Discord's formula."""
        if len(self.ids) == self.count:
            return true()
        return (CAMPAIGNS.c.guild_id // _IDS_IN_A_MILLISECOND % self.count).in_(self.ids)


UNSHARDED = Shards()
