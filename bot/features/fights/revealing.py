"""The GM's buttons that end an enemy's disguise, or bring an unseen one into sight."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from bot.core.character_name import CharacterName
from bot.core.refusal import Refusal
from bot.features.fights import unseen
from bot.rules.events import Event, Notice
from bot.table import directory, roster
from bot.table.audiences import Audience
from bot.table.state import Character
from bot.table.table import Table


@dataclass(frozen=True)
class Concealed:
    """An NPC of which the players know less than the GM."""

    id: int
    true_name: str
    known_as: str | None
    is_unseen: bool


@dataclass(frozen=True)
class ConcealedJoined(Notice):
    npcs: tuple[Concealed, ...]


@dataclass(frozen=True)
class NpcRevealed(Event, tag="npc-revealed"):
    known_as: CharacterName
    who: CharacterName


def concealed_among(table: Table, characters: Iterable[Character]) -> tuple[Concealed, ...]:
    ids = table.fight.order.unseen if table.fight else ()
    return tuple(
        Concealed(c.id, c.sheet.name, c.name if c.is_disguised else None, c.id in ids)
        for c in characters
        if c.is_disguised or c.id in ids
    )


def tell_gm(table: Table, newcomers: Iterable[Character]) -> None:
    if found := concealed_among(table, newcomers):
        table.tell(ConcealedJoined(found), Audience.CALLER)


def show(table: Table, character_id: int) -> None:
    table.require_gm()
    unseen.show(table, [roster.by_id(table, character_id)])
    if not table.told:
        raise Refusal("stale-button")


def reveal(table: Table, character_id: int) -> None:
    """Ends the disguise of the NPC too, unless this is one of several copies of it."""
    table.require_gm()
    character = roster.by_id(table, character_id)
    if not character.is_disguised:
        raise Refusal("stale-button")
    unseen.show(table, [character])
    copies = [each.id for each in directory.copies(table) if each.copy_of == character.original_id]
    is_one_of_several = character.copy_of and len(copies) > 1
    ids = [character.id] if is_one_of_several else [character.original_id, *copies]
    for each in filter(None, (table.documents.get(Character, each) for each in ids)):
        table.documents.put(replace(each, sheet=each.sheet.with_known_name(None)))
    table.tell(NpcRevealed(character.name, table.character(character.id).name))
