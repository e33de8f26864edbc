"""The Discord client: it wires events to the referee."""

import hashlib
import json
import logging
import re
from typing import Any

import discord
from discord import app_commands

from bot.chat import controls, replies
from bot.chat.actions import PATTERN
from bot.chat.commands import COMMANDS
from bot.chat.door import Door
from bot.chat.manifest import manifest
from bot.chat.pacer import Pacer
from bot.chat.scheduler import Scheduler
from bot.chat.services import Interaction, Services
from bot.core.refusal import Refusal
from bot.store.database import Database
from bot.table.postbag import Postbag
from bot.table.referee import Referee
from bot.table.table import Caller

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


class Tree(app_commands.CommandTree[Services]):
    def __init__(self, client: Services) -> None:
        super().__init__(client, allowed_installs=app_commands.AppInstallationType(guild=True))
        for command in COMMANDS:
            self.add_command(command)

    async def interaction_check(self, interaction: Interaction, /) -> bool:
        try:
            if interaction.type is not discord.InteractionType.autocomplete:
                interaction.client.door.admit(interaction)
        except Refusal as refusal:
            await replies.explain(interaction, refusal)
            return False
        return True

    async def on_error(
        self, interaction: Interaction, error: app_commands.AppCommandError, /
    ) -> None:
        await replies.explain(interaction, getattr(error, "original", error))


class Cronista(Services):
    def __init__(
        self,
        database: Database,
        referee: Referee,
        postbag: Postbag,
        door: Door,
        pacer: Pacer,
    ) -> None:
        super().__init__(referee, postbag, door, pacer, database.shards)
        self.database = database
        self._shards_away = set(database.shards.ids)
        self.scheduler = Scheduler(referee, self.courier)
        self.tree = Tree(self)
        self.add_dynamic_items(controls.AnyControl)

    async def sync_commands(self, even_unchanged: bool = False) -> None:
        """Discord limits how often commands may be synced, so unchanged ones are left alone."""
        payload: Any = manifest(self.tree)
        digest = hashlib.sha256(json.dumps([self.application_id, payload]).encode()).hexdigest()
        async with self.database.reading() as unit:
            if await unit.fact(_SYNCED) == digest and not even_unchanged:
                return
        await self.http.bulk_upsert_global_commands(self.application_id or 0, payload)
        async with self.database.writing() as unit:
            await unit.remember(_SYNCED, digest)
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
            outcome = await self.referee.hear(Caller(message.channel.id, message.author.id))
            await self.courier.deliver(outcome.parcels)

    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        await self._mind_tracker(event.channel_id, {event.message_id})

    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        await self._mind_tracker(event.channel_id, event.message_ids)

    async def _mind_tracker(self, channel_id: int, deleted: set[int]) -> None:
        outcome = await self.referee.repost_tracker(channel_id, deleted)
        await self.courier.deliver(outcome.parcels)
