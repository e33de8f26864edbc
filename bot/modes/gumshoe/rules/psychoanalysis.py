"""The difficulties, costs and effects of Psychoanalysis."""

from dataclasses import replace

from bot.modes.gumshoe.rules.abilities import STABILITY
from bot.modes.gumshoe.rules.investigator import Investigator

ALIENIST, CLERGY = "alienist", "clergy"
LUCIDITY_DIFFICULTY = 3
_REGAINED_PER_POINT = 2


def calming_difficulty(calling: str | None) -> int:
    return 3 if calling in (ALIENIST, CLERGY) else 4


def after_calming(patient: Investigator, spend: int, success: bool) -> Investigator:
    """Return the patient after an attempt to calm them, which restores Stability on a success.

    After a failure there is no new attempt until the patient loses Stability again.
    """
    if success:
        return patient.restored(STABILITY, spend * _REGAINED_PER_POINT)
    return replace(patient, mind=replace(patient.mind, beyond_calming=True))


def lucidity_cost(calling: str | None) -> int:
    return 1 if calling == ALIENIST else 2
