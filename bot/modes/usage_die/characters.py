"""Prepares a survivor's sheet, and names its attributes and usage dice."""

from dataclasses import replace

from bot.core.names import Names
from bot.core.stored import Json
from bot.features.characters import reporting
from bot.locales.vocabulary import vocabulary
from bot.modes.usage_die.common import FAMILY, sheet_of
from bot.modes.usage_die.rules.resources import choose_sanity_die
from bot.modes.usage_die.rules.survivor import ATTRIBUTES, RESOURCES, Survivor
from bot.rules.sheet import Sheet
from bot.table.requests import require_family
from bot.table.state import Character
from bot.table.table import Table

SECTIONS = {"attributes": ("level", *ATTRIBUTES), "usage-dice": RESOURCES}


def prepare(table: Table, character: Character) -> Sheet:
    """Return a new or edited sheet, rolling its sanity die if it is ready for one."""
    sheet, chosen = choose_sanity_die(sheet_of(character), table.dice)
    if chosen:
        table.emit(replace(chosen, who=character.name), reporting.audience_for(character))
    return sheet


def ability_names(table: Table, sheet: Sheet) -> Names[str]:
    return Names("attribute", vocabulary("stat", ATTRIBUTES).entries)


def resource_names(table: Table, sheet: Sheet) -> Names[str]:
    require_family(table, FAMILY, "spend")
    entries = table.mode.reader.figure_names(sheet, RESOURCES)
    dice = (e for e in entries if e.thing not in sheet.stats or sheet.stats[e.thing].die)
    return Names("resource", dice)


def rollable_names(table: Table, sheet: Sheet) -> Names[str]:
    """Return the names of the attributes and the usage dice."""
    entries = (*ability_names(table, sheet).entries, *resource_names(table, sheet).entries)
    return Names("stat", entries)


def imported(sheet: Sheet, _export: Json) -> Sheet:
    """Return an imported sheet without the hacking timers of the game that it came from."""
    return replace(sheet.of(Survivor), rig_out_until=0, busy_turns=0)
