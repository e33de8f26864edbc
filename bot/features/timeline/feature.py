"""Declares the commands, renderers and help that the timeline adds to the bot."""

from bot.features.timeline import commands, render
from bot.table.packages import Feature, Help, Role, Topic

FEATURE = Feature(
    home=__package__,
    commands=(commands,),
    render=(render,),
    help=(Help(Role.GM, ("scene next", "time pass"), Topic.SCENES, place=10),),
)
