"""The rules for attribute rolls and initiative."""

from dataclasses import replace

from bot.core.wording import Term
from bot.dice.source import Dice
from bot.modes.usage_die.rules.survivor import Survivor
from bot.rules.checks import Check, Modifier, Modifiers, check_against
from bot.rules.options import Edge
from bot.rules.turns.order import InitiativeResult

MELEE = "strength"
DODGING = MOVING = SHOOTING = "agility"
SUPERIOR_FOE = Term("modifier-superior-foe")
_GOES_FIRST_ON = 11
_BEFORE, _ENEMIES, _AFTER = (2,), (1,), (0,)


def roll_attribute(
    sheet: Survivor,
    attribute: str,
    dice: Dice,
    modifiers: Modifiers = (),
    edge: Edge | None = None,
    under: bool = False,
) -> Check:
    """Roll a d20 to reach 20 less the attribute's value or, with `under`, to be below the value."""
    value = sheet.need(attribute).value
    keeps_highest = (edge is Edge.ADVANTAGE) != under
    faces = tuple(sorted((dice.roll(20) for _ in range(2 if edge else 1)), reverse=keeps_highest))
    if not under:
        return replace(check_against(20, faces[0], modifiers, 20 - value), faces=faces)
    # A bonus helps either way, so here it comes off the die.
    inverted = tuple(Modifier(-each.amount, each.source) for each in modifiers)
    check = check_against(20, faces[0], inverted, value)
    return replace(check, faces=faces, success=not check.success, under=True)


def combined_edge(first: Edge | None, second: Edge | None) -> Edge | None:
    """Combine two sources of advantage or disadvantage. Opposite ones cancel."""
    return None if first and second and first is not second else first or second


def superior_foe(sheet: Survivor, level: int, levels_per_penalty: int) -> Modifier:
    """Return the penalty for facing a foe or a barrier of a higher level than the character's."""
    above = level - sheet.need("level").value if level else 0
    return Modifier(-(max(0, above) // levels_per_penalty), SUPERIOR_FOE)


def without_penalty(check: Check, source: Term = SUPERIOR_FOE) -> Check:
    """Return a roll as shown against a secret level: its dice, other modifiers and verdict.

    The total and the target go even with no penalty, since either would tell whether there is one.
    """
    shown = tuple(each for each in check.modifiers if each.source != source)
    return replace(check.without_target(), modifiers=shown, total=None)


def placing(in_party: bool, dice: Dice) -> InitiativeResult:
    """Return a place in the order. Each of the party rolls to go before the enemies or after."""
    if not in_party:
        return InitiativeResult(_ENEMIES)
    check = check_against(20, dice.roll(20), (), _GOES_FIRST_ON)
    return InitiativeResult(_BEFORE if check.success else _AFTER, check)
