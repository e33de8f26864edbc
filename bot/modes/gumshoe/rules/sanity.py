"""The rules for losing Sanity: Mythos shocks, fainting, pillars and denial."""

from dataclasses import replace

from bot.core.refusal import Refusal
from bot.modes.gumshoe.rules.abilities import SANITY
from bot.modes.gumshoe.rules.investigator import Investigator

LARGEST_REVELATION = 3
_LOSS_PER_PILLAR = 3


def lose(sheet: Investigator, points: int) -> Investigator:
    points = min(points, max(0, sheet.need(SANITY).value))
    if not points:
        return sheet
    lost = sheet.mind.sanity_lost + points
    mind = replace(sheet.mind, sanity_lost=lost, lost_in_this_case=True, may_faint=False)
    return replace(sheet, mind=mind).less(SANITY, points)


def suffer_shock(sheet: Investigator, points: int, worst_only: bool = False) -> Investigator:
    """Take the Sanity that a Mythos shock costs, and record whether fainting would lessen it.

    With `worst_only`, a shock costs only the amount by which it exceeds the worst of this case.
    """
    worst = sheet.mind.worst_shock
    due = max(0, points - worst) if worst_only else points
    after = lose(sheet, due)
    worth_fainting = points > 1 and 0 < due <= sheet.pool(SANITY)
    mind = replace(after.mind, may_faint=worth_fainting, worst_shock=max(worst, points))
    return replace(after, mind=mind)


def faint(sheet: Investigator) -> Investigator:
    """Make the character faint, so that the latest shock costs 1 Sanity instead of 2."""
    if not sheet.mind.may_faint:
        raise Refusal("too-late-to-faint", who=sheet.shown_name)
    lost = sheet.mind.sanity_lost - 1
    mind = replace(sheet.mind, sanity_lost=lost, may_faint=False, worst_shock=1)
    return replace(sheet, mind=mind).restored(SANITY, 1).with_mark("fainted")


def pillars_owed(sheet: Investigator) -> int:
    """Return how many more pillars must crumble, at one for every 3 Sanity lost."""
    owed = sheet.mind.sanity_lost // _LOSS_PER_PILLAR - len(sheet.mind.crumbled)
    return max(0, min(owed, len(sheet.standing_pillars())))


def crumble(sheet: Investigator, pillar: str) -> Investigator:
    return replace(sheet, mind=replace(sheet.mind, crumbled=(*sheet.mind.crumbled, pillar)))


def deny(sheet: Investigator) -> Investigator:
    """Give back 1 Sanity to a character who denies a case that left no proof."""
    if not sheet.mind.may_deny:
        raise Refusal("nothing-to-deny", who=sheet.shown_name)
    return replace(sheet, mind=replace(sheet.mind, may_deny=False)).restored(SANITY, 1)
