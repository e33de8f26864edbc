"""Investigative spends: a player's own, or one that the GM offers."""

from dataclasses import dataclass, replace

from bot.core import limits
from bot.core.names import Named, Names
from bot.core.refusal import Refusal
from bot.core.text import clean_text
from bot.core.wording import Wording
from bot.features.characters import reporting
from bot.modes.gumshoe.attempts import AbilityFailed
from bot.modes.gumshoe.common import all_abilities, require_gumshoe, sheet_of
from bot.rules.events import Event
from bot.rules.gumshoe import illnesses, spends
from bot.rules.gumshoe.abilities import buys_benefits
from bot.rules.sheet import Sheet
from bot.table import roster
from bot.table.audiences import Audience
from bot.table.documents import Document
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

    on_demand = True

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
    require_gumshoe(table, "spend")
    return Names(
        "ability", (e for e in all_abilities(table, sheet).entries if buys_benefits(e.thing))
    )


def party_abilities(table: Table) -> Names[str]:
    sheets = [table.mode.reader.sheet_type(""), *(c.sheet for c in roster.whole_party(table))]
    entries = {e.thing: e for sheet in sheets for e in abilities_of(table, sheet).entries}
    return Names("ability", entries.values())


def spend(
    table: Table, typed: str, points: int, benefit: str | None, name: str | None, obsession: bool
) -> None:
    require_gumshoe(table, "spend")
    character = roster.acting(table, name)
    ability = all_abilities(table, character.sheet).find(typed)
    if obsession:
        freed = illnesses.indulge(sheet_of(character), ability.thing, points)
        character = replace(character, sheet=freed)
    # Paying the price of something on offer buys it, just as its button would.
    offers = (
        o for o in table.documents.all(Offer) if (o.ability, o.points) == (ability.thing, points)
    )
    if not benefit and (offered := next(offers, None)):
        _take(table, character, offered)
        return
    words = clean_text(benefit) if benefit else ""
    _buy(
        table, character, ability.thing, BenefitBought(character.name, ability.label, points, words)
    )


def offer(table: Table, typed: str, cost: int, benefit: str, reveal: str | None) -> None:
    require_gumshoe(table, "spend", gm=True)
    ability = party_abilities(table).find(typed)
    points = limits.within("cost", cost, *spends.COSTS)
    make_offer(table, ability, points, clean_text(benefit), clean_text(reveal) if reveal else "")


def make_offer(table: Table, ability: Named[str], points: int, benefit: str, reveal: str) -> None:
    made = Offer(table.new_id(), ability.thing, ability.label, points, benefit, reveal)
    table.documents.put(made)
    table.tell(BenefitOffered(made.id, made.label, made.points, made.benefit))


def accept(table: Table, offer_id: int) -> None:
    made = table.documents.get(Offer, offer_id)
    if made is None:
        raise Refusal("offer-taken")
    _take(table, roster.acting(table, None), made)


def _take(table: Table, character: Character, made: Offer) -> None:
    bought = BenefitBought(character.name, made.label, made.points, made.benefit, made.reveal)
    if _buy(table, character, made.ability, bought):
        table.documents.remove(made)


def _buy(table: Table, character: Character, ability: str, bought: BenefitBought) -> bool:
    sheet = spends.buy_benefit(sheet_of(character), ability, bought.points)
    works = not illnesses.is_ruined(sheet, ability)
    table.tell(bought if works else replace(bought, reveal=""))
    reporting.update_sheet(table, character, sheet)
    if not works:
        table.tell(AbilityFailed(character.name, bought.ability), Audience.GM)
    return works
