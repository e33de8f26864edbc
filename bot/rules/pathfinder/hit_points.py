"""Losing and regaining hit points, and stabilising."""

from dataclasses import replace

from bot.core.wording import Term
from bot.dice.source import Dice
from bot.rules.checks import Check, Modifier, Modifiers
from bot.rules.durations import DAY, HOUR
from bot.rules.pathfinder.creature import Creature
from bot.rules.pathfinder.figures import LEVEL
from bot.rules.pathfinder.rolls import check

SECONDS_IN_A_ROUND = 6
NIGHT = 8 * HOUR
_STABILISE_DC = 10


def hurt(sheet: Creature, damage: int, nonlethal: bool = False) -> Creature:
    hp = sheet.need("hp").value
    if nonlethal:
        return sheet.with_value("nonlethal", sheet.value("nonlethal") + damage)
    if absorbed := min(damage, sheet.value("temp-hp")):
        sheet = sheet.with_value("temp-hp", sheet.value("temp-hp") - absorbed)
    if damage == absorbed:
        return sheet
    hp -= damage - absorbed
    if hp < 0 and "con" not in sheet.lacks:
        sheet.need("con")
    return sheet.with_value("hp", hp).with_mark("stabilised", False)


def heal(sheet: Creature, amount: int) -> Creature:
    """Any healing stops the dying, and takes away as much nonlethal damage."""
    if not amount:
        return sheet
    sheet = sheet.restored("hp", amount)
    if sheet.value("nonlethal"):
        sheet = sheet.with_value("nonlethal", max(0, sheet.value("nonlethal") - amount))
    return sheet.with_mark("stabilised", sheet.value("hp") < 0)


def after_rest(sheet: Creature, seconds: int) -> Creature:
    """A hit point for each level, for each night of 8 hours."""
    if "hp" not in sheet.stats or not sheet.in_play:
        return sheet
    nights = seconds // DAY + (seconds % DAY >= NIGHT)
    return heal(sheet, sheet.value(LEVEL) * nights)


def with_temporary(sheet: Creature, amount: int) -> Creature:
    return sheet.with_value("temp-hp", sheet.value("temp-hp") + amount)


def try_to_stabilise(sheet: Creature, dice: Dice, extra: Modifiers = ()) -> tuple[Creature, Check]:
    hp = sheet.value("hp")
    rolled = check(sheet, "con", _STABILISE_DC, dice, (Modifier(hp, Term("stat-hp")), *extra))
    if rolled.faces[0] == 20:
        rolled = replace(rolled, success=True, natural=True)
    after = sheet.with_mark("stabilised") if rolled.success else sheet.with_value("hp", hp - 1)
    return after, rolled
