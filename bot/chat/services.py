"""What a command can reach through its interaction."""

import discord

from bot.chat.courier import Courier
from bot.chat.flood import FloodGate
from bot.chat.workload import Workload
from bot.table.postbag import Postbag
from bot.table.referee import Referee


class Services(discord.Client):
    def __init__(self, referee: Referee, postbag: Postbag, flood_gate: FloodGate) -> None:
        super().__init__(
            # Neither is privileged. Messages arrive without their text, and only the author counts.
            intents=discord.Intents(guilds=True, guild_messages=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
        )
        self.referee = referee
        self.courier = Courier(self, postbag)
        self.flood_gate = flood_gate
        self.workload = Workload()

    def admit(self, user_id: int) -> None:
        """Take on the current interaction, or refuse it."""
        self.flood_gate.admit(user_id)
        self.workload.take_on()


Interaction = discord.Interaction[Services]
