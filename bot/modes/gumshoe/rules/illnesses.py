"""Mental illness: gaining one, what it does to play, and its cure."""

from collections.abc import Mapping
from dataclasses import replace

from bot.core.refusal import Refusal
from bot.modes.gumshoe.rules.abilities import MYTHOS
from bot.modes.gumshoe.rules.investigator import Illness, Investigator, Madness, Reserve
from bot.rules.checks import Check, total_of
from bot.rules.durations import DAY, MINUTE

OBSESSION_POINTS = 4


def reserves(sheet: Investigator, illness: Illness) -> tuple[Reserve, ...]:
    """Empty until the player has picked, unless the GM named a pool that can give them all."""
    if illness.ability and sheet.rating(illness.ability) >= OBSESSION_POINTS:
        return (
            Reserve(illness.ability, OBSESSION_POINTS, illness.set_aside, illness.ability_name),
        )
    return illness.reserves


def awaits_pick(sheet: Investigator, illness: Illness) -> bool:
    return illness.kind is Madness.OBSESSION and not (illness.cured or reserves(sheet, illness))


def held_back(sheet: Investigator, ability: str) -> int:
    held = (r for each in sheet.suffers(Madness.OBSESSION) for r in reserves(sheet, each))
    return sum(each.left for each in held if each.ability == ability)


def with_pools(sheet: Investigator, illness: Illness, pools: Mapping[str, int]) -> Illness:
    picked = tuple(Reserve(key, n, n, sheet.stats[key].name) for key, n in pools.items())
    return replace(illness, ability=None, ability_name=None, reserves=picked)


def released(illness: Illness, ability: str, points: int) -> Illness:
    if not illness.reserves:
        return replace(illness, set_aside=max(0, illness.set_aside - points))
    left = (
        replace(each, left=max(0, each.left - points)) if each.ability == ability else each
        for each in illness.reserves
    )
    return replace(illness, reserves=tuple(left))


def renewed(illness: Illness) -> Illness:
    whole = tuple(replace(each, left=each.points) for each in illness.reserves)
    return replace(illness, set_aside=OBSESSION_POINTS, reserves=whole)


TRIGGER_DIFFICULTY = 4
_NEEDED_FOR_A_CURE = 3


def gain(sheet: Investigator, illness: Illness) -> Investigator:
    """Any new illness brings a cured one back, for good."""
    relapsed = (replace(i, cured=False, for_good=True) if i.cured else i for i in sheet.illnesses)
    if illness.kind is Madness.OBSESSION:
        illness = renewed(illness)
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
        if any(each.ability == ability for each in reserves(sheet, illness)):
            return swapped(sheet, illness, released(illness, ability, points))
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
        illness = renewed(illness)
    calm_cases = illness.calm_cases + 1 if calm else 0
    return _judged(replace(illness, calm_cases=calm_cases))


def _is_curable(illness: Illness) -> bool:
    return not (illness.cured or illness.for_good)


def _judged(illness: Illness) -> Illness:
    is_over = min(illness.treatments, illness.calm_cases) >= _NEEDED_FOR_A_CURE
    return replace(illness, cured=True) if is_over and _is_curable(illness) else illness


def swapped(sheet: Investigator, old: Illness, new: Illness) -> Investigator:
    return replace(sheet, illnesses=tuple(new if each is old else each for each in sheet.illnesses))
