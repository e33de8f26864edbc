"""Damage and healing that no attack or save brought."""

from dataclasses import dataclass

from bot.core.refusal import Refusal
from bot.dice.parser import parse_amount
from bot.dice.results import Result
from bot.dice.roller import roll
from bot.features.characters.parts import Health
from bot.rules.events import Event
from bot.rules.switches import Toggle
from bot.table import roster
from bot.table.requests import Request
from bot.table.table import Table

PLAYERS_DEAL_DAMAGE = Toggle("players-deal-damage", False)


@dataclass(frozen=True)
class HarmRequest(Request):
    targets: str
    amount: str
    nonlethal: bool = False
    temporary: bool = False


@dataclass(frozen=True)
class AmountGiven(Event, tag="amount-given"):
    names: tuple[str, ...]
    amount: Result
    heals: bool
    by: str | None = None


def damage(table: Table, request: HarmRequest) -> None:
    if not (table.is_gm or table.is_on(PLAYERS_DEAL_DAMAGE)):
        raise Refusal("damage-is-the-gms")
    by = roster.doer(table)
    characters = roster.targets(table, request.targets)
    amount = _roll(table, request)
    table.tell(AmountGiven(tuple(each.name for each in characters), amount, False, by))
    for character in characters:
        if amount.total > 0:
            table.mode.part(Health).hurt(table, character, amount.total, request.nonlethal)


def heal(table: Table, request: HarmRequest) -> None:
    by = roster.doer(table)
    characters = roster.targets(table, request.targets)
    if dead := next((each for each in characters if "dead" in each.sheet.conditions()), None):
        raise Refusal("dead-cannot-heal", who=dead.name)
    amount = _roll(table, request)
    table.tell(AmountGiven(tuple(each.name for each in characters), amount, True, by))
    for character in characters:
        table.mode.part(Health).heal(table, character, max(0, amount.total), request.temporary)


def _roll(table: Table, request: HarmRequest) -> Result:
    request.allow_only(table.mode.part(Health).options, table.settings.mode)
    amount = roll(parse_amount(request.amount), table.dice)
    if amount.total < 0 and not amount.has_dice:
        raise Refusal("negative-amount")
    return amount
