"""This module registers the case file's commands, renderers, hooks and help."""

from bot.features.casefile import buttons, commands, dossier, filing, handouts, render
from bot.features.fights import tracker
from bot.features.story import editing
from bot.table import hooks
from bot.table.packages import Feature, Help, Role, Topic

FEATURE = Feature(
    home=__package__,
    commands=(commands,),
    render=(render, render),
    hooks=(
        hooks.SCENE_OPENED.calls(dossier.offer_opened_scene),
        hooks.PLACES.calls(dossier.place_names),
        hooks.AFTER_COMMAND.calls(dossier.offer_titled_scene),
        hooks.AFTER_COMMAND.calls(handouts.drop_those_of_ended_fights),
        hooks.CALL_NEXT.calls(filing.file_what_was_learnt),
        editing.WITHDRAWN.calls(handouts.take_back),
        tracker.MAP_OF.calls(handouts.name_for),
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
