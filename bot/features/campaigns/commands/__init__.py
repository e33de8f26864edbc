"""`/campaign`, and the buttons that begin one."""

from discord import app_commands

campaign_group = app_commands.Group(name="campaign", description="…")
