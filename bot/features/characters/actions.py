"""What its buttons, menus and forms do. Old posts hold these ids, so they never change."""

from bot.render.actions import Action

CORRECT_SHEET = Action("correct-sheet")
CORRECT_FIGURE = Action("correct-figure")
SHEET_FORM = Action("sheet-form")
SET_FIGURE = Action("set-figure")
UPDATE_FORM = Action("update-form")
APPROVE = Action("approve-character")
DECLINE = Action("decline-character")
REVEAL = Action("reveal-npc")
REVIEW = Action("review-character")
