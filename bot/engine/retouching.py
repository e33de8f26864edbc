"""Deciding which earlier posts a commit has outdated: their buttons, or all that they say."""

from collections.abc import Iterable, Iterator
from datetime import UTC, datetime, time, timedelta

from bot.store.buttons import TiedPost
from bot.store.database import Unit
from bot.table import scenes
from bot.table.audiences import AddressedEvent, Audience
from bot.table.posts import Message, Parcel, Post, Retouch
from bot.table.table import Table


def note_ties(unit: Unit, parcels: Iterable[Parcel]) -> None:
    """Before they are sent, since their buttons may be dead by then."""
    for parcel in parcels:
        post = parcel.post
        if parcel.id and (things := post.message.lives_on):
            tied = TiedPost(parcel.id, None if post.line else post.channel_id)
            unit.buttons(parcel.campaign_id).tie(tied, post.number, things)


def called_for(
    unit: Unit, table: Table, number: int, ended: set[str], begun: set[str]
) -> Iterator[tuple[Post, datetime | None]]:
    """Each edit, with when it may be made if not at once. Mostly there is none, and no query."""
    buttons, undone = unit.buttons(table.campaign.id), table.record.newly_undone
    outdated = buttons.end(ended, number) if ended else set()
    if undone:
        outdated |= buttons.end_entries(undone) | buttons.revive(begun, since=min(undone))
    for post_id, channel_id in sorted(outdated):
        post = Post(channel_id or 0, Message(""), retouch=Retouch(post_id))
        yield post, None if _is_seen_from(table, channel_id) else _midnight_after(table.now)
    withdrawn = table.record.newly_withdrawn
    for each in dict.fromkeys((*undone, *withdrawn)):
        retouch = Retouch(removes_words=each in withdrawn)
        yield Post(table.caller.channel_id, Message(""), number=each, retouch=retouch), None


def _is_seen_from(table: Table, channel_id: int | None) -> bool:
    """If not, a button that went at once would show that something was done in secret."""

    def is_seen(told: AddressedEvent) -> bool:
        if told.audience is not Audience.PUBLIC:
            return told.audience is Audience.PRIVATE and channel_id is None
        scene = scenes.of_channel(table, told.channel_id)
        return channel_id in (told.channel_id, None) or not (scene and scene.private)

    acts = [each for each in table.told if each.event.numbered]
    return not acts or any(map(is_seen, acts))


def _midnight_after(now: datetime) -> datetime:
    return datetime.combine(now.astimezone(UTC).date() + timedelta(days=1), time(), UTC)
