"""Making threads, and letting people in and out of private ones."""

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


async def make(connection: Connection, parent_id: int, name: str, private: bool) -> int:
    is_news = getattr(connection.client.get_channel(parent_id), "type", None) is _NEWS
    made = await connection.client.http.start_thread_without_message(
        parent_id,
        name=name[:_NAME_LENGTH],
        auto_archive_duration=_MINUTES_IN_A_WEEK,
        type=_PRIVATE if private else _IN_ANNOUNCEMENTS if is_news else _PUBLIC,
        invitable=not private,
    )
    return int(made["id"])


async def make_post(connection: Connection, forum_id: int, name: str, tags: Sequence[int]) -> int:
    """A forum's post must begin with a message, which is its name again."""
    payload = {
        "name": name[:_NAME_LENGTH],
        "auto_archive_duration": _MINUTES_IN_A_WEEK,
        "applied_tags": list(map(str, tags)),
        "message": {"content": f"🎬 {escape(name)}", "allowed_mentions": {"parse": []}},
    }
    request = MultipartParameters(payload, None, None)
    made = await connection.client.http.start_thread_in_forum(forum_id, params=request)
    return int(made["id"])


async def archive(connection: Connection, thread_id: int) -> None:
    """It only tidies the list of threads, so a failure is of no account."""
    with suppress(*failures.UNREACHABLE):
        await connection.client.http.edit_channel(thread_id, archived=True)


async def discard(connection: Connection, thread_id: int) -> None:
    """Deleting takes Manage Threads, even for the bot's own."""
    try:
        await connection.client.http.delete_channel(thread_id)
    except failures.UNREACHABLE:
        await archive(connection, thread_id)


async def let_in(connection: Connection, thread_id: int, user_ids: Iterable[int]) -> list[int]:
    """Gives those who are in. Someone who has left the server, for one, is not."""
    return await _each(connection, thread_id, user_ids, connection.client.http.add_user_to_thread)


async def put_out(connection: Connection, thread_id: int, user_ids: Iterable[int]) -> list[int]:
    """Gives those who are out."""
    remove = connection.client.http.remove_user_from_thread
    return await _each(connection, thread_id, user_ids, remove, absent_will_do=True)


async def holds(connection: Connection, thread_id: int, user_id: int) -> bool:
    try:
        await connection.client.http.get_thread_member(thread_id, user_id)
    except discord.NotFound:
        return False
    return True


async def is_locked(connection: Connection, channel_id: int) -> bool:
    """An archived thread is in no cache, so Discord is asked about it."""
    if channel := connection.client.get_channel(channel_id):
        return isinstance(channel, discord.Thread) and channel.locked
    found: Any = await connection.client.http.get_channel(channel_id)
    return bool(found.get("thread_metadata", {}).get("locked"))


async def reopening(
    connection: Connection, thread_id: int, request: Callable[[], Awaitable[T]]
) -> T:
    """An archived thread refuses all but a new message."""
    try:
        return await request()
    except discord.HTTPException as error:
        if error.code != failures.THREAD_ARCHIVED:
            raise
    await connection.client.http.edit_channel(thread_id, archived=False)
    return await request()


async def _each(
    connection: Connection,
    thread_id: int,
    user_ids: Iterable[int],
    request: Callable[[int, int], Awaitable[None]],
    absent_will_do: bool = False,
) -> list[int]:
    done = []
    for user_id in user_ids:
        try:
            await reopening(connection, thread_id, partial(request, thread_id, user_id))
        except discord.HTTPException as error:
            if failures.judge(error) in (Failure.PASSING, Failure.CHANNEL_GONE):
                raise
            if not (absent_will_do and error.status == 404):
                continue
        done.append(user_id)
    return done


_MESSAGES_LOOKED_AT = 500
_LARGEST_COUNT = 50  # at which Discord stops counting a thread's members


async def clear(
    connection: Connection, item: OutboxItem, thread_id: int, members: Collection[int]
) -> bool:
    """Gives whether only those members are left. The GMs are told of anyone who was removed.

    Listing a thread's members takes a privileged intent, so they are counted first.
    """
    suspects = connection.newcomers.get(thread_id, set()) - {*members}
    if not suspects and await _has_no_extras(connection, thread_id, members):
        return True
    listed = await _listed(connection, thread_id)
    suspects = listed if listed is not None else suspects | await _traced(connection, thread_id)
    suspects -= {*members, connection.client.user.id if connection.client.user else 0}
    inside = [each for each in sorted(suspects) if await holds(connection, thread_id, each)]
    removed = await put_out(connection, thread_id, inside)
    if removed:
        details = {"users": mentions(removed), "thread": channel_link(thread_id)}
        await failure_notices.notify_gms(connection, item, "intruder-removed", **details)
    if removed != inside:
        return False
    connection.newcomers.pop(thread_id, None)
    return listed is not None or await _has_no_extras(connection, thread_id, members)


def note_arrival(connection: Connection, message: discord.Message) -> None:
    """Remembers whom a mention has brought in, since a count misses one who replaces another."""
    channel = message.channel
    is_private = isinstance(channel, discord.Thread) and channel.is_private()
    if is_private and message.type is discord.MessageType.recipient_add:
        is_own_doing = message.author == connection.client.user
        for user in () if is_own_doing else message.mentions:
            connection.newcomers.setdefault(channel.id, set()).add(user.id)


async def _has_no_extras(connection: Connection, thread_id: int, members: Collection[int]) -> bool:
    thread: Any = await connection.client.http.get_channel(thread_id)
    count: int = thread.get("member_count", 0)
    return count <= len(members) + 1 and count < _LARGEST_COUNT  # with the bot


async def _listed(connection: Connection, thread_id: int) -> set[int] | None:
    """None if Discord will not say."""
    try:
        found = await connection.client.http.get_thread_members(thread_id)
    except discord.HTTPException as error:
        if not failures.is_lasting(error):
            raise
        return None
    return {int(each["user_id"]) for each in found}


async def _traced(connection: Connection, thread_id: int) -> set[int]:
    """Everyone who has written in it, or been mentioned or added there."""
    found: set[int] = set()
    with suppress(discord.Forbidden):
        async for message in connection.channel(thread_id).history(limit=_MESSAGES_LOOKED_AT):
            found.update(each.id for each in message.mentions)
            found.update([] if message.webhook_id else [message.author.id])
    return found
