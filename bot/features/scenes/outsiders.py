"""This hook tells players of changes to their characters that were posted out of their sight."""

from collections.abc import Iterator
from dataclasses import replace

from bot.core.character_name import NO_NAME
from bot.features.characters.reporting import SheetChanged
from bot.features.fights.effects import EffectBegan, EffectEnded
from bot.rules.events import Event
from bot.table import lines, scenes, secrecy
from bot.table.audiences import Audience
from bot.table.state import Character
from bot.table.table import Table


def copy_changes(table: Table) -> None:
    """Send a change made in a private thread to its character's player, if they are not in it.

    The copy goes to their private line, and says nothing of the place or of anyone else.
    """
    for addressed in [each for each in table.events if each.audience is Audience.PUBLIC]:
        for character_id, event in _own_parts(addressed.event):
            who = table.documents.get(Character, character_id) if character_id else None
            if who and who.player and _is_shut_out(table, addressed.channel_id, who.player):
                copy = addressed._replace(event=event, about=(who.id,))
                table.events.append(secrecy.for_player_alone(table, copy, who))


def _own_parts(event: Event) -> Iterator[tuple[int | None, Event]]:
    """Yield each character that the event changes, with the event as it concerns only them."""
    match event:
        case SheetChanged():
            yield event.character, event
        case EffectBegan():
            for each in event.targets:
                yield each.id, replace(event, who=NO_NAME, targets=(each,), kept_the_gms=())
        case EffectEnded():
            yield from ((each.id, replace(event, targets=(each,))) for each in event.targets)


def _is_shut_out(table: Table, channel_id: int, user_id: int) -> bool:
    """Return whether the channel is a private scene or a private line that the user is not in."""
    if line := lines.of_channel(table, channel_id):
        return user_id not in (line.user_id, *table.settings.gms)
    # The command may have closed the scene or changed its cast.
    before = table.as_loaded()
    scene = scenes.of_channel(before, channel_id)
    return bool(scene and scene.private and user_id not in scenes.members(before, scene))
