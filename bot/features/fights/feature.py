"""Declares the commands, renderers, hooks, house rules and help that fights add to the bot."""

from bot.features.fights import (
    buttons,
    commands,
    concealment,
    effects,
    flow,
    last_attacks,
    queueing,
    survivors,
    turns,
)
from bot.features.fights.initiative_rolls import GROUP_INITIATIVE
from bot.features.fights.render import effects as effect_posts
from bot.features.fights.render import events, tracker
from bot.features.fights.tracker import outdated
from bot.features.fights.turn_actions import PLAYERS_DEAL_DAMAGE
from bot.table import hooks
from bot.table.packages import Feature, Help, HelpScreen, Role, Topic

FEATURE = Feature(
    home=__package__,
    commands=(commands,),
    render=(events, effect_posts, tracker),
    hooks=(
        buttons.LIFETIMES,
        hooks.MOVE_ON.calls(effects.expire_outside),
        hooks.CONDITIONS.calls(effects.conditions),
        hooks.MOVE_ON.calls(flow.advance_all),
        hooks.AFTER_COMMAND.calls(last_attacks.forget_removed_characters),
        hooks.AFTER_COMMAND.calls(survivors.forget_removed_characters),
        hooks.AFTER_COMMAND.calls(queueing.drop_lapsed),
        turns.HAS_INSTRUCTIONS.calls(lambda table, each: bool(queueing.of(table, each.id))),
        hooks.EFFECTS_CHANGED.calls(concealment.show_if_visible_again),
        hooks.SETTLED.calls(effects.update_still_running),
        hooks.SETTLED.calls(concealment.conceal),
        hooks.OUTDATED_PINS.calls(outdated),
    ),
    switches=(PLAYERS_DEAL_DAMAGE, GROUP_INITIATIVE),
    help=(
        Help(Role.PLAYER, ("attack",), HelpScreen.FIGHTING, place=10),
        Help(Role.PLAYER, ("attack", "done", "declare"), Topic.FIGHTS, place=10),
        Help(Role.GM, ("attack", "init end"), HelpScreen.FIGHTING, place=10),
        Help(
            Role.GM,
            ("init start", "attack", "init add", "init note", "init end"),
            Topic.FIGHTS,
            place=10,
        ),
    ),
)
