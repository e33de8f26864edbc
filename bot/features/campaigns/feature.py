"""This module registers the campaigns feature's commands, renderers, hooks, house rule and help."""

from bot.features.campaigns import commands, onboarding, render
from bot.features.characters.parts import JOINED
from bot.table import hooks, readership
from bot.table.enforcement import ENFORCE_RULES
from bot.table.packages import Feature, Help, HelpScreen, Role, Topic

FEATURE = Feature(
    home=__package__,
    commands=(commands,),
    render=(render,),
    hooks=(
        JOINED.calls(onboarding.add_newcomer_to_wait),
        hooks.AFTER_COMMAND.calls(readership.note),
    ),
    switches=(ENFORCE_RULES,),
    help=(
        Help(Role.VISITOR, ("campaign create",), HelpScreen.ARRIVING),
        Help(Role.GM, ("campaign show", "campaign rule", "campaign gm"), Topic.CAMPAIGN, place=10),
        Help(Role.GM, ("campaign pause", "campaign resume"), Topic.PACE, place=40),
    ),
)
