"""What this feature adds to the bot."""

from bot.features.campaigns import commands, render
from bot.table.enforcement import ENFORCE_RULES
from bot.table.packages import Feature, Help, Role

FEATURE = Feature(
    home=__package__,
    commands=(commands,),
    render=(render,),
    switches=(ENFORCE_RULES,),
    help=(
        Help(Role.VISITOR, ("campaign create",), place=10),
        Help(Role.GM, ("campaign rule",), place=100),
    ),
)
