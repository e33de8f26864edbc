"""A creature's sheet at the table."""

from dataclasses import replace

from bot.core.names import Names
from bot.core.stored import Json
from bot.modes.pathfinder.common import sheet_of
from bot.rules.pathfinder import figures
from bot.rules.pathfinder.creature import Creature
from bot.rules.sheet import Sheet
from bot.table.state import Character
from bot.table.table import Table

SECTIONS = {
    "defence": (*figures.HIT_POINTS, *figures.DEFENCES, *figures.SAVES, *figures.PROTECTIONS),
    "offence": ("init", "bab", "cmb", "sneak-attack", "rage-rounds"),
    "scores": (figures.LEVEL, *figures.SCORES, *figures.TALLIES),
    "skills": tuple(figures.SKILLS),
    "sanity": figures.SANITY_FIGURES,
}


def prepare(table: Table, character: Character) -> Sheet:
    # A quick NPC needs no Constitution: it dies at 0, like any creature without one.
    sheet = sheet_of(character)
    if character.is_npc and "con" not in (*sheet.stats, *sheet.lacks):
        return replace(sheet, lacks=(*sheet.lacks, "con"))
    return sheet


def ability_names(table: Table, sheet: Sheet) -> Names[str]:
    keys = (*figures.SKILLS, *figures.SCORES, *figures.SAVES, "init", "cmb")
    return Names("ability", table.mode.reader.figure_names(sheet, keys))


def exported(sheet: Sheet, export: Json) -> Json:
    creature = sheet.of(Creature)
    disorders = [
        {"name": each.name, "severity": each.severity, "dc": each.dc, "dormant": each.dormant}
        for each in creature.disorders
    ]
    stats = dict(export["stats"])
    if (cr := creature.cr) is not None:
        stats["cr"] = dict.fromkeys(("value", "max"), int(cr) if cr == int(cr) else float(cr))
    return export | {"stats": stats, "disorders": disorders}
