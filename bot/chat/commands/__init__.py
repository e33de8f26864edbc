"""Slash commands, each beside the buttons that do the same: options in, one use case, done."""

from typing import Any

from discord import app_commands

from bot.chat.commands import campaign, clock, fights, gumshoe, rolls, sanity, sheets, usage_die

COMMANDS: list[app_commands.Command[Any, ..., None] | app_commands.Group] = [
    each
    for module in (campaign, sheets, rolls, fights, clock, sanity, gumshoe, usage_die)
    for each in vars(module).values()
    if isinstance(each, app_commands.Command | app_commands.Group) and each.parent is None
]
