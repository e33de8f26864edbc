"""What its buttons do. Old posts hold these ids, so they never change."""

from bot.render.actions import Action

ERASE_ME = Action("erase-me")
TAKE_OVER = Action("take-over-campaign")
