"""Time and scenes in the story."""

from bot.chat.render.draft import Draft, describe
from bot.chat.voice import Markup, Voice
from bot.rules import durations
from bot.table.game_time import SceneBegan, TimePassed

_UNITS = {
    "days": durations.DAY,
    "hours": durations.HOUR,
    "minutes": durations.MINUTE,
    "turns": durations.TURN,
}


@describe.register
def _time_passed(event: TimePassed, draft: Draft) -> None:
    draft.say("time-passed", span=_span(draft.voice, event.seconds), day=event.day)
    if event.resting:
        draft.say("resting", names=event.resting)


@describe.register
def _scene_began(event: SceneBegan, draft: Draft) -> None:
    voice = draft.voice
    draft.heading(
        None, Markup(f"🎬 {voice.bold(voice.say('scene-number', n=event.number))}"), event.title
    )


def _span(voice: Voice, seconds: int) -> list[Markup]:
    parts = []
    for unit, length in _UNITS.items():
        count, seconds = divmod(seconds, length)
        parts += [voice.say(f"span-{unit}", count=count)] if count else []
    return parts
