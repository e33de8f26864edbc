"""Damage and healing that no attack or save brought."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.core.refusal import Refusal
from bot.dice.results import Result
from bot.dice.roller import roll
from bot.dice.syntax import Node
from bot.features.characters import group_rolls
from bot.features.characters.parts import Health
from bot.features.fights import consequences, turn_actions
from bot.features.fights.consequences import Damage, Healing
from bot.features.fights.turn_actions import PLAYERS_DEAL_DAMAGE, TurnAction
from bot.features.rolls import rolling
from bot.rules.events import Event
from bot.table import initiative, roster
from bot.table.requests import Request
from bot.table.state import Character
from bot.table.table import Table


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


def damage(table: Table, request: HarmRequest, reaction: bool = False) -> None:
    if not (table.is_gm or table.is_on(PLAYERS_DEAL_DAMAGE)):
        raise Refusal("damage-is-the-gms")
    characters = roster.targets(table, request.targets)
    action = begin_against(table, characters, deals_damage=True, reaction=reaction)
    amount = _roll(table, action, request)
    table.tell(
        AmountGiven(tuple(each.name for each in characters), amount, False, roster.doer(table))
    )
    if amount.total > 0:
        deal(table, action, [(each, amount.total) for each in characters], request.nonlethal)


def begin_against(
    table: Table, targets: Sequence[Character], deals_damage: bool, reaction: bool
) -> TurnAction:
    """What befalls only one's own characters is no action, and may be noted at any time."""
    if not table.is_gm and all(roster.may_look_at(table, each) for each in targets):
        return TurnAction(roster.acting(table, None))
    return turn_actions.begin(table, deals_damage=deals_damage, reaction=reaction)


def deal(
    table: Table,
    action: TurnAction,
    shares: Sequence[tuple[Character, int]],
    nonlethal: bool = False,
) -> None:
    points = {character.id: share for character, share in shares}

    def hurt(target: Character) -> None:
        blow = Damage(action.actor_id, (target.id,), points[target.id], nonlethal)
        if blow.damage:
            consequences.deliver(table, blow, action.is_early)

    group_rolls.for_each(table, (character for character, _ in shares), hurt)


def amount_of(table: Table, action: TurnAction, notation: str) -> Node:
    """It may name a figure of the actor's or, for the GM, of the one enemy that is up."""
    up = [action.actor] if action.actor else initiative.up_for_caller(table)
    return rolling.amount_for(table, up[0] if len(up) == 1 else None, notation)


def heal(table: Table, request: HarmRequest) -> None:
    characters = roster.targets(table, request.targets)
    if dead := next((each for each in characters if "dead" in each.sheet.conditions()), None):
        raise Refusal("dead-cannot-heal", who=dead.name)
    action = turn_actions.begin(table)
    amount = _roll(table, action, request)
    table.tell(
        AmountGiven(tuple(each.name for each in characters), amount, True, roster.doer(table))
    )

    def mend(target: Character) -> None:
        healing = Healing(action.actor_id, (target.id,), max(0, amount.total), request.temporary)
        consequences.deliver(table, healing, action.is_early)

    group_rolls.for_each(table, characters, mend)


def _roll(table: Table, action: TurnAction, request: HarmRequest) -> Result:
    request.allow_only(table.mode.part(Health).options, table.settings.mode)
    amount = roll(amount_of(table, action, request.amount), table.dice)
    if amount.total < 0 and not amount.has_dice:
        raise Refusal("negative-amount")
    return amount
