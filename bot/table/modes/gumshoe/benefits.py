"""Investigative spends: a player's own, or one that the GM offers."""

from dataclasses import dataclass

from bot.core.names import Names
from bot.core.refusal import Refusal
from bot.core.text import clean_text
from bot.core.wording import Wording
from bot.rules.events import Event
from bot.rules.gumshoe import spends
from bot.rules.gumshoe.abilities import buys_benefits
from bot.rules.sheet import Sheet
from bot.table import reporting, roster
from bot.table.documents import Document
from bot.table.modes.base import require_family
from bot.table.modes.gumshoe.common import FAMILY, all_abilities, sheet_of
from bot.table.state import Character
from bot.table.table import Table


@dataclass(frozen=True)
class Offer(Document, tag="offer"):
    id: int
    ability: str
    label: Wording
    points: int
    benefit: str
    reveal: str  # the GM's secret until it is paid for

    @property
    def key(self) -> int:
        return self.id


@dataclass(frozen=True)
class BenefitOffered(Event, tag="benefit-offered"):
    offer: int
    ability: Wording
    points: int
    benefit: str


@dataclass(frozen=True)
class BenefitBought(Event, tag="benefit-bought"):
    who: str
    ability: Wording
    points: int
    benefit: str
    reveal: str = ""


def abilities_of(table: Table, sheet: Sheet) -> Names[str]:
    """Those that buy benefits."""
    require_family(table, FAMILY, "spend")
    return Names(
        "ability", (e for e in all_abilities(table, sheet).entries if buys_benefits(e.thing))
    )


def party_abilities(table: Table) -> Names[str]:
    sheets = [table.mode.reader.sheet_type(""), *(c.sheet for c in roster.whole_party(table))]
    entries = {e.thing: e for sheet in sheets for e in abilities_of(table, sheet).entries}
    return Names("ability", entries.values())


def spend(table: Table, typed: str, points: int, benefit: str | None, name: str | None) -> None:
    require_family(table, FAMILY, "spend")
    character = roster.acting(table, name)
    ability = all_abilities(table, character.sheet).pick(typed)
    label = character.sheet.label(ability)
    words = clean_text(benefit) if benefit else ""
    _buy(table, character, ability, BenefitBought(character.name, label, points, words))


def offer(table: Table, typed: str, points: int, benefit: str, reveal: str | None) -> None:
    require_family(table, FAMILY, "spend")
    table.require_gm()
    ability = party_abilities(table).find(typed)
    made = Offer(
        table.new_id(),
        ability.thing,
        ability.label,
        spends.valid_cost(points),
        clean_text(benefit),
        clean_text(reveal) if reveal else "",
    )
    table.documents.put(made)
    table.tell(BenefitOffered(made.id, made.label, made.points, made.benefit))


def accept(table: Table, offer_id: int) -> None:
    made = table.documents.get(Offer, offer_id)
    if made is None:
        raise Refusal("offer-taken")
    character = roster.acting(table, None)
    table.documents.remove(made)
    bought = BenefitBought(character.name, made.label, made.points, made.benefit, made.reveal)
    _buy(table, character, made.ability, bought)


def _buy(table: Table, character: Character, ability: str, bought: BenefitBought) -> None:
    sheet = spends.buy_benefit(sheet_of(character), ability, bought.points)
    table.tell(bought)
    reporting.update_sheet(table, character, sheet)
