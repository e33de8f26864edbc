"""What becomes of a post once it is decided: delivered, tried again, or given up."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from pydantic import TypeAdapter

from bot.core.stored import load
from bot.store.buttons import Carrier
from bot.store.database import Database, Unit
from bot.store.lines import Line as Line
from bot.store.messages import Origin, Shown
from bot.table.documents import Documents, Loaded
from bot.table.posts import Control, Parcel, Post
from bot.table.state import ONLY, Settings
from bot.table.uploads import KeptFile

# A post belongs to whoever is delivering it for this long. If they crash, it comes due again.
LEASE = timedelta(minutes=1)
_RETRY_MINUTES = (1, 2, 5, 15, 60, 180, 720, 1440)
_CONTROLS = TypeAdapter(tuple[Control, ...], config={"defer_build": True})


@dataclass(frozen=True)
class Receipt:
    """For a message that Discord has taken."""

    channel_id: int
    message_id: int | None
    origin: Origin = Origin.BOT
    links: Mapping[str, str] = field(default_factory=dict)  # to its files, by their digests
    by_own_right: bool = False  # as no answer or webhook, so the bot may post there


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
        return [Parcel(load(p.body, Post), p.id, p.campaign_id, p.attempts, True) for p in claimed]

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

    async def settle(self, parcel: Parcel, *receipts: Receipt) -> None:
        """It is done with. Its receipts say where it now stands."""
        post, campaign_id, post_id = parcel.post, parcel.campaign_id, parcel.id
        if post_id is None:
            return

        def work(unit: Unit) -> None:
            for each in receipts if unit.outbox.remove(post_id) else ():
                if each.by_own_right:
                    unit.outbox.unbar(each.channel_id)
                if each.message_id and post.message.lives_on:
                    controls = _CONTROLS.dump_python(post.message.controls, mode="json")
                    carrier = Carrier(each.message_id, each.channel_id, controls)
                    unit.buttons(campaign_id).add_carrier(post_id, carrier)
                if post.number and each.message_id:
                    unit.messages.add(_shown(parcel, post.number, each))
                    for digest, link in each.links.items():
                        unit.files(campaign_id).set_link(digest, link, each.message_id)

        await self._database.write(work)

    async def bar(self, parcel: Parcel) -> bool:
        """True if its channel had taken posts until now."""
        place = (parcel.campaign_id, parcel.post.channel_id)
        return await self._database.write(
            lambda unit: unit.campaigns.get(place[0]) is not None and unit.outbox.bar(*place)
        )

    async def shown(self, parcel: Parcel) -> list[Shown]:
        """The messages of its entry."""
        entry = (parcel.campaign_id, [parcel.post.number or 0])
        return await self._database.read(lambda unit: unit.messages.of_entries(*entry))

    async def is_ahead_of_its_post(self, edit: Parcel) -> bool:
        """True while the post that it is to retouch has yet to be sent."""
        retouch, number = edit.post.retouch, edit.post.number

        def work(unit: Unit) -> bool:
            if retouch and retouch.post_id:
                return unit.outbox.holds(retouch.post_id)
            waiting = (load(body, Post) for _, body in unit.people.posts(edit.campaign_id))
            return any(each.number == number and not each.retouch for each in waiting)

        return await self._database.read(work)

    async def controls_left(self, edit: Parcel) -> list[tuple[int, int, tuple[Control, ...]]]:
        """Each channel and message of the post to retouch, with those that are alive by now."""
        post_id = edit.post.retouch.post_id if edit.post.retouch else 0

        def work(unit: Unit) -> list[tuple[int, int, tuple[Control, ...]]]:
            buttons = unit.buttons(edit.campaign_id)
            still_open = buttons.still_open(post_id)
            return [
                (each.channel_id, each.message_id, _alive(each, still_open))
                for each in buttons.carriers(post_id)
            ]

        return await self._database.read(work)

    async def forget(self, message_id: int) -> None:
        await self._database.write(lambda unit: unit.messages.forget([message_id]))

    async def known_among(self, message_ids: Collection[int]) -> set[int]:
        found = await self._database.read(lambda unit: unit.messages.among(message_ids))
        return {each.id for each in found}

    async def content_of(self, campaign_id: int, file: KeptFile) -> bytes | None:
        return await self._database.read(lambda unit: unit.files(campaign_id).content(file.digest))

    async def link_to(self, campaign_id: int, file: KeptFile) -> str | None:
        return await self._database.read(lambda unit: unit.files(campaign_id).link(file.digest))

    async def line_of(self, campaign_id: int, user_id: int) -> Line | None:
        return await self._database.read(lambda unit: unit.lines(campaign_id).of(user_id))

    async def set_line(self, campaign_id: int, user_id: int, line: Line | None) -> None:
        await self._database.write(lambda unit: unit.lines(campaign_id).set(user_id, line))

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


def _alive(carrier: Carrier, still_open: set[str]) -> tuple[Control, ...]:
    controls = _CONTROLS.validate_python(carrier.controls)
    return tuple(c for c in controls if not c.lives_on or still_open.intersection(c.lives_on))


def _shown(parcel: Parcel, number: int, receipt: Receipt) -> Shown:
    card, line = parcel.post.message.card, parcel.post.line
    return Shown(
        receipt.message_id or 0,
        parcel.campaign_id,
        number,
        receipt.channel_id,
        receipt.origin,
        card.part if card else None,
        card.page if card else None,
        line.user_id if line else None,
    )
