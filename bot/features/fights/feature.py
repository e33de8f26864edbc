"""What this feature adds to the bot."""

from bot.features.fights import commands, effects, flow
from bot.features.fights.render import effects as effect_posts
from bot.features.fights.render import events, tracker
from bot.features.fights.tracker import outdated
from bot.features.fights.turn_actions import PLAYERS_DEAL_DAMAGE
from bot.table import hooks
from bot.table.packages import Feature, Help, Role

FEATURE = Feature(
    home=__package__,
    commands=(commands,),
    render=(events, effect_posts, tracker),
    hooks=(
        hooks.MOVE_ON.calls(effects.expire_outside),
        hooks.CONDITIONS.calls(effects.conditions),
        hooks.MOVE_ON.calls(flow.advance_all),
        hooks.OUTDATED_PINS.calls(outdated),
    ),
    switches=(PLAYERS_DEAL_DAMAGE,),
    help=(
        Help(Role.PLAYER, ("attack", "done", "declare"), place=40),
        Help(Role.GM, ("init start", "init end", "attack", "done"), place=50),
    ),
)
