"""This module registers the case file's commands, renderers, hooks and help."""

from bot.features.casefile import buttons, commands, dossier, handouts, knowledge, render
from bot.features.fights import tracker
from bot.features.story import editing
from bot.table import hooks
from bot.table.packages import Feature, Help, Role, Topic

FEATURE = Feature(
    home=__package__,
    commands=(commands,),
    render=(render,),
    hooks=(
        hooks.SCENE_OPENED.calls(dossier.offer_opened_scene),
        hooks.PLACES.calls(dossier.place_names),
        hooks.AFTER_COMMAND.calls(dossier.offer_titled_scene),
        hooks.AFTER_COMMAND.calls(handouts.unpin_maps_of_ended_fights),
        hooks.CALL_NEXT.calls(knowledge.index_for_notebooks),
        editing.WITHDRAWN.calls(handouts.take_back),
        tracker.MAP_OF.calls(handouts.map_name),
        buttons.LIFETIMES,
    ),
    help=(
        Help(Role.PLAYER, ("notebook", "note add"), Topic.RECORD, place=10),
        Help(
            Role.GM,
            ("prep import", "handout add", "handout give", "note add", "notebook"),
            Topic.PREP,
        ),
    ),
)
