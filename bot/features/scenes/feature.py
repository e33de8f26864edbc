"""What this feature adds to the bot."""

from bot.features.scenes import commands, doors, opening, render
from bot.table import hooks, listening
from bot.table.packages import Feature, Help, Role, Topic

FEATURE = Feature(
    home=__package__,
    commands=(commands,),
    render=(render,),
    hooks=(
        hooks.SETTLED.calls(doors.refuse_outsiders),
        hooks.SETTLED.calls(doors.follow_casts),
        hooks.SETTLED.calls(doors.follow_gms),
        listening.LISTENED_IN.calls(opening.listened_in),
    ),
    help=(
        Help(Role.PLAYER, ("scene list",), Topic.RECORD, place=30),
        Help(Role.GM, ("scene open", "scene move", "scene close"), Topic.SCENES),
        Help(Role.GM, ("scene open",), Topic.SECRETS, place=30),
    ),
)
