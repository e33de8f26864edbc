"""This module registers the scenes feature's commands, renderers, hooks and help."""

from bot.features.scenes import commands, opening, outsiders, render, thread_members
from bot.table import hooks, listening
from bot.table.packages import Feature, Help, Role, Topic

FEATURE = Feature(
    home=__package__,
    commands=(commands,),
    render=(render,),
    hooks=(
        hooks.SETTLED.calls(thread_members.refuse_outsiders),
        hooks.SETTLED.calls(outsiders.copy_changes),
        hooks.SETTLED.calls(thread_members.sync_with_casts),
        hooks.SETTLED.calls(thread_members.remove_former_gms),
        listening.WATCHED_CHANNELS.calls(opening.threads_to_listen_in),
    ),
    help=(
        Help(Role.PLAYER, ("scene list",), Topic.RECORD, place=30),
        Help(Role.GM, ("scene open", "scene move", "scene close"), Topic.SCENES),
        Help(Role.GM, ("scene open",), Topic.SECRETS, place=30),
    ),
)
