"""What its buttons, menus and forms do. Old posts hold these ids, so they never change."""

from bot.render.actions import Action

HANDOUT_FORM = Action("handout-form")
PIN_MAP = Action("pin-map")
READ_OUT = Action("read-out")
NOTEBOOK_PAGE = Action("notebook-page")
NOTEBOOK_ENTRY = Action("notebook-entry")
DOSSIER_PAGE = Action("dossier-page")
DOSSIER_SUBJECT = Action("dossier-subject")


PREP_PREVIEW = Action("prep-preview")
