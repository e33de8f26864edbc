"""What this feature adds to the bot."""

from bot.features.story import commands, render
from bot.table.packages import Feature, Help, Role

FEATURE = Feature(
    home=__package__,
    commands=(commands,),
    render=(render,),
    help=(
        Help(Role.PLAYER, ("post",), place=20),
        Help(Role.GM, ("post",), place=20),
    ),
)
