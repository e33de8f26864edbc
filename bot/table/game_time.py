"""Time and scenes in the story."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.core import limits
from bot.core.refusal import Refusal
from bot.core.text import clean_name, normalise, shorten
from bot.locales.vocabulary import is_word
from bot.rules import durations
from bot.rules.events import Event
from bot.table import roster, waits
from bot.table.state import Character
from bot.table.table import Table

_PART = r"\s*([0-9]{1,7})\s*([^\W\d]+)\s*,?"
_UNITS = {
    "turns": durations.TURN,
    "minutes": durations.MINUTE,
    "hours": durations.HOUR,
    "days": durations.DAY,
    "weeks": durations.WEEK,
}


@dataclass(frozen=True)
class TimePassed(Event, tag="time-passed"):
    seconds: int
    day: int
    resting: tuple[str, ...]


@dataclass(frozen=True)
class SceneBegan(Event, tag="scene-began"):
    number: int
    title: str = ""


def pass_time(table: Table, duration: str, resting: str | None) -> None:
    table.require_gm()
    seconds = read_duration(table, duration)
    if resting is None or is_word(resting, "no"):
        rested = []
    else:
        rested = roster.targets(table, None if is_word(resting, "yes") else resting)
    let_pass(table, seconds, rested)


def let_pass(table: Table, seconds: int, rested: Sequence[Character] = ()) -> None:
    now = advance(table, seconds)
    table.tell(TimePassed(seconds, now // durations.DAY + 1, tuple(each.name for each in rested)))
    table.mode.time_passes(table, seconds, {each.id for each in rested})


def advance(table: Table, seconds: int) -> int:
    timeline = table.timeline
    return table.documents.put(replace(timeline, seconds=timeline.seconds + seconds)).seconds


def next_scene(table: Table, title: str | None) -> None:
    table.require_gm()
    table.tell(SceneBegan(table.timeline.scene + 1, clean_name(title) if title else ""))
    end_scene(table)
    waits.hear(table)


def end_scene(table: Table) -> None:
    table.mode.scene_ends(table)
    table.documents.put(replace(table.timeline, scene=table.timeline.scene + 1))


def read_duration(table: Table, typed: str) -> int:
    text = normalise(typed)[: limits.NAME_LENGTH]
    interval = table.mode.interval_seconds(table)
    units = _UNITS | ({"intervals": interval} if interval else {})
    parts = [
        next((int(count) * length for unit, length in units.items() if is_word(word, unit)), 0)
        for count, word in re.findall(_PART, text)
    ]
    if re.sub(_PART, "", text) or not parts or not all(parts):
        raise Refusal("not-a-duration", text=shorten(typed, 40))
    if sum(parts) > limits.WEEKS * durations.WEEK:
        raise Refusal("too-much-time", weeks=limits.WEEKS)
    return sum(parts)
