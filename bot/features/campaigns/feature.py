"""What this feature adds to the bot."""

from bot.features.campaigns import beginning, render
from bot.features.campaigns.commands import checklist, settings
from bot.features.characters.hooks import JOINED
from bot.table import hooks, readership
from bot.table.enforcement import ENFORCE_RULES
from bot.table.packages import Feature, Help, Moment, Role, Topic

FEATURE = Feature(
    home=__package__,
    commands=(settings, checklist),
    render=(render,),
    hooks=(JOINED.calls(beginning.count_in), hooks.AFTER_COMMAND.calls(readership.note)),
    switches=(ENFORCE_RULES,),
    help=(
        Help(Role.VISITOR, ("campaign create",), Moment.ARRIVING),
        Help(Role.GM, ("campaign show", "campaign rule", "campaign gm"), Topic.CAMPAIGN, place=10),
        Help(Role.GM, ("campaign pause", "campaign resume"), Topic.PACE, place=40),
    ),
)
