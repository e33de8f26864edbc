"""The hit points of a changed Constitution. They go on the sheet, since they decide who stands."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.features.characters import reporting
from bot.modes.pathfinder.common import sheet_of
from bot.modes.pathfinder.effects import affected
from bot.rules.pathfinder.affected import Affected
from bot.rules.pathfinder.creature import Creature
from bot.rules.turns.effects import Effect
from bot.table.documents import Document
from bot.table.state import Character
from bot.table.table import Table


@dataclass(frozen=True)
class Vigour(Document, tag="vigour"):
    """What effects have added to a player's sheet, which may be written over while they last."""

    character: int
    points: int
    most: int | None  # the maximum that they made; any other was written without them

    @property
    def key(self) -> int:
        return self.character


def follow_effects(table: Table, character: Character, before: Sequence[Effect]) -> None:
    _settle(table, character, Affected(sheet_of(character), before).hit_points())


def follow_sheet(table: Table, character: Character) -> None:
    if had := table.documents.get(Vigour, character.id):
        hp = character.sheet.stats.get("hp")
        _settle(table, character, had.points if hp and hp.max == had.most else 0)


def unaffected(table: Table, character: Character) -> Creature | None:
    creature = affected(table, character)
    return _with_points(creature.sheet, -creature.hit_points()) if creature.effects else None


def _settle(table: Table, character: Character, counted: int) -> None:
    due = affected(table, character).hit_points()
    sheet = _with_points(sheet_of(character), due - counted)
    if due != counted:
        reporting.update_sheet(table, character, sheet)
    if due and "hp" in sheet.stats and not character.is_npc:
        table.documents.put(Vigour(character.id, due, sheet.stats["hp"].max))
    elif had := table.documents.get(Vigour, character.id):
        table.documents.remove(had)


def _with_points(sheet: Creature, gain: int) -> Creature:
    """The dead gain none."""
    if (hp := sheet.stats.get("hp")) is None:
        return sheet
    value = hp.value + (gain if sheet.in_play else 0)
    return sheet.with_stat("hp", replace(hp, value=value, max=hp.max and max(1, hp.max + gain)))
