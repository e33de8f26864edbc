"""Declares the commands, renderers, hooks, house rules and help of the waiting feature."""

from bot.features.waiting import buttons, commands, questions, render, timers, waits
from bot.rules.turns import clock
from bot.table import hooks, listening
from bot.table.packages import Feature, Help, HelpScreen, Role, Topic

FEATURE = Feature(
    home=__package__,
    commands=(commands,),
    render=(render,),
    hooks=(
        buttons.LIFETIMES,
        hooks.AFTER_COMMAND.calls(questions.drop_departed_characters),
        hooks.CALL_NEXT.calls(timers.synchronise),
        hooks.CALL_NEXT.calls(waits.drop_answered),
        hooks.NEXT_ALARM.calls(timers.next_due),
        listening.WATCHED_CHANNELS.calls(waits.channels_with_waits),
        listening.MESSAGE_WRITTEN.calls(waits.count_message),
        hooks.UNDONE.calls(timers.forget_undone),
    ),
    switches=clock.SWITCHES,
    help=(
        Help(Role.VISITOR, ("inbox",), Topic.PACE),
        Help(Role.PLAYER, ("inbox", "away"), Topic.PACE),
        Help(Role.GM, ("turn wait",), HelpScreen.PLAYING, place=20),
        Help(Role.GM, ("turn wait", "turn stop"), Topic.STORY, place=20),
        Help(Role.GM, ("turn status", "inbox"), Topic.PACE),
    ),
)
