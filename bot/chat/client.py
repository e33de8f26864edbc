"""Defines the bot's Discord client and the permissions that its invitation asks for."""

import asyncio
import hashlib
import logging
import re
from collections.abc import Awaitable
from typing import Any

import discord
from pydantic_core import to_json

from bot.chat.command_tree import Tree, context_menus, manifest
from bot.chat.delivery import threads
from bot.chat.delivery.rate_limit import RateLimiter
from bot.chat.delivery.scheduler import Scheduler
from bot.chat.interactions import controls, replies
from bot.chat.interactions.admission import Admission
from bot.chat.interactions.services import Interaction, Services
from bot.chat.listener import Listener
from bot.engine.post_queue import PostQueue
from bot.engine.referee import Referee
from bot.store.database import Database
from bot.table.custom_ids import PATTERN
from bot.table.posts import Outcome

log = logging.getLogger(__name__)
_ENTRY_POINT, _ENTRY_POINT_MISSING = 4, 50240  # a command type and an error code

PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    read_message_history=True,
    embed_links=True,
    attach_files=True,
    pin_messages=True,
)
# Each of these enables one feature, and the rest of the bot works without it.
OPTIONAL_PERMISSIONS = discord.Permissions(
    manage_webhooks=True,
    manage_messages=True,
    create_public_threads=True,
    create_private_threads=True,
    manage_threads=True,
)


def invite_url(client: discord.Client) -> str:
    asked = PERMISSIONS | OPTIONAL_PERMISSIONS
    return discord.utils.oauth_url(client.application_id or 0, permissions=asked)


class Cronista(Services):
    """The Discord client, which syncs the slash commands and routes gateway events."""

    def __init__(
        self,
        database: Database,
        referee: Referee,
        post_queue: PostQueue,
        admission: Admission,
        rate_limiter: RateLimiter,
    ) -> None:
        super().__init__(referee, post_queue, admission, rate_limiter, database.shards)
        self.database = database
        self.listener = Listener(referee.gateway_events, self.sender, database.shards.ids)
        self.scheduler = Scheduler(referee.alarms, self.sender, self.listener)
        self.tree = Tree(self, referee.installed)
        self._catching_up: set[asyncio.Task[None]] = set()

    async def sync_commands(self, even_unchanged: bool = False) -> None:
        """Register the commands with Discord, if they have changed since the last sync.

        Discord limits how often commands may be synced. `even_unchanged` syncs them regardless.
        """
        payload: Any = [*manifest(self.tree), *context_menus(self.tree)]
        digest = hashlib.sha256(to_json([self.application_id, payload])).hexdigest()
        if digest == await self.referee.synced.digest() and not even_unchanged:
            return
        answer = await self._upsert_commands(payload)
        await self.referee.synced.note(digest, {each["name"]: int(each["id"]) for each in answer})
        log.info("Synced %d commands", len(payload))

    async def _upsert_commands(self, payload: Any) -> Any:
        """Overwrite the bot's global commands, and return Discord's list of them.

        With Activities enabled, Discord refuses a sync that leaves out its Entry Point command, so
        that command is fetched and sent with the others.
        """
        application_id = self.application_id or 0
        try:
            return await self.http.bulk_upsert_global_commands(application_id, payload)
        except discord.HTTPException as error:
            if error.code != _ENTRY_POINT_MISSING:
                raise
        known: Any = await self.http.get_global_commands(application_id)
        kept = [each for each in known if each["type"] == _ENTRY_POINT]
        return await self.http.bulk_upsert_global_commands(application_id, [*payload, *kept])

    @property
    def is_connected(self) -> bool:
        return not self.listener.shards_away

    async def on_shard_connect(self, shard_id: int) -> None:
        """Catch up with what the shard missed, and deliver all that has come due."""
        self.listener.begin_session(shard_id)
        catching_up = asyncio.create_task(self.scheduler.tick())
        self._catching_up.add(catching_up)
        catching_up.add_done_callback(self._catching_up.discard)
        await catching_up

    async def close(self) -> None:
        """Stop catching up, which would go on making requests, and then disconnect."""
        for task in self._catching_up:
            task.cancel()
        await super().close()

    async def on_shard_resumed(self, shard_id: int) -> None:
        self.listener.shards_away.discard(shard_id)

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self.listener.shards_away.add(shard_id)

    async def on_guild_available(self, guild: discord.Guild) -> None:
        await self.listener.find_threads(guild)
        for thread in guild.threads:  # any may have been locked or unlocked meanwhile
            if thread.owner_id == self.application_id or self.referee.gateway_events.may_matter(
                thread.id, thread.parent_id
            ):
                await self._record_thread_lock(thread.id, thread.parent_id, thread.locked)

    async def on_raw_thread_update(self, event: discord.RawThreadUpdateEvent) -> None:
        is_locked = event.data["thread_metadata"].get("locked", False)
        await self._record_thread_lock(event.thread_id, event.parent_id, is_locked)

    async def _record_thread_lock(self, thread_id: int, parent_id: int, is_locked: bool) -> None:
        await self._deliver_outcome(
            self.referee.gateway_events.thread_locked(thread_id, is_locked, parent_id=parent_id)
        )

    async def on_interaction(self, interaction: Interaction) -> None:
        custom_id = replies.data_of(interaction).get("custom_id", "")
        # discord.py's own views would leave unanswered a button that was just taken off its post.
        if re.fullmatch(PATTERN, custom_id):
            await controls.dispatch(interaction, custom_id)

    async def on_message(self, message: discord.Message) -> None:
        threads.note_arrival(self.sender.connection, message)
        await self.listener.hear(message)

    async def on_raw_message_edit(self, event: discord.RawMessageUpdateEvent) -> None:
        await self.listener.process_edit(event.message)

    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        await self._deliver_outcome(
            self.referee.gateway_events.deleted(event.channel_id, {event.message_id})
        )

    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        await self._deliver_outcome(
            self.referee.gateway_events.deleted(event.channel_id, event.message_ids)
        )

    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._deliver_outcome(
            self.referee.gateway_events.channel_gone(event.thread_id, event.parent_id)
        )

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        self.sender.webhooks.forget(channel.id)
        await self._deliver_outcome(self.referee.gateway_events.channel_gone(channel.id))

    async def _deliver_outcome(self, work: Awaitable[Outcome]) -> None:
        """Wait for a gateway event to be saved, and deliver the resulting posts."""
        await self.sender.deliver((await work).items)
