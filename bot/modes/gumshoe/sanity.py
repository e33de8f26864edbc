"""The use cases of Sanity: its cap, fainting, pillars, denial and Mythos revelations."""

from dataclasses import replace

from bot.core import limits
from bot.core.character_name import CharacterName
from bot.core.names import Names, named_literally
from bot.core.refusal import Refusal
from bot.features.characters import group_rolls, reporting
from bot.modes.gumshoe import characters
from bot.modes.gumshoe.common import SANITY_CAP, WORST_SHOCK_ONLY, require_gumshoe, sheet_of
from bot.modes.gumshoe.mental_state import ChoicesOffered, update_mind
from bot.modes.gumshoe.rules import sanity, stability
from bot.modes.gumshoe.rules.investigator import Investigator, with_capped_sanity
from bot.rules.events import Event, Notice
from bot.rules.sheet import Sheet
from bot.table import roster, secrecy
from bot.table.documents import Document
from bot.table.state import Character
from bot.table.table import Table


class Fainted(Event, tag="fainted"):
    who: CharacterName


class PillarCrumbled(Event, tag="pillar-crumbled"):
    who: CharacterName
    pillar: str
    was_last: bool


class Denied(Event, tag="denied"):
    who: CharacterName


def prepare(table: Table, character: Character) -> Sheet:
    """Return a new or edited sheet, under the Sanity cap and the rating cap where those are on."""
    sheet = characters.prepare(table, character)
    is_capped = table.is_on(SANITY_CAP) and not character.is_npc
    return with_capped_sanity(sheet.of(Investigator)) if is_capped else sheet


def faint(table: Table, character_id: int) -> None:
    character = roster.require_control(table, roster.by_id(table, character_id))
    sheet = sanity.faint(sheet_of(character))
    table.emit(Fainted(character.name))
    reporting.update_sheet(table, character, sheet)


def pillar_names(character: Character) -> Names[str]:
    return Names(
        "pillar", (named_literally(each, each) for each in sheet_of(character).standing_pillars())
    )


def crumble_for_gm(table: Table, target: str, typed: str) -> None:
    require_gumshoe(table, "sanity", gm=True)
    character = roster.named(table, target)
    _crumble(table, character, pillar_names(character).pick(typed))


def crumble_offered(table: Table, character_id: int, typed: str) -> None:
    """Crumble the pillar that a player chose from the menu."""
    character = roster.require_control(table, roster.by_id(table, character_id))
    found = pillar_names(character).matching(typed)
    if not (found and sanity.pillars_owed(sheet_of(character))):
        raise Refusal("no-pillar-owed", who=character.name)
    _crumble(table, character, found[0].thing)


def deny(table: Table, character: Character) -> None:
    """Have a character deny a case that left no proof, and regain 1 Sanity."""
    sheet = sanity.deny(sheet_of(character))
    table.emit(Denied(character.name))
    reporting.update_sheet(table, character, sheet)


def _crumble(table: Table, character: Character, pillar: str) -> None:
    sheet = sanity.crumble(sheet_of(character), pillar)
    standing = tuple(sheet.standing_pillars())
    table.emit(PillarCrumbled(character.name, pillar, was_last=not standing))
    reporting.update_sheet(table, character, sheet)
    if sanity.pillars_owed(sheet):
        players = roster.users_to_ping(table, character)
        table.emit(ChoicesOffered(character.name, character.id, players, False, standing))


class RevelationSuffered(Event, tag="revealed"):
    """A character suffered a Mythos revelation."""

    who: CharacterName


class PendingRevelation(Document, tag="unpriced-revelation"):
    """A Mythos revelation whose cost in Sanity the GM has yet to set."""

    id: int
    character: int
    is_private: bool = False  # True if it came of a private clue

    on_demand = True

    @property
    def key(self) -> int:
        return self.id


class SanityLossAsked(Notice):
    """Asks the GM how much Sanity a revelation costs."""

    revelation: int
    who: CharacterName
    gms: tuple[int, ...]


def valid_loss(option: str, loss: int) -> int:
    return limits.within(option, loss, 0, sanity.LARGEST_REVELATION)


def reveal(table: Table, target: str, loss: int, stability_loss: int) -> None:
    """Inflict the GM's Mythos revelation on each target."""
    require_gumshoe(table, "sanity", gm=True)
    valid_loss("loss", loss)
    limits.within("stability", stability_loss, lowest=0)
    targets = roster.targets(table, target)
    group_rolls.for_each(
        table, targets, lambda each: suffer_revelation(table, each, loss, stability_loss)
    )


def suffer_revelation(
    table: Table, character: Character, loss: int, stability_loss: int = 0
) -> None:
    """Take the Sanity and Stability that a revelation costs. Fainting cannot lessen the loss."""
    sheet = sheet_of(table.character(character.id))
    if loss:
        sheet = sanity.lose(sheet, loss)
    if stability_loss:
        sheet = stability.lose(sheet, stability_loss, True, table.is_on(WORST_SHOCK_ONLY))
    table.emit(RevelationSuffered(character.name))
    update_mind(table, character, replace(sheet, mind=replace(sheet.mind, may_faint=False)))


def ask_gm_for_loss(
    table: Table, character: Character, pings: tuple[int, ...], is_private: bool = False
) -> None:
    """Ask the GM how much Sanity a character's revelation costs."""
    unpriced = table.documents.put(PendingRevelation(table.new_id(), character.id, is_private))
    table.emit(SanityLossAsked(unpriced.id, character.name, pings))


def set_revelation_loss(table: Table, revelation: int, loss: int) -> None:
    """Apply the loss of Sanity that the GM chose for a revelation."""
    table.require_gm()
    unpriced = table.documents.get(PendingRevelation, revelation)
    if unpriced is None:
        raise Refusal("revelation-priced")
    table.documents.remove(unpriced)
    character = roster.by_id(table, unpriced.character)
    with secrecy.player_alone(table, character, unpriced.is_private):
        suffer_revelation(table, character, valid_loss("loss", loss))
