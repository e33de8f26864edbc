"""Declares what the character builder adds to the bot."""

from bot.features.builder import building, commands
from bot.features.characters.parts import JOINED
from bot.table.packages import Feature

FEATURE = Feature(
    home=__package__, commands=(commands,), hooks=(JOINED.calls(building.discard_used_draft),)
)
