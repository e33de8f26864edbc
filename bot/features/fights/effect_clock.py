"""Times effects, in rounds during a fight and in game time outside, and converts between them."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import replace

from bot.core import limits
from bot.core.refusal import Refusal
from bot.core.text import normalise, shorten
from bot.core.value import Value
from bot.dice.parser import parse_amount
from bot.dice.results import Result
from bot.dice.roller import roll
from bot.features.fights import ongoing
from bot.features.fights.ongoing import EffectHolder
from bot.features.fights.parts import effect_rules
from bot.locales.spans import read_span
from bot.rules import durations
from bot.rules.turns.effects import Effect, already_acted, ending_round
from bot.table import roster
from bot.table.state import Fight
from bot.table.table import Table

_LONGEST = limits.WEEKS * durations.WEEK
_COUNTED = re.compile(r"(?P<count>[0-9]*d[0-9][0-9d+\- ]*|[0-9]+ ?(?=$))(?P<unit>[^\W\d]*)")
_UNITS = {
    "seconds": 1,
    "minutes": durations.MINUTE,
    "hours": durations.HOUR,
    "days": durations.DAY,
    "weeks": durations.WEEK,
}

SuspendedEffect = tuple[Effect, int | None]  # with the seconds that it has left, if it has an end


class Duration(Value):
    seconds: int | None = None  # None until it is removed
    rolled: Result | None = None


def rounds(table: Table, count: int) -> Duration:
    return Duration(count * effect_rules(table).round_seconds)


def parse_duration(table: Table, typed: str) -> Duration:
    """Parse a duration such as `10m`, `3 rounds` or `2d4 hours`, rolling any dice in it.

    A number or dice with no unit count as rounds.
    """
    one_round = effect_rules(table).round_seconds
    units = {"rounds": one_round, "turns": one_round, **_UNITS}
    text = normalise(typed).strip().lower()
    counted = _COUNTED.fullmatch(text) if len(text) <= limits.NAME_LENGTH else None
    rolled = None
    if counted is None:
        seconds = read_span(text, units)
    elif seconds := read_span(f"1 {counted['unit'] or 'rounds'}", units):
        rolled = roll(parse_amount(counted["count"]), table.dice)
        seconds *= max(1, rolled.total) if rolled.has_dice else rolled.total
    if not seconds or seconds > _LONGEST:
        raise Refusal("not-an-effect-duration", text=shorten(typed, 40), weeks=limits.WEEKS)
    return Duration(seconds, rolled if rolled and rolled.has_dice else None)


def seconds_left(table: Table, home: EffectHolder, effect: Effect) -> int | None:
    """Return the seconds of game time that the effect has left, or None if it has no end."""
    if isinstance(home, Fight) and effect.ends_in_round is not None:
        left = effect.ends_in_round - home.order.seat(effect.ends_with).round
        return max(0, left) * effect_rules(table).round_seconds
    if effect.ends_at_second is not None:
        return max(0, effect.ends_at_second - table.timeline.seconds)
    return None


def start(table: Table, effect: Effect, seconds: int | None, is_new: bool = True) -> None:
    """Start the effect on each target, timed in rounds in a fight and in game time outside."""
    fights = table.documents.all(Fight)
    groups: defaultdict[int | None, list[int]] = defaultdict(list)
    for target in effect.targets:
        groups[next((f.channel_id for f in fights if f.order.find(target)), None)].append(target)
    for channel, targets in groups.items():
        home = ongoing.outside(table) if channel is None else table.documents.need(Fight, channel)
        part = replace(
            effect,
            targets=tuple(targets),
            ends_in_round=None,
            ends_at_second=None,
            place=None,
            outlasts=(),
        )
        if seconds is not None and isinstance(home, Fight):
            part = _in_rounds(table, home, part, seconds, is_new)
        elif seconds is not None:
            part = replace(part, ends_at_second=table.timeline.seconds + seconds)
        ongoing.set_effects(table, home, (*home.effects, part))


def suspend(table: Table, home: EffectHolder, ids: Collection[int]) -> list[SuspendedEffect]:
    """Remove these characters' effects from `home`, and return each with the time it has left.

    Call it as they enter or leave a fight, and pass the result to `resume` once they have.
    """
    parts = ((each.only_on(ids), seconds_left(table, home, each)) for each in home.effects)
    lifted = [(effect, left) for effect, left in parts if effect.targets]
    ongoing.set_effects(table, home, (each.sparing(ids) for each in home.effects))
    return lifted


def resume(table: Table, lifted: Iterable[SuspendedEffect]) -> None:
    """Restart effects that `suspend` removed, on those of their targets that still exist."""
    for effect, left in lifted:
        remaining = {each.id for each in ongoing.existing_characters(table, effect.targets)}
        start(table, effect.only_on(remaining), left, is_new=False)


def move_into_fight(table: Table, ids: Collection[int]) -> None:
    """Move the effects of characters who have just joined a fight into that fight."""
    resume(table, suspend(table, ongoing.outside(table), ids))


def pass_to_copy(table: Table, original: int, copy: int) -> None:
    """Extend an NPC's effects to the copy of it that is about to join a fight."""
    home = ongoing.outside(table)
    shared = (
        replace(each, targets=(*each.targets, copy)) if original in each.targets else each
        for each in home.effects
    )
    ongoing.set_effects(table, home, shared)


def _in_rounds(table: Table, fight: Fight, effect: Effect, seconds: int, is_new: bool) -> Effect:
    """Return the effect with the round in which it ends, and the seat if not its cause's."""
    round_count = -(-seconds // effect_rules(table).round_seconds)
    place = None if fight.order.find(effect.cause) else effect.targets[0]
    if is_new and place is None:
        ends = ending_round(fight.order, effect.cause, round_count, roster.able_ids(table, fight))
        effect = replace(effect, outlasts=already_acted(fight.order, effect))
    else:
        ends = fight.order.seat(place or effect.cause).round + round_count
    return replace(effect, ends_in_round=ends, place=place)
