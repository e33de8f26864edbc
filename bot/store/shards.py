"""Which campaigns are this process's to chase and to post for."""

from dataclasses import dataclass

from sqlalchemy import ColumnElement, true

from bot.store.models import CampaignRow

_IDS_IN_A_MILLISECOND = 1 << 22


@dataclass(frozen=True)
class Shards:
    """The gateway shards that a process owns, out of `count` in all."""

    ids: tuple[int, ...] = (0,)
    count: int = 1

    @property
    def own_campaign(self) -> ColumnElement[bool]:
        """Discord's own formula for the shard that hears from a server."""
        if len(self.ids) == self.count:
            return true()
        return (CampaignRow.guild_id // _IDS_IN_A_MILLISECOND % self.count).in_(self.ids)


UNSHARDED = Shards()
