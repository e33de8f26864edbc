"""Declares the commands, renderers, hooks, house rules and help of the waiting feature."""

from bot.features.waiting import buttons, commands, questions, render, timers, waits
from bot.rules.turns import clock
from bot.table import hooks, listening
from bot.table.packages import Feature, Help, Moment, Role, Topic

FEATURE = Feature(
    home=__package__,
    commands=(commands,),
    render=(render,),
    hooks=(
        buttons.LIFETIMES,
        hooks.AFTER_COMMAND.calls(questions.drop_moot),
        hooks.CALL_NEXT.calls(timers.synchronise),
        hooks.CALL_NEXT.calls(waits.drop_answered),
        hooks.NEXT_ALARM.calls(timers.next_due),
        listening.LISTENED_IN.calls(waits.listened_in),
        listening.MESSAGE_WRITTEN.calls(waits.hear_message),
        hooks.UNDONE.calls(timers.forget_undone),
    ),
    switches=clock.SWITCHES,
    help=(
        Help(Role.VISITOR, ("inbox",), Topic.PACE),
        Help(Role.PLAYER, ("inbox", "away"), Topic.PACE),
        Help(Role.GM, ("turn wait",), Moment.PLAYING, place=20),
        Help(Role.GM, ("turn wait", "turn stop"), Topic.STORY, place=20),
        Help(Role.GM, ("turn status", "inbox"), Topic.PACE),
    ),
)
