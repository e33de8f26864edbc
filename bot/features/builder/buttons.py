"""Defines the ids of the builder's buttons, menus and forms."""

from bot.table.custom_ids import Action

BUILD = Action("build")
BEGIN_FORM = Action("build-begin")
PRESS = Action("build-press")
CHOOSE = Action("build-choose")
ASK_TEXT = Action("build-ask")
TEXT_FORM = Action("build-write")
JOIN = Action("build-join")
