"""Time and scenes in the story."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain

from bot.core import limits
from bot.core.character_name import CharacterName
from bot.core.names import Names, as_typed
from bot.core.refusal import Refusal
from bot.core.text import clean_name, shorten
from bot.features.fights import effects, ongoing
from bot.features.fights.parts import effect_rules
from bot.features.waiting import waits
from bot.locales.spans import read_span
from bot.locales.vocabulary import is_word
from bot.rules import durations
from bot.rules.events import Event
from bot.rules.turns.effects import Effect
from bot.table import directory, hooks, roster, scenes
from bot.table.state import Character
from bot.table.table import Table


def behind(table: Table) -> int:
    return (scenes.here(table) or table.timeline).behind


def now(table: Table) -> int:
    return table.timeline.seconds - behind(table)


def advance_clock(table: Table, seconds: int) -> None:
    caught_up = min(seconds, behind(table))
    gained, here = seconds - caught_up, scenes.here(table)
    timeline = table.timeline
    lag = timeline.behind + (gained if here else -caught_up)
    table.documents.put(replace(timeline, seconds=timeline.seconds + gained, behind=lag))
    for scene in scenes.all_open(table):
        lag = scene.behind + (-caught_up if scene == here else gained)
        table.documents.put(replace(scene, behind=lag))
    if scenes.all_open(table):
        home = ongoing.outside(table)
        parts = (_retimed(table, each, -caught_up, gained) for each in home.effects)
        ongoing.keep(table, home, [part for each in parts for part in each])


def rejoin(table: Table) -> None:
    """Those outside are not behind a scene whose cast comes back to them."""
    timeline = table.timeline
    if behind(table) < timeline.behind:
        table.documents.put(replace(timeline, behind=behind(table)))


def _retimed(table: Table, effect: Effect, here: int, elsewhere: int) -> Iterator[Effect]:
    """Effects end by the campaign's clock, so their ends move. An NPC's keep to that clock."""
    if effect.ends_at_second is None:
        yield effect
        return
    players = (each.id for each in directory.players(table))
    shifts = {each: here if scenes.is_present(table, each) else elsewhere for each in players}
    for shift in dict.fromkeys(shifts.get(each, 0) for each in effect.targets):
        part = effect.only_on([each for each in effect.targets if shifts.get(each, 0) == shift])
        yield replace(part, ends_at_second=effect.ends_at_second + shift)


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
    resting: tuple[CharacterName, ...]
    in_turns: bool = True  # else what is short of a minute is told in seconds


@dataclass(frozen=True)
class SceneBegan(Event, tag="scene-began"):
    number: int
    title: str = ""
    place: str = ""  # the name of the thread's scene, which counts its own


def pass_time(table: Table, duration: str, resting: str | None) -> None:
    table.require_gm()
    seconds = read_duration(table, duration)
    if resting is None or is_word(resting, "no"):
        rested = []
    else:
        rested = roster.targets(table, None if is_word(resting, "yes") else resting)
    if scenes.here(table) or roster.present(table) or not scenes.all_open(table):
        let_pass(table, seconds, rested)
        return
    for place in scenes.each_place(table):  # nobody is here, so it is meant for everybody
        let_pass(place, seconds, [each for each in rested if scenes.is_present(place, each.id)])
        effects.expire_outside(place)


def let_pass(table: Table, seconds: int, rested: Sequence[Character] = ()) -> None:
    now = advance(table, seconds)
    names = tuple(each.name for each in rested)
    in_turns = effect_rules(table).round_seconds == durations.TURN
    table.emit(TimePassed(seconds, now // durations.DAY + 1, names, in_turns))
    hooks.TIME_PASSED.run(table, seconds, {each.id for each in rested})


def advance(table: Table, seconds: int) -> int:
    """Gives the time that it now is here."""
    advance_clock(table, seconds)
    return now(table)


def next_scene(table: Table, title: str | None) -> None:
    table.require_gm()
    scene, title = scenes.here(table), clean_name(title) if title else ""
    number = scene.chapter if scene else table.timeline.scene
    table.emit(SceneBegan(number + 1, title, scene.name if scene else ""))
    end_scene(table, title)
    waits.hear(table)


def end_scene(table: Table, next_title: str = "") -> None:
    hooks.SCENE_ENDED.run(table)
    if scene := scenes.here(table):
        table.documents.put(replace(scene, chapter=scene.chapter + 1, title=next_title))
    else:
        timeline = table.timeline
        table.documents.put(replace(timeline, scene=timeline.scene + 1, title=next_title))


def prepared_places(table: Table) -> Names[str]:
    table.require_gm()
    places = dict.fromkeys(chain(*hooks.PLACES.run(table)))
    return Names("choice", (as_typed(each, each) for each in places))


def read_duration(table: Table, typed: str) -> int:
    own = {word: length for each in hooks.TIME_UNITS.run(table) for word, length in each.items()}
    rounds = {"rounds": effect_rules(table).round_seconds}
    if not (seconds := read_span(typed, rounds | _UNITS | own)):
        raise Refusal("not-a-duration", text=shorten(typed, 40))
    if seconds > limits.WEEKS * durations.WEEK:
        raise Refusal("too-much-time", weeks=limits.WEEKS)
    return seconds
