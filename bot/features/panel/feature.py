"""Declares the commands, hooks and help that the panel adds to the bot."""

from bot.features.panel import attacking, buttons, commands, common_offers, form, moving
from bot.features.panel.offers import OFFERS
from bot.table import hooks
from bot.table.packages import Feature, Help, HelpScreen, Role, Topic

FEATURE = Feature(
    home=__package__,
    commands=(commands,),
    hooks=(
        OFFERS.calls(attacking.offers),
        OFFERS.calls(moving.move_offers),
        OFFERS.calls(common_offers.sheet_offers),
        OFFERS.calls(common_offers.turn_offers),
        hooks.AFTER_COMMAND.calls(form.forget_removed_characters),
        buttons.LIFETIMES,
    ),
    help=(
        Help(Role.PLAYER, ("act",), HelpScreen.PLAYING, place=20),
        Help(Role.PLAYER, ("act",), HelpScreen.FIGHTING),
        Help(Role.GM, ("act",), HelpScreen.PLAYING, place=15),
        Help(Role.GM, ("act",), HelpScreen.FIGHTING),
        Help(Role.PLAYER, ("act",), Topic.FIGHTS),
    ),
)
