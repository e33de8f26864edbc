"""What a command can reach through its interaction."""

import discord

from bot.chat.courier import Courier
from bot.chat.door import Door
from bot.chat.pacer import Pacer
from bot.store.shards import Shards
from bot.table.postbag import Postbag
from bot.table.referee import Referee

discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False  # the bot has no voice


class Services(discord.AutoShardedClient):
    def __init__(
        self,
        referee: Referee,
        postbag: Postbag,
        door: Door,
        pacer: Pacer,
        shards: Shards,
    ) -> None:
        super().__init__(
            # Neither is privileged. Messages arrive without their text, and only the author counts.
            intents=discord.Intents(guilds=True, guild_messages=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            shard_ids=list(shards.ids),
            shard_count=shards.count,
        )
        self.referee = referee
        self.courier = Courier(self, postbag, pacer)
        self.door = door


Interaction = discord.Interaction[Services]
