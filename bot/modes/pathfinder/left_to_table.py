"""Names the parts of a power that the bot does not apply."""

from collections.abc import Sequence

from bot.core.character_name import CharacterName
from bot.core.wording import Term, Wording
from bot.features.characters import reporting
from bot.locales import catalogue
from bot.locales.catalogue import Language
from bot.modes.pathfinder import cooldowns
from bot.modes.pathfinder.common import sheet_of
from bot.modes.pathfinder.sheets.notation.printed import split_printed
from bot.modes.pathfinder.sheets.repertoire import SEE_TEXT, OwnPower, built_in
from bot.modes.pathfinder.sheets.words import keys_in
from bot.modes.pathfinder.taught import library_of, repertoire_of
from bot.rules.durations import MINUTE
from bot.rules.events import Event, InStory
from bot.rules.sheet import Sheet
from bot.table.audiences import Audience
from bot.table.state import Character
from bot.table.table import Table

_REMINDER = "unknown abilities"  # a cooldown's key, which no power can have


class LeftToTable(Event, tag="left-to-table"):
    """Names the parts of a power that the bot does not apply."""

    what: Wording
    notes: tuple[Wording, ...]

    in_story = InStory.NEVER


class HitMayCarryMore(Event, tag="hit-may-carry-more"):
    """Reminds the GM of an NPC's unknown abilities, any of which its hit may have set off."""

    who: CharacterName
    abilities: tuple[Wording, ...]

    in_story = InStory.NEVER


def note_unknown_abilities(table: Table, attacker: Character) -> None:
    """Remind the GM of an NPC's unknown abilities with its first hit of a fight, or of a minute."""
    unknown = _unknown_abilities(table, attacker)
    if not unknown or cooldowns.seconds_to_wait(table, attacker, _REMINDER):
        return
    reminder = HitMayCarryMore(attacker.name, unknown)
    if table.is_gm_present:
        table.emit(reminder, Audience.CALLER)
        cooldowns.start_waiting(table, attacker, _REMINDER, MINUTE)
    elif all(each.event != reminder for each in table.events):
        table.emit(reminder, Audience.GM)  # behind a button, so the GM's next hit repeats it


def note_arrivals(table: Table) -> None:
    """Remind the GM of the unknown abilities of NPCs who have just joined, such as an aura."""
    if table.fight is None or not table.is_gm:
        return
    before = table.as_loaded().fight
    seated = {each.id for each in before.order.present} if before else set()
    new = (each for each in table.fight.order.present if each.id not in seated)
    arrivals = (table.character(each.id) for each in new)
    for each in {each.copy_of or each.id: each for each in arrivals}.values():
        if unknown := _unknown_abilities(table, each):
            table.emit(LeftToTable(each.name, unknown), Audience.CALLER)


def note_fall(table: Table, fallen: Character) -> None:
    """Remind the GM of an NPC's unknown abilities as it falls, since some act on its death."""
    if unknown := _unknown_abilities(table, fallen):
        table.emit(LeftToTable(fallen.name, unknown), Audience.GM)


def _unknown_abilities(table: Table, character: Character) -> tuple[Wording, ...]:
    """Return an NPC's unknown abilities, without those whose names show no bearing on a fight."""
    if not character.is_npc:
        return ()
    sheet = sheet_of(character)
    listed = {split_printed(each.removesuffix(SEE_TEXT))[0] or each for each in sheet.features}
    listed -= {each for each in listed if keys_in(each, "block", ["harmless"])}
    powers = repertoire_of(table, sheet).powers
    return tuple(e.label for e in powers if not e.is_known and e.label in listed)


def notes_of(table: Table, sheet: Sheet, own: OwnPower) -> list[Wording]:
    """Return the notes of the power's line, and the catalogue's unless the table replaced it."""
    notes = list[Wording](own.power.notes)
    is_built_in = built_in(own.key) is library_of(table, sheet).by_key(own.key)
    key = f"{own.label.key}.left" if isinstance(own.label, Term) and is_built_in else None
    return [*notes, Term(key)] if key and catalogue.has(Language.ENGLISH, key) else notes


def note(table: Table, user: Character, what: Wording, notes: Sequence[Wording]) -> None:
    """Emit any notes, once in a post. An enemy's are the GM's alone."""
    left = LeftToTable(what, tuple(notes))
    if notes and all(each.event != left for each in table.events):
        table.emit(left, reporting.audience_for(user))


def note_condition(table: Table, actor: Character, condition: str) -> None:
    """Emit what a condition does to an action, which the bot does not apply."""
    note(table, actor, actor.sheet.condition_name(condition), [Term(f"note-{condition}")])


def note_exertion(table: Table, actor: Character) -> None:
    """Emit the cost of attacking or using a power, if the actor is disabled."""
    if "disabled" in actor.sheet.conditions():
        note_condition(table, actor, "disabled")
