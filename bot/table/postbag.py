"""What becomes of a post once it is decided: delivered, tried again, or given up."""

from collections.abc import Callable
from datetime import datetime, timedelta

from bot.core.stored import load
from bot.store.database import Database
from bot.table.posts import Parcel, Post
from bot.table.state import ONLY, Settings

# A post belongs to whoever is delivering it for this long. If they crash, it comes due again.
LEASE = timedelta(minutes=1)
_RETRY_MINUTES = (1, 2, 5, 15, 60, 180, 720, 1440)


class Postbag:
    def __init__(self, database: Database, now: Callable[[], datetime]) -> None:
        self._database = database
        self._now = now

    async def claim_due(self) -> list[Parcel]:
        now = self._now()
        due = await self.next_due()
        if due is None or due > now:
            return []
        async with self._database.writing() as unit:
            claimed = await unit.outbox.claim(now, until=now + LEASE)
        return [Parcel(load(p.body, Post), p.id, p.campaign_id, p.attempts) for p in claimed]

    async def release_all(self) -> None:
        """At a start nobody is delivering anything, so no lease need be waited out."""
        async with self._database.writing() as unit:
            await unit.outbox.make_due(self._now())

    async def settings_of(self, parcel: Parcel) -> Settings | None:
        async with self._database.reading() as unit:
            found = await unit.campaigns.document(parcel.campaign_id, Settings.tag, ONLY)
        return load(found, Settings) if found else None

    async def next_due(self) -> datetime | None:
        async with self._database.reading() as unit:
            return await unit.outbox.next_due()

    async def is_wanted(self, parcel: Parcel) -> bool:
        """False once it has been delivered, or a newer tracker has replaced it."""
        async with self._database.reading() as unit:
            return parcel.id is None or await unit.outbox.holds(parcel.id)

    async def settle(self, parcel: Parcel) -> None:
        if parcel.id is not None:
            async with self._database.writing() as unit:
                await unit.outbox.remove(parcel.id)

    async def try_later(self, parcel: Parcel) -> bool:
        """False if it has been tried often enough, and is given up."""
        if parcel.id is None or parcel.attempts >= len(_RETRY_MINUTES):
            await self.settle(parcel)
            return False
        wait = timedelta(minutes=_RETRY_MINUTES[parcel.attempts])
        async with self._database.writing() as unit:
            await unit.outbox.postpone(parcel.id, self._now() + wait)
        return True

    async def tracker_message(self, channel_id: int) -> int | None:
        async with self._database.reading() as unit:
            found = await unit.outbox.tracker(channel_id)
        return found[1] if found else None

    async def set_tracker_message(self, parcel: Parcel, message_id: int | None) -> None:
        async with self._database.writing() as unit:
            await unit.outbox.set_tracker(parcel.campaign_id, parcel.post.channel_id, message_id)
