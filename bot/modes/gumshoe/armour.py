"""Offers to count leather or heavy clothing on a sheet as armour."""

from dataclasses import dataclass, replace

from bot.core.refusal import Refusal
from bot.features.characters import editing, reporting
from bot.rules.events import Notice
from bot.rules.gumshoe.abilities import ARMOR
from bot.sheets.scanning import mentions
from bot.table import roster
from bot.table.audiences import Audience
from bot.table.state import Character
from bot.table.table import Table


@dataclass(frozen=True)
class ArmourOffered(Notice):
    character: int
    name: str  # of the item


def offer(table: Table, character: Character) -> None:
    """Asks once, when such an item is first read."""
    before = table.as_loaded().documents.get(Character, character.id)
    had = before.sheet.belongings.items if before else ()
    sheet = table.character(character.id).sheet
    new = (each.name for each in sheet.belongings.items if each not in had)
    if ARMOR not in sheet.stats and (name := next(filter(_protects, new), None)):
        table.tell(ArmourOffered(character.id, name), Audience.CALLER)


def wear(table: Table, character_id: int) -> None:
    character = roster.require_control(table, roster.by_id(table, character_id))
    if ARMOR in character.sheet.stats:
        raise Refusal("stale-button")
    edited = editing.SheetEdited(character.name, character.sheet.label(ARMOR), "")
    table.tell(edited, reporting.audience_for(character))
    editing.store(table, replace(character, sheet=character.sheet.with_value(ARMOR, 1)))


def _protects(name: str) -> bool:
    return mentions(name, ["garment"], "word") and mentions(name, ["thick"], "word")
