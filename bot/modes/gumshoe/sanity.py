"""Sanity: its cap, fainting, pillars and denial."""

from dataclasses import dataclass

from bot.core.character_name import CharacterName
from bot.core.names import Names, as_typed
from bot.core.refusal import Refusal
from bot.features.characters import reporting
from bot.modes.gumshoe import sheets
from bot.modes.gumshoe.aftermath import ChoicesOffered
from bot.modes.gumshoe.common import SANITY_CAP, require_gumshoe, sheet_of
from bot.rules.events import Event
from bot.rules.gumshoe import sanity
from bot.rules.gumshoe.investigator import Investigator, with_capped_sanity
from bot.rules.sheet import Sheet
from bot.table import roster
from bot.table.state import Character
from bot.table.table import Table


@dataclass(frozen=True)
class Fainted(Event, tag="fainted"):
    who: CharacterName


@dataclass(frozen=True)
class PillarCrumbled(Event, tag="pillar-crumbled"):
    who: CharacterName
    pillar: str
    was_last: bool


@dataclass(frozen=True)
class Denied(Event, tag="denied"):
    who: CharacterName


def prepare(table: Table, character: Character) -> Sheet:
    """A new or edited sheet, under the cap on Sanity as well as the others."""
    sheet = sheets.prepare(table, character)
    is_capped = table.is_on(SANITY_CAP) and not character.is_npc
    return with_capped_sanity(sheet.of(Investigator)) if is_capped else sheet


def faint(table: Table, character_id: int) -> None:
    character = roster.require_control(table, roster.by_id(table, character_id))
    sheet = sanity.faint(sheet_of(character))
    table.tell(Fainted(character.name))
    reporting.update_sheet(table, character, sheet)


def pillar_names(character: Character) -> Names[str]:
    return Names(
        "pillar", (as_typed(each, each) for each in sheet_of(character).standing_pillars())
    )


def crumble_for_gm(table: Table, target: str, typed: str) -> None:
    require_gumshoe(table, "sanity", gm=True)
    character = roster.named(table, target)
    _crumble(table, character, pillar_names(character).pick(typed))


def crumble_offered(table: Table, character_id: int, typed: str) -> None:
    character = roster.require_control(table, roster.by_id(table, character_id))
    found = pillar_names(character).matching(typed)
    if not (found and sanity.pillars_owed(sheet_of(character))):
        raise Refusal("no-pillar-owed", who=character.name)
    _crumble(table, character, found[0].thing)


def deny(table: Table) -> None:
    owed = (each for each in roster.owned(table) if sheet_of(each).mind.may_deny)
    character = next(owed, None) or roster.acting(table, None)
    sheet = sanity.deny(sheet_of(character))
    table.tell(Denied(character.name))
    reporting.update_sheet(table, character, sheet)


def _crumble(table: Table, character: Character, pillar: str) -> None:
    sheet = sanity.crumble(sheet_of(character), pillar)
    standing = tuple(sheet.standing_pillars())
    table.tell(PillarCrumbled(character.name, pillar, was_last=not standing))
    reporting.update_sheet(table, character, sheet)
    if sanity.pillars_owed(sheet):
        players = roster.answerers(table, character)
        table.tell(ChoicesOffered(character.name, character.id, players, False, standing))
