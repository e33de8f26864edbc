"""Declares the command and renderer of the guide feature."""

from bot.features.guide import commands, render
from bot.table.packages import Feature

FEATURE = Feature(
    home=__package__,
    commands=(commands,),
    render=(render,),
)
