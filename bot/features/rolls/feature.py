"""Declares the commands, renderers and help that rolls add to the bot."""

from bot.features.rolls import commands, render
from bot.table.packages import Feature, Help, HelpScreen, Role, Topic

FEATURE = Feature(
    home=__package__,
    commands=(commands,),
    render=(render,),
    help=(
        Help(Role.VISITOR, ("roll",), HelpScreen.ARRIVING, place=30),
        Help(Role.VISITOR, ("roll", "odds"), Topic.DICE),
        Help(Role.PLAYER, ("check", "roll", "odds", "macro save", "macro roll"), Topic.DICE),
        Help(Role.PLAYER, ("roll", "check"), Topic.SECRETS, place=20),
        Help(Role.GM, ("call", "roll", "damage", "heal"), Topic.DICE),
        Help(Role.GM, ("call",), Topic.SECRETS, place=20),
    ),
)
