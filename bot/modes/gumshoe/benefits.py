"""Investigative spends, which buy a benefit that a player asks for or that is on offer."""

from dataclasses import replace

from bot.core import limits
from bot.core.character_name import CharacterName
from bot.core.names import Named, Names
from bot.core.refusal import Refusal
from bot.core.text import clean_text
from bot.core.wording import Wording
from bot.features.characters import reporting
from bot.features.waiting import waits
from bot.modes.gumshoe import incapacity, megalomania, sanity, specialities
from bot.modes.gumshoe.common import all_abilities, require_gumshoe, sheet_of
from bot.modes.gumshoe.rules import illnesses, spends
from bot.modes.gumshoe.rules.abilities import MYTHOS, SANITY, buys_benefits
from bot.modes.gumshoe.rules.investigator import Investigator
from bot.modes.gumshoe.specialities import ClueAbility
from bot.rules.events import Event
from bot.rules.sheet import Sheet, Stat
from bot.table import roster, scenes
from bot.table.audiences import Audience
from bot.table.documents import Document
from bot.table.excerpts import Excerpt, Genre, Quotable
from bot.table.state import Character
from bot.table.table import Table


class BenefitOffer(Document, tag="offer"):
    """A benefit that is on offer for points of an investigative ability."""

    id: int
    ability: str
    label: Wording
    points: int
    benefit: str
    reveal: str  # the GM's secret until it is paid for
    scene: int = scenes.NO_SCENE
    only_for: int | None = None  # the character who found its private clue
    was_tried: bool = False  # by a spend that failed in secret
    other_ways: tuple[ClueAbility, ...] = ()  # that may pay for it instead

    on_demand = True

    @property
    def key(self) -> int:
        return self.id

    @property
    def ways(self) -> tuple[ClueAbility, ...]:
        """Every ability that may pay for the benefit."""
        return (ClueAbility(self.ability, self.label), *self.other_ways)


class BenefitOffered(Event, tag="benefit-offered"):
    offer: int
    ability: Wording
    points: int
    benefit: str
    other_abilities: tuple[Wording, ...] = ()


class BenefitBought(Quotable, tag="benefit-bought"):
    who: CharacterName
    ability: Wording
    points: int
    benefit: str
    reveal: str = ""
    asks_gms: tuple[int, ...] = ()  # to tell what it reveals
    is_question: bool = False  # it buys nothing on offer, so the GM must answer

    @property
    def excerpts(self) -> tuple[Excerpt, ...]:
        return (Excerpt(Genre.CLUE, self.reveal, self.who),)


def abilities_of(table: Table, sheet: Sheet) -> Names[str]:
    """Return the names of the abilities and specialities that can buy benefits."""
    require_gumshoe(table, "spend")
    entries = _with_specialities(table, sheet).entries
    return Names("ability", (each for each in entries if buys_benefits(each.thing)))


def ability_named(table: Table, sheet: Sheet, typed: str) -> Named[str]:
    """Find the typed ability among the sheet's, or else among the rest of the party's.

    Naming an ability that only a companion has is not a typing mistake.
    """
    known = _with_specialities(table, sheet)
    companions = None if known.matching(typed) else party_abilities(table).exactly(typed)
    return companions or specialities.find(known, typed)


def _with_specialities(table: Table, sheet: Sheet) -> Names[str]:
    listed = specialities.listed(table, sheet.of(Investigator))
    return Names("ability", (*all_abilities(table, sheet).entries, *listed))


def party_abilities(table: Table) -> Names[str]:
    """Return the standard abilities that buy benefits, and any more on the party's sheets."""
    sheets = [table.mode.reader.sheet_type(""), *(c.sheet for c in roster.whole_party(table))]
    entries = {e.thing: e for sheet in sheets for e in abilities_of(table, sheet).entries}
    return Names("ability", entries.values())


def spend(
    table: Table, typed: str, points: int, benefit: str | None, name: str | None, obsession: bool
) -> None:
    """Spend investigative points on a matching offer, or else on a benefit for the GM to give."""
    require_gumshoe(table, "spend")
    character = _buyer(table, name)
    sheet = sheet_of(character)
    ability = ability_named(table, sheet, typed)
    pool = specialities.pool_for(sheet, ability.thing, ability.label, points)
    # Paying the price of something on offer buys it, just as its button would.
    offered, pool = (not benefit and _offer_for(table, character, ability, points)) or (None, pool)
    if obsession:
        character = replace(character, sheet=illnesses.release_for_obsession(sheet, pool, points))
    if offered:
        _buy_offer(table, character, offered, pool)
        return
    words = clean_text(benefit) if benefit else ""
    bought = BenefitBought(character.name, ability.label, points, words)
    if not table.is_gm:
        pings = () if waits.wait_for_gm(table) else table.settings.gms
        bought = replace(bought, asks_gms=pings, is_question=True)
    _buy(table, character, pool, bought)


