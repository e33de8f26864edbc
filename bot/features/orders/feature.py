"""Declares the commands, renderers, hooks and help of the orders feature."""

from bot.features.orders import attendance, buttons, commands, deputising, playing, render, state
from bot.table import deputies, due_actions, hooks
from bot.table.packages import Feature, Help, Moment, Role, Topic

FEATURE = Feature(
    home=__package__,
    commands=(commands,),
    render=(render,),
    hooks=(
        buttons.LIFETIMES,
        hooks.AFTER_COMMAND.calls(state.forget_the_gone),
        hooks.AFTER_COMMAND.calls(attendance.notice_person),
        due_actions.ACTION_DUE.calls(playing.errand_due),
        hooks.CALL_NEXT.calls(attendance.take_stock),
        hooks.NEXT_ALARM.calls(playing.next_alarm),
        hooks.UNDONE.calls(attendance.hold_back),
        deputies.ON_DUTY.calls(deputising.on_duty),
        deputies.COVERED_BY.calls(deputising.covered_by),
    ),
    help=(
        Help(Role.PLAYER, ("orders set",), Moment.FIGHTING, place=30),
        Help(Role.PLAYER, ("orders set", "orders show", "orders clear"), Topic.PACE, place=10),
        Help(Role.GM, ("orders set",), Topic.PACE, place=10),
    ),
)
