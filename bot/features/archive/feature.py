"""Declares what the archive feature adds to the bot."""

from bot.features.archive import commands, parking, render
from bot.table import channels
from bot.table.packages import Feature, Help, HelpScreen, Role, Topic

FEATURE = Feature(
    home=__package__,
    commands=(commands,),
    render=(render,),
    hooks=(channels.CHANNEL_GONE.calls(parking.lose_channel),),
    help=(
        Help(Role.VISITOR, ("campaign import",), HelpScreen.ARRIVING, place=10),
        Help(Role.GM, ("campaign export",), Topic.CAMPAIGN, place=20),
    ),
)
