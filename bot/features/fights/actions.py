"""What its buttons, menus and forms do. Old posts hold these ids, so they never change."""

from bot.render.actions import Action

ACT_NOW = Action("act-now")
SHOW_FIGHT = Action("show-fight")
END_FIGHT = Action("end-fight")
PLAY_ON = Action("play-on")
SHOW_MAP = Action("show-map")
UNQUEUE = Action("unqueue")


SHOW_UNSEEN = Action("show-unseen")


START_FRESH = Action("start-fresh")
