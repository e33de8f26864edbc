"""The hit points of a changed Constitution and of negative levels.

They go on the sheet, since they decide who stands.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.features.characters import reporting
from bot.modes.pathfinder.common import sheet_of
from bot.modes.pathfinder.effects import affected
from bot.modes.pathfinder.rules.affected import Affected
from bot.modes.pathfinder.rules.creature import Creature
from bot.modes.pathfinder.rules.figures import TALLIES
from bot.rules.turns.effects import Effect
from bot.table.documents import Document
from bot.table.state import Character
from bot.table.table import Table


@dataclass(frozen=True)
class HitPointChange(Document, tag="vigour"):
    """What effects have added to a player's sheet, which may be written over while they last."""

    character: int
    points: int
    most: int | None  # the maximum that they made; any other was written without them

    @property
    def key(self) -> int:
        return self.character


def follow_effects(table: Table, character: Character, before: Sequence[Effect]) -> None:
    character = table.character(character.id)
    _settle(table, character, Affected(sheet_of(character), before).hit_points())


def follow_sheet(table: Table, character: Character) -> None:
    character = table.character(character.id)
    hp, had = character.sheet.stats.get("hp"), table.documents.get(HitPointChange, character.id)
    if had or not character.is_npc:
        _settle(table, character, had.points if had and hp and hp.max == had.most else 0)


def update(table: Table, character: Character, sheet: Creature) -> Character:
    """Store a sheet whose tallies may have changed, and say what did."""
    character = table.character(character.id)
    if all(sheet.value(key) == character.sheet.value(key) for key in TALLIES):
        return reporting.update_sheet(table, character, sheet)
    _settle(table, replace(character, sheet=sheet), affected(table, character).hit_points())
    return table.character(character.id)


def unaffected(table: Table, character: Character) -> Creature | None:
    creature = affected(table, character)
    return _with_points(creature.sheet, -creature.hit_points()) if creature.is_changed else None


def _settle(table: Table, character: Character, counted: int) -> None:
    due = affected(table, character).hit_points()
    sheet = _with_points(sheet_of(character), due - counted)
    if sheet != table.character(character.id).sheet:
        reporting.update_sheet(table, character, sheet)
    if due and "hp" in sheet.stats and not character.is_npc:
        table.documents.put(HitPointChange(character.id, due, sheet.stats["hp"].max))
    elif had := table.documents.get(HitPointChange, character.id):
        table.documents.remove(had)


def _with_points(sheet: Creature, gain: int) -> Creature:
    """The dead gain none."""
    if (hp := sheet.stats.get("hp")) is None:
        return sheet
    value = hp.value + (gain if sheet.in_play else 0)
    return sheet.with_stat("hp", replace(hp, value=value, max=hp.max and max(1, hp.max + gain)))
