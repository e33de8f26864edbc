"""The rules for spending pool points on a benefit or a test, and a test's chances of success."""

from dataclasses import replace
from fractions import Fraction

from bot.core import limits
from bot.core.refusal import Refusal
from bot.core.wording import Term
from bot.dice.source import Dice
from bot.modes.gumshoe.rules import illnesses
from bot.modes.gumshoe.rules.abilities import HEALTH, STABILITY, buys_benefits
from bot.modes.gumshoe.rules.investigator import LOWEST_POOL, Investigator
from bot.rules.checks import Check, Modifier, Modifiers, check_against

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
    """Pay the spend and roll the test, returning the new sheet and the check.

    `modifiers` add to the roll, and `harder` to the difficulty. The difficulty is fixed before the
    spend, which is lost whatever the die shows.
    """
    paid = pay(sheet, ability, spend)
    added = (Modifier(spend, SPENT), *modifiers)
    return paid, check_against(6, dice.roll(6), added, difficulty, (*harder, *sheet.strains()))


def charge_follower(sheet: Investigator, ability: str) -> tuple[Investigator, Modifier]:
    """Charge a piggybacking follower, and return their sheet and what they add to the difficulty.

    A follower pays 1 point and adds nothing. One who cannot pay adds 2.
    """
    if most_to_spend(sheet, ability):
        return pay(sheet, ability, 1), Modifier(0)
    return sheet, unpaid_follower_penalty(sheet)


def unpaid_follower_penalty(follower: Investigator) -> Modifier:
    """Return the +2 to the difficulty for a follower who does not pay."""
    return Modifier(2, follower.name)


def help_given(helper: str, spend: int) -> Modifier:
    """Return what a cooperating helper adds to the roll: their spend, less 1."""
    return Modifier(max(0, spend - 1), helper)


def chances(sheet: Investigator, ability: str, needed: int) -> tuple[Fraction, ...]:
    """Return the chance that a d6 plus the spend reaches `needed`, for each spend from 0 up.

    The chances stop at the first certain success, or at the most that can be paid or shown.
    """
    # Count the whole pool, as the points that an obsession holds back may be a secret.
    most = most_to_spend(replace(sheet, illnesses=()), ability)
    spends = range(min(most, max(0, needed - 1), _MOST_SPENDS_SHOWN) + 1)
    return tuple(Fraction(max(0, min(6, 7 - needed + spend)), 6) for spend in spends)
