"""Defines `/character give`."""

import discord
from discord import app_commands

from bot.chat.interactions import suggestions
from bot.chat.interactions.replies import act
from bot.chat.interactions.services import Interaction
from bot.features.characters.commands import character_group
from bot.features.handovers import giving


@character_group.command()
@app_commands.autocomplete(character=suggestions.character)
async def give(
    interaction: Interaction,
    user: discord.User,
    character: str | None = None,
    until: str | None = None,
) -> None:
    await act(interaction, giving.give, user.id, user.bot, character, until)
