"""What this feature adds to the bot."""

from bot.features.casefile import buttons, commands, dossier, filing, handouts, maps
from bot.features.casefile.render import events, prep
from bot.features.fights import tracker
from bot.features.story import removal
from bot.table import hooks
from bot.table.packages import Feature, Help, Role, Topic

FEATURE = Feature(
    home=__package__,
    commands=(commands,),
    render=(events, prep),
    hooks=(
        hooks.SCENE_OPENED.calls(dossier.offer_opened_scene),
        hooks.PLACES.calls(dossier.place_names),
        hooks.AFTER_COMMAND.calls(dossier.offer_titled_scene),
        hooks.AFTER_COMMAND.calls(maps.drop_those_of_ended_fights),
        hooks.CALL_NEXT.calls(filing.file_what_was_learnt),
        removal.WITHDRAWN.calls(handouts.take_back),
        tracker.MAP_OF.calls(maps.name_for),
        buttons.LIFELINES,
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
