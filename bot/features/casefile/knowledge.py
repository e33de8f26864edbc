"""This module works out which characters learn a clue, a handout or a private text.

After each command it indexes the entry under those characters, for their notebooks.
"""

from collections import defaultdict
from collections.abc import Sequence

from bot.core.character_name import CharacterName
from bot.core.refusal import Refusal
from bot.rules.events import Event, InStory
from bot.table import lines, roster, scenes
from bot.table.audiences import AddressedEvent, Audience
from bot.table.caller import Caller
from bot.table.excerpts import Genre, excerpts_of
from bot.table.record import Record
from bot.table.state import Character, Settings
from bot.table.table import Table

NOTEBOOK = "notebook"


class NotebookIndexed(Event, tag="filed"):
    """This event indexes its entry under the characters who learnt something in it.

    It is never shown. It lets a notebook be read from the record's index, grouped by scene.
    """

    place: str = ""  # the scene that they were in
    title: str = ""
    chapter: int = 1

    logged_as = NOTEBOOK
    announced = False
    in_story = InStory.NEVER


SCENE_UNKNOWN = NotebookIndexed(chapter=0)


def index_for_notebooks(table: Table) -> None:
    """Mark who witnessed each clue, handout or private text, and index the entry under them."""
    learners: defaultdict[NotebookIndexed, set[int]] = defaultdict(set)
    for at, addressed in enumerate(table.events):
        is_prose = addressed.audience is Audience.PUBLIC and excerpts_of(addressed.event)
        if is_prose and (line := lines.of_channel(table, addressed.channel_id)):
            table.events[at] = line.with_witnesses(addressed)
        elif not is_knowledge(addressed):
            continue
        elif addressed.audience is Audience.PUBLIC and not addressed.witnesses:
            present = witnesses_here(table.in_channel(addressed.channel_id))
            table.events[at] = addressed._replace(witnesses=tuple(each.id for each in present))
        for character_id in table.events[at].witnesses:
            learners[_whereabouts(table, character_id)].add(character_id)
    for filed, ids in learners.items():
        table.emit(filed, Audience.GM, about=tuple(sorted(ids)))


def is_knowledge(addressed: AddressedEvent) -> bool:
    """Return whether an event belongs in a notebook: a clue, a handout or a private text."""
    if addressed.audience is not Audience.PUBLIC or addressed.room_id == scenes.PRIVATE_LINES:
        return bool(
            addressed.witnesses and addressed.event.numbered and excerpts_of(addressed.event)
        )
    return any(each.genre in (Genre.CLUE, Genre.HANDOUT) for each in excerpts_of(addressed.event))


def witnesses_here(table: Table) -> list[Character]:
    """Return the characters who learn what is posted in the caller's channel.

    That may not be the whole party, because a side channel can be closed to some players.
    """
    if scenes.here(table):
        return roster.present(table)
    if line := lines.of_channel(table, table.caller.channel_id):
        return list(map(table.character, line.characters))
    room, party = table.caller.room_id, roster.party(table)
    readers = readers_of(table.record, table.settings, room, party)
    return list({each.id: each for each in (*readers, *roster.owned(table)[:1])}.values())


def readers_of(
    record: Record, settings: Settings, room: int, among: list[Character]
) -> list[Character]:
    """Return all the characters for the main channel, and for another those who play in it."""
    if room in settings.channels[:1]:
        return among
    return [each for each in among if room in record.rooms_known_to(Caller(0, each.player))]


def recipients(table: Table, typed: str) -> list[Character]:
    """Return the characters in a `to:` option who have a player. Refuse if there are none."""
    if found := [each for each in roster.targets(table, typed) if each.player]:
        return found
    raise Refusal("no-player-named")


def names_of(characters: Sequence[Character]) -> tuple[CharacterName, ...]:
    return tuple(each.name for each in characters)


def _whereabouts(table: Table, character_id: int) -> NotebookIndexed:
    """Return the `NotebookIndexed` event for the scene that a character is in.

    The caller's scene is not used, because it may be one that the character does not know of.
    """
    if scene := scenes.of_character(table, character_id):
        return NotebookIndexed(scene.name, scene.title, scene.chapter)
    return NotebookIndexed("", table.timeline.title, table.timeline.scene)
