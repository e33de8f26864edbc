"""The rules for gaining a mental illness, for its effects in play, and for its cure."""

from collections.abc import Mapping
from dataclasses import replace

from bot.core.refusal import Refusal
from bot.modes.gumshoe.rules.abilities import MYTHOS
from bot.modes.gumshoe.rules.investigator import Illness, Investigator, Madness, Reserve
from bot.rules.checks import Check, total_of
from bot.rules.durations import DAY, MINUTE

OBSESSION_POINTS = 4


def reserves(sheet: Investigator, illness: Illness) -> tuple[Reserve, ...]:
    """Return the points that an obsession sets aside, pool by pool.

    There are none until the player has picked, unless the GM named a pool that can give them all.
    """
    if illness.ability and sheet.rating(illness.ability) >= OBSESSION_POINTS:
        return (
            Reserve(illness.ability, OBSESSION_POINTS, illness.set_aside, illness.ability_name),
        )
    return illness.reserves


def awaits_pick(sheet: Investigator, illness: Illness) -> bool:
    """Return whether the illness is an uncured obsession whose pools are yet to be picked."""
    return illness.kind is Madness.OBSESSION and not (illness.cured or reserves(sheet, illness))


def held_back(sheet: Investigator, ability: str) -> int:
    """Return how many points of a pool are set aside for the character's obsessions."""
    held = (r for each in sheet.suffers(Madness.OBSESSION) for r in reserves(sheet, each))
    return sum(each.left for each in held if each.ability == ability)


def with_pools(sheet: Investigator, illness: Illness, pools: Mapping[str, int]) -> Illness:
    """Return the obsession with the given points of each pool set aside."""
    picked = tuple(Reserve(key, n, n, sheet.stats[key].name) for key, n in pools.items())
    return replace(illness, ability=None, ability_name=None, reserves=picked)


def released(illness: Illness, ability: str, points: int) -> Illness:
    """Return the obsession with that many fewer points set aside in a pool."""
    if not illness.reserves:
        return replace(illness, set_aside=max(0, illness.set_aside - points))
    left = (
        replace(each, left=max(0, each.left - points)) if each.ability == ability else each
        for each in illness.reserves
    )
    return replace(illness, reserves=tuple(left))


def renewed(illness: Illness) -> Illness:
    """Return the obsession with all of its points set aside again."""
    whole = tuple(replace(each, left=each.points) for each in illness.reserves)
    return replace(illness, set_aside=OBSESSION_POINTS, reserves=whole)


TRIGGER_DIFFICULTY = 4
_NEEDED_FOR_A_CURE = 3


def gain(sheet: Investigator, illness: Illness) -> Investigator:
    """Add an illness to the sheet. Any cured illness comes back with it, for good."""
    relapsed = (replace(i, cured=False, for_good=True) if i.cured else i for i in sheet.illnesses)
    if illness.kind is Madness.OBSESSION:
        illness = renewed(illness)
    return replace(sheet, illnesses=(*relapsed, illness))


def break_down(sheet: Investigator) -> Investigator:
    """Start a fit of hysteria: frozen for a quarter of an hour, and then Shaken for a day."""
    return replace(sheet, mind=replace(sheet.mind, hysteria_seconds=15 * MINUTE + DAY))


def fails_in_secret(sheet: Investigator, ability: str) -> bool:
    """Return whether megalomania makes every use of the ability fail in secret."""
    return any(each.ability == ability for each in sheet.suffers(Madness.MEGALOMANIA))


def as_a_success(check: Check) -> Check:
    """Return the check disguised as a success, which is what a megalomaniac believes.

    A check that no die could pass is left as it was rolled.
    """
    return _with_outcome(check, success=True)


def as_a_failure(check: Check) -> Check:
    """Return the check disguised as a failure, unless no die could fail it."""
    return _with_outcome(check, success=False)


def _with_outcome(check: Check, success: bool) -> Check:
    """Return the check with a false die that gives the wanted outcome, if any face does.

    The false die is derived from the true one, so that no face turns up suspiciously often.
    """
    bonus, target = total_of(check.modifiers), check.target or 0
    faces = [face for face in range(1, check.sides + 1) if (face + bonus >= target) is success]
    if check.success is success or not faces:
        return check
    face = faces[(check.faces[0] - 1) % len(faces)]
    return replace(check, faces=(face,), total=face + bonus, success=success)


def release_for_obsession(sheet: Investigator, ability: str, points: int) -> Investigator:
    """Free points that an obsession set aside, for a spend on its object."""
    for illness in sheet.suffers(Madness.OBSESSION):
        if any(each.ability == ability for each in reserves(sheet, illness)):
            return with_illness_replaced(sheet, illness, released(illness, ability, points))
    raise Refusal("nothing-set-aside", who=sheet.shown_name, ability=sheet.label(ability))


def cure_difficulty(patient: Investigator) -> int:
    return max(4, 2 * patient.rating(MYTHOS))


def treat(sheet: Investigator) -> Investigator:
    """Count one successful treatment towards the oldest illness that still needs any."""
    needing = (i for i in sheet.illnesses if _is_curable(i) and i.treatments < _NEEDED_FOR_A_CURE)
    if illness := next(needing, None):
        return with_illness_replaced(
            sheet, illness, _cured_if_due(replace(illness, treatments=illness.treatments + 1))
        )
    return sheet


def after_case(illness: Illness, calm: bool) -> Illness:
    """Update an illness at the end of a case, which may renew its points or cure it.

    A case that was not calm resets the count of calm cases.
    """
    if illness.kind is Madness.OBSESSION:
        illness = renewed(illness)
    calm_cases = illness.calm_cases + 1 if calm else 0
    return _cured_if_due(replace(illness, calm_cases=calm_cases))


def _is_curable(illness: Illness) -> bool:
    return not (illness.cured or illness.for_good)


def _cured_if_due(illness: Illness) -> Illness:
    """Mark a curable illness as cured once it has enough treatments and calm cases."""
    is_over = min(illness.treatments, illness.calm_cases) >= _NEEDED_FOR_A_CURE
    return replace(illness, cured=True) if is_over and _is_curable(illness) else illness


def with_illness_replaced(sheet: Investigator, old: Illness, new: Illness) -> Investigator:
    """Return the sheet with one illness, matched by identity, replaced by another."""
    return replace(sheet, illnesses=tuple(new if each is old else each for each in sheet.illnesses))
