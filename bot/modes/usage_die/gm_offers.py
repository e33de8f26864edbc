"""Gives the GM's panel the grades of horror, and the recoveries that players have asked for."""

from collections.abc import Iterator
from functools import partial

from bot.features.panel.decisions import in_scene_of
from bot.features.panel.form import Form, Option, word_options
from bot.features.panel.offers import Offer, PanelAction
from bot.features.panel.parts import GmMenus
from bot.features.sanity.parts import SanityRequest
from bot.modes.usage_die import recovery
from bot.modes.usage_die.recovery import RecoveryRequest
from bot.rules.options import Grade
from bot.table.state import Character
from bot.table.table import Table


def _offers(table: Table) -> Iterator[Offer]:
    yield Offer("recovery", partial(_recovery, table), place=4, is_urgent=True, sifts=False)


def _recovery(table: Table, form: Form) -> PanelAction:
    options = (
        Option(each, each.id, (who.name, who.sheet.label(each.resource)))
        for each in table.documents.all(RecoveryRequest)
        if (who := table.documents.get(Character, each.character))
    )
    asked = form.one("character", options)
    is_granted = form.one("decision", word_options("grant", "not-yet")) == "grant"
    return in_scene_of(asked.character, recovery.answer, asked.id, is_granted)


MENUS = GmMenus(
    horrors=lambda _: (SanityRequest(None, grade=each) for each in Grade), offers=_offers
)
