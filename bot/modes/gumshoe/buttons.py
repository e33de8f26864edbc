"""The actions of the GUMSHOE buttons, menus and forms, and how long each stays on its post."""

from collections.abc import Callable
from dataclasses import replace

from bot.modes.gumshoe.benefits import BenefitOffer
from bot.modes.gumshoe.combat import StrayShot
from bot.modes.gumshoe.common import Case, sheet_of
from bot.modes.gumshoe.contests import ContestRequest
from bot.modes.gumshoe.refreshing import Haven
from bot.modes.gumshoe.rules import illnesses, sanity
from bot.modes.gumshoe.rules.investigator import Investigator
from bot.modes.gumshoe.sanity import PendingRevelation
from bot.modes.gumshoe.teamwork import FollowerPoints
from bot.table import roster
from bot.table.button_lifetimes import ButtonLifetime, LifetimeKeys, declare
from bot.table.custom_ids import Action
from bot.table.state import ONLY, Character
from bot.table.table import Table

ACCEPT_OFFER = Action("accept-offer")
USE_HAVEN = Action("use-haven")
HAVEN_FORM = Action("haven-form")
DENY = Action("deny")
OPEN_CARD = Action("open-case-card")
GIVE_POINTS = Action("give-points")
SHOW_IMPROVEMENTS = Action("show-improvements")
IMPROVE = Action("improve")
ASK_SOURCES = Action("ask-sources")
SOURCES_FORM = Action("sources-form")
PICK_PATIENT = Action("pick-patient")
TREAT = Action("treat")
FAINT = Action("faint")
CRUMBLE = Action("crumble")
PICK_MADNESS = Action("pick-madness")
MADNESS_FORM = Action("madness-form")
TAKE_POINT_BACK = Action("take-point-back")
PRICE_REVELATION = Action("price-revelation")
PICK_POOLS = Action("pick-pools")
POOLS_FORM = Action("pools-form")
ALLOW_CONTEST = Action("allow-contest")
LAND_STRAY_SHOT = Action("land-stray-shot")
WEAR_ARMOUR = Action("wear-armour")


def _sheet_lifetime(
    action: Action, is_open: Callable[[Investigator], object]
) -> ButtonLifetime[Character]:
    """Return the lifetime of a button that stays while `is_open` holds for a character's sheet."""
    return ButtonLifetime(
        action, (action,), Character, lambda _, who: (who.id,) if is_open(sheet_of(who)) else ()
    )


def _owes_pools(sheet: Investigator) -> bool:
    return any(illnesses.awaits_pick(sheet, each) for each in sheet.illnesses)


def _deniers(table: Table) -> LifetimeKeys:
    return (each.id for each in roster.whole_party(table) if sheet_of(each).mind.may_deny)


def _untried(table: Table, offer: BenefitOffer) -> LifetimeKeys:
    """Keep an offer's button until someone has tried to buy it.

    A spend that fails in secret leaves the offer standing, but its button goes all the same.
    """
    return () if offer.was_tried else (offer.id,)


LIFETIMES = declare(
    ButtonLifetime("offer", (ACCEPT_OFFER,), BenefitOffer, _untried),
    ButtonLifetime("contest-request", (ALLOW_CONTEST,), ContestRequest),
    ButtonLifetime("points", (GIVE_POINTS,), Case, lambda _, case: case.awaits_points),
    ButtonLifetime("case-card", (OPEN_CARD,), Case, lambda _, case: (case.number - 1,)),
    ButtonLifetime("stray-shot", (LAND_STRAY_SHOT,), StrayShot),
    ButtonLifetime("revelation", (PRICE_REVELATION,), PendingRevelation),
    ButtonLifetime(
        "fares", (TAKE_POINT_BACK,), FollowerPoints, lambda _, of: (of.id,) if of.payers else ()
    ),
    ButtonLifetime(
        "haven",
        (USE_HAVEN,),
        Haven,
        lambda _, haven: (ONLY,) if haven.waiting else (),
        tied_to=lambda _: (ONLY,),
    ),
    _sheet_lifetime(FAINT, lambda sheet: sheet.mind.may_faint),
    _sheet_lifetime(CRUMBLE, sanity.pillars_owed),
    _sheet_lifetime(PICK_POOLS, _owes_pools),
    # Whether a madness has been picked is the GM's secret, so the menu outlives the choice.
    _sheet_lifetime(PICK_MADNESS, lambda sheet: True),
    replace(_sheet_lifetime(DENY, lambda sheet: sheet.mind.may_deny), tied_to=_deniers),
)
