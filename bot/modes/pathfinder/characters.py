"""Adapts a Pathfinder sheet for shared features: its sections, rollable names and export."""

from dataclasses import replace

from bot.core.names import Named, Names
from bot.core.stored import Json
from bot.core.text import fold
from bot.modes.pathfinder.common import sheet_of
from bot.modes.pathfinder.rules import figures
from bot.modes.pathfinder.rules.creature import Creature
from bot.rules.sheet import Sheet
from bot.table.state import Character
from bot.table.table import Table

SECTIONS = {
    "defence": (*figures.HIT_POINTS, *figures.DEFENCES, *figures.SAVES, *figures.PROTECTIONS),
    "offence": (
        "init",
        "bab",
        "cmb",
        "sneak-attack",
        "rage-rounds",
        *figures.TRAP_DCS,
        *figures.LENGTHS,
    ),
    "scores": (figures.LEVEL, *figures.SCORES, *figures.TALLIES),
    "skills": tuple(figures.SKILLS),
    "sanity": figures.SANITY_FIGURES,
}


def prepare(table: Table, character: Character) -> Sheet:
    """Return the character's sheet, marking an NPC with no Constitution score as lacking one."""
    # A quick NPC needs no Constitution: it dies at 0, like any creature without one.
    sheet = sheet_of(character)
    if character.is_npc and "con" not in (*sheet.stats, *sheet.lacks):
        return replace(sheet, lacks=(*sheet.lacks, "con"))
    return sheet


def ability_names(table: Table, sheet: Sheet) -> Names[str]:
    """Return the names of all that the sheet can roll: skills, scores, saves, Init and CMB."""
    keys = (*figures.SKILLS, *figures.SCORES, *figures.SAVES, "init", "cmb")
    entries = table.mode.reader.figure_names(sheet, keys)
    # With `Perform (sing)` on the sheet, `Perform` means that one, and not an untrained skill.
    for skill in [each for each in entries if each.thing not in sheet.stats]:
        kinds = [each for each in entries if _is_kind_of(sheet, each.thing, skill)]
        if kinds:
            entries.remove(skill)
            for kind in kinds:
                more = (
                    skill.spellings
                    if len(kinds) == 1
                    else [f"{s} {kind.thing}" for s in skill.spellings]
                )
                entries[entries.index(kind)] = replace(kind, spellings=(*kind.spellings, *more))
    return Names("ability", entries)


def _is_kind_of(sheet: Sheet, key: str, skill: Named[str]) -> bool:
    name = sheet.stats[key].name if key in sheet.stats else None
    return bool(name and "(" in name and fold(name.partition("(")[0]) in skill.spellings)


def exported(sheet: Sheet, export: Json) -> Json:
    """Return the export with the sheet's disorders, CR and extra damage dice added."""
    creature = sheet.of(Creature)
    disorders = [
        {"name": each.name, "severity": each.severity, "dc": each.dc, "dormant": each.dormant}
        for each in creature.disorders
    ]
    stats = dict(export["stats"])
    if (cr := creature.cr) is not None:
        stats["cr"] = dict.fromkeys(("value", "max"), int(cr) if cr == int(cr) else float(cr))
    weapons = [
        fields | {"extra-damage": attack.extra_damage}
        for fields, attack in zip(export["weapons"], creature.weapons, strict=True)
    ]
    return export | {"stats": stats, "disorders": disorders, "weapons": weapons}


def imported(sheet: Sheet, export: Json) -> Sheet:
    """Return an imported sheet, marked if the bot exported it before it read class features."""
    is_old = "marks" in export and "features" not in export
    return replace(sheet.of(Creature), is_outdated=True) if is_old else sheet
