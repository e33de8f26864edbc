"""What this feature adds to the bot."""

from bot.features.characters import commands, render
from bot.table.packages import Feature, Help, Role

FEATURE = Feature(
    home=__package__,
    commands=(commands,),
    render=(render,),
    help=(
        Help(
            Role.PLAYER,
            ("character create", "character import", "character show", "character set"),
            place=10,
        ),
        Help(Role.GM, ("npc create",), place=40),
        Help(Role.GM, ("character party",), place=70),
    ),
)
