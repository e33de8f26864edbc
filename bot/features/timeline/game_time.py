"""Advances game time and numbers the story's scenes.

The campaign's clock is that of whoever is furthest ahead. Each scene in a thread, and the
characters outside those scenes, may be some seconds behind it.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain

from bot.core import limits
from bot.core.character_name import CharacterName
from bot.core.names import Names, named_literally
from bot.core.refusal import Refusal
from bot.core.text import clean_name, shorten
from bot.features.fights import effects, ongoing
from bot.features.fights.parts import effect_rules
from bot.features.waiting import waits
from bot.locales.spans import read_span
from bot.locales.vocabulary import is_word
from bot.rules import durations
from bot.rules.events import Event, InStory
from bot.rules.turns.effects import Effect
from bot.table import directory, hooks, roster, scenes
from bot.table.state import Character
from bot.table.table import Table


def seconds_behind(table: Table) -> int:
    """Return how many seconds the time here is behind the campaign's clock."""
    return (scenes.here(table) or table.timeline).behind


def now(table: Table) -> int:
    """Return the game time here, in seconds."""
    return table.timeline.seconds - seconds_behind(table)


def advance_clock(table: Table, seconds: int) -> None:
    """Advance the time here, leaving it as it was everywhere else.

    The campaign's clock moves only once this place has caught up with it.
    """
    caught_up = min(seconds, seconds_behind(table))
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
        ongoing.set_effects(table, home, [part for each in parts for part in each])


def rejoin(table: Table) -> None:
    """Bring the time outside the scenes up to this scene's, as its characters return there."""
    timeline = table.timeline
    if seconds_behind(table) < timeline.behind:
        table.documents.put(replace(timeline, behind=seconds_behind(table)))


def _retimed(table: Table, effect: Effect, here: int, elsewhere: int) -> Iterator[Effect]:
    """Yield the effect split by target, with each end shifted by `here` or `elsewhere` seconds.

    Effects end by the campaign's clock, so an end must move when its target's time moves against
    that clock. An NPC's effects keep to the campaign's clock.
    """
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


class TimePassed(Event, tag="time-passed"):
    seconds: int
    day: int
    resting: tuple[CharacterName, ...]
    in_turns: bool = True  # whether to show what is under a minute in turns or in seconds

    in_story = InStory.ALWAYS


class SceneBegan(Event, tag="scene-began"):
    number: int
    title: str = ""
    place: str = ""  # the name of the thread's scene, which has its own numbering


def pass_time(table: Table, duration: str, resting: str | None) -> None:
    """Pass a typed duration here or, if everyone is away in scenes, in every place."""
    table.require_gm()
    seconds = read_duration(table, duration)
    if resting is None or is_word(resting, "no"):
        rested = []
    else:
        rested = roster.targets(table, None if is_word(resting, "yes") else resting)
    if scenes.here(table) or roster.present(table) or not scenes.all_open(table):
        let_pass(table, seconds, rested)
        return
    for place in scenes.tables_by_scene(table):  # nobody is here, so it is meant for everybody
        let_pass(place, seconds, [each for each in rested if scenes.is_present(place, each.id)])
        effects.expire_outside(place)


def let_pass(table: Table, seconds: int, rested: Sequence[Character] = ()) -> None:
    """Advance the time here, announce it, and run the `TIME_PASSED` hook."""
    now = advance(table, seconds)
    names = tuple(each.name for each in rested)
    in_turns = effect_rules(table).round_seconds == durations.TURN
    table.emit(TimePassed(seconds, now // durations.DAY + 1, names, in_turns))
    hooks.TIME_PASSED.run(table, seconds, {each.id for each in rested})


def advance(table: Table, seconds: int) -> int:
    """Advance the time here with no event or hook, and return the new time."""
    advance_clock(table, seconds)
    return now(table)


def next_scene(table: Table, title: str | None) -> None:
    table.require_gm()
    scene, title = scenes.here(table), clean_name(title) if title else ""
    number = scene.chapter if scene else table.timeline.scene
    table.emit(SceneBegan(number + 1, title, scene.name if scene else ""))
    end_scene(table, title)
    waits.count_callers_post(table)


def end_scene(table: Table, next_title: str = "") -> None:
    """Run the `SCENE_ENDED` hook, and move on to the next scene number here."""
    hooks.SCENE_ENDED.run(table)
    if scene := scenes.here(table):
        table.documents.put(replace(scene, chapter=scene.chapter + 1, title=next_title))
    else:
        timeline = table.timeline
        table.documents.put(replace(timeline, scene=timeline.scene + 1, title=next_title))


def prepared_places(table: Table) -> Names[str]:
    """Return the names of the places that the GM has prepared, to suggest as scene titles."""
    table.require_gm()
    places = dict.fromkeys(chain(*hooks.PLACES.run(table)))
    return Names("choice", (named_literally(each, each) for each in places))


def read_duration(table: Table, typed: str) -> int:
    """Parse a duration into seconds, accepting any units that the mode or a feature adds."""
    own = {word: length for each in hooks.TIME_UNITS.run(table) for word, length in each.items()}
    rounds = {"rounds": effect_rules(table).round_seconds}
    if not (seconds := read_span(typed, rounds | _UNITS | own)):
        raise Refusal("not-a-duration", text=shorten(typed, 40))
    if seconds > limits.WEEKS * durations.WEEK:
        raise Refusal("too-much-time", weeks=limits.WEEKS)
    return seconds
