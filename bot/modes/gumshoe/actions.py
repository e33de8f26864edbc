"""What its buttons, menus and forms do. Old posts hold these ids, so they never change."""

from bot.render.actions import Action

ACCEPT_OFFER = Action("accept-offer")
USE_HAVEN = Action("use-haven")
HAVEN_FORM = Action("haven-form")
DENY = Action("deny")
FAINT = Action("faint")
CRUMBLE = Action("crumble")
PICK_MADNESS = Action("pick-madness")
MADNESS_FORM = Action("madness-form")
TAKE_POINT_BACK = Action("take-point-back")
PRICE_REVELATION = Action("price-revelation")
PICK_POOLS = Action("pick-pools")
POOLS_FORM = Action("pools-form")


ALLOW_CONTEST = Action("allow-contest")


LAND_STRAY_SHOT = Action("land-stray-shot")
WEAR_ARMOUR = Action("wear-armour")
