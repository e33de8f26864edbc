"""What these modes' buttons live on."""

from collections.abc import Callable
from dataclasses import replace

from bot.modes.gumshoe import actions
from bot.modes.gumshoe.benefits import Offer
from bot.modes.gumshoe.combat import StrayShot
from bot.modes.gumshoe.common import sheet_of
from bot.modes.gumshoe.contests import ContestRequest
from bot.modes.gumshoe.refreshing import Haven
from bot.modes.gumshoe.revelations import Unpriced
from bot.modes.gumshoe.teamwork import Fares
from bot.rules.gumshoe import obsessions, sanity
from bot.rules.gumshoe.investigator import Investigator
from bot.table import roster
from bot.table.addresses import Action
from bot.table.lifelines import Lifeline, Things, declare
from bot.table.state import ONLY, Character
from bot.table.table import Table


def _choice(action: Action, is_open: Callable[[Investigator], object]) -> Lifeline[Character]:
    """One that a character's sheet holds open."""
    return Lifeline(
        action, (action,), Character, lambda _, who: (who.id,) if is_open(sheet_of(who)) else ()
    )


def _owes_pools(sheet: Investigator) -> bool:
    return any(obsessions.awaits_pick(sheet, each) for each in sheet.illnesses)


def _deniers(table: Table) -> Things:
    return (each.id for each in roster.whole_party(table) if sheet_of(each).mind.may_deny)


def _untried(table: Table, offer: Offer) -> Things:
    """A spend that fails in secret leaves the offer standing, but its button goes all the same."""
    return () if offer.was_tried else (offer.id,)


LIFELINES = declare(
    Lifeline("offer", (actions.ACCEPT_OFFER,), Offer, _untried),
    Lifeline("contest-request", (actions.ALLOW_CONTEST,), ContestRequest),
    Lifeline("stray-shot", (actions.LAND_STRAY_SHOT,), StrayShot),
    Lifeline("revelation", (actions.PRICE_REVELATION,), Unpriced),
    Lifeline(
        "fares", (actions.TAKE_POINT_BACK,), Fares, lambda _, of: (of.id,) if of.payers else ()
    ),
    Lifeline(
        "haven",
        (actions.USE_HAVEN,),
        Haven,
        lambda _, haven: (ONLY,) if haven.waiting else (),
        tied_to=lambda _: (ONLY,),
    ),
    _choice(actions.FAINT, lambda sheet: sheet.mind.may_faint),
    _choice(actions.CRUMBLE, sanity.pillars_owed),
    _choice(actions.PICK_POOLS, _owes_pools),
    # That one has been picked is the GM's secret, so the menu outlives the choice.
    _choice(actions.PICK_MADNESS, lambda sheet: True),
    replace(_choice(actions.DENY, lambda sheet: sheet.mind.may_deny), tied_to=_deniers),
)
