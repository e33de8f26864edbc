"""What this feature adds to the bot."""

from bot.features.privacy import buttons, commands, render
from bot.table.packages import Feature, Help, Role

FEATURE = Feature(
    home=__package__,
    commands=(commands,),
    render=(render,),
    hooks=(buttons.LIFELINES,),
    help=(Help(Role.VISITOR, ("privacy export", "privacy erase"), place=90),),
)
