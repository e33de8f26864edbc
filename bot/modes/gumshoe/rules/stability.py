"""The rules for Stability tests and drives, and for the consequences of losing Stability."""

from dataclasses import replace
from enum import StrEnum

from bot.core.value import Value
from bot.core.wording import Term
from bot.dice.source import Dice
from bot.modes.gumshoe.rules import illnesses
from bot.modes.gumshoe.rules.abilities import STABILITY
from bot.modes.gumshoe.rules.investigator import Illness, Investigator, Madness
from bot.modes.gumshoe.rules.sanity import suffer_shock
from bot.modes.gumshoe.rules.spends import make_test
from bot.rules.checks import Check, Modifier, Modifiers

TYPICAL_LOSSES = range(1, 9)
_BLASTED = 2
_REACTIONS = ("tic", "sweat", "fugue", "shock")
_NO_PILLARS = Modifier(1, Term("modifier-no-pillars"))


class Driver(StrEnum):
    """How strongly a situation appeals to a character's Drive."""

    HARD = "hard"
    SOFT = "soft"


_RESISTING_COSTS = {Driver.HARD: 4, Driver.SOFT: 2}
_FOLLOWING_GIVES = {Driver.HARD: 2, Driver.SOFT: 1}


class Incident(Value):
    """Something that calls for a Stability test, with the loss if the test fails."""

    loss: int
    difficulty: int
    mythos: bool = False


def face_incident(
    sheet: Investigator,
    incident: Incident,
    spend: int,
    dice: Dice,
    modifiers: Modifiers = (),
    harder: Modifiers = (),
    worst_only: bool = False,
) -> tuple[Investigator, Check]:
    """Roll a Stability test, and take the spend and any loss off the pool.

    The consequences depend on the band after the whole test, the spend included.
    """
    harder = (*harder, *lack_of_pillars(sheet))
    _, check = make_test(sheet, STABILITY, incident.difficulty, spend, dice, modifiers, harder)
    lost = spend + (0 if check.success else incident.loss)
    return lose(sheet, lost, incident.mythos, worst_only), check


def lack_of_pillars(sheet: Investigator) -> Modifiers:
    """Return the +1 to the difficulty for a character whose pillars have all crumbled."""
    return (_NO_PILLARS,) if sheet.mind.crumbled and not sheet.standing_pillars() else ()


def lose(sheet: Investigator, points: int, mythos: bool, worst_only: bool = False) -> Investigator:
    """Take points off Stability, with any lost rating, illness or Sanity that follows."""
    sheet.need(STABILITY)
    if not points:
        return sheet
    was, sheet = sheet.band(STABILITY), sheet.less(STABILITY, points).with_mark("lucid", False)
    now = sheet.band(STABILITY)
    shaken = sheet.mind.shaken_in_this_case or now > 0
    sheet = replace(
        sheet, mind=replace(sheet.mind, beyond_calming=False, shaken_in_this_case=shaken)
    )
    if was < _BLASTED <= now:
        sheet = _blast(sheet, mythos)
    return suffer_shock(sheet, min(now, _BLASTED), worst_only) if mythos and now > was else sheet


def answer_drive(sheet: Investigator, driver: Driver, followed: bool) -> Investigator:
    """Restore Stability for following a Drive, or take it for resisting one."""
    if followed:
        return sheet.restored(STABILITY, _FOLLOWING_GIVES[driver])
    return lose(sheet, _RESISTING_COSTS[driver], mythos=False)


def reaction_to(loss: int) -> str:
    """Return the key of a suggested way to play a loss. Every two points are a step worse."""
    return _REACTIONS[min((loss - 1) // 2, len(_REACTIONS) - 1)]


def _blast(sheet: Investigator, mythos: bool) -> Investigator:
    """Lower the Stability rating, and give hysteria or, for the Mythos, a madness to be picked."""
    sheet = sheet.with_rating(STABILITY, max(0, sheet.rating(STABILITY) - 1))
    if mythos:
        return replace(
            sheet, mind=replace(sheet.mind, madnesses_owed=sheet.mind.madnesses_owed + 1)
        )
    return illnesses.gain(sheet, Illness(Madness.HYSTERIA, shown_to=None))
