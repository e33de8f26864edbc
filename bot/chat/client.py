"""The Discord client: it wires events to the referee."""

import hashlib
import json
import logging
import re
from typing import Any

import discord

from bot.chat.delivery.pacer import Pacer
from bot.chat.delivery.scheduler import Scheduler
from bot.chat.interactions import controls, replies
from bot.chat.interactions.admission import Admission
from bot.chat.interactions.handlers import MessageListener
from bot.chat.interactions.services import Interaction, Services
from bot.chat.manifest import manifest
from bot.chat.tree import Tree
from bot.engine.post_queue import PostQueue
from bot.engine.referee import Referee
from bot.render.actions import PATTERN
from bot.store.database import Database
from bot.table.caller import Caller

log = logging.getLogger(__name__)
PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    read_message_history=True,
    embed_links=True,
    attach_files=True,
    pin_messages=True,
)
_SYNCED = "synced-commands"
_WRITTEN_BY_HAND = (discord.MessageType.default, discord.MessageType.reply)


def invite_url(client: discord.Client) -> str:
    return discord.utils.oauth_url(client.application_id or 0, permissions=PERMISSIONS)


class Cronista(Services):
    def __init__(
        self,
        database: Database,
        referee: Referee,
        post_queue: PostQueue,
        admission: Admission,
        pacer: Pacer,
    ) -> None:
        super().__init__(referee, post_queue, admission, pacer, database.shards)
        self.database = database
        self._shards_away = set(database.shards.ids)
        self.scheduler = Scheduler(referee.alarms, self.sender)
        self.tree = Tree(self, referee.installed)
        self._message_listeners = referee.installed.offered(MessageListener)
        self.add_dynamic_items(controls.AnyControl)

    async def sync_commands(self, even_unchanged: bool = False) -> None:
        """Discord limits how often commands may be synced, so unchanged ones are left alone."""
        payload: Any = manifest(self.tree)
        digest = hashlib.sha256(json.dumps([self.application_id, payload]).encode()).hexdigest()
        synced = await self.database.read(lambda unit: unit.fact(_SYNCED))
        if synced == digest and not even_unchanged:
            return
        await self.http.bulk_upsert_global_commands(self.application_id or 0, payload)
        await self.database.write(lambda unit: unit.remember(_SYNCED, digest))
        log.info("Synced %d commands", len(payload))

    @property
    def is_connected(self) -> bool:
        return not self._shards_away

    async def on_shard_connect(self, shard_id: int) -> None:
        self._shards_away.discard(shard_id)

    async def on_shard_resumed(self, shard_id: int) -> None:
        self._shards_away.discard(shard_id)

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self._shards_away.add(shard_id)

    async def on_interaction(self, interaction: Interaction) -> None:
        custom_id = replies.data_of(interaction).get("custom_id", "")
        is_form = interaction.type is discord.InteractionType.modal_submit
        if is_form and re.fullmatch(PATTERN, custom_id):
            await controls.dispatch(interaction, custom_id)

    async def on_message(self, message: discord.Message) -> None:
        if not message.author.bot and message.type in _WRITTEN_BY_HAND:
            caller = Caller(message.channel.id, message.author.id)
            for listener in self._message_listeners:
                await self.sender.deliver((await listener.hear(self.referee, caller)).parcels)

    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        await self._mind_tracker(event.channel_id, {event.message_id})

    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        await self._mind_tracker(event.channel_id, event.message_ids)

    async def _mind_tracker(self, channel_id: int, deleted: set[int]) -> None:
        outcome = await self.referee.repost_tracker(channel_id, deleted)
        await self.sender.deliver(outcome.parcels)
