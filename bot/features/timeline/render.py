"""Renders the passing of game time and the beginning of a scene."""

from bot.features.fights.render.effects import LONG_UNITS, span
from bot.features.timeline.game_time import SceneBegan, TimePassed
from bot.render.draft import Draft, describe
from bot.render.formatter import Markup
from bot.rules import durations


@describe.register
def _time_passed(event: TimePassed, draft: Draft) -> None:
    units = LONG_UNITS | ({"turns": durations.TURN} if event.in_turns else {"seconds": 1})
    draft.say("time-passed", span=span(draft.formatter, event.seconds, units), day=event.day)
    if event.resting:
        draft.say("resting", names=event.resting)


@describe.register
def _scene_began(event: SceneBegan, draft: Draft) -> None:
    formatter = draft.formatter
    number = formatter.say("scene-number", n=event.number)
    name = formatter.bold(formatter.join(" · ", event.place, number))
    draft.heading(None, Markup(f"🎬 {name}"), event.title)
