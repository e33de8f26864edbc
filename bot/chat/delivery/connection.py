"""Holds the Discord client and the requests that all the delivery modules share."""

import asyncio
import io
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager
from dataclasses import replace
from typing import Any, TypeVar

import aiohttp
import discord

from bot.chat import sending
from bot.chat.delivery import failures
from bot.chat.delivery.picture_threads import PictureThreads
from bot.chat.delivery.rate_limit import RateLimiter
from bot.core import images
from bot.engine.post_queue import PostQueue, Receipt
from bot.locales.catalogue import Language
from bot.render.draft import draw
from bot.render.formatter import Formatter
from bot.table.listening import MessageOrigin
from bot.table.posts import Message, OutboxItem
from bot.table.uploads import KeptFile

log = logging.getLogger(__name__)
T = TypeVar("T")
_SECONDS_FOR_ONE_TRY = 60


class Connection:
    """The Discord client, post queue and rate limiter, with the requests that use them."""

    def __init__(
        self, client: discord.Client, post_queue: PostQueue, rate_limiter: RateLimiter
    ) -> None:
        self.client = client
        self.post_queue = post_queue
        self.rate_limiter = rate_limiter
        self.newcomers: dict[int, set[int]] = {}  # by private thread: users whom others added
        self._no_retry_session: aiohttp.ClientSession | None = None
        self.picture_threads = PictureThreads()

    @property
    def no_retry_session(self) -> aiohttp.ClientSession:
        """Return an HTTP session on which discord.py cannot retry a failed request.

        discord.py sends a request again after a 5xx or a reset, which could post a message twice.
        """
        if self._no_retry_session is None:
            self._no_retry_session = aiohttp.ClientSession(
                timeout=aiohttp.ClientTimeout(_SECONDS_FOR_ONE_TRY),
                trace_configs=[self.rate_limiter.tracing],
                middlewares=(_fail_without_retry,),
            )
        return self._no_retry_session

    async def close(self) -> None:
        if self._no_retry_session:
            await self._no_retry_session.close()

    def channel(self, channel_id: int) -> discord.PartialMessageable:
        """Return a channel to send to, without looking it up.

        An archived thread is not in the cache, but sending to it reopens it.
        """
        return self.client.get_partial_messageable(channel_id)

    def lacks(self, channel_id: int, permission: str) -> bool:
        """Return whether the cache shows that the bot lacks a permission in a channel.

        It spares a request that is bound to be refused. If the channel is not cached, it is False.
        """
        channel = self.client.get_channel(channel_id)
        if isinstance(channel, discord.Thread):
            channel = channel.parent
        if not isinstance(channel, discord.abc.GuildChannel) or not channel.guild.me:
            return False
        return not getattr(channel.permissions_for(channel.guild.me), permission)

    @asynccontextmanager
    async def deleting(self, message_id: int) -> AsyncIterator[None]:
        """Forget a message while the bot deletes it, so that its entry keeps its text.

        Otherwise the deletion would be taken for a user's. If it fails, the message is remembered
        again.
        """
        known = await self.post_queue.forget(message_id)
        try:
            yield
        except Exception as error:
            if known and failures.code_of(error) != failures.UNKNOWN_MESSAGE:
                await self.post_queue.remember(known)
            raise

    async def parent_of(self, channel_id: int) -> int | None:
        """Return the id of a thread's parent channel, or None if the channel is not a thread."""
        if channel := self.client.get_channel(channel_id):
            return getattr(channel, "parent_id", None)
        found: Any = await self.client.http.get_channel(channel_id)
        return int(found["parent_id"]) if "thread_metadata" in found else None

    async def files(self, campaign_id: int, kept: Sequence[KeptFile]) -> list[discord.File]:
        """Load stored files for upload, shrinking portraits and skipping any that are gone."""
        found = []
        for file in kept:
            if (content := await self.post_queue.content_of(campaign_id, file)) is None:
                continue
            name = file.name
            if file.is_portrait and (small := await asyncio.to_thread(images.portrait, content)):
                content, name = small.content, f"{name.rpartition('.')[0]}.{small.extension}"
            found.append(discord.File(io.BytesIO(content), name, description=file.alt_text or None))
        return found

    async def drawn(self, message: Message) -> list[discord.File]:
        """Draw the message's picture for upload. The list is empty if it has none.

        A fault in drawing is logged, and the message goes without its picture.
        """
        if (drawing := message.drawing) is None:
            return []
        try:
            async with self.picture_threads.borrowed() as run:
                contents = await self.post_queue.contents_of(message.campaign_id, drawing.sources)
                picture = await run(draw, drawing, contents)
        except Exception:
            log.exception("Could not draw a picture for campaign %d", message.campaign_id)
            return []
        content = io.BytesIO(picture.content)
        return [discord.File(content, picture.name, description=picture.alt_text)]

    async def with_optional_picture(
        self, channel_id: int, message: Message, request: Callable[[Message], Awaitable[T]]
    ) -> T:
        """Make a request with the message, or without its picture if Discord will not take that."""
        if message.drawing and not self.lacks(channel_id, "attach_files"):
            try:
                return await request(message)
            except discord.HTTPException as error:
                if not failures.may_be_due_to_a_file(error):
                    raise
        return await request(replace(message, drawing=None))

    async def arguments(self, message: Message) -> dict[str, Any]:
        """Return the arguments that send a message under the bot's own name, with its files."""
        kwargs = sending.arguments(message)
        if (webhook_post := message.card) and webhook_post.picture:
            link = await self.post_queue.link_to(message.campaign_id, webhook_post.picture)
            kwargs["embeds"][0].set_thumbnail(url=link)
        stored = await self.files(message.campaign_id, message.files)
        if files := stored + await self.drawn(message):
            kwargs["files"] = files
        return kwargs

    async def send(self, channel_id: int, item: OutboxItem, copy: str = "") -> Receipt:
        """Send a post under the bot's own name.

        `copy` is added to the nonce, to tell apart the copies of one post for different users.
        """
        message = item.post.message
        # With the same nonce, Discord drops a second copy sent within a few minutes.
        nonce: dict[str, Any] = {"nonce": f"post-{item.id}{copy}"} if item.id else {}

        async def request(shown: Message) -> discord.Message:
            return await self.channel(channel_id).send(**(await self.arguments(shown) | nonce))

        sent = await self.with_optional_picture(channel_id, message, request)
        return Receipt(
            channel_id, sent.id, MessageOrigin.BOT, portrait_links(message.files, sent), True
        )

    async def formatter_for(self, item: OutboxItem) -> Formatter:
        """Return a formatter in the language of the post's campaign, or else in English."""
        settings = await self.post_queue.settings_of(item)
        return Formatter(settings.language if settings else Language.ENGLISH)

    async def direct_channel(self, user_id: int) -> int:
        """Return the id of the bot's direct message channel with a user."""
        return (await self.client.create_dm(discord.Object(user_id))).id


def portrait_links(files: Sequence[KeptFile], sent: discord.Message) -> dict[str, str]:
    """Return the URL of each portrait that the message uploaded, by the file's digest.

    The signature is removed, because Discord renews an unsigned link by itself.
    """
    pairs = (
        zip(files, sent.attachments, strict=False) if len(files) == len(sent.attachments) else ()
    )
    return {
        file.digest: attachment.url.partition("?")[0]
        for file, attachment in pairs
        if file.is_portrait
    }


async def _fail_without_retry(
    request: aiohttp.ClientRequest, send: aiohttp.ClientHandlerType
) -> aiohttp.ClientResponse:
    """Turn a 5xx or a connection error into an exception that discord.py does not retry."""
    try:
        response = await send(request)
    except OSError as error:
        raise aiohttp.ClientError(type(error).__name__) from None
    if response.status >= 500:
        response.release()
        raise aiohttp.ClientError(response.status)
    return response
