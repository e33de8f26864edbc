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
        # Past the maximum it is lethal after all, but not to a creature that regenerates.
        most, tally = sheet.need("hp").max, sheet.value("nonlethal") + damage
        damage = 0 if not most or sheet.value("regeneration") else min(damage, max(0, tally - most))
        sheet = sheet.with_value("nonlethal", tally - damage)
    if absorbed := min(damage, sheet.value("temp-hp")):
        sheet = sheet.with_value("temp-hp", sheet.value("temp-hp") - absorbed)
    if damage == absorbed:
        return sheet
    hp -= damage - absorbed
    if hp < 0 and "con" not in sheet.lacks and not sheet.regenerates:
        sheet.need("con")
    return sheet.with_value("hp", hp).with_mark("stabilised", False)


def heal(sheet: Creature, amount: int) -> Creature:
    """Any healing stops dying and bleeding, and takes away as much nonlethal damage."""
    if not amount:
        return sheet
    sheet = sheet.restored("hp", amount)
    if sheet.value("nonlethal"):
        sheet = sheet.with_value("nonlethal", max(0, sheet.value("nonlethal") - amount))
    if any(each.rider.kind == "bleed" for each in sheet.afflictions):
        others = tuple(each for each in sheet.afflictions if each.rider.kind != "bleed")
        sheet = replace(sheet, afflictions=others)
    return sheet.with_mark("stabilised", sheet.value("hp") < 0)


def after_rest(sheet: Creature, seconds: int) -> Creature:
    """A hit point for each level, for each night of 8 hours."""
    if "hp" not in sheet.stats or not sheet.in_play:
        return sheet
    return heal(sheet, sheet.value(LEVEL) * nights_in(seconds))


def nights_in(seconds: int) -> int:
    return seconds // DAY + (seconds % DAY >= NIGHT)


def after_hours(sheet: Creature, hours: int) -> Creature:
    """Nonlethal damage heals by a point an hour for each level, resting or not."""
    if not (sheet.value("nonlethal") and sheet.in_play):
        return sheet
    healed = hours * max(1, sheet.value(LEVEL))
    return sheet.with_value("nonlethal", max(0, sheet.value("nonlethal") - healed))


def after_rounds(sheet: Creature, rounds: int) -> Creature:
    """Fast healing and regeneration."""
    if not (rounds and "hp" in sheet.stats and sheet.in_play):
        return sheet
    paused = sheet.regeneration_paused
    regenerated = sheet.value("regeneration") * max(0, rounds - max(0, paused - 1))
    healed = heal(sheet, regenerated + sheet.value("fast-healing") * rounds)
    return replace(healed, regeneration_paused=max(0, paused - rounds))


def stop_regeneration(sheet: Creature) -> Creature:
    """Its next turn brings none, and until the one after that it can die."""
    return replace(sheet, regeneration_paused=2)


def with_temporary(sheet: Creature, amount: int) -> Creature:
    return sheet.with_value("temp-hp", sheet.value("temp-hp") + amount)


def try_to_stabilise(sheet: Creature, dice: Dice, extra: Modifiers = ()) -> tuple[Creature, Check]:
    hp = sheet.value("hp")
    rolled = check(sheet, "con", _STABILISE_DC, dice, (Modifier(hp, Term("stat-hp")), *extra))
    if rolled.faces[0] == 20:
        rolled = replace(rolled, success=True, natural=True)
    after = sheet.with_mark("stabilised") if rolled.success else sheet.with_value("hp", hp - 1)
    return after, rolled
