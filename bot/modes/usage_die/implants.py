"""Asks for the Essence roll that an implant costs."""

from dataclasses import dataclass

from bot.core.character_name import CharacterName
from bot.core.refusal import Refusal
from bot.features.belongings.items import ItemMoved
from bot.modes.usage_die import resources
from bot.rules.events import Notice
from bot.sheets.scanning import mentions
from bot.table import roster
from bot.table.documents import Document
from bot.table.state import Character
from bot.table.table import Table

_ESSENCE = "essence"


@dataclass(frozen=True)
class EssenceOwed(Document, tag="essence-owed"):
    id: int
    character: int

    on_demand = True

    @property
    def key(self) -> int:
        return self.id


@dataclass(frozen=True)
class EssenceAsked(Notice):
    owed: int
    who: CharacterName
    players: tuple[int, ...]


def notice_new(table: Table) -> None:
    """Finds each implant that this command has added to a player's character."""
    moves = (told.event for told in list(table.told) if isinstance(told.event, ItemMoved))
    for move in (each for each in moves if mentions(each.item.name, ["implant"], "word")):
        taker_id = move.taker.id if isinstance(move.taker, CharacterName) else None
        taker = table.documents.get(Character, taker_id) if taker_id else None
        if taker and not taker.is_npc and taker.sheet.value(_ESSENCE):
            owed = table.documents.put(EssenceOwed(table.new_id(), taker.id))
            table.tell(EssenceAsked(owed.id, taker.name, roster.answerers(table, taker)))


def roll(table: Table, owed_id: int) -> None:
    owed = table.documents.get(EssenceOwed, owed_id)
    if owed is None:
        raise Refusal("stale-button")
    table.documents.remove(owed)
    resources.roll(table, _ESSENCE, roster.by_id(table, owed.character).name)
