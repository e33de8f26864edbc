"""Creates, archives and deletes threads, and controls who is in the private ones."""

from collections.abc import Awaitable, Callable, Collection, Iterable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, Final, TypeVar

import discord
from discord.http import MultipartParameters

from bot.chat.delivery import failure_notices, failures
from bot.chat.delivery.connection import Connection
from bot.chat.delivery.failures import Failure
from bot.render.formatter import channel_link, escape, mentions
from bot.table.posts import OutboxItem

T = TypeVar("T")
_NAME_LENGTH = 100
_NEWS = discord.ChannelType.news
_IN_ANNOUNCEMENTS: Final = 10
_PUBLIC: Final = 11
_PRIVATE: Final = 12
_MINUTES_IN_A_WEEK: Final = 10_080


async def create(connection: Connection, parent_id: int, name: str, private: bool) -> int:
    """Create a thread in a text or announcement channel, and return its id."""
    is_news = getattr(connection.client.get_channel(parent_id), "type", None) is _NEWS
    created = await connection.client.http.start_thread_without_message(
        parent_id,
        name=name[:_NAME_LENGTH],
        auto_archive_duration=_MINUTES_IN_A_WEEK,
        type=_PRIVATE if private else _IN_ANNOUNCEMENTS if is_news else _PUBLIC,
        invitable=not private,
    )
    return int(created["id"])


async def create_forum_post(
    connection: Connection, forum_id: int, name: str, tags: Sequence[int]
) -> int:
    """Create a forum post, and return its id. Its required first message repeats its name."""
    payload = {
        "name": name[:_NAME_LENGTH],
        "auto_archive_duration": _MINUTES_IN_A_WEEK,
        "applied_tags": list(map(str, tags)),
        "message": {"content": f"🎬 {escape(name)}", "allowed_mentions": {"parse": []}},
    }
    request = MultipartParameters(payload, None, None)
    created = await connection.client.http.start_thread_in_forum(forum_id, params=request)
    return int(created["id"])


async def archive(connection: Connection, thread_id: int) -> None:
    """Archive a thread, ignoring any failure, since it only tidies the list of threads."""
    with suppress(*failures.REQUEST_ERRORS):
        await connection.client.http.edit_channel(thread_id, archived=True)


async def discard(connection: Connection, thread_id: int) -> None:
    """Delete a thread, or archive it if that fails.

    Deleting needs Manage Threads, even for a thread that the bot created.
    """
    try:
        await connection.client.http.delete_channel(thread_id)
    except failures.REQUEST_ERRORS:
        await archive(connection, thread_id)


async def add_members(connection: Connection, thread_id: int, user_ids: Iterable[int]) -> list[int]:
    """Add users to a thread, and return those who were added.

    Anyone whom Discord refuses, such as a user who has left the server, is skipped.
    """
    return await _for_each_user(
        connection, thread_id, user_ids, connection.client.http.add_user_to_thread
    )


async def remove_members(
    connection: Connection, thread_id: int, user_ids: Iterable[int]
) -> list[int]:
    """Remove users from a thread, and return those who were removed or were not in it."""
    remove = connection.client.http.remove_user_from_thread
    return await _for_each_user(connection, thread_id, user_ids, remove, missing_ok=True)


async def has_member(connection: Connection, thread_id: int, user_id: int) -> bool:
    """Return whether the user is a member of the thread."""
    try:
        await connection.client.http.get_thread_member(thread_id, user_id)
    except discord.NotFound:
        return False
    return True


async def is_locked(connection: Connection, channel_id: int) -> bool:
    """Return whether the channel is a locked thread.

    An archived thread is not in the cache, so Discord is asked about it.
    """
    if channel := connection.client.get_channel(channel_id):
        return isinstance(channel, discord.Thread) and channel.locked
    found: Any = await connection.client.http.get_channel(channel_id)
    return bool(found.get("thread_metadata", {}).get("locked"))


