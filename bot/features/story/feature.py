"""This module registers the story feature's commands, renderers, hooks, house rules and help."""

from bot.features.story import commands, editing, keeping, render
from bot.table import listening
from bot.table.packages import Feature, Help, Moment, Role, Topic

FEATURE = Feature(
    home=__package__,
    commands=(commands,),
    render=(render,),
    hooks=(
        listening.MESSAGE_WRITTEN.calls(keeping.hear),
        listening.MESSAGE_EDITED.calls(keeping.follow_edit),
        listening.MESSAGE_REPEATED.calls(keeping.follow_repeat),
        listening.MESSAGE_DELETED.calls(editing.follow_deletion),
    ),
    switches=(listening.KEEP_MESSAGES, listening.SPEAK_IN_CHARACTER),
    help=(
        Help(Role.PLAYER, ("post",), Moment.PLAYING, place=10),
        Help(Role.PLAYER, ("post", "whisper", "character portrait"), Topic.STORY),
        Help(Role.PLAYER, ("whisper", "post"), Topic.SECRETS),
        Help(Role.GM, ("post",), Moment.PLAYING, place=10),
        Help(Role.GM, ("post", "character portrait"), Topic.STORY),
        Help(Role.GM, ("post",), Topic.SECRETS),
    ),
)
