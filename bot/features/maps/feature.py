"""Declares the commands, renderers, hooks and help that battle maps add to the bot."""

from bot.features.characters.parts import SQUARE_OF
from bot.features.fights import enemies
from bot.features.maps import joining
from bot.features.maps.commands import making, moving
from bot.features.maps.render import making as render_making
from bot.features.maps.render import moves
from bot.table import hooks
from bot.table.packages import Feature, Help, Role, Topic

FEATURE = Feature(
    home=__package__,
    commands=(making, moving),
    render=(render_making, moves),
    hooks=(
        enemies.WAITING.calls(joining.enemies_in_sight),
        enemies.ARRIVING.calls(joining.take_up),
        hooks.AFTER_COMMAND.calls(joining.keep_current),
        SQUARE_OF.calls(joining.square_of),
    ),
    help=(
        Help(Role.PLAYER, ("move",), Topic.FIGHTS, place=20),
        Help(Role.GM, ("map place",), Topic.FIGHTS, place=20),
    ),
)
