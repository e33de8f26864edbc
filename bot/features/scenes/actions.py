"""What its buttons do. Old posts hold these ids, so they never change."""

from bot.render.actions import Action

NEW_THREAD = Action("scene-thread")
