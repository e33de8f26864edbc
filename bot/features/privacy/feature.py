"""Declares what the privacy feature adds to the bot."""

from bot.features.privacy import authors, buttons, commands, render
from bot.table import hooks
from bot.table.packages import Feature, Help, Role, Topic

FEATURE = Feature(
    home=__package__,
    commands=(commands,),
    render=(render,),
    hooks=(buttons.LIFETIMES, hooks.SETTLED.calls(authors.record)),
    help=tuple(Help(role, ("privacy export", "privacy erase"), Topic.PRIVACY) for role in Role),
)
