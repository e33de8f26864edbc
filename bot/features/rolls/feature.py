"""What this feature adds to the bot."""

from bot.features.rolls.commands import checks, dice
from bot.features.rolls.render import events, odds, secret_tests
from bot.table.packages import Feature, Help, Role

FEATURE = Feature(
    home=__package__,
    commands=(checks, dice),
    render=(events, odds, secret_tests),
    help=(
        Help(Role.VISITOR, ("roll", "odds"), place=30),
        Help(Role.PLAYER, ("roll", "check"), place=30),
        Help(Role.PLAYER, ("odds",), place=50),
        Help(Role.GM, ("call",), place=30),
        Help(Role.GM, ("save", "damage"), place=60),
    ),
)
