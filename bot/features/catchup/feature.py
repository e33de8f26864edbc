"""This module registers the catch-up feature's commands and help."""

from bot.features.catchup import commands
from bot.table.packages import Feature, Help, HelpScreen, Role, Topic

FEATURE = Feature(
    home=__package__,
    commands=(commands,),
    help=(
        Help(Role.PLAYER, ("recap",), HelpScreen.PLAYING, place=30),
        Help(Role.PLAYER, ("recap", "search"), Topic.RECORD),
        Help(Role.GM, ("recap", "search"), Topic.RECORD),
    ),
)
