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
        if shards.count == 1:
            self._accept_unsharded_ready()
        self.referee = referee
        self.courier = Courier(self, postbag, pacer)
        self.door = door

    def _accept_unsharded_ready(self) -> None:
        """READY's `shard` is optional, and a gateway proxy may drop it, but discord.py needs it."""
        parsers = self._connection.parsers
        parse_ready = parsers["READY"]
        parsers["READY"] = lambda data: parse_ready({"shard": [0, 1], **data})


Interaction = discord.Interaction[Services]
