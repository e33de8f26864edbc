"""Prepares a sheet, names what it can roll, and hurts and heals it."""

from bot.core.names import Named, Names
from bot.core.stored import Json
from bot.core.text import fold, slug
from bot.features.characters import reporting
from bot.features.rolls.sums import Sums
from bot.modes.free.house_rules import HEALTH_NAMES
from bot.modes.free.sheets.sheet import HEALTH, SANITY, FreeSheet, is_score, keys_for, number_of
from bot.rules.sheet import Sheet
from bot.table import roster
from bot.table.state import Character
from bot.table.table import Table


class _Figures(Sums):
    """The names of a sheet's figures, among which `STR` is never the start of `Streetwise`."""

    def matching(self, typed: str) -> list[Named[str]]:
        return [] if is_score(typed) and not self.exactly(typed) else super().matching(typed)


def sheet_of(character: Character) -> FreeSheet:
    return character.sheet.of(FreeSheet)


def prepare(table: Table, character: Character) -> Sheet:
    return sheet_of(character).with_health_named(table.choice(HEALTH_NAMES))


def exported(sheet: Sheet, export: Json) -> Json:
    """Return the export with each figure also as it is written, which is what an import reads."""
    for key, stat in sheet.stats.items():
        export["stats"][key]["written"] = stat.written(with_max=True)
    return export


def rollable(sheet: Sheet) -> dict[str, tuple[str, int]]:
    """Return by key the name and the number of each figure, and of each weapon with a bonus.

    Pools come after the other figures, since they are seldom tested.
    """
    stats = sorted(sheet.stats.items(), key=lambda each: each[1].max is not None)
    own = {key: (stat.name, number_of(stat)) for key, stat in stats if stat.name}
    for weapon in sheet.of(FreeSheet).weapons:
        if weapon.bonus is not None:
            own.setdefault(slug(weapon.name), (weapon.name, weapon.bonus))
    return own


def ability_names(table: Table, sheet: Sheet) -> Names[str]:
    """Return the names of what a sheet can roll. `DEX` is also found as `Dexterity`."""
    own = rollable(sheet)

    def spellings(name: str) -> tuple[str, ...]:
        return fold(name), *(fold(each) for each in keys_for(name) if each not in own)

    return _Figures("stat", (Named(key, name, spellings(name)) for key, (name, _) in own.items()))


def save_names(table: Table, sheet: Sheet) -> Names[str]:
    """Return the sheet's names and those of the party that the caller may see, as sheets differ."""
    party = (each.sheet for each in roster.whole_party(table) if roster.may_view_sheet(table, each))
    names = (entry for each in (*party, sheet) for entry in ability_names(table, each).entries)
    return Sums("stat", {entry.thing: entry for entry in names}.values())


def pools(sheet: Sheet) -> list[str]:
    """Return the keys of the pools that `/use` spends, which are all but health and sanity."""
    harmed = (sheet.key_of(HEALTH), sheet.key_of(SANITY))
    return [key for key, stat in sheet.stats.items() if stat.max and key not in harmed]


def unspent(sheet: Sheet) -> list[str]:
    """Return the keys of the numbers with no maximum, any of which may be a pool: `Luck 50`."""
    plain = {key: stat for key, stat in sheet.stats.items() if stat.name and stat.max is None}
    return [key for key, stat in plain.items() if not stat.die and stat.bonus is None]


def take_damage(table: Table, character: Character, damage: int, _nonlethal: bool) -> None:
    sheet = sheet_of(character)
    reporting.update_sheet(table, character, sheet.lowered(sheet.vitality, damage))


def heal(table: Table, character: Character, points: int, _temporary: bool) -> None:
    sheet = sheet_of(character)
    reporting.update_sheet(table, character, sheet.restored(sheet.vitality, points))
