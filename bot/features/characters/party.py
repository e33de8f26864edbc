"""Switches a player's active character, retires characters and removes NPCs."""

from dataclasses import replace

from bot.core.character_name import CharacterName
from bot.core.refusal import Refusal
from bot.features.characters import reporting
from bot.features.characters.npcs import Description
from bot.features.characters.pages import CharacterOffer
from bot.rules.events import Event
from bot.rules.turns import seating
from bot.table import directory, roster
from bot.table.state import Character
from bot.table.table import Table


class CharacterChosen(Event, tag="character-chosen"):
    who: CharacterName
    owner: int


class CharacterLeft(Event, tag="character-left"):
    who: CharacterName
    is_npc: bool


def use(table: Table, name: str) -> None:
    """Make one of the caller's characters their active one, bringing it out of retirement."""
    character = roster.named(table, name)
    user_id = table.caller.user_id
    if user_id is None or character not in roster.owned(table):
        raise Refusal("cannot-use", who=character.name)
    table.documents.put(replace(character, retired=False))
    table.documents.put(replace(table.player(user_id), active=character.id))
    table.emit(CharacterChosen(character.name, user_id))


def retire(table: Table, name: str | None) -> None:
    character = roster.acting(table, name)
    if character.is_npc or character.retired:
        raise Refusal("cannot-retire", who=character.name)
    table.documents.put(replace(character, retired=True))
    _leave(table, character)


def remove_npc(table: Table, name: str) -> None:
    table.require_gm()
    npc = table.character(directory.names(directory.npcs(table)).pick(name).id)
    table.documents.remove(npc)
    for kind in (Description, CharacterOffer):
        if found := table.documents.get(kind, npc.id):
            table.documents.remove(found)
    _leave(table, npc)


def _leave(table: Table, character: Character) -> None:
    """Take the character out of every fight, and report that they have left."""
    for fight in roster.fights_of(table, character.id):
        table.documents.put(replace(fight, order=seating.remove(fight.order, character.id)))
    table.emit(CharacterLeft(character.name, character.is_npc), reporting.audience_for(character))
