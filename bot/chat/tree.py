"""The slash commands of all that is installed."""

from typing import Any

import discord
from discord import app_commands

from bot.chat.interactions import replies
from bot.chat.interactions.services import Interaction, Services
from bot.core.refusal import Refusal
from bot.table.packages import Installed


class Tree(app_commands.CommandTree[Services]):
    def __init__(self, client: Services, installed: Installed) -> None:
        super().__init__(client, allowed_installs=app_commands.AppInstallationType(guild=True))
        commands: list[app_commands.Group | app_commands.Command[Any, ..., None]] = [
            *installed.offered(app_commands.Group),
            *installed.offered(app_commands.Command),
        ]
        for command in commands:
            if command.parent is None:
                self.add_command(command)
        for menu in installed.offered(app_commands.ContextMenu):
            self.add_command(menu)
        self.modes = list(installed.mode_named)

    async def interaction_check(self, interaction: Interaction, /) -> bool:
        try:
            if interaction.type is not discord.InteractionType.autocomplete:
                interaction.client.admission.admit(interaction)
        except Refusal as refusal:
            await replies.explain(interaction, refusal)
            return False
        return True

    async def on_error(
        self, interaction: Interaction, error: app_commands.AppCommandError, /
    ) -> None:
        await replies.explain(interaction, getattr(error, "original", error))
