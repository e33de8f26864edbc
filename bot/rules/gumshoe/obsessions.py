"""The pool points that an obsession keeps for its object."""

from collections.abc import Mapping
from dataclasses import replace

from bot.rules.gumshoe.investigator import Illness, Investigator, Madness, Reserve

POINTS = 4


def reserves(sheet: Investigator, illness: Illness) -> tuple[Reserve, ...]:
    """Empty until the player has picked, unless the GM named a pool that can give them all."""
    if illness.ability and sheet.rating(illness.ability) >= POINTS:
        return (Reserve(illness.ability, POINTS, illness.set_aside, illness.ability_name),)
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
    return replace(illness, set_aside=POINTS, reserves=whole)
