"""What its buttons, menus and forms do. Old posts hold these ids, so they never change."""

from bot.render.actions import Action

HOME = Action("panel-home")
SWITCH = Action("panel-switch")
OPEN = Action("panel-open")
PICK = Action("panel-pick")
CHOOSE = Action("panel-choose")
GO = Action("panel-go")
WRITE = Action("panel-write")