async def retry_unarchived(
    connection: Connection, thread_id: int, request: Callable[[], Awaitable[T]]
) -> T:
    """Make a request, and if it fails because the thread is archived, unarchive it and retry.

    An archived thread refuses everything but a new message.
    """
    try:
        return await request()
    except discord.HTTPException as error:
        if error.code != failures.THREAD_ARCHIVED:
            raise
    await connection.client.http.edit_channel(thread_id, archived=False)
    return await request()


async def _for_each_user(
    connection: Connection,
    thread_id: int,
    user_ids: Iterable[int],
    request: Callable[[int, int], Awaitable[None]],
    missing_ok: bool = False,
) -> list[int]:
    """Make a membership request for each user, and return those for whom it succeeded."""
    done = []
    for user_id in user_ids:
        try:
            await retry_unarchived(connection, thread_id, partial(request, thread_id, user_id))
        except discord.HTTPException as error:
            if failures.classify(error) in (Failure.TEMPORARY, Failure.CHANNEL_GONE):
                raise
            if not (missing_ok and error.status == 404):
                continue
        done.append(user_id)
    return done


_MESSAGES_LOOKED_AT = 500
_LARGEST_COUNT = 50  # at which Discord stops counting a thread's members


async def remove_outsiders(
    connection: Connection, item: OutboxItem, thread_id: int, members: Collection[int]
) -> bool:
    """Remove everyone but `members` and the bot from a thread, and return whether that worked.

    The GMs are told of anyone who was removed. Listing a thread's members needs a privileged
    intent, so they are counted first.
    """
    suspects = connection.newcomers.get(thread_id, set()) - {*members}
    if not suspects and await _has_no_extras(connection, thread_id, members):
        return True
    listed = await _list_members(connection, thread_id)
    suspects = (
        listed if listed is not None else suspects | await _users_in_history(connection, thread_id)
    )
    suspects -= {*members, connection.client.user.id if connection.client.user else 0}
    inside = [each for each in sorted(suspects) if await has_member(connection, thread_id, each)]
    removed = await remove_members(connection, thread_id, inside)
    if removed:
        details = {"users": mentions(removed), "thread": channel_link(thread_id)}
        await failure_notices.notify_gms(connection, item, "intruder-removed", **details)
    if removed != inside:
        return False
    connection.newcomers.pop(thread_id, None)
    return listed is not None or await _has_no_extras(connection, thread_id, members)


def note_arrival(connection: Connection, message: discord.Message) -> None:
    """Remember the users whom someone else has added to a private thread.

    The member count alone would miss an outsider who arrives as a member leaves.
    """
    channel = message.channel
    is_private = isinstance(channel, discord.Thread) and channel.is_private()
    if is_private and message.type is discord.MessageType.recipient_add:
        added_by_bot = message.author == connection.client.user
        for user in () if added_by_bot else message.mentions:
            connection.newcomers.setdefault(channel.id, set()).add(user.id)


async def _has_no_extras(connection: Connection, thread_id: int, members: Collection[int]) -> bool:
    """Return whether the thread's member count leaves no room for an outsider."""
    thread: Any = await connection.client.http.get_channel(thread_id)
    count: int = thread.get("member_count", 0)
    return count <= len(members) + 1 and count < _LARGEST_COUNT  # the 1 is the bot


async def _list_members(connection: Connection, thread_id: int) -> set[int] | None:
    """Return the ids of the thread's members, or None if Discord refuses to list them."""
    try:
        found = await connection.client.http.get_thread_members(thread_id)
    except discord.HTTPException as error:
        if not failures.is_permanent(error):
            raise
        return None
    return {int(each["user_id"]) for each in found}


async def _users_in_history(connection: Connection, thread_id: int) -> set[int]:
    """Return the users who wrote, or were mentioned or added, in the thread's latest messages."""
    found: set[int] = set()
    with suppress(discord.Forbidden):
        async for message in connection.channel(thread_id).history(limit=_MESSAGES_LOOKED_AT):
            found.update(each.id for each in message.mentions)
            found.update([] if message.webhook_id else [message.author.id])
    return found
