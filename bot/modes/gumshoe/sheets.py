"""An investigator's sheet at the table."""

from bot.core.names import Names
from bot.modes.gumshoe import common
from bot.modes.gumshoe.common import sheet_of
from bot.rules.gumshoe import abilities
from bot.rules.gumshoe.investigator import with_capped_ratings
from bot.rules.sheet import Sheet
from bot.table.state import Character
from bot.table.table import Table

SECTIONS = {
    "general": (*abilities.GENERAL, *abilities.FIXED_FIGURES),
    "investigative": abilities.INVESTIGATIVE,
}


def prepare(table: Table, character: Character) -> Sheet:
    # The cap is on investigators: a monster may well have more.
    capped = table.is_on(common.RATING_CAP) and not character.is_npc
    return with_capped_ratings(sheet_of(character)) if capped else character.sheet


def ability_names(table: Table, sheet: Sheet) -> Names[str]:
    entries = common.all_abilities(table, sheet).entries
    return Names("ability", (e for e in entries if abilities.is_ordinary(e.thing)))
