"""A survivor's sheet at the table."""

from dataclasses import replace

from bot.core.names import Names
from bot.features.characters import reporting
from bot.locales.vocabulary import vocabulary
from bot.modes.usage_die.common import sheet_of
from bot.rules.sheet import Sheet
from bot.rules.usage_die.resources import choose_sanity_die
from bot.rules.usage_die.survivor import ATTRIBUTES, Survivor
from bot.table.state import Character
from bot.table.table import Table


def prepare(table: Table, character: Character) -> Sheet:
    sheet, chosen = choose_sanity_die(sheet_of(character), table.dice)
    if chosen:
        table.tell(chosen, reporting.audience_for(character))
    return sheet


def ability_names(table: Table, sheet: Sheet) -> Names[str]:
    return Names("attribute", vocabulary("stat", ATTRIBUTES).entries)


def imported(sheet: Sheet) -> Sheet:
    return replace(sheet.of(Survivor), rig_out_until=0, busy_turns=0)
