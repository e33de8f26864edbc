"""Declares the button handlers, renderers, hooks and house rule of the reminders feature."""

from bot.features.reminders import buttons, commands, reminding, render
from bot.rules.turns import clock
from bot.table import hooks
from bot.table.packages import Feature

FEATURE = Feature(
    home=__package__,
    commands=(commands,),
    render=(render,),
    hooks=(
        buttons.LIFETIMES,
        hooks.ALARM_RANG.calls(reminding.ring_alarms),
        hooks.UNDONE.calls(reminding.reopen_early_turns),
    ),
    switches=(clock.GM_REMINDER,),
)
