"""The actions that the panel offers an investigator: attacks, searches, spends, aid and retries."""

from collections.abc import Iterator
from functools import partial

from bot.core.names import Named
from bot.core.wording import Term
from bot.features.fights.parts import AttackRequest
from bot.features.panel import actors
from bot.features.panel.actors import Actor, Timing
from bot.features.panel.common_offers import MOST_SPEND, ability_option
from bot.features.panel.form import Form, Option, spend_options
from bot.features.panel.offers import Offer, PanelAction, any_time, in_turn, without_menus
from bot.modes.gumshoe import (
    ability_tests,
    benefits,
    between_cases,
    combat,
    common,
    refreshing,
    searching,
)
from bot.modes.gumshoe.attempts import FailedTest
from bot.modes.gumshoe.health import give_first_aid
from bot.modes.gumshoe.rules import fighting, health, spends
from bot.modes.gumshoe.rules.abilities import FIREARMS, FIRST_AID, HEALTH
from bot.modes.gumshoe.rules.investigator import GumshoeWeapon, Investigator
from bot.modes.gumshoe.rules.refreshing import POOLS_IN_A_HAVEN
from bot.modes.gumshoe.specialities import speciality_of, trained_in
from bot.rules.options import Cover
from bot.table.table import Table

_MOST_ON_AN_ATTACK = 4  # so that the spends are one row of buttons
_POINT_BLANK = "point-blank"
Abilities = list[Option[Named[str]]]


def offers(table: Table, actor: Actor) -> Iterator[Offer]:
    sheet = actor.sheet.of(Investigator)
    if actor.timing is Timing.FREE and not actor.character.is_npc:
        trained = [
            ability_option(sheet, each)
            for each in benefits.abilities_of(table, sheet).entries
            if trained_in(sheet, speciality_of(each.thing, each.label))
        ]
        yield Offer("search", partial(_search, actor, trained), place=20)
        yield Offer("benefit", partial(_benefit, actor, trained), place=21)
        if refreshing.is_in_haven(table, actor.id):
            yield Offer("use-haven", partial(_haven, table, actor), place=11, sifts=False)
        card = between_cases.card_for(table, actor.character)
        if card.points > 0 or (card.has_choices and common.is_between_cases(table)):
            opening = without_menus(any_time(between_cases.open_card, actor.id))
            yield Offer("case-card", opening, place=10)
    if sheet.pool(FIRST_AID) > 0:
        yield Offer("aid", partial(_aid, table, actor), place=30)
    if failure := table.documents.get(FailedTest, actor.id):
        yield Offer("retry", partial(_retry, actor, failure), place=61, about=failure.trial.label)


def attack(table: Table, actor: Actor, form: Form, last: AttackRequest) -> AttackRequest:
    """Build an attack from the panel's choices of weapon, spend, cover and range."""
    sheet = actor.sheet.of(Investigator)
    used = combat.known_weapons(sheet).matching(last.weapon or fighting.default_weapon(sheet).name)
    usual = used[0].thing if used else fighting.default_weapon(sheet)
    arm = form.one("weapon", _weapon_options(actor, usual), usual.name)
    most = min(spends.most_to_spend(sheet, arm.ability), _MOST_ON_AN_ATTACK)
    spend = form.one("spend", spend_options(range(most + 1)), min(last.spend, most))
    situations: list[Option[Cover | str]] = [
        Option(each, each, Term(f"choice-{each}"), group="cover")
        for each in (Cover.EXPOSED, Cover.FULL)
    ]
    if arm.ability == FIREARMS:
        situations.append(Option(_POINT_BLANK, _POINT_BLANK, Term("panel-option-point-blank-yes")))
    picked = form.some("situation", situations, [last.cover, last.point_blank and _POINT_BLANK])
    cover = next((each for each in picked if isinstance(each, Cover)), None)
    return AttackRequest(arm.name, spend=spend, cover=cover, point_blank=_POINT_BLANK in picked)


def _weapon_options(actor: Actor, usual: GumshoeWeapon) -> Iterator[Option[GumshoeWeapon]]:
    """Yield the weapons to choose from: the sheet's own, a fist and the usual one.

    A sheet that lists none gets every common weapon whose ability it has a rating in.
    """
    sheet = actor.sheet.of(Investigator)
    for each in combat.known_weapons(sheet).entries:
        arm = each.thing
        is_at_hand = arm in sheet.weapons if sheet.weapons else sheet.rating(arm.ability)
        if is_at_hand or arm in (usual, fighting.COMMON_WEAPONS["fist"]):
            note = () if actor.by_deputy else (sheet.label(arm.ability), f"d6{arm.damage:+}")
            yield Option(arm, arm.name, each.label, note)


def _search(actor: Actor, trained: Abilities, form: Form) -> PanelAction:
    ability = form.one("ability", trained, remember=True)
    return any_time(searching.find, _typed(ability), actor.name)


def _benefit(actor: Actor, trained: Abilities, form: Form) -> PanelAction:
    ability, sheet = form.one("ability", trained, remember=True), actor.sheet.of(Investigator)
    pools = trained_in(sheet, speciality_of(ability.thing, ability.label)).values()
    most = max(spends.most_to_spend(sheet, each) for each in pools)
    points = form.one("spend", spend_options(each for each in spends.COSTS if each <= most))
    return any_time(benefits.spend, _typed(ability), points, None, actor.name, False)


def _haven(table: Table, actor: Actor, form: Form) -> PanelAction:
    spent = refreshing.spent_pools(table, actor.sheet).entries
    usual = (each.thing for each in spent[:POOLS_IN_A_HAVEN])
    options = (Option(each, each.thing, each.label) for each in spent)
    pools = form.some("pools", options, usual, at_least_one=True)
    return any_time(refreshing.use_haven, ", ".join(map(_typed, pools)), actor.name)


def _aid(table: Table, actor: Actor, form: Form) -> PanelAction:
    hurt = [
        each
        for each in actors.allies(table, actor)
        if (stat := each.sheet.stats.get(HEALTH)) and stat.value < (stat.max or 0)
    ]
    patient = form.one("ally", actors.as_targets(hurt))
    is_dying = health.is_seriously_wounded(patient.sheet.of(Investigator))
    most = min(actor.sheet.value(FIRST_AID), MOST_SPEND)
    costs = [health.STABILISING_COST] if is_dying else range(1, most + 1)
    points = form.one("spend", spend_options(costs))
    return in_turn(actor, give_first_aid, patient.name, points, actor.name)


def _retry(actor: Actor, failure: FailedTest, form: Form) -> PanelAction:
    most = min(actor.sheet.value(failure.trial.ability), MOST_SPEND)
    spends = spend_options(range(failure.spend + 1, most + 1))
    return any_time(ability_tests.retry, form.one("spend", spends), actor.name)


def _typed(ability: Named[str]) -> str:
    """Return text that names the ability, as a player would type it."""
    return ability.label if isinstance(ability.label, str) else ability.spellings[0]
