"""Who comes to know what. After each command, that is filed in the record's index."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from bot.core.character_name import CharacterName
from bot.core.refusal import Refusal
from bot.rules.events import Event
from bot.table import lines, roster, scenes
from bot.table.audiences import AddressedEvent, Audience
from bot.table.caller import Caller
from bot.table.excerpts import Genre, excerpts_of
from bot.table.record import Record
from bot.table.state import Character, Settings
from bot.table.table import Table

NOTEBOOK = "notebook"


@dataclass(frozen=True)
class Filed(Event, tag="filed"):
    """It says nothing. It is about those who learnt something, so a notebook is an index walk."""

    place: str = ""  # the scene that they were in
    title: str = ""
    chapter: int = 1

    logged_as = NOTEBOOK
    announced = False


SCENE_UNKNOWN = Filed(chapter=0)


def file_what_was_learnt(table: Table) -> None:
    learners: defaultdict[Filed, set[int]] = defaultdict(set)
    for at, told in enumerate(table.events):
        is_prose = told.audience is Audience.PUBLIC and excerpts_of(told.event)
        if is_prose and (line := lines.of_channel(table, told.channel_id)):
            table.events[at] = line.witnessed(told)
        elif not is_knowledge(told):
            continue
        elif told.audience is Audience.PUBLIC and not told.witnesses:
            present = onlookers(table.in_channel(told.channel_id))
            table.events[at] = told._replace(witnesses=tuple(each.id for each in present))
        for character_id in table.events[at].witnesses:
            learners[_whereabouts(table, character_id)].add(character_id)
    for filed, ids in learners.items():
        table.emit(filed, Audience.GM, about=tuple(sorted(ids)))


def is_knowledge(told: AddressedEvent) -> bool:
    """A clue or a handout, or any words that were for some characters alone."""
    if told.audience is not Audience.PUBLIC or told.room_id == scenes.PRIVATE_LINES:
        return bool(told.witnesses and told.event.numbered and excerpts_of(told.event))
    return any(each.genre in (Genre.CLUE, Genre.HANDOUT) for each in excerpts_of(told.event))


def onlookers(table: Table) -> list[Character]:
    """Those who learn what is posted here. A side channel may be closed to some of the party."""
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
    """Those of a `to:` option who have a player to read it."""
    if found := [each for each in roster.targets(table, typed) if each.player]:
        return found
    raise Refusal("no-player-named")


def names_of(characters: Sequence[Character]) -> tuple[CharacterName, ...]:
    return tuple(each.name for each in characters)


def _whereabouts(table: Table, character_id: int) -> Filed:
    """Their own scene, since the caller's may be one that they do not know of."""
    if scene := scenes.of_character(table, character_id):
        return Filed(scene.name, scene.title, scene.chapter)
    return Filed("", table.timeline.title, table.timeline.scene)
