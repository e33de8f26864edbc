"""Works out which earlier posts a commit has outdated, in their buttons or their text."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from datetime import UTC, datetime, time, timedelta

from bot.core.stored import dump, load
from bot.store.buttons import TiedPost
from bot.store.database import UnitOfWork
from bot.table import scenes
from bot.table.audiences import AddressedEvent, Audience
from bot.table.posts import Message, OutboxItem, Post, PostUpdate, Revision
from bot.table.table import Table


def record_ties(unit: UnitOfWork, items: Iterable[OutboxItem]) -> None:
    """Record what the buttons of each queued post are tied to.

    This is done before the posts are sent, since their buttons may have expired by then.
    """
    for item in items:
        post = item.post
        if item.id and (keys := post.message.lives_on):
            tied = TiedPost(item.id, None if post.line else post.channel_id)
            unit.buttons(item.campaign_id).tie(tied, post.number, keys)


def edits_needed(
    unit: UnitOfWork, table: Table, number: int, ended: set[str], begun: set[str]
) -> Iterator[tuple[Post, datetime | None]]:
    """Update the buttons' ties, and yield an edit for each post that the commit has outdated.

    Each comes with the time before which it must not be made, or None. Most commits outdate
    nothing, and run no query here.
    """
    buttons, undone = unit.buttons(table.campaign.id), table.record.newly_undone
    outdated = buttons.end(ended, number) if ended else set()
    if undone:
        outdated |= buttons.end_entries(undone) | buttons.revive(begun, since=min(undone))
    for post_id, channel_id in sorted(outdated):
        post = Post(channel_id or 0, Message(""), retouch=PostUpdate(post_id))
        yield post, None if _is_seen_from(table, channel_id) else _midnight_after(table.now)
    withdrawn = table.record.newly_withdrawn
    for each in dict.fromkeys((*undone, *withdrawn)):
        update = PostUpdate(removes_words=each in withdrawn)
        yield Post(table.caller.channel_id, Message(""), number=each, retouch=update), None


def _is_seen_from(table: Table, channel_id: int | None) -> bool:
    """Return whether the channel's readers can see what was done. None is a private line.

    If they cannot, removing a button at once would reveal that something was done in secret.
    """

    def is_seen(addressed: AddressedEvent) -> bool:
        if addressed.audience is not Audience.PUBLIC:
            return addressed.audience is Audience.PRIVATE and channel_id is None
        scene = scenes.of_channel(table, addressed.channel_id)
        return channel_id in (addressed.channel_id, None) or not (scene and scene.private)

    acts = [each for each in table.events if each.event.numbered]
    return not acts or any(map(is_seen, acts))


def _midnight_after(now: datetime) -> datetime:
    return datetime.combine(now.astimezone(UTC).date() + timedelta(days=1), time(), UTC)


def queued_posts(unit: UnitOfWork, campaign_id: int) -> dict[int, Post]:
    """Return the campaign's posts in the outbox, by their ids."""
    return {post_id: load(body, Post) for post_id, body in unit.people.posts(campaign_id)}


def revise_queued_posts(unit: UnitOfWork, table: Table, outgoing: Iterable[Post]) -> None:
    """Apply the commit's revisions and withdrawals to the posts that are still in the outbox."""
    revisions = [post.revised for post in outgoing if post.revised]
    withdrawn = table.record.newly_withdrawn
    waiting = queued_posts(unit, table.campaign.id) if revisions or withdrawn else {}
    for post_id, post in waiting.items():
        if post.number in withdrawn and not (post.retouch or post.revised):
            unit.outbox.remove(post_id)
    for revision in revisions:
        _revise(unit, waiting, revision)


def _revise(unit: UnitOfWork, waiting: dict[int, Post], revision: Revision) -> None:
    """Rewrite the waiting pages of a revised post, and remove those that it no longer has."""
    pages = [
        (post_id, post, card)
        for post_id, post in waiting.items()
        if (card := post.message.card)
        and (post.number, card.part) == (revision.number, revision.part)
    ]
    for post_id, post, card in pages:
        if new := revision.webhook_post_for(card.page, max(each.page for *_, each in pages)):
            message = replace(post.message, card=new, files=post.message.files if new.text else ())
            unit.people.rewrite_post(post_id, dump(replace(post, message=message)))
        else:
            unit.outbox.remove(post_id)
