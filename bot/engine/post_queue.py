"""What becomes of a post once it is decided: delivered, tried again, or given up."""

from collections.abc import Callable
from datetime import datetime, timedelta

from bot.core.stored import load
from bot.store.database import Database
from bot.table.documents import Documents, Loaded
from bot.table.posts import Parcel, Post
from bot.table.state import ONLY, Settings

# A post belongs to whoever is delivering it for this long. If they crash, it comes due again.
LEASE = timedelta(minutes=1)
_RETRY_MINUTES = (1, 2, 5, 15, 60, 180, 720, 1440)


class PostQueue:
    def __init__(self, database: Database, now: Callable[[], datetime]) -> None:
        self._database = database
        self._now = now

    async def claim_due(self) -> list[Parcel]:
        now = self._now()
        due = await self.next_due()
        if due is None or due > now:
            return []
        claimed = await self._database.write(lambda unit: unit.outbox.claim(now, now + LEASE))
        return [Parcel(load(p.body, Post), p.id, p.campaign_id, p.attempts) for p in claimed]

    async def release_all(self) -> None:
        """At a start nobody is delivering anything, so no lease need be waited out."""
        await self._database.write(lambda unit: unit.outbox.make_due(self._now()))

    async def settings_of(self, parcel: Parcel) -> Settings | None:
        loaded = await self._database.read(lambda unit: Loaded(unit.shelf(parcel.campaign_id)))
        return Documents(loaded).get(Settings, ONLY)

    async def next_due(self) -> datetime | None:
        return await self._database.read(lambda unit: unit.outbox.next_due())

    async def is_wanted(self, parcel: Parcel) -> bool:
        """False once it has been delivered, or a newer tracker has replaced it."""
        post_id = parcel.id
        return post_id is None or await self._database.read(lambda unit: unit.outbox.holds(post_id))

    async def settle(self, parcel: Parcel) -> None:
        if (post_id := parcel.id) is not None:
            await self._database.write(lambda unit: unit.outbox.remove(post_id))

    async def try_later(self, parcel: Parcel) -> bool:
        """False if it has been tried often enough, and is given up."""
        if (post_id := parcel.id) is None or parcel.attempts >= len(_RETRY_MINUTES):
            await self.settle(parcel)
            return False
        until = self._now() + timedelta(minutes=_RETRY_MINUTES[parcel.attempts])
        await self._database.write(lambda unit: unit.outbox.postpone(post_id, until))
        return True

    async def tracker_message(self, channel_id: int) -> int | None:
        found = await self._database.read(lambda unit: unit.outbox.tracker(channel_id))
        return found[1] if found else None

    async def set_tracker_message(self, parcel: Parcel, message_id: int | None) -> None:
        place = (parcel.campaign_id, parcel.post.channel_id)
        await self._database.write(lambda unit: unit.outbox.set_tracker(*place, message_id))
