"""What its buttons and forms do. Old posts hold these ids, so they never change."""

from bot.render.actions import Action

JOIN = Action("join")
INVITE = Action("invite")
SIMPLY_TYPE = Action("simply-type")
ASK_ZONE = Action("ask-zone")
ZONE_FORM = Action("zone-form")
ASK_NPC = Action("ask-npc")
NPC_FORM = Action("first-npc-form")
ASK_OPENING = Action("ask-opening")
OPENING_FORM = Action("opening-form")
