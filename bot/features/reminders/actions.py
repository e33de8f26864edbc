"""What its buttons, menus and forms do. Old posts hold these ids, so they never change."""

from bot.render.actions import Action

SKIP = Action("skip")
EXTEND = Action("extend")
CATCH_UP = Action("catch-up")
