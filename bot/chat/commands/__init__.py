"""Slash commands, each beside the buttons that do the same: options in, one use case, done."""

from typing import Any

from discord import app_commands

from bot.chat.commands import (
    archive,
    campaign,
    clock,
    dice_tools,
    fights,
    game_time,
    pathfinder,
    rolls,
    sanity,
    sheets,
    story,
    usage_die,
)
from bot.chat.commands.gumshoe import investigation, madness, mind, tests

_SHARED = (campaign, archive, sheets, rolls, dice_tools, story, fights, clock, game_time, sanity)
_OF_ONE_MODE = (investigation, tests, mind, madness, pathfinder, usage_die)

COMMANDS: list[app_commands.Command[Any, ..., None] | app_commands.Group] = [
    each
    for module in (*_SHARED, *_OF_ONE_MODE)
    for each in vars(module).values()
    if isinstance(each, app_commands.Command | app_commands.Group) and each.parent is None
]
