"""What this feature adds to the bot."""

from bot.features.panel import attacking, buttons, memory, sheet_offers, turn_offers
from bot.features.panel.commands import taps
from bot.features.panel.offers import OFFERS
from bot.table import hooks
from bot.table.packages import Feature, Help, Moment, Role, Topic

FEATURE = Feature(
    home=__package__,
    commands=(taps,),
    hooks=(
        OFFERS.calls(attacking.offers),
        OFFERS.calls(sheet_offers.offers),
        OFFERS.calls(turn_offers.offers),
        hooks.AFTER_COMMAND.calls(memory.forget_the_gone),
        buttons.LIFELINES,
    ),
    help=(
        Help(Role.PLAYER, ("act",), Moment.PLAYING, place=20),
        Help(Role.PLAYER, ("act",), Moment.FIGHTING),
        Help(Role.GM, ("act",), Moment.FIGHTING),
        Help(Role.PLAYER, ("act",), Topic.FIGHTS),
    ),
)
