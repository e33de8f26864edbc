"""What its buttons, menus and forms do. Old posts hold these ids, so they never change."""

from bot.render.actions import Action

WAIT_OUT_LOCK = Action("wait-out-lock")
GRANT_RECOVERY = Action("grant-recovery")
DECLINE_RECOVERY = Action("decline-recovery")


ROLL_ESSENCE = Action("roll-essence")
SHOW_DEVICE = Action("show-device")