def offer(table: Table, typed: str, cost: int, benefit: str, reveal: str | None) -> None:
    """Offer the benefit that the GM typed, to whoever pays its cost."""
    require_gumshoe(table, "spend", gm=True)
    ability = specialities.find(party_abilities(table), typed)
    points = limits.within("cost", cost, *spends.COSTS)
    make_offer(table, ability, points, clean_text(benefit), clean_text(reveal) if reveal else "")


def make_offer(
    table: Table,
    ability: Named[str],
    points: int,
    benefit: str,
    reveal: str,
    only_for: Character | None = None,
    other_ways: tuple[ClueAbility, ...] = (),
) -> None:
    """Save and post an offer, on a private line if it is only for one character."""
    made = BenefitOffer(
        table.new_id(), ability.thing, ability.label, points, benefit, reveal, other_ways=other_ways
    )
    table.documents.put(
        replace(made, scene=scenes.id_here(table), only_for=only_for.id if only_for else None)
    )
    offered = BenefitOffered(
        made.id, made.label, made.points, made.benefit, tuple(w.label for w in other_ways)
    )
    if only_for:
        table.emit_private(offered, [only_for], also=filter(None, [table.caller.user_id]))
    else:
        table.emit(offered)


def accept(table: Table, offer_id: int) -> None:
    made = table.documents.get(BenefitOffer, offer_id)
    if made is None:
        raise Refusal("benefit-gone")
    name = roster.by_id(table, made.only_for).name if made.only_for else None
    _buy_offer(table, _buyer(table, name), made)


def drop_scene_offers(table: Table) -> None:
    """Remove the offers that were made in this scene."""
    for each in table.documents.all(BenefitOffer):
        if each.scene == scenes.id_here(table):
            table.documents.remove(each)


def _offer_for(
    table: Table, buyer: Character, ability: Named[str], points: int
) -> tuple[BenefitOffer, str] | None:
    """Return an offer that this spend buys, with the pool that pays for it."""
    sheet, here = sheet_of(buyer), scenes.id_here(table)
    wanted = specialities.speciality_of(ability.thing, ability.label)
    usual = specialities.pool_for(sheet, ability.thing, ability.label, points)
    possible = specialities.possibly_trained_in(sheet, wanted)
    for made in table.documents.all(BenefitOffer):
        is_open = made.only_for == buyer.id or (not made.only_for and made.scene == here)
        if not is_open or made.points != points:
            continue
        named = (possible[way.field] for way in made.ways if way.field in possible)
        accepted = _pools_for(buyer, made)
        for pool in (usual, *specialities.trained_in(sheet, wanted).values(), *named):
            if pool in accepted:
                return made, pool
    return None


def _buyer(table: Table, name: str | None) -> Character:
    character, _ = incapacity.begin_action(table, name)
    incapacity.require_able(table, character)
    return character


def _pools_for(character: Character, made: BenefitOffer) -> dict[str, Wording]:
    """Return each pool that may pay for an offer, with its label. Those with enough come first."""
    sheet = sheet_of(character)
    pools: dict[str, Wording] = {}
    for way in made.ways:
        pools.setdefault(
            specialities.pool_for(sheet, way.ability, way.label, made.points), way.label
        )
    in_order = sorted(pools, key=lambda key: spends.most_to_spend(sheet, key) < made.points)
    return {key: pools[key] for key in in_order}


def _buy_offer(
    table: Table, character: Character, made: BenefitOffer, pool: str | None = None
) -> None:
    pools = _pools_for(character, made)
    pool = pool or next(iter(pools))
    bought = BenefitBought(character.name, pools[pool], made.points, made.benefit, made.reveal)
    first = len(table.events)
    if _buy(table, character, pool, bought) or not made.reveal:
        table.documents.remove(made)
    else:
        table.documents.put(replace(made, was_tried=True))
    if made.only_for:
        _keep_private(table, character, first)


def _keep_private(table: Table, character: Character, first: int) -> None:
    """Move the public events, from index `first` on, to the character's private line."""
    events, table.events[first:] = table.events[first:], []
    for each in events:
        if each.audience is Audience.PUBLIC:
            table.emit_private(each.event, [character], also=filter(None, [table.caller.user_id]))
        else:
            table.events.append(each)


def _buy(table: Table, character: Character, pool: str, bought: BenefitBought) -> bool:
    """Pay for a benefit and post it. Return False if megalomania made it fail in secret."""
    sheet = sheet_of(character)
    if pool not in sheet.stats and isinstance(bought.ability, str):
        sheet = sheet.with_stat(pool, Stat(0, 0, bought.ability))  # for the refusal to name it
    sheet = spends.buy_benefit(sheet, pool, bought.points)
    works = not illnesses.fails_in_secret(sheet, pool)
    if bought.reveal and not works:
        bought = replace(bought, reveal="", asks_gms=table.settings.gms)
    table.emit(bought)
    reporting.update_sheet(table, character, sheet)
    if not works:
        megalomania.note_failure(table, character, pool)
    if pool == MYTHOS and SANITY in sheet.stats:
        pings = () if bought.is_question or bought.asks_gms or table.is_gm else table.settings.gms
        sanity.ask_gm_for_loss(table, character, pings)
    return works
