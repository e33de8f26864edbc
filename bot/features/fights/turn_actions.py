"""Checks when a character may act, records the action, and ends the turn with it if asked."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Concatenate, ParamSpec

from bot.core.character_name import CharacterName
from bot.core.refusal import Refusal
from bot.core.value import Value
from bot.core.wording import with_gender
from bot.features.fights import ongoing, turns
from bot.features.fights.parts import Aid
from bot.rules.events import Event, Notice
from bot.rules.switches import Toggle
from bot.rules.turns import seating
from bot.rules.turns.order import Seat
from bot.table import deputies, initiative, roster
from bot.table.enforcement import applies_to_caller
from bot.table.requests import wrong_mode
from bot.table.state import Character, Fight
from bot.table.table import Table

PLAYERS_DEAL_DAMAGE = Toggle("players-deal-damage", False)

P = ParamSpec("P")
UseCase = Callable[Concatenate[Table, P], None]


class ReadiedTaken(Event, tag="readied-taken"):
    """Records that a readied action was taken, which moves its actor ahead of whoever is up."""

    who: CharacterName
    ahead_of: CharacterName


class TurnGoesOn(Notice):
    """Adds the button that ends the turn to a post whose action left the turn open."""


class Interrupted(Notice):
    """Says that a move was cut short, and so the command does not end its mover's turn."""

    who: CharacterName


def in_a_turn(use_case: UseCase[P], done: bool, name: str | None = None) -> UseCase[P]:
    """Wrap a use case so that it counts as an action in a turn, and ends the turn if `done`.

    The action is that of the character named, or else of those whom the caller has up.
    """

    def action(table: Table, /, *args: P.args, **kwargs: P.kwargs) -> None:
        actors = (
            [deputies.acting(table, name)]
            if name and table.fight
            else initiative.up_for_caller(table)
        )
        use_case(table, *args, **kwargs)
        if name or not table.is_gm:
            deputies.announce_acting(table, actors)
        end_or_continue_turn(
            table, actors or initiative.up_for_caller(table), done
        )  # a delay may have just ended

    return action


def aid(table: Table, target: str, points: int | None, name: str | None, done: bool) -> None:
    """Give the target aid, as the mode's rules have it."""
    if (rules := table.mode.find(Aid)) is None:
        raise wrong_mode(table, "heal")
    rules.give(table, target, points, name, done)


def end_or_continue_turn(table: Table, actors: Sequence[Character], done: bool) -> None:
    """End the actors' open turns if `done`, or else offer the button that ends them."""
    fight = table.fight
    acting = [each for each in actors if fight and initiative.may_act(table, fight, each)]
    stopped = {each.event.who.id for each in table.events if isinstance(each.event, Interrupted)}
    finishing = [each for each in acting if done and each.id not in stopped]
    if finishing:
        turns.finish(table, finishing)
    going_on = (each for each in acting if each not in finishing)
    if any(not ongoing.halting(table, ongoing.effects_on(table, each.id)) for each in going_on):
        table.emit(TurnGoesOn())


class TurnAction(Value):
    """Says who takes an action, and whether their turn is being played early."""

    actor: Character | None = None  # None for the GM
    is_early: bool = False

    @property
    def actor_id(self) -> int:
        return self.actor.id if self.actor else 0


def begin(
    table: Table, name: str | None = None, deals_damage: bool = False, reaction: bool = False
) -> TurnAction:
    """Find who takes an action other than an attack, check that they may, and record it.

    The actor is the character named, or else the caller's own. A GM who names nobody acts with no
    character.
    """
    if table.is_gm and name is None:
        return TurnAction()
    is_bound = deals_damage and applies_to_caller(table)
    if is_bound and not (name or reaction):
        resume_delayed_turn(table)
    up = [] if name else initiative.up_for_caller(table)
    actor = up[0] if up else deputies.acting(table, name)
    require_unhalted(table, actor)
    if is_bound:
        require_may_deal_damage(table, actor, reaction)
    fight = table.fight
    seat = fight.order.find(actor.id) if fight else None
    if fight and seat and not (reaction or seat.early or initiative.may_act(table, fight, actor)):
        _require_aware(table, fight, seat)
        return TurnAction(actor)  # allowed out of turn, as for a potion drunk before the fight
    return TurnAction(actor, record_action(table, actor, reaction))


def resume_delayed_turn(table: Table) -> None:
    """Resume the delayed turn of a calling player who has nobody else up."""
    if (
        table.fight
        and not table.is_gm
        and turns.delaying(table, None)
        and not initiative.up_for_caller(table)
    ):
        turns.resume(table, None)


def require_may_deal_damage(table: Table, actor: Character, reaction: bool) -> None:
    """Refuse unless the actor may deal damage now: in their own turn, or as a reaction."""
    if not actor.sheet.can_fight:
        raise Refusal("cannot-fight", who=actor.name)
    require_unhalted(table, actor)
    if table.fight and not (reaction and table.fight.order.find(actor.id)):
        turns.require_turn(table, table.fight, actor)


def require_unhalted(table: Table, actor: Character) -> None:
    """Refuse if an effect keeps the actor from acting, and the rules bind the caller."""
    halts = ongoing.halting(table, ongoing.effects_on(table, actor.id))
    if halts and applies_to_caller(table):
        why = with_gender(halts[0].label, actor.sheet.gender)
        raise Refusal("is-halted", who=actor.name, why=why)


def record_action(table: Table, actor: Character, reaction: bool) -> bool:
    """Record that the actor has acted, and return whether their turn is being played early.

    A reaction uses up their readied action, and then moves them ahead of whoever is up.
    """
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
    up = order.up_in_sight(roster.able_ids(table, fight))
    if readied != fight.readied and up and seat.id not in (each.id for each in up):
        order = seating.take_readied(order, seat.id, up[0])
        table.emit(ReadiedTaken(actor.name, table.character(up[0].id).name))
    table.documents.put(replace(fight, order=order, readied=readied))
    return False


def _require_aware(table: Table, fight: Fight, seat: Seat) -> None:
    if fight.order.is_unaware(seat) and applies_to_caller(table):
        raise Refusal("is-surprised", who=table.character(seat.id).name)
