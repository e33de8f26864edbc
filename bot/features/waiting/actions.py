"""What its buttons, menus and forms do. Old posts hold these ids, so they never change."""

from bot.render.actions import Action

SPEND = Action("spend")
SPEND_MORE = Action("spend-more")
SPEND_FORM = Action("spend-form")
ROLL_THE_REST = Action("roll-the-rest")
END_TURN = Action("end-turn")
ACT = Action("act")  # opens the panel
