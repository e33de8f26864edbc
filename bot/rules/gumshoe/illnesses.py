"""Mental illness: gaining one, what it does to play, and its cure."""

from dataclasses import replace

from bot.core.refusal import Refusal
from bot.rules.checks import Check, total_of
from bot.rules.durations import DAY, MINUTE
from bot.rules.gumshoe import obsessions
from bot.rules.gumshoe.abilities import MYTHOS
from bot.rules.gumshoe.investigator import Illness, Investigator, Madness

TRIGGER_DIFFICULTY = 4
_NEEDED_FOR_A_CURE = 3


def gain(sheet: Investigator, illness: Illness) -> Investigator:
    """Any new illness brings a cured one back, for good."""
    relapsed = (replace(i, cured=False, for_good=True) if i.cured else i for i in sheet.illnesses)
    if illness.kind is Madness.OBSESSION:
        illness = obsessions.renewed(illness)
    return replace(sheet, illnesses=(*relapsed, illness))


def break_down(sheet: Investigator) -> Investigator:
    """Frozen for a quarter of an hour, and then Shaken for a day."""
    return replace(sheet, mind=replace(sheet.mind, hysteria_seconds=15 * MINUTE + DAY))


def is_ruined(sheet: Investigator, ability: str) -> bool:
    return any(each.ability == ability for each in sheet.suffers(Madness.MEGALOMANIA))


def as_a_success(check: Check) -> Check:
    """What a megalomaniac believes. A roll that no die could pass is left as it fell."""
    return _ending(check, success=True)


def as_a_failure(check: Check) -> Check:
    return _ending(check, success=False)


def _ending(check: Check, success: bool) -> Check:
    """With a false die that hangs on the true one, so that no face turns up suspiciously often."""
    bonus, target = total_of(check.modifiers), check.target or 0
    faces = [face for face in range(1, check.sides + 1) if (face + bonus >= target) is success]
    if check.success is success or not faces:
        return check
    face = faces[(check.faces[0] - 1) % len(faces)]
    return replace(check, faces=(face,), total=face + bonus, success=success)


def indulge(sheet: Investigator, ability: str, points: int) -> Investigator:
    """Free points that an obsession set aside, for a spend on its object."""
    for illness in sheet.suffers(Madness.OBSESSION):
        if any(each.ability == ability for each in obsessions.reserves(sheet, illness)):
            return swapped(sheet, illness, obsessions.released(illness, ability, points))
    raise Refusal("nothing-set-aside", who=sheet.shown_name, ability=sheet.label(ability))


def cure_difficulty(patient: Investigator) -> int:
    return max(4, 2 * patient.rating(MYTHOS))


def treat(sheet: Investigator) -> Investigator:
    """One successful treatment, of the oldest illness that still needs some."""
    needing = (i for i in sheet.illnesses if _is_curable(i) and i.treatments < _NEEDED_FOR_A_CURE)
    if illness := next(needing, None):
        return swapped(sheet, illness, _judged(replace(illness, treatments=illness.treatments + 1)))
    return sheet


def after_case(illness: Illness, calm: bool) -> Illness:
    if illness.kind is Madness.OBSESSION:
        illness = obsessions.renewed(illness)
    calm_cases = illness.calm_cases + 1 if calm else 0
    return _judged(replace(illness, calm_cases=calm_cases))


def _is_curable(illness: Illness) -> bool:
    return not (illness.cured or illness.for_good)


def _judged(illness: Illness) -> Illness:
    is_over = min(illness.treatments, illness.calm_cases) >= _NEEDED_FOR_A_CURE
    return replace(illness, cured=True) if is_over and _is_curable(illness) else illness


def swapped(sheet: Investigator, old: Illness, new: Illness) -> Investigator:
    return replace(sheet, illnesses=tuple(new if each is old else each for each in sheet.illnesses))
