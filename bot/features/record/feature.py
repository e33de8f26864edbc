"""What this feature adds to the bot."""

from bot.features.record import commands
from bot.features.record.render import chart, log, transcript
from bot.table.packages import Feature, Help, Role

FEATURE = Feature(
    home=__package__,
    commands=(commands,),
    render=(chart, log, transcript),
    help=(
        Help(Role.PLAYER, ("log",), place=70),
        Help(Role.GM, ("undo",), place=90),
        Help(Role.GM, ("transcript",), place=110),
    ),
)
