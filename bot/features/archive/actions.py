"""What its buttons, menus and forms do. Old posts hold these ids, so they never change."""

from bot.render.actions import Action

DELETE_CAMPAIGN = Action("delete-campaign")
