"""Rolls for the dying to stabilise, and applies fast healing and regeneration."""

from bot.core.character_name import CharacterName
from bot.core.wording import Term
from bot.features.characters import reporting
from bot.modes.pathfinder import damage
from bot.modes.pathfinder.common import sheet_of
from bot.modes.pathfinder.effects import affected
from bot.modes.pathfinder.rules import hit_points
from bot.rules.events import Event, Tested
from bot.table import roster
from bot.table.state import Character
from bot.table.table import Table


class HealedItself(Event, tag="mended-itself"):
    """A creature recovered by fast healing or regeneration."""

    who: CharacterName


def roll_to_stabilise(table: Table, character: Character) -> None:
    """Roll to stabilise a dying character whose turn has been skipped."""
    if "dying" in character.sheet.conditions():
        modifiers = affected(table, character).check("con")
        sheet, check = hit_points.try_to_stabilise(sheet_of(character), table.dice, modifiers)
        tested = Tested(character.name, Term("stabilising"), check)
        table.emit(tested, reporting.audience_for(character))
        reporting.update_sheet(table, character, sheet)


def heal_on_turn(table: Table, character: Character) -> None:
    """Apply a round of fast healing and regeneration, or of bleeding out for the ferocious."""
    heal_itself(table, character, 1)
    character = table.character(character.id)
    sheet = sheet_of(character)
    if "ferocity" in sheet.traits and sheet.value("hp") < 0 and sheet.can_fight:
        damage.store(table, character, sheet.with_value("hp", sheet.value("hp") - 1))


def heal_itself(table: Table, character: Character, rounds: int) -> None:
    """Apply that many rounds of the character's fast healing and regeneration."""
    character = table.character(character.id)
    sheet, fast_healing = (
        sheet_of(character),
        affected(table, character).defended.value("fast-healing"),
    )
    if sheet.value("regeneration") or fast_healing:
        healed = hit_points.after_rounds(sheet, rounds, fast_healing)
        if healed.stats != sheet.stats:
            table.emit(HealedItself(character.name))
        reporting.update_sheet(table, character, healed)


def roll_while_dying(table: Table, character: Character, seconds: int) -> None:
    """Roll to stabilise a dying character for each round that passes outside a fight.

    The rolls stop once the character is stable or dead.
    """
    for _ in range(seconds // hit_points.SECONDS_IN_A_ROUND):
        character = table.character(character.id)
        if "dying" not in character.sheet.conditions() or roster.fights_of(table, character.id):
            return
        roll_to_stabilise(table, character)
