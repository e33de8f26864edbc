"""This module registers the story feature's commands, renderers, hooks, house rules and help."""

from bot.features.characters.parts import PORTRAIT_OF
from bot.features.maps.views import PORTRAITS
from bot.features.story import commands, editing, kept_messages, render, speakers
from bot.table import listening
from bot.table.packages import Feature, Help, HelpScreen, Role, Topic

FEATURE = Feature(
    home=__package__,
    commands=(commands,),
    render=(render,),
    hooks=(
        listening.MESSAGE_WRITTEN.calls(kept_messages.on_message),
        listening.MESSAGE_EDITED.calls(kept_messages.on_message_edited),
        listening.MESSAGE_REPEATED.calls(kept_messages.on_proxy_copy),
        listening.MESSAGE_DELETED.calls(editing.on_message_deleted),
        PORTRAIT_OF.calls(speakers.uploaded_portrait),
        PORTRAITS.calls(speakers.uploaded_portraits),
    ),
    switches=(listening.KEEP_MESSAGES, listening.SPEAK_IN_CHARACTER),
    help=(
        Help(Role.PLAYER, ("post",), HelpScreen.PLAYING, place=10),
        Help(Role.PLAYER, ("post", "whisper", "character portrait"), Topic.STORY),
        Help(Role.PLAYER, ("whisper", "post"), Topic.SECRETS),
        Help(Role.GM, ("post",), HelpScreen.PLAYING, place=10),
        Help(Role.GM, ("post", "character portrait"), Topic.STORY),
        Help(Role.GM, ("post",), Topic.SECRETS),
    ),
)
