"""What is done with a turn: when it may be, whether it is early, and ending the turn with it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Concatenate, ParamSpec

from bot.core.character_name import CharacterName
from bot.core.refusal import Refusal
from bot.core.wording import agreeing
from bot.features.fights import ongoing, turns
from bot.rules.events import Event, Notice
from bot.rules.switches import Toggle
from bot.rules.turns import seating
from bot.rules.turns.order import Seat
from bot.table import deputies, initiative, roster
from bot.table.enforcement import binds_caller
from bot.table.state import Character, Fight
from bot.table.table import Table

PLAYERS_DEAL_DAMAGE = Toggle("players-deal-damage", False)

P = ParamSpec("P")
UseCase = Callable[Concatenate[Table, P], None]


@dataclass(frozen=True)
class ReadiedTaken(Event, tag="readied-taken"):
    who: CharacterName
    ahead_of: CharacterName


@dataclass(frozen=True)
class TurnGoesOn(Notice):
    pass


def in_a_turn(use_case: UseCase[P], done: bool, name: str | None = None) -> UseCase[P]:
    """The use case, as an action of the character named or else of those whom the caller has up."""

    def action(table: Table, /, *args: P.args, **kwargs: P.kwargs) -> None:
        doers = (
            [deputies.acting(table, name)]
            if name and table.fight
            else initiative.up_for_caller(table)
        )
        use_case(table, *args, **kwargs)
        if name or not table.is_gm:
            deputies.sign(table, doers)
        follow(table, doers or initiative.up_for_caller(table), done)  # a held turn may have opened

    return action


def follow(table: Table, doers: Sequence[Character], done: bool) -> None:
    fight = table.fight
    acting = [each for each in doers if fight and initiative.may_act(table, fight, each)]
    if acting and done:
        turns.finish(table, acting)
    elif acting:
        table.emit(TurnGoesOn())


@dataclass(frozen=True)
class TurnAction:
    actor: Character | None = None  # None for the GM
    is_early: bool = False

    @property
    def actor_id(self) -> int:
        return self.actor.id if self.actor else 0


def begin(
    table: Table, name: str | None = None, deals_damage: bool = False, reaction: bool = False
) -> TurnAction:
    """For any action but an attack. It is that of the one named, or else of the caller's own."""
    if table.is_gm and name is None:
        return TurnAction()
    is_bound = deals_damage and binds_caller(table)
    if is_bound and not (name or reaction):
        take_held_turn(table)
    up = [] if name else initiative.up_for_caller(table)
    actor = up[0] if up else deputies.acting(table, name)
    require_unhalted(table, actor)
    if is_bound:
        require_opening(table, actor, reaction)
    fight = table.fight
    seat = fight.order.find(actor.id) if fight else None
    if fight and seat and not (reaction or seat.early or initiative.may_act(table, fight, actor)):
        _require_aware(table, fight, seat)
        return TurnAction(actor)  # noted out of turn, as a potion drunk before the fight may be
    return TurnAction(actor, take_action(table, actor, reaction))


def take_held_turn(table: Table) -> None:
    """A player who is delaying, and has nobody else up, acts now."""
    if (
        table.fight
        and not table.is_gm
        and turns.delaying(table, None)
        and not initiative.up_for_caller(table)
    ):
        turns.resume(table, None)


def require_opening(table: Table, actor: Character, reaction: bool) -> None:
    """Damage is dealt on one's turn, or as a reaction."""
    if not actor.sheet.can_fight:
        raise Refusal("cannot-fight", who=actor.name)
    require_unhalted(table, actor)
    if table.fight and not (reaction and table.fight.order.find(actor.id)):
        turns.require_turn(table, table.fight, actor)


def require_unhalted(table: Table, actor: Character) -> None:
    halts = ongoing.halting(table, ongoing.under(table, actor.id))
    if halts and binds_caller(table):
        why = agreeing(halts[0].label, actor.sheet.gender)
        raise Refusal("is-halted", who=actor.name, why=why)


def take_action(table: Table, actor: Character, reaction: bool) -> bool:
    """Note that they have acted. True if it is ahead of their place."""
    fight = table.fight
    seat = fight.order.find(actor.id) if fight else None
    if fight is None or seat is None:
        return False
    if not reaction and initiative.may_act(table, fight, actor):
        seat = replace(seat, acted_in=seat.round)
    if seat.early and not reaction:
        table.documents.put(replace(fight, order=fight.order.with_seat(seat)))
        return True
    _require_aware(table, fight, seat)
    readied = turns.without(fight.readied, seat.id) if reaction else fight.readied
    order = fight.order.with_seat(replace(seat, has_acted=True))
    up = order.up_in_sight(roster.able(table, fight))
    if readied != fight.readied and up and seat.id not in (each.id for each in up):
        order = seating.take_readied(order, seat.id, up[0])
        table.emit(ReadiedTaken(actor.name, table.character(up[0].id).name))
    table.documents.put(replace(fight, order=order, readied=readied))
    return False


def _require_aware(table: Table, fight: Fight, seat: Seat) -> None:
    if fight.order.is_unaware(seat) and binds_caller(table):
        raise Refusal("is-surprised", who=table.character(seat.id).name)
