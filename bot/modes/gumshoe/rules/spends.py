"""Spending points: on a benefit, or on a test."""

from dataclasses import replace
from fractions import Fraction

from bot.core import limits
from bot.core.refusal import Refusal
from bot.core.wording import Term
from bot.dice.source import Dice
from bot.modes.gumshoe.rules import illnesses
from bot.modes.gumshoe.rules.abilities import HEALTH, STABILITY, buys_benefits
from bot.modes.gumshoe.rules.investigator import LOWEST_POOL, Investigator
from bot.rules.checks import Check, Modifier, Modifiers, reach

DEFAULT_DIFFICULTY = 4
COSTS = (1, 2)
_MOST_SPENDS_SHOWN = 20
SPENT = Term("modifier-spent")


def valid_difficulty(difficulty: int | None) -> int:
    if difficulty is None:
        return DEFAULT_DIFFICULTY
    return limits.within("difficulty", difficulty, 2, 8)


def most_to_spend(sheet: Investigator, ability: str) -> int:
    if ability in (HEALTH, STABILITY):
        return max(0, sheet.need(ability).value - LOWEST_POOL)
    return max(0, sheet.pool(ability) - illnesses.held_back(sheet, ability))


def pay(sheet: Investigator, ability: str, points: int) -> Investigator:
    most = most_to_spend(sheet, ability)
    if limits.within("spend", points, lowest=0) > most:
        raise Refusal(
            "pool-short",
            who=sheet.shown_name,
            ability=sheet.label(ability),
            most=most,
            points=points,
        )
    if points and ability in sheet.idle_seconds:
        sheet = replace(sheet, idle_seconds={**sheet.idle_seconds, ability: 0})
    return sheet.less(ability, points)


def buy_benefit(sheet: Investigator, ability: str, points: int) -> Investigator:
    limits.within("points", points, *COSTS)
    if not buys_benefits(ability):
        raise Refusal("not-investigative", ability=sheet.label(ability))
    if strains := sheet.strains((HEALTH,) if "lucid" in sheet.marks else (HEALTH, STABILITY)):
        raise Refusal("too-strained", who=sheet.shown_name, condition=strains[0].source)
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


def follow(sheet: Investigator, ability: str) -> tuple[Investigator, Modifier]:
    """A follower pays 1, which adds nothing; one who cannot raises the difficulty by 2."""
    if most_to_spend(sheet, ability):
        return pay(sheet, ability, 1), Modifier(0)
    return sheet, burden(sheet)


def burden(follower: Investigator) -> Modifier:
    return Modifier(2, follower.name)


def help_given(helper: str, spend: int) -> Modifier:
    return Modifier(max(0, spend - 1), helper)


def chances(sheet: Investigator, ability: str, needed: int) -> tuple[Fraction, ...]:
    """Of d6 plus a spend reaching `needed`, for each spend up to the first that is certain."""
    # By the whole pool: the points that an obsession holds back may be a secret.
    most = most_to_spend(replace(sheet, illnesses=()), ability)
    spends = range(min(most, max(0, needed - 1), _MOST_SPENDS_SHOWN) + 1)
    return tuple(Fraction(max(0, min(6, 7 - needed + spend)), 6) for spend in spends)
