"""Gives the GM's panel Stability tests, clues, havens, the end of a case, and pending rulings."""

from collections.abc import Iterator, Sequence
from functools import partial

from bot.core.wording import Term
from bot.features.panel.decisions import in_scene_of
from bot.features.panel.form import Form, Option, spend_options, word_options
from bot.features.panel.gm_jobs import pick_who
from bot.features.panel.offers import Offer, PanelAction, any_time
from bot.features.panel.parts import GmMenus
from bot.modes.gumshoe import (
    clues,
    common,
    contests,
    madness,
    refreshing,
    sanity,
    searching,
    stability,
)
from bot.modes.gumshoe.clues import Clue
from bot.modes.gumshoe.common import sheet_of
from bot.modes.gumshoe.contests import ContestRequest
from bot.modes.gumshoe.madness import Diagnosis
from bot.modes.gumshoe.rules.investigator import Madness
from bot.modes.gumshoe.rules.refreshing import SANITY_REWARDS
from bot.modes.gumshoe.rules.sanity import LARGEST_REVELATION
from bot.modes.gumshoe.rules.spends import DEFAULT_DIFFICULTY
from bot.modes.gumshoe.rules.stability import TYPICAL_LOSSES
from bot.modes.gumshoe.sanity import PendingRevelation
from bot.modes.gumshoe.specialities import ClueAbility, trained_in
from bot.table import roster
from bot.table.state import Character, Fight
from bot.table.table import Table

_IMPROVEMENT_POINTS = range(5)  # so that they are one row of buttons


def _offers(table: Table) -> Iterator[Offer]:
    for key, compose in (("revelation", _revelation), ("madness", _madness), ("contest", _contest)):
        yield Offer(key, partial(compose, table), place=4, is_urgent=True, sifts=False)
    party = roster.present(table)
    yield Offer("horror", partial(_horror, party), place=21, sifts=False)
    yield Offer("give-clue", partial(_clue, table), place=24)
    if not table.fight:
        yield Offer("haven", partial(_haven, party), place=74, is_rare=True)
    if not table.documents.all(Fight):
        number = common.case_of(table).number
        yield Offer("end-case", partial(_end_case, table), 75, id=number, sifts=False, is_rare=True)


def _horror(party: Sequence[Character], form: Form) -> PanelAction:
    losses = (Option(n, n, (str(n), Term(f"typical-loss-{n}"))) for n in TYPICAL_LOSSES)
    loss = form.one("loss", losses, required=True)
    who, is_mythos = pick_who(form, party), bool(form.some("mythos", word_options("mythos")))
    return any_time(stability.call_test, loss, who, is_mythos, None)


def _clue(table: Table, form: Form) -> PanelAction:
    """Ask for an ability that finds new clues here, and have an investigator search with it."""
    unfound: dict[ClueAbility, list[Clue]] = {}
    for clue in (each for each in clues.in_this_scene(table) if not each.found):
        for way in clue.ways:
            unfound.setdefault(way, []).append(clue)
    options = (
        Option(way, way, way.label, tuple("🔒 " * each.private + each.text for each in found))
        for way, found in unfound.items()
    )
    way = form.one("clues", options, required=True)
    able = [each for each in roster.present(table) if trained_in(sheet_of(each), way.field)]
    is_a_secret = any(each.private for each in unfound[way])
    finders = (Option(each.name, each.id, each.name) for each in able)
    menu = "secret-finder" if is_a_secret else "finder"  # so that no default carries over
    finder = form.one(menu, finders, required=is_a_secret and len(able) > 1)
    return any_time(
        searching.find, way.label if isinstance(way.label, str) else way.ability, finder
    )


def _haven(party: Sequence[Character], form: Form) -> PanelAction:
    return any_time(refreshing.open_haven, pick_who(form, party))


def _end_case(table: Table, form: Form) -> PanelAction:
    has_proof, reward = form.one("proof", word_options("proof", "no-proof")) == "proof", 0
    if table.is_on(common.SANITY_REWARD):
        reward = form.one("reward", spend_options((0, *SANITY_REWARDS)))
    points = form.one("improvement", spend_options(_IMPROVEMENT_POINTS))
    return any_time(refreshing.end_case, has_proof, reward, points)


def _revelation(table: Table, form: Form) -> PanelAction:
    options = (
        Option(each, each.id, who.name)
        for each in table.documents.all(PendingRevelation)
        if (who := table.documents.get(Character, each.character))
    )
    pending = form.one("character", options)
    loss = form.one("sanity-lost", spend_options(range(LARGEST_REVELATION + 1)), required=True)
    return in_scene_of(pending.character, sanity.set_revelation_loss, pending.id, loss)


def _madness(table: Table, form: Form) -> PanelAction:
    """Ask for a madness that is owed, leaving out the kinds that need more than a name."""
    owing = (each for each in roster.whole_party(table) if sheet_of(each).mind.madnesses_owed)
    who = form.one("character", (Option(each.id, each.id, each.name) for each in owing))
    kinds = (each for each in Madness if each not in (Madness.HYSTERIA, Madness.MEGALOMANIA))
    options = (Option(each, each, Term(f"choice-{each}")) for each in kinds)
    kind = form.one("madness", options, required=True)
    is_told = form.some("knows", word_options("tell-the-player"))
    diagnosis = Diagnosis(kind, shown_to=table.character(who).name if is_told else None)
    return in_scene_of(who, madness.pick_owed, who, diagnosis)


def _contest(table: Table, form: Form) -> PanelAction:
    options = (
        Option(who.id, each, who.name, (each.second.name or "",))
        for each in table.documents.all(ContestRequest)
        if (who := table.documents.get(Character, each.character))
    )
    asker = form.one("character", options)
    return in_scene_of(asker, contests.allow, asker)


MENUS = GmMenus(difficulties=lambda _: (DEFAULT_DIFFICULTY, 3, 5, 6, 8), offers=_offers)
