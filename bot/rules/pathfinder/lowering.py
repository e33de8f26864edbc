"""Ability scores that are lowered for a while. The sanity figures follow by themselves."""

from collections.abc import Callable
from dataclasses import replace

from bot.rules.pathfinder.creature import Creature, Lowering
from bot.rules.pathfinder.sanity import with_sanity_damage


def lower(sheet: Creature, score: str, amount: int, seconds: int | None) -> Creature:
    stat = sheet.need(score)
    amount = min(amount, stat.value)
    sheet = sheet.with_stat(
        score, replace(stat, value=stat.value - amount, max=stat.max or stat.value)
    )
    sheet = replace(sheet, lowered=(*sheet.lowered, Lowering(score, amount, seconds)))
    # A lower pool can put sanity below the limit, which wakes a disorder.
    is_damaged = sheet.sanity_damage and "sanity" in sheet.figures()
    return with_sanity_damage(sheet, sheet.sanity_damage) if is_damaged else sheet


def restore(sheet: Creature, is_over: Callable[[Lowering], bool]) -> Creature:
    for each in filter(is_over, sheet.lowered):
        if each.score in sheet.stats:
            sheet = sheet.restored(each.score, each.amount)
    return replace(sheet, lowered=tuple(each for each in sheet.lowered if not is_over(each)))


def after_time(sheet: Creature, seconds: int) -> Creature:
    lowered = (
        each
        if each.seconds_left is None
        else replace(each, seconds_left=max(0, each.seconds_left - seconds))
        for each in sheet.lowered
    )
    return restore(replace(sheet, lowered=tuple(lowered)), lambda each: each.seconds_left == 0)
