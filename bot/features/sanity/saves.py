"""Checks the GM's requests for a sanity save or a rest, and passes them to the mode."""

from bot.core import limits
from bot.features.sanity.parts import RestRequest, SanityRequest, sanity_rules
from bot.table.table import Table


def save(table: Table, request: SanityRequest) -> None:
    table.require_gm()
    sanity_rules(table, "sanity").save(table, request)


def rest(table: Table, request: RestRequest) -> None:
    table.require_gm()
    limits.within("weeks", 1 if request.weeks is None else request.weeks, 1, limits.WEEKS)
    sanity_rules(table, "rest").rest(table, request)
