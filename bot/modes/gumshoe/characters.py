"""Prepares an investigator's sheet, names its abilities, and offers thick clothing as armour."""

from dataclasses import replace

from bot.core.names import Names
from bot.core.refusal import Refusal
from bot.features.characters import editing, reporting
from bot.modes.gumshoe import common
from bot.modes.gumshoe.common import sheet_of
from bot.modes.gumshoe.rules import abilities
from bot.modes.gumshoe.rules.abilities import ARMOR
from bot.modes.gumshoe.rules.investigator import with_capped_ratings
from bot.rules.events import Notice
from bot.rules.sheet import Sheet
from bot.sheets.scanning import mentions
from bot.table import roster
from bot.table.audiences import Audience
from bot.table.state import Character
from bot.table.table import Table

SECTIONS = {
    "general": (*abilities.GENERAL, *abilities.FIXED_FIGURES),
    "investigative": abilities.INVESTIGATIVE,
}


def prepare(table: Table, character: Character) -> Sheet:
    """Return a new or edited sheet, with Health and Stability capped if the house rule is on."""
    # The cap is on investigators: a monster may well have more.
    capped = table.is_on(common.RATING_CAP) and not character.is_npc
    return with_capped_ratings(sheet_of(character)) if capped else character.sheet


def ability_names(table: Table, sheet: Sheet) -> Names[str]:
    """Return the names of the general abilities that can be tested at will."""
    entries = common.all_abilities(table, sheet).entries
    return Names("ability", (e for e in entries if abilities.is_ordinary(e.thing)))


class ArmourOffered(Notice):
    character: int
    name: str  # of the item


def offer_armour(table: Table, character: Character) -> None:
    """Offer to count a thick garment as armour, once, when it first appears on the sheet."""
    before = table.as_loaded().documents.get(Character, character.id)
    had = before.sheet.belongings.items if before else ()
    sheet = table.character(character.id).sheet
    new = (each.name for each in sheet.belongings.items if each not in had)
    if ARMOR not in sheet.stats and (name := next(filter(_is_thick_garment, new), None)):
        table.emit(ArmourOffered(character.id, name), Audience.CALLER)


def wear_armour(table: Table, character_id: int) -> None:
    character = roster.require_control(table, roster.by_id(table, character_id))
    if ARMOR in character.sheet.stats:
        raise Refusal("stale-button")
    edited = editing.SheetEdited(character.name, character.sheet.label(ARMOR), "")
    table.emit(edited, reporting.audience_for(character))
    editing.store(table, replace(character, sheet=character.sheet.with_value(ARMOR, 1)))


def _is_thick_garment(name: str) -> bool:
    return mentions(name, ["garment"], "word") and mentions(name, ["thick"], "word")
