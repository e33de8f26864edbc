"""What this feature adds to the bot."""

from bot.features.characters import buttons
from bot.features.characters.commands import joining, roster, sheets, writing
from bot.features.characters.joining import OPEN_TABLE
from bot.features.characters.render import events, readings
from bot.table.packages import Feature, Help, Role

FEATURE = Feature(
    home=__package__,
    commands=(writing, sheets, roster, joining),
    render=(events, readings),
    hooks=(buttons.LIFELINES,),
    switches=(OPEN_TABLE,),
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
