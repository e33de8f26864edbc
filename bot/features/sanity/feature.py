"""Declares the commands that sanity adds to the bot."""

from bot.features.sanity import commands
from bot.table.packages import Feature

FEATURE = Feature(
    home=__package__,
    commands=(commands,),
)
