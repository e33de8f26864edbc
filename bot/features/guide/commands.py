"""`/help`."""

from discord import app_commands

from bot.chat.interactions import replies
from bot.chat.interactions.services import Interaction
from bot.engine.tables import NoCampaign
from bot.features.guide import listing
from bot.features.guide.render import write_guide


@app_commands.command(name="help")
async def show_help(interaction: Interaction) -> None:
    try:
        guide = await replies.look(interaction, listing.at_table)
    except NoCampaign:
        guide = listing.with_no_campaign(interaction.client.referee.installed)
    await replies.show(interaction, guide, write_guide)
