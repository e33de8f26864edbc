"""The rules for losing and regaining hit points and ability points, and for stabilising."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import replace

from bot.core import limits
from bot.core.wording import Term
from bot.dice.source import Dice
from bot.modes.pathfinder.rules.creature import Creature
from bot.modes.pathfinder.rules.damage import NONLETHAL, DamagePoints
from bot.modes.pathfinder.rules.figures import ABILITY_DAMAGE, LEVEL, TALLIES
from bot.modes.pathfinder.rules.rolls import check
from bot.modes.pathfinder.rules.sanity import with_sanity_damage
from bot.rules.checks import Check, Modifier, Modifiers
from bot.rules.durations import DAY, HOUR

SECONDS_IN_A_ROUND = 6
NIGHT = 8 * HOUR
_STABILISE_DC = 10


def take_damage(sheet: Creature, damage: int, nonlethal: bool = False) -> Creature:
    """Return the sheet after lethal or nonlethal damage. Temporary hit points are lost first."""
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
    """Return the sheet after healing, which also removes as much nonlethal damage.

    Any healing stops dying and bleeding.
    """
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
    """Return the sheet after rest, which heals a hit point per level for each night of 8 hours."""
    if "hp" not in sheet.stats or not sheet.in_play:
        return sheet
    return heal(sheet, sheet.value(LEVEL) * nights_in(seconds))


def nights_in(seconds: int) -> int:
    return seconds // DAY + (seconds % DAY >= NIGHT)


def after_hours(sheet: Creature, hours: int) -> Creature:
    """Return the sheet with nonlethal damage healed by a point an hour per level.

    It heals whether or not the creature rests.
    """
    if not (sheet.value("nonlethal") and sheet.in_play):
        return sheet
    healed = hours * max(1, sheet.value(LEVEL))
    return sheet.with_value("nonlethal", max(0, sheet.value("nonlethal") - healed))


def after_rounds(sheet: Creature, rounds: int, fast_healing: int = 0) -> Creature:
    """Return the sheet after that many rounds of regeneration and of its own or this healing."""
    if not (rounds and "hp" in sheet.stats and sheet.in_play):
        return sheet
    paused = sheet.regeneration_paused
    regenerated = sheet.value("regeneration") * max(0, rounds - max(0, paused - 1))
    healed = heal(sheet, regenerated + max(fast_healing, sheet.value("fast-healing")) * rounds)
    return replace(healed, regeneration_paused=max(0, paused - rounds))


def stop_regeneration(sheet: Creature) -> Creature:
    """Return the sheet with regeneration stopped for its next turn.

    The creature can die until the turn after that.
    """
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


HP, TEMPORARY = "hp", "temp-hp"
Costs = Mapping[str, int]  # by figure: hit points, nonlethal damage or a tally


def costs_of(parts: Iterable[DamagePoints]) -> Costs:
    """Add up damage by the figure that it affects: hit points, nonlethal damage or a tally."""
    costs: Counter[str] = Counter()
    for points in parts:
        figure = next((each for each in (*TALLIES, NONLETHAL) if each in points.types), HP)
        costs[figure] += points.amount
    return dict(+costs)


def take(sheet: Creature, costs: Costs) -> Creature:
    """Return the sheet after losing the given amounts."""
    for figure, amount in costs.items():
        if figure in TALLIES:
            sheet = with_tally(sheet, figure, amount)
        else:
            sheet = take_damage(sheet, amount, figure == NONLETHAL)
    return sheet


def lost_between(before: Creature, after: Creature) -> Costs:
    """Return what was lost between two states of a sheet, by figure. A gain is negative."""
    falls = {key: before.value(key) - after.value(key) for key in (HP, TEMPORARY)}
    rises = {key: after.value(key) - before.value(key) for key in (NONLETHAL, *TALLIES)}
    return {key: amount for key, amount in (falls | rises).items() if amount}


def revised(sheet: Creature, lost: Costs, wanted: Costs) -> Creature:
    """Return the sheet as if damage that cost `lost` had been `wanted`, keeping later changes."""
    lost = Counter(lost)
    hp_lost = lost[HP] + lost[TEMPORARY]
    change = Counter(wanted)
    change.subtract({**lost, HP: hp_lost, TEMPORARY: 0})
    for figure, amount in (-change).items():
        if figure in TALLIES:
            sheet = with_tally(sheet, figure, -amount)
        elif figure == NONLETHAL:
            sheet = sheet.with_value(figure, max(0, sheet.value(figure) - amount))
        else:  # temporary points were the first to go, and so are the last to come back
            sheet = sheet.restored(HP, min(amount, max(0, lost[HP])))
            if amount > lost[HP]:
                sheet = with_temporary(sheet, amount - lost[HP])
    return take(sheet, +change)


def with_tally(sheet: Creature, figure: str, change: int) -> Creature:
    """Return the sheet with a tally of ability damage, drain or negative levels changed."""
    sheet = sheet.with_value(figure, max(0, min(limits.NUMBER, sheet.value(figure) + change)))
    # A lower pool can put sanity below the limit, which wakes a disorder.
    has_lost_sanity = sheet.sanity_damage and "sanity" in sheet.figures()
    return with_sanity_damage(sheet, sheet.sanity_damage) if has_lost_sanity else sheet


def scores_after_rest(sheet: Creature, seconds: int, hindered: Costs) -> Creature:
    """Return the sheet with each score's ability damage healed by a point a night.

    `hindered` gives, by figure, the seconds in which an affliction kept it from healing.
    """
    for figure in filter(sheet.value, ABILITY_DAMAGE if sheet.in_play else ()):
        nights = nights_in(max(0, seconds - hindered.get(figure, 0)))
        sheet = with_tally(sheet, figure, -nights)
    return sheet
