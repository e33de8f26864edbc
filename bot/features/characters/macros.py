"""Saves, removes and lists macros, which are dice expressions that a character has named."""

from collections.abc import Mapping

from bot.core import limits
from bot.core.character_name import CharacterName
from bot.core.names import Names, named_literally
from bot.core.refusal import Refusal
from bot.core.text import clean_name, clean_text, fold
from bot.rules.events import Notice
from bot.table import roster
from bot.table.audiences import Audience
from bot.table.documents import Document
from bot.table.state import Character
from bot.table.table import Table


class Macros(Document, tag="macros"):
    character: int
    dice: Mapping[str, str]

    on_demand = True

    @property
    def key(self) -> int:
        return self.character


class MacrosListed(Notice):
    """A notice that lists a character's macros.

    Macros are a player's shorthand and no part of the game, so changing one makes no entry.
    """

    who: CharacterName
    dice: Mapping[str, str]


def of(table: Table, character: Character) -> Mapping[str, str]:
    """Return the character's macros by name. A copy of an NPC shares those of the original."""
    found = table.documents.get(Macros, character.original_id)
    return found.dice if found else {}


def names(table: Table, character: Character) -> Names[str]:
    """Return a lookup from each macro's name to its dice expression."""
    return Names(
        "macro", (named_literally(dice, name) for name, dice in of(table, character).items())
    )


def with_macro(dice: Mapping[str, str], typed: str, notation: str) -> dict[str, str]:
    """Return the macros with one added or replaced, or refuse if that makes too many."""
    name = clean_name(typed)
    more = {**_without(dice, name), name: clean_text(notation)}
    if len(more) > limits.MACROS:
        raise Refusal("too-many-macros", limit=limits.MACROS)
    return more


def save(table: Table, character: Character, typed: str, notation: str) -> None:
    dice = with_macro(of(table, character), typed, notation)
    table.documents.put(Macros(character.original_id, dice))
    table.emit(MacrosListed(character.name, dice), Audience.CALLER)


def remove(table: Table, typed: str, name: str | None) -> None:
    character = roster.acting(table, name, originals=True)
    left = _without(of(table, character), str(names(table, character).find(typed).label))
    table.documents.put(Macros(character.original_id, left))
    table.emit(MacrosListed(character.name, left), Audience.CALLER)


def listed(table: Table, name: str | None) -> MacrosListed:
    character = roster.viewable_character(table, name)
    return MacrosListed(character.name, of(table, character))


def _without(dice: Mapping[str, str], name: str) -> dict[str, str]:
    return {each: notation for each, notation in dice.items() if fold(each) != fold(name)}
