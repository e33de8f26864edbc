"""What its buttons, menus and forms do. Old posts hold these ids, so they never change."""

from bot.render.actions import Action

CHANGE_DISORDER = Action("change-disorder")
DISORDER_FORM = Action("disorder-form")
RULE_ON_BLOW = Action("rule-on-blow")
