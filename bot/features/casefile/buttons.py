"""These are the ids of the case file's buttons, menus and forms, and the map button's lifetime."""

from bot.features.fights.buttons import FIGHT
from bot.table.button_lifetimes import declare
from bot.table.custom_ids import Action

HANDOUT_FORM = Action("handout-form")
PIN_MAP = Action("pin-map")
READ_OUT = Action("read-out")
NOTEBOOK_PAGE = Action("notebook-page")
NOTEBOOK_ENTRY = Action("notebook-entry")
DOSSIER_PAGE = Action("dossier-page")
DOSSIER_SUBJECT = Action("dossier-subject")
PREP_PREVIEW = Action("prep-preview")


LIFETIMES = declare(FIGHT.for_actions(PIN_MAP))
