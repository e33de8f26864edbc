from discord import app_commands

from bot.chat.interactions.replies import act
from bot.chat.interactions.services import Interaction
from tests.modes.coins import rules


@app_commands.command()
async def pray(interaction: Interaction):
    await act(interaction, rules.pray)
