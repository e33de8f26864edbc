"""Declares the commands, renderers, hooks and help that battle maps add to the bot."""

from bot.features.characters.parts import SQUARE_OF
from bot.features.fights import enemies, last_attacks
from bot.features.maps import (
    joining,
    keeping,
    out_of_sight,
    own_sheets,
    pinning,
    placing,
    sighting_button,
    state,
    views,
)
from bot.features.maps.commands import making, moving, showing
from bot.features.maps.render import making as render_making
from bot.features.maps.render import moves, picture
from bot.features.orders.playing import IS_ON_A_MAP
from bot.features.scenes.opening import SCENE_CLOSED
from bot.table import hooks
from bot.table.packages import Feature, Help, Role, Topic

FEATURE = Feature(
    home=__package__,
    commands=(making, moving, showing),
    render=(render_making, moves, picture),
    hooks=(
        enemies.WAITING.calls(joining.enemies_in_sight),
        enemies.ARRIVING.calls(joining.take_up),
        hooks.OUT_OF_SIGHT.calls(out_of_sight.lost_from_sight),
        hooks.SINGLED_OUT.calls(own_sheets.single_out),
        hooks.CHANGED_UNSEEN.calls(out_of_sight.has_changed_unseen),
        hooks.FALLEN_UNSEEN.calls(out_of_sight.fallen_unseen),
        last_attacks.NEAREST.calls(out_of_sight.nearest_in_sight),
        IS_ON_A_MAP.calls(lambda table: state.here(table) is not None),
        sighting_button.LIFETIMES,
        hooks.AFTER_COMMAND.calls(joining.keep_current),
        hooks.AFTER_COMMAND.calls(keeping.discard_pictures),
        hooks.EFFECTS_CHANGED.calls(placing.follow_size),
        hooks.UNDONE.calls(keeping.drop_lost_pictures),
        hooks.SETTLED.calls(out_of_sight.conceal),
        hooks.PICTURE.calls(views.for_players),
        hooks.OUTDATED_PINS.calls(pinning.outdated),
        SCENE_CLOSED.calls(keeping.put_away_here),
        SQUARE_OF.calls(joining.square_of),
    ),
    help=(
        Help(Role.PLAYER, ("move", "map show"), Topic.MAP, place=20),
        Help(Role.GM, ("map new", "map mark", "map place"), Topic.MAP, place=20),
    ),
)
