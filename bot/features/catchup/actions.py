"""What its buttons, menus and forms do. Old posts hold these ids, so they never change."""

from bot.render.actions import Action

SEARCH_ON = Action("search-on")
