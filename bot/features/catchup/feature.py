"""What this feature adds to the bot."""

from bot.features.catchup import commands
from bot.table.packages import Feature, Help, Role

FEATURE = Feature(
    home=__package__,
    commands=(commands,),
    help=(
        Help(Role.PLAYER, ("recap", "search"), place=25),
        Help(Role.GM, ("recap", "search"), place=105),
    ),
)
