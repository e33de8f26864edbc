"""The d20 rolls for checks, saves and initiative."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace

from bot.dice.source import Dice
from bot.modes.pathfinder.rules.creature import Creature
from bot.rules.checks import Check, Modifier, Modifiers, check_against, nonzero, total_of
from bot.rules.turns.order import InitiativeResult

_MOST_ROLL_OFFS = 8  # the fixed dice on which the panel tries a fight would tie for ever


def check(sheet: Creature, key: str, dc: int | None, dice: Dice, extra: Modifiers = ()) -> Check:
    modifiers = (Modifier(sheet.bonus(key)), *extra)
    return check_against(20, dice.roll(20), modifiers, dc)


def with_naturals(rolled: Check) -> Check:
    """Make a natural 1 fail and a natural 20 succeed, as on saves and attacks but not checks."""
    face = rolled.faces[0]
    return replace(rolled, success=face == 20, natural=True) if face in (1, 20) else rolled


def save(sheet: Creature, kind: str, dc: int | None, dice: Dice, extra: Modifiers = ()) -> Check:
    return with_naturals(check(sheet, kind, dc, dice, extra))


def with_replaced(rolled: Check, old: Modifiers, new: Modifiers) -> Check:
    """Return a roll with other modifiers in place of some, and with its verdict unchanged."""
    if old == new or rolled.total is None:
        return rolled
    modifiers = nonzero(*(each for each in rolled.modifiers if each not in old), *new)
    return replace(rolled, modifiers=modifiers, total=rolled.faces[0] + total_of(modifiers))


def with_defence_replaced(rolled: Check, old: Modifiers, new: Modifiers) -> Check:
    """Return a roll against other modifiers to its target in place of some.

    Its total moves with its target, so that the two still agree with the verdict.
    """
    if old == new or rolled.total is None or rolled.target is None:
        return rolled
    change = total_of(new) - total_of(old)
    kept = (each for each in rolled.target_modifiers if each not in old)
    return replace(
        rolled,
        total=rolled.total + change,
        target=rolled.target + change,
        target_modifiers=(*kept, *new),
    )


def with_edge(edge: Modifier | None, roll: Callable[[Dice], Check], dice: Dice) -> Check:
    """Make a roll, or with an edge make it twice and keep the better or the worse."""
    if edge is None or edge.source is None:
        return roll(dice)
    kept, lost = sorted((roll(dice), roll(dice)), key=lambda each: -edge.amount * each.faces[0])
    return replace(kept, faces=(*kept.faces, *lost.faces)).because([edge.source])


def initiative(
    sheets: Sequence[Creature], dice: Dice, fumbles: bool, extras: Sequence[Modifiers] = ()
) -> list[InitiativeResult]:
    """Roll initiative for each sheet. Ties go to the higher modifier, and then to a roll-off."""
    entrants = zip(sheets, extras or [()] * len(sheets), strict=True)
    checks = [check(sheet, "init", None, dice, extra) for sheet, extra in entrants]
    ranks: list[tuple[int, ...]] = [(each.total or 0, total_of(each.modifiers)) for each in checks]
    for _ in range(_MOST_ROLL_OFFS):
        tied = {rank for rank, count in Counter(ranks).items() if count > 1}
        ranks = [(*rank, dice.roll(20)) if rank in tied else rank for rank in ranks]
    return [
        InitiativeResult(rank, rolled, unaware=fumbles and rolled.faces[0] == 1)
        for rank, rolled in zip(ranks, checks, strict=True)
    ]
