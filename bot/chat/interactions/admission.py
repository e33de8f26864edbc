"""What an interaction must get past before it is run."""

from dataclasses import dataclass, field
from typing import Any

import discord

from bot.chat.interactions.double_taps import DoubleTaps
from bot.chat.interactions.flood import FloodGate
from bot.chat.interactions.workload import Workload


@dataclass
class Admission:
    flood_gate: FloodGate
    double_taps: DoubleTaps
    workload: Workload = field(default_factory=Workload)

    def admit(self, interaction: discord.Interaction[Any]) -> None:
        """Take on the interaction as the current task's, or refuse it."""
        self.flood_gate.admit(interaction.user.id)
        self.double_taps.admit(interaction.channel_id or 0, _tap(interaction))
        self.workload.take_on()


def _tap(interaction: discord.Interaction[Any]) -> tuple[int, int, str] | None:
    if interaction.type is not discord.InteractionType.component or interaction.message is None:
        return None
    return interaction.user.id, interaction.message.id, str(interaction.data)
