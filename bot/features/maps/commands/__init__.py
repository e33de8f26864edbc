"""Defines the group `/map`, to which the modules of this package add their commands."""

from discord import app_commands

maps = app_commands.Group(name="map", description="…")
