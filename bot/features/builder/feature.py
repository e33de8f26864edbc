"""Declares what the character builder adds to the bot."""

from bot.features.builder import commands
from bot.table.packages import Feature

FEATURE = Feature(home=__package__, commands=(commands,))
