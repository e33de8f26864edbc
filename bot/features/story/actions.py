"""What its buttons, menus and forms do. Old posts hold these ids, so they never change."""

from bot.render.actions import Action

POST_FORM = Action("post-form")
EDIT_FORM = Action("edit-form")
