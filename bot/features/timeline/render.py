"""Time and scenes in the story."""

from bot.features.timeline.game_time import SceneBegan, TimePassed
from bot.render.draft import Draft, describe
from bot.render.formatter import Formatter, Markup
from bot.rules import durations

_UNITS = {
    "days": durations.DAY,
    "hours": durations.HOUR,
    "minutes": durations.MINUTE,
    "turns": durations.TURN,
}


@describe.register
def _time_passed(event: TimePassed, draft: Draft) -> None:
    draft.say("time-passed", span=_span(draft.formatter, event.seconds), day=event.day)
    if event.resting:
        draft.say("resting", names=event.resting)


@describe.register
def _scene_began(event: SceneBegan, draft: Draft) -> None:
    formatter = draft.formatter
    draft.heading(
        None,
        Markup(f"🎬 {formatter.bold(formatter.say('scene-number', n=event.number))}"),
        event.title,
    )


def _span(formatter: Formatter, seconds: int) -> list[Markup]:
    parts = []
    for unit, length in _UNITS.items():
        count, seconds = divmod(seconds, length)
        parts += [formatter.say(f"span-{unit}", count=count)] if count else []
    return parts
