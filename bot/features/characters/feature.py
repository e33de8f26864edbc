"""Declares the commands, renderers, hooks, house rule and help of the characters feature."""

from bot.features.characters import buttons, commands, hidden_pools
from bot.features.characters.joining import OPEN_TABLE
from bot.features.characters.render import events, pages, readings
from bot.table import hooks
from bot.table.packages import Feature, Help, HelpScreen, Role, Topic

FEATURE = Feature(
    home=__package__,
    commands=(commands,),
    render=(events, pages, readings),
    hooks=(buttons.LIFETIMES, hooks.SETTLED.calls(hidden_pools.veil_figures)),
    switches=(OPEN_TABLE,),
    help=(
        Help(Role.PLAYER, ("character import",), HelpScreen.ARRIVING),
        Help(
            Role.PLAYER,
            (
                "character show",
                "character set",
                "character update",
                "character create",
                "character import",
                "character use",
            ),
            Topic.SHEETS,
        ),
        Help(
            Role.GM,
            (
                "npc create",
                "npc import",
                "character offer",
                "character party",
                "character set",
                "character retire",
            ),
            Topic.SHEETS,
        ),
    ),
)
