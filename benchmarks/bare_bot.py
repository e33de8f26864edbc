"""Runs the baseline for comparisons: a discord.py bot whose /check answers with a fixed line."""

import os
import sys
import tomllib
from pathlib import Path

import discord
import yarl


def main():
    config = tomllib.loads(Path(sys.argv[-1]).read_text())["discord"]
    discord.http.Route.BASE = config["api_base"]
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(config["gateway_url"])
    client = discord.Client(intents=discord.Intents(guilds=True))

    @discord.app_commands.CommandTree(client).command()
    async def check(interaction: discord.Interaction, ability: str, spend: int = 0):
        await interaction.response.send_message(f"{ability}: d6 (3) + {spend} against 4: success")

    client.run(os.environ["DISCORD_TOKEN"], log_handler=None)
