"""Declares what the character builder adds to the bot."""

from bot.table.packages import Feature

FEATURE = Feature(home=__package__)
