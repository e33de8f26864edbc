"""Truths of the Mythos, and the Sanity that they cost."""

from dataclasses import dataclass, replace

from bot.core import limits
from bot.core.character_name import CharacterName
from bot.core.refusal import Refusal
from bot.features.characters import group_rolls
from bot.modes.gumshoe.aftermath import update_mind
from bot.modes.gumshoe.common import WORST_SHOCK_ONLY, require_gumshoe, sheet_of
from bot.rules.events import Event, Notice
from bot.rules.gumshoe import sanity, stability
from bot.table import roster
from bot.table.documents import Document
from bot.table.state import Character
from bot.table.table import Table


@dataclass(frozen=True)
class Revealed(Event, tag="revealed"):
    who: CharacterName


@dataclass(frozen=True)
class Unpriced(Document, tag="unpriced-revelation"):
    id: int
    character: int

    on_demand = True

    @property
    def key(self) -> int:
        return self.id


@dataclass(frozen=True)
class PriceAsked(Notice):
    revelation: int
    who: CharacterName
    gms: tuple[int, ...]


def valid_loss(option: str, loss: int) -> int:
    return limits.within(option, loss, 0, sanity.LARGEST_REVELATION)


def reveal(table: Table, target: str, loss: int, stability_loss: int) -> None:
    require_gumshoe(table, "sanity", gm=True)
    valid_loss("loss", loss)
    limits.within("stability", stability_loss, lowest=0)
    targets = roster.targets(table, target)
    group_rolls.for_each(table, targets, lambda each: suffer(table, each, loss, stability_loss))


def suffer(table: Table, character: Character, loss: int, stability_loss: int = 0) -> None:
    sheet = sheet_of(table.character(character.id))
    if loss:
        sheet = sanity.lose(sheet, loss)
    if stability_loss:
        sheet = stability.lose(sheet, stability_loss, True, table.is_on(WORST_SHOCK_ONLY))
    table.tell(Revealed(character.name))
    update_mind(table, character, replace(sheet, mind=replace(sheet.mind, may_faint=False)))


def ask_price(table: Table, character: Character, pings: tuple[int, ...]) -> None:
    unpriced = table.documents.put(Unpriced(table.new_id(), character.id))
    table.tell(PriceAsked(unpriced.id, character.name, pings))


def name_price(table: Table, revelation: int, loss: int) -> None:
    table.require_gm()
    unpriced = table.documents.get(Unpriced, revelation)
    if unpriced is None:
        raise Refusal("revelation-priced")
    table.documents.remove(unpriced)
    suffer(table, roster.by_id(table, unpriced.character), valid_loss("loss", loss))
