"""Saves a change to a character's mental state, and posts the illnesses and choices that follow."""

from bot.core.character_name import CharacterName
from bot.features.characters import reporting
from bot.modes.gumshoe.common import sheet_of
from bot.modes.gumshoe.rules import illnesses, sanity
from bot.modes.gumshoe.rules.investigator import Illness, Investigator
from bot.rules.events import Event, Notice
from bot.table import roster
from bot.table.audiences import Audience
from bot.table.state import Character
from bot.table.table import Table


class IllnessChanged(Event, tag="illness-changed"):
    """An illness was gained, was cured, came back or had its pools picked."""

    who: CharacterName
    illness: Illness
    to_pick_pools: int = 0  # the character, if their obsession has none yet


class SecretShared(Event, tag="secret-shared"):
    """Told some players in public that they had a secret to read. Only old records have it."""

    readers: tuple[int, ...]


class ChoicesOffered(Notice):
    """Offers a player the choice to faint, or of a pillar to crumble, or both."""

    who: CharacterName
    character: int
    players: tuple[int, ...]
    may_faint: bool
    pillars: tuple[str, ...]


class MadnessOwed(Notice):
    """Asks the GM to pick the madness of a character whom the Mythos has blasted."""

    who: CharacterName
    character: int
    gms: tuple[int, ...]


def update_mind(table: Table, character: Character, after: Investigator) -> None:
    """Save the sheet, report changed illnesses, and offer any faint, pillar or madness now due."""
    before = sheet_of(table.character(character.id))
    character = reporting.update_sheet(table, character, after)
    _emit_illnesses(table, character, before)
    if character.is_npc:
        return
    lost_sanity = after.mind.sanity_lost > before.mind.sanity_lost
    may_faint = lost_sanity and after.mind.may_faint
    owes_pillar = sanity.pillars_owed(after) > sanity.pillars_owed(before) and after.in_play
    if may_faint or owes_pillar:
        pillars = tuple(after.standing_pillars()) if owes_pillar else ()
        players = (
            (character.player,)
            if character.player and may_faint
            else roster.users_to_ping(table, character)
        )
        table.emit(ChoicesOffered(character.name, character.id, players, may_faint, pillars))
    if (
        after.mind.madnesses_owed > before.mind.madnesses_owed
        and "incurably-insane" not in after.conditions()
    ):
        table.emit(MadnessOwed(character.name, character.id, table.settings.gms))


def _emit_illnesses(table: Table, character: Character, before: Investigator) -> None:
    """Report each illness that is new, cured or back, to those who may know of it."""
    for index, illness in enumerate(sheet_of(character).illnesses):
        if index < len(before.illnesses) and before.illnesses[index].cured == illness.cured:
            continue
        awaits = illnesses.awaits_pick(sheet_of(character), illness)
        changed = IllnessChanged(character.name, illness, character.id if awaits else 0)
        if illness.shown_to is None:
            table.emit(changed, reporting.audience_for(character))
        elif illness.shown_to:
            table.emit_private(changed, (), also=illness.shown_to)
        else:
            table.emit(changed, Audience.GM)
