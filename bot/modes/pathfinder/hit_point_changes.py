"""Keeps a sheet in step with the effects that change its hit points, its sanity or when it dies.

Unlike other bonuses these are written to the sheet, since they decide who is still standing.
"""

from collections.abc import Sequence
from dataclasses import replace

from bot.features.characters import reporting
from bot.modes.pathfinder.common import sheet_of
from bot.modes.pathfinder.effects import affected, under
from bot.modes.pathfinder.rules.affected import Affected
from bot.modes.pathfinder.rules.creature import Creature
from bot.modes.pathfinder.rules.figures import LEVEL, MENTAL_SCORES, TALLIES
from bot.modes.pathfinder.rules.hit_points import TEMPORARY
from bot.modes.pathfinder.rules.sanity import with_sanity_damage
from bot.rules.checks import total_of
from bot.rules.sheet import Sheet
from bot.rules.turns.effects import Effect
from bot.table.documents import Document
from bot.table.state import Character
from bot.table.table import Table


class HitPointChange(Document, tag="vigour"):
    """The hit points that effects have added to, or taken from, a player character's sheet.

    It is kept because the player may overwrite the sheet while the effects last.
    """

    character: int
    points: int
    most: int | None  # maximum HP with the change; a sheet with another maximum lacks the change

    @property
    def key(self) -> int:
        return self.character


def follow_effects(table: Table, character: Character, before: Sequence[Effect]) -> None:
    """Adjust the character's hit points after their effects have changed."""
    character = table.character(character.id)
    was = under(table, character, before)
    gain = total_of(affected(table, character).total(TEMPORARY)) - total_of(was.total(TEMPORARY))
    if gain:
        temporary = max(0, character.sheet.value(TEMPORARY) + gain)
        character = replace(character, sheet=character.sheet.with_value(TEMPORARY, temporary))
    _adjust(table, character, was.hit_points())


def before_update(table: Table, character: Character, new: Sheet) -> None:
    """Take a new level's hit points as plain, even if they equal the old ones under an effect."""
    is_new_level = LEVEL in new.stats and new.value(LEVEL) != character.sheet.value(LEVEL)
    had = table.documents.get(HitPointChange, character.id)
    if had and is_new_level and "hp" in new.stats:
        table.documents.remove(had)


def follow_sheet(table: Table, character: Character) -> None:
    """Reapply the effects' hit points to a sheet that was rewritten without them."""
    character = table.character(character.id)
    hp, had = character.sheet.stats.get("hp"), table.documents.get(HitPointChange, character.id)
    if had or not character.is_npc:
        _adjust(table, character, had.points if had and hp and hp.max == had.most else 0)
    elif sheet_of(character).score_changes:
        _adjust(table, character, affected(table, character).hit_points())


def update(table: Table, character: Character, sheet: Creature) -> Character:
    """Save and report a sheet, adjusting hit points if its ability loss or levels changed."""
    character = table.character(character.id)
    if all(sheet.value(key) == character.sheet.value(key) for key in TALLIES):
        return reporting.update_sheet(table, character, sheet)
    _adjust(table, replace(character, sheet=sheet), affected(table, character).hit_points())
    return table.character(character.id)


def unaffected(table: Table, character: Character) -> Creature | None:
    """Return the sheet without its effects' hit points, or None if nothing affects it."""
    creature = affected(table, character)
    return _with_points(creature.sheet, -creature.hit_points()) if creature.is_changed else None


def _adjust(table: Table, character: Character, counted: int) -> None:
    """Bring the sheet's hit point change from `counted`, which it includes, to what is due."""
    creature = affected(table, character)
    due = creature.hit_points()
    sheet = _with_score_changes(_with_points(creature.sheet, due - counted), creature)
    if sheet != table.character(character.id).sheet:
        reporting.update_sheet(table, character, sheet)
    if due and "hp" in sheet.stats and not character.is_npc:
        table.documents.put(HitPointChange(character.id, due, sheet.stats["hp"].max))
    elif had := table.documents.get(HitPointChange, character.id):
        table.documents.remove(had)


def _with_score_changes(sheet: Creature, creature: Affected) -> Creature:
    """Return the sheet with what effects do to Con and the mental scores, unless it is dead."""
    totals = {key: total_of(creature.total(key)) for key in ("con", *MENTAL_SCORES)}
    changes = {k: max(n, 1 - sheet.value(k)) for k, n in totals.items() if n and k in sheet.stats}
    if changes == sheet.score_changes or not sheet.in_play:
        return sheet
    sheet = replace(sheet, score_changes=changes)
    # A lower pool can put sanity below the limit, which wakes a disorder.
    has_lost_sanity = sheet.sanity_damage and "sanity" in sheet.figures()
    return with_sanity_damage(sheet, sheet.sanity_damage) if has_lost_sanity else sheet


def _with_points(sheet: Creature, gain: int) -> Creature:
    """Return the sheet with `gain` added to its current and maximum hit points.

    For the dead, only the maximum changes.
    """
    if (hp := sheet.stats.get("hp")) is None:
        return sheet
    value = hp.value + (gain if sheet.in_play else 0)
    return sheet.with_stat("hp", replace(hp, value=value, max=hp.max and max(1, hp.max + gain)))
