"""Announces that a character has earned a new level, or has reached one."""

from bot.core.character_name import CharacterName
from bot.features.characters.reporting import SheetChanged
from bot.modes.pathfinder.rules.experience import level_for
from bot.rules.belongings import XP
from bot.rules.events import Event
from bot.table.state import Character
from bot.table.table import Table


class LevelEarned(Event, tag="level-earned"):
    """These characters now have the experience for a higher level than their sheets give."""

    names: tuple[CharacterName, ...]
    level: int


class LevelReached(Event, tag="level-reached"):
    who: CharacterName
    level: int


def announce(table: Table) -> None:
    """Tell the table of the levels that this command's changes to sheets have brought."""
    changes = [each.event for each in table.events if isinstance(each.event, SheetChanged)]
    earned: dict[int, list[CharacterName]] = {}
    for changed in dict.fromkeys(each.character for each in changes):
        was, now = (each.documents.get(Character, changed) for each in (table.as_loaded(), table))
        if not (was and now) or now.is_npc or now.sheet.is_companion:
            continue
        level, due = now.sheet.value("level"), level_for(now.sheet.value(XP))
        if level > was.sheet.value("level") > 0:
            table.emit(LevelReached(now.name, level))
        elif level and due > max(level, level_for(was.sheet.value(XP))):
            earned.setdefault(due, []).append(now.name)
    for level, names in earned.items():
        table.emit(LevelEarned(tuple(names), level))
