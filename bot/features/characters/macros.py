"""Dice that a character has saved under a name."""

from collections.abc import Mapping
from dataclasses import dataclass

from bot.core import limits
from bot.core.names import Names, as_typed
from bot.core.refusal import Refusal
from bot.core.text import clean_name, clean_text, fold
from bot.rules.events import Notice
from bot.table import roster
from bot.table.audiences import Audience
from bot.table.documents import Document
from bot.table.state import Character
from bot.table.table import Table


@dataclass(frozen=True)
class Macros(Document, tag="macros"):
    character: int
    dice: Mapping[str, str]

    on_demand = True

    @property
    def key(self) -> int:
        return self.character


@dataclass(frozen=True)
class MacrosListed(Notice):
    """Macros are a player's own shorthand and no part of the game, so they are not numbered."""

    who: str
    dice: Mapping[str, str]


def of(table: Table, character: Character) -> Mapping[str, str]:
    found = table.documents.get(Macros, character.original_id)
    return found.dice if found else {}


def names(table: Table, character: Character) -> Names[str]:
    return Names("macro", (as_typed(dice, name) for name, dice in of(table, character).items()))


def keep(table: Table, character: Character, typed: str, notation: str) -> None:
    name = clean_name(typed)
    dice = {**_without(table, character, name), name: clean_text(notation)}
    if len(dice) > limits.MACROS:
        raise Refusal("too-many-macros", limit=limits.MACROS)
    table.documents.put(Macros(character.original_id, dice))


def save(table: Table, character: Character, typed: str, notation: str) -> None:
    keep(table, character, typed, notation)
    table.tell(MacrosListed(character.name, of(table, character)), Audience.CALLER)


def remove(table: Table, typed: str, name: str | None) -> None:
    character = roster.acting(table, name, originals=True)
    left = _without(table, character, str(names(table, character).find(typed).label))
    table.documents.put(Macros(character.original_id, left))
    table.tell(MacrosListed(character.name, left), Audience.CALLER)


def listed(table: Table, name: str | None) -> MacrosListed:
    character = roster.looked_at(table, name)
    return MacrosListed(character.name, of(table, character))


def _without(table: Table, character: Character, name: str) -> dict[str, str]:
    return {each: dice for each, dice in of(table, character).items() if fold(each) != fold(name)}
