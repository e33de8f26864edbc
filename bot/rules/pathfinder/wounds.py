"""What damage costs a sheet once it is past the defences, and giving it back."""

from collections import Counter
from collections.abc import Iterable, Mapping

from bot.core import limits
from bot.rules.pathfinder import hit_points
from bot.rules.pathfinder.creature import Creature
from bot.rules.pathfinder.damage import NONLETHAL, Harm
from bot.rules.pathfinder.figures import ABILITY_DAMAGE, TALLIES
from bot.rules.pathfinder.sanity import with_sanity_damage

HP, TEMPORARY = "hp", "temp-hp"
Costs = Mapping[str, int]  # by figure: hit points, nonlethal damage or a tally


def costs_of(harms: Iterable[Harm]) -> Costs:
    costs: Counter[str] = Counter()
    for harm in harms:
        figure = next((each for each in (*TALLIES, NONLETHAL) if each in harm.types), HP)
        costs[figure] += harm.amount
    return dict(+costs)


def take(sheet: Creature, costs: Costs) -> Creature:
    for figure, amount in costs.items():
        if figure in TALLIES:
            sheet = with_tally(sheet, figure, amount)
        else:
            sheet = hit_points.hurt(sheet, amount, figure == NONLETHAL)
    return sheet


def lost_between(before: Creature, after: Creature) -> Costs:
    falls = {key: before.value(key) - after.value(key) for key in (HP, TEMPORARY)}
    rises = {key: after.value(key) - before.value(key) for key in (NONLETHAL, *TALLIES)}
    return {key: amount for key, amount in (falls | rises).items() if amount}


def revised(sheet: Creature, lost: Costs, wanted: Costs) -> Creature:
    """As if a blow that took `lost` had come to `wanted`, whatever has happened since."""
    lost = Counter(lost)
    spilt = lost[HP] + lost[TEMPORARY]
    change = Counter(wanted)
    change.subtract({**lost, HP: spilt, TEMPORARY: 0})
    for figure, amount in (-change).items():
        if figure in TALLIES:
            sheet = with_tally(sheet, figure, -amount)
        elif figure == NONLETHAL:
            sheet = sheet.with_value(figure, max(0, sheet.value(figure) - amount))
        else:  # temporary points were the first to go, and so are the last to come back
            sheet = sheet.restored(HP, min(amount, max(0, lost[HP])))
            if amount > lost[HP]:
                sheet = hit_points.with_temporary(sheet, amount - lost[HP])
    return take(sheet, +change)


def with_tally(sheet: Creature, figure: str, change: int) -> Creature:
    sheet = sheet.with_value(figure, max(0, min(limits.NUMBER, sheet.value(figure) + change)))
    # A lower pool can put sanity below the limit, which wakes a disorder.
    is_shaken = sheet.sanity_damage and "sanity" in sheet.figures()
    return with_sanity_damage(sheet, sheet.sanity_damage) if is_shaken else sheet


def after_rest(sheet: Creature, seconds: int, hindered: Costs) -> Creature:
    """A point a night for each score, but not in the seconds that an affliction was at it."""
    for figure in filter(sheet.value, ABILITY_DAMAGE if sheet.in_play else ()):
        nights = hit_points.nights_in(max(0, seconds - hindered.get(figure, 0)))
        sheet = with_tally(sheet, figure, -nights)
    return sheet
