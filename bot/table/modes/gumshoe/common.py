"""What the GUMSHOE use cases share: the switches, and finding an ability by name."""

from bot.core.names import Names
from bot.rules.gumshoe import abilities
from bot.rules.gumshoe.investigator import Investigator
from bot.rules.sheet import Sheet
from bot.rules.switches import Toggle
from bot.table.state import Character
from bot.table.table import Table

FAMILY = "gumshoe"
RATING_CAP = Toggle("rating-cap", False)
MOOKS = Toggle("mooks", True)
HYPNOSIS = Toggle("hypnosis", True)
SWITCHES = (RATING_CAP, MOOKS, HYPNOSIS)
PURIST_DEFAULTS = {RATING_CAP.key: True, MOOKS.key: False, HYPNOSIS.key: False}


def sheet_of(character: Character) -> Investigator:
    return character.sheet.of(Investigator)


def all_abilities(table: Table, sheet: Sheet) -> Names[str]:
    known = (*abilities.GENERAL, *abilities.INVESTIGATIVE)
    keys = (key for key in known if key != abilities.HYPNOSIS or table.is_on(HYPNOSIS))
    return Names("ability", table.mode.reader.figure_names(sheet, keys))
