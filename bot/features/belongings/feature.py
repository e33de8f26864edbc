"""Declares the commands, renderers, hooks and help that belongings add to the bot."""

from bot.features.belongings import awards, commands, counters, render, unpacking
from bot.features.characters.parts import SHEET_WRITTEN
from bot.table import hooks
from bot.table.packages import Feature, Help, Role, Topic

FEATURE = Feature(
    home=__package__,
    commands=(commands,),
    render=(render,),
    hooks=(
        SHEET_WRITTEN.calls(unpacking.unpack),
        hooks.TIME_PASSED.calls(counters.refill_after_rest),
        hooks.SCENE_ENDED.calls(counters.refill_after_scene),
        hooks.AFTER_COMMAND.calls(counters.refill_after_case),
        hooks.AFTER_COMMAND.calls(awards.offer_spoils),
    ),
    help=(
        Help(
            Role.PLAYER,
            ("item add", "item give", "item list", "counter add", "use"),
            Topic.BELONGINGS,
        ),
        Help(Role.GM, ("item add", "item list", "award"), Topic.BELONGINGS),
    ),
)
