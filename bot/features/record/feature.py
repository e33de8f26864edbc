"""Declares what the record feature adds to the bot."""

from bot.features.record import commands, undoing
from bot.features.record.render import chart, log, transcript
from bot.table import hooks
from bot.table.packages import Feature, Help, HelpScreen, Role, Topic

FEATURE = Feature(
    home=__package__,
    commands=(commands,),
    render=(chart, log, transcript),
    hooks=(hooks.SETTLED.calls(undoing.notify_owners),),
    help=(
        Help(Role.PLAYER, ("log", "transcript"), Topic.RECORD, place=20),
        Help(Role.GM, ("log", "transcript"), Topic.RECORD, place=20),
        Help(Role.GM, ("undo",), HelpScreen.FIGHTING, place=40),
        Help(Role.GM, ("undo",), Topic.CAMPAIGN),
    ),
)
