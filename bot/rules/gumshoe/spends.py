"""Spending points: on a benefit, or on a test."""

from bot.core import limits
from bot.core.refusal import Refusal
from bot.core.wording import Term
from bot.dice.source import Dice
from bot.rules.checks import Check, Modifier, Modifiers, reach
from bot.rules.gumshoe.abilities import HEALTH, STABILITY, buys_benefits
from bot.rules.gumshoe.investigator import LOWEST_POOL, Investigator

DEFAULT_DIFFICULTY = 4
SPENT = Term("modifier-spent")


def valid_difficulty(difficulty: int | None) -> int:
    if difficulty is None:
        return DEFAULT_DIFFICULTY
    return limits.within("difficulty", difficulty, 2, 8)


def valid_cost(points: int) -> int:
    return limits.within("points", points, 1, 2)


def most_to_spend(sheet: Investigator, ability: str) -> int:
    if ability in (HEALTH, STABILITY):
        return max(0, sheet.need(ability).value - LOWEST_POOL)
    return max(0, sheet.pool(ability))


def pay(sheet: Investigator, ability: str, points: int) -> Investigator:
    most = most_to_spend(sheet, ability)
    if limits.within("spend", points, lowest=0) > most:
        raise Refusal(
            "pool-short", who=sheet.name, ability=sheet.label(ability), most=most, points=points
        )
    return sheet.less(ability, points)


def buy_benefit(sheet: Investigator, ability: str, points: int) -> Investigator:
    valid_cost(points)
    if not buys_benefits(ability):
        raise Refusal("not-investigative", ability=sheet.label(ability))
    if strains := sheet.strains():
        raise Refusal("too-strained", who=sheet.name, condition=strains[0].source)
    return pay(sheet, ability, points)


def make_test(
    sheet: Investigator,
    ability: str,
    difficulty: int,
    spend: int,
    dice: Dice,
    modifiers: Modifiers = (),
    harder: Modifiers = (),
) -> tuple[Investigator, Check]:
    """The difficulty is fixed before the spend, which is gone whatever the die says."""
    paid = pay(sheet, ability, spend)
    added = (Modifier(spend, SPENT), *modifiers)
    return paid, reach(6, dice.roll(6), added, difficulty, (*harder, *sheet.strains()))
