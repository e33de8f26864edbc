"""Stability tests, and what losing Stability brings with it."""

from dataclasses import dataclass

from bot.dice.source import Dice
from bot.rules.checks import Check, Modifiers
from bot.rules.gumshoe.abilities import SANITY, STABILITY
from bot.rules.gumshoe.investigator import Investigator
from bot.rules.gumshoe.spends import make_test

TYPICAL_LOSSES = range(1, 9)
_BLASTED = 2
_REACTIONS = ("tic", "sweat", "fugue", "shock")


@dataclass(frozen=True)
class Incident:
    loss: int
    difficulty: int
    mythos: bool = False


def face_incident(
    sheet: Investigator, incident: Incident, spend: int, dice: Dice, modifiers: Modifiers = ()
) -> tuple[Investigator, Check]:
    after, check = make_test(sheet, STABILITY, incident.difficulty, spend, dice, modifiers)
    if not check.success:
        after = after.less(STABILITY, incident.loss)
    return _with_consequences(sheet, after, incident.mythos), check


def reaction_to(loss: int) -> str:
    """How a loss might be played: each two points are a step worse."""
    return _REACTIONS[min((loss - 1) // 2, len(_REACTIONS) - 1)]


def _with_consequences(before: Investigator, after: Investigator, mythos: bool) -> Investigator:
    was, now = before.band(STABILITY), after.band(STABILITY)
    if was < _BLASTED <= now:
        after = after.with_rating(STABILITY, max(0, after.rating(STABILITY) - 1))
    if mythos and now > was:
        after = after.less(SANITY, min(now, _BLASTED, max(0, after.need(SANITY).value)))
    return after
