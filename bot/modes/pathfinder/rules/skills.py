"""The rules for untrained and opposed skills. A sheet is trained in the skills that it lists."""

from dataclasses import replace

from bot.core.wording import Term
from bot.modes.pathfinder.rules.figures import SKILLS
from bot.rules.checks import Check, Modifier
from bot.rules.sheet import Sheet

_TRAINED_ONLY = (
    "disable-device",
    "handle-animal",
    "linguistics",
    "profession",
    "spellcraft",
    "use-magic-device",
)
_CAPPED = ("sleight-of-hand", *(each for each in SKILLS if each.startswith("knowledge-")))
_CAP = 10
# For each skill, the skill that opposes it.
OPPOSITES = {
    "perception": "stealth",
    "sense-motive": "bluff",
    "bluff": "sense-motive",
    **dict.fromkeys(("stealth", "disguise", "sleight-of-hand"), "perception"),
}


def may_try(sheet: Sheet, key: str) -> bool:
    return key not in _TRAINED_ONLY or key in sheet.stats


def capped(sheet: Sheet, key: str, rolled: Check) -> Check:
    """Cap an untrained Knowledge or Sleight of Hand check at a total of 10."""
    excess = (rolled.total or 0) - _CAP
    if key not in _CAPPED or key in sheet.stats or excess <= 0:
        return rolled
    return replace(
        rolled,
        modifiers=(*rolled.modifiers, Modifier(-excess, Term("modifier-untrained"))),
        total=_CAP,
        success=None if rolled.target is None else rolled.target <= _CAP,
    )
