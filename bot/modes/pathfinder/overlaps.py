"""Says when an effect's bonus may not stack with one that a sheet already includes."""

from bot.core.character_name import CharacterName
from bot.features.characters import reporting
from bot.modes.pathfinder.common import sheet_of
from bot.modes.pathfinder.sheets import worn
from bot.rules.events import Event, InStory
from bot.rules.turns.effects import Effect
from bot.table.state import Character
from bot.table.table import Table


class MayNotStack(Event, tag="may-not-stack"):
    """A bonus counts in full, although the sheet may already have one of its type."""

    who: CharacterName

    in_story = InStory.NEVER


def note(table: Table, target: Character, effect: Effect) -> None:
    """Emit a warning if the target's sheet leaves in doubt whether the effect stacks."""
    if any(worn.may_include(sheet_of(target), each) for each in effect.bonuses):
        table.emit(MayNotStack(target.name), reporting.audience_for(target))
