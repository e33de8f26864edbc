"""Declares the command, renderers, hooks and help of the handovers feature."""

from bot.features.handovers import commands, giving, render
from bot.table import hooks
from bot.table.packages import Feature, Help, Role, Topic

FEATURE = Feature(
    home=__package__,
    commands=(commands,),
    render=(render,),
    hooks=(
        hooks.NEXT_ALARM.calls(giving.next_loan_end),
        hooks.ALARM_RANG.calls(giving.end_loans),
        hooks.UNDONE.calls(giving.reconcile_after_undo),
    ),
    help=(Help(Role.GM, ("character give",), Topic.PACE, place=30),),
)
