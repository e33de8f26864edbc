"""What its menu does. Old replies hold this id, so it never changes."""

from bot.render.actions import Action

TURN_TO = Action("help-page")
