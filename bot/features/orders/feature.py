"""Declares the commands, renderers, hooks and help of the orders feature."""

from bot.features.fights.turns import HAS_INSTRUCTIONS
from bot.features.orders import attendance, buttons, commands, deputising, playing, render, state
from bot.table import deputies, due_actions, hooks
from bot.table.packages import Feature, Help, HelpScreen, Role, Topic

FEATURE = Feature(
    home=__package__,
    commands=(commands,),
    render=(render,),
    hooks=(
        buttons.LIFETIMES,
        hooks.AFTER_COMMAND.calls(state.delete_orphaned_orders),
        hooks.AFTER_COMMAND.calls(attendance.record_attendance),
        due_actions.ACTION_DUE.calls(playing.next_due_action),
        hooks.CALL_NEXT.calls(attendance.stop_unattended_fights),
        hooks.NEXT_ALARM.calls(playing.next_alarm),
        hooks.UNDONE.calls(attendance.hold_back_after_undo),
        HAS_INSTRUCTIONS.calls(state.plays_at_once),
        deputies.ON_DUTY.calls(deputising.on_duty),
        deputies.COVERED_BY.calls(deputising.covered_by),
    ),
    help=(
        Help(Role.PLAYER, ("orders set",), HelpScreen.FIGHTING, place=30),
        Help(Role.PLAYER, ("orders set", "orders show", "orders clear"), Topic.PACE, place=10),
        Help(Role.GM, ("orders set",), Topic.PACE, place=10),
    ),
)
