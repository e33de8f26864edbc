"""Mental illness: gaining one, what it does to play, and its cure."""

from dataclasses import replace

from bot.core.refusal import Refusal
from bot.rules.checks import Check, total_of
from bot.rules.durations import DAY, MINUTE
from bot.rules.gumshoe.abilities import MYTHOS
from bot.rules.gumshoe.investigator import Illness, Investigator, Madness

SET_ASIDE = 4
TRIGGER_DIFFICULTY = 4
_NEEDED_FOR_A_CURE = 3


def gain(sheet: Investigator, illness: Illness) -> Investigator:
    """Any new illness brings a cured one back, for good."""
    relapsed = (replace(i, cured=False, for_good=True) if i.cured else i for i in sheet.illnesses)
    if illness.kind is Madness.OBSESSION:
        illness = replace(illness, set_aside=SET_ASIDE)
    return replace(sheet, illnesses=(*relapsed, illness))


def break_down(sheet: Investigator) -> Investigator:
    """Frozen for a quarter of an hour, and then Shaken for a day."""
    return replace(sheet, mind=replace(sheet.mind, hysteria_seconds=15 * MINUTE + DAY))


def is_ruined(sheet: Investigator, ability: str) -> bool:
    return any(each.ability == ability for each in sheet.suffers(Madness.MEGALOMANIA))


def as_a_success(check: Check) -> Check:
    """What a megalomaniac believes: the lowest face that would have done, or a hidden number."""
    if check.success:
        return check
    bonus = total_of(check.modifiers)
    needed = (check.target or 0) - bonus
    if needed > check.sides:
        return replace(check.without_target(), success=True)
    return replace(check, faces=(needed,), total=needed + bonus, success=True)


def indulge(sheet: Investigator, ability: str, points: int) -> Investigator:
    """Free points that an obsession set aside, for a spend on its object."""
    held = next((i for i in sheet.suffers(Madness.OBSESSION) if i.ability == ability), None)
    if held is None:
        raise Refusal("nothing-set-aside", who=sheet.name, ability=sheet.label(ability))
    return _swapped(sheet, held, replace(held, set_aside=max(0, held.set_aside - points)))


def cure_difficulty(patient: Investigator) -> int:
    return max(4, 2 * patient.rating(MYTHOS))


def treat(sheet: Investigator) -> Investigator:
    """One successful treatment, of the oldest illness that still needs some."""
    needing = (i for i in sheet.illnesses if _is_curable(i) and i.treatments < _NEEDED_FOR_A_CURE)
    if illness := next(needing, None):
        return _swapped(
            sheet, illness, _judged(replace(illness, treatments=illness.treatments + 1))
        )
    return sheet


def after_case(illness: Illness, calm: bool) -> Illness:
    set_aside = SET_ASIDE if illness.kind is Madness.OBSESSION else 0
    calm_cases = illness.calm_cases + 1 if calm else 0
    return _judged(replace(illness, set_aside=set_aside, calm_cases=calm_cases))


def _is_curable(illness: Illness) -> bool:
    return not (illness.cured or illness.for_good)


def _judged(illness: Illness) -> Illness:
    is_over = min(illness.treatments, illness.calm_cases) >= _NEEDED_FOR_A_CURE
    return replace(illness, cured=True) if is_over and _is_curable(illness) else illness


def _swapped(sheet: Investigator, old: Illness, new: Illness) -> Investigator:
    return replace(sheet, illnesses=tuple(new if each is old else each for each in sheet.illnesses))
