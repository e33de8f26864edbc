"""Advances fights after each command, and runs what is due as the order reaches each seat."""

from collections.abc import Sequence
from dataclasses import replace
from functools import reduce

from bot.core.character_name import CharacterName
from bot.core.refusal import Refusal
from bot.core.wording import Wording, with_gender
from bot.features.fights import concealment, consequences, effects, ongoing
from bot.features.fights.consequences import Consequence
from bot.features.fights.parts import effect_rules
from bot.features.fights.turns import require_fight, without
from bot.rules.events import Event, Notice
from bot.rules.turns.effects import Effect
from bot.rules.turns.order import (
    Early,
    SeatReached,
    Side,
    beaten_side,
    end_turn,
    step,
    with_halted,
    with_turns_regained,
)
from bot.table import hooks, roster
from bot.table.state import Character, Fight
from bot.table.table import Table

_MOST_STEPS = 5_000  # far past any real fight; only a damaged import could go on


class EndOffered(Notice):
    """Tells the GM that one side is beaten, and offers to end the fight or play on."""

    fight: int
    beaten: Side
    gms: tuple[int, ...]

    stands_alone = True


class PlayedOn(Event, tag="played-on"):
    """Records that the GM kept the fight going with one side beaten."""


class TurnLost(Event, tag="turn-lost"):
    who: CharacterName
    why: Wording


def advance_all(table: Table) -> None:
    for fight in table.documents.all(Fight):
        _advance(table.in_channel(fight.channel_id))


def play_on(table: Table, fight_id: int) -> None:
    """Keep the fight going although one side is beaten.

    Rounds can still matter then, for example to the dying or in a vacuum.
    """
    table.require_gm()
    fight = table.fight
    if fight is None or fight.id != fight_id or not fight.waits_for_gm:
        raise Refusal("stale-button")
    table.documents.put(replace(fight, plays_on=True))
    table.emit(PlayedOn())


def _advance(table: Table) -> None:
    """Step the order until someone must act, or until a side is beaten and the GM must decide."""
    _give_back_lost_turns(table)
    for _ in range(_MOST_STEPS):
        _expire(table, _overdue(require_fight(table)))
        fight = require_fight(table)
        able = roster.able_ids(table, fight)
        if _beaten_side(table, fight, able) and not fight.plays_on:
            moved = fight  # a further turn would cost a round of rage, or of a spell
            break
        order, reached = step(with_halted(fight.order, _halted(table, fight), able), able)
        if reached and _is_too_soon(table, fight, reached, able):
            order, reached = with_halted(fight.order, _halted(table, fight), able), None
        moved = table.documents.put(replace(fight, order=order))
        if reached is None:
            break
        _arrive(table, moved, reached, fight.order.seat(reached.seat).early is Early.FINISHED)
    else:
        raise RuntimeError(f"the order of fight {fight.id} never comes to rest")
    beaten = _beaten_side(table, moved, able)
    if beaten and not moved.end_offered:
        table.emit(EndOffered(moved.id, beaten, table.settings.gms))
    plays_on = bool(beaten) and moved.plays_on
    table.documents.put(replace(moved, end_offered=bool(beaten), plays_on=plays_on))
    _cover_for_the_fallen(table, able)


def _cover_for_the_fallen(table: Table, able: set[int]) -> None:
    """End the turns of enemies who fell out of sight, unless that would give their fall away.

    The GM is told when the turn, or the whole fight, goes on for them alone.
    """
    fight = require_fight(table)
    enemies = [each for each in roster.combatants(table, fight, Side.ENEMIES) if each.id in able]
    if not (fallen := {each.id: each for each in enemies if not each.sheet.can_fight}):
        return
    up = {seat.id for seat in fight.order.up_in_sight(able)}
    if up.intersection(each.id for each in enemies).difference(fallen):
        table.documents.put(replace(fight, order=reduce(end_turn, up & {*fallen}, fight.order)))
        return
    before = table.as_loaded()
    was = before.fight.reached if before.fight else {}
    has_opened = any(was.get(each) != fight.reached.get(each) for each in up & {*fallen})
    were = (before.documents.get(Character, each) for each in fallen)
    is_last = len(fallen) == len(enemies) and any(each and each.sheet.can_fight for each in were)
    if has_opened or is_last:
        concealment.notify_unseen_falls(table, list(fallen.values()))


def _give_back_lost_turns(table: Table) -> None:
    """Restore the turns of those whom this command freed while an ally ahead of them was up."""
    fight = require_fight(table)
    passed = [s for s in fight.order.present if s.halted and fight.reached.get(s.id) == s.round - 1]
    if passed and (before := table.as_loaded().fight):
        halted, up = _halted(table, fight), before.order.up(roster.able_ids(table, fight))
        freed = (each for each in passed if each.id not in halted)
        table.documents.put(replace(fight, order=with_turns_regained(fight.order, freed, up)))


def _is_too_soon(table: Table, fight: Fight, reached: SeatReached, able: set[int]) -> bool:
    """Return whether a halted seat would roll to recover before those ahead of it have acted."""
    halts = (
        () if reached.opened else ongoing.halting(table, ongoing.effects_on(table, reached.seat))
    )
    is_due = fight.reached.get(reached.seat) != reached.round
    is_ahead = any(seat.id != reached.seat for seat in fight.order.up_in_sight(able))
    return is_due and is_ahead and any(map(effect_rules(table).ends_by_a_roll, halts))


def _beaten_side(table: Table, fight: Fight, able: set[int]) -> Side | None:
    """Return the side with nobody who can fight or may get up again, if there is one."""
    if not beaten_side(fight.order, able):
        return None
    rising = {each.id for each in roster.combatants(table, fight) if each.sheet.recovers_unaided}
    return beaten_side(fight.order, able | rising)


def _halted(table: Table, fight: Fight) -> set[int]:
    """Return the ids of the combatants whom an effect keeps from acting.

    An effect that ends as their own turn opens does not cost them that turn.
    """
    return {
        seat.id
        for effect in ongoing.halting(table, fight.effects)
        for seat in fight.order.present
        if seat.id in effect.targets and not effect.ends_at(SeatReached(seat.id, seat.round, True))
    }


def _arrive(table: Table, fight: Fight, reached: SeatReached, played_early: bool) -> None:
    """Run what is due at the seat just reached: expiring effects, hooks and held consequences."""
    seat = reached.seat
    ended = [effect for effect in fight.effects if effect.ends_at(reached)]
    due = [each for each in fight.held if isinstance(each, Consequence) and each.actor == seat]
    is_over = played_early or not reached.opened
    table.documents.put(
        replace(
            fight,
            held=tuple(each for each in fight.held if each.actor != seat),
            # An action readied in an early turn belongs to the turn that has only now come.
            readied=fight.readied if played_early else without(fight.readied, seat),
            declared=without(fight.declared, seat) if is_over else fight.declared,
            reached={**fight.reached, seat: reached.round},
        )
    )
    _expire(table, ended)
    if reached.round > max(fight.reached.values(), default=reached.round):
        hooks.ROUND_BEGAN.run(table)
    if not fight.order.find(seat):
        return
    was_down = not table.character(seat).sheet.can_fight
    if fight.reached.get(seat) != reached.round:
        hooks.TURN_CAME.run(table, table.character(seat))
    for consequence in due:
        consequences.apply_held(table, fight, consequence)
    if reached.opened and was_down and not table.character(seat).sheet.can_fight:
        hooks.PASSED_OVER.run(table, table.character(seat))  # it fell out of sight
        return
    if reached.opened:
        concealment.notify_unseen_turn(table, seat)
        return
    if was_down and table.character(seat).sheet.can_fight:
        _give_turn_back(table, reached)
    else:
        _pass_over(table, table.character(seat))


def _overdue(fight: Fight) -> list[Effect]:
    """Return the effects whose time is up, and that have waited only for an ally's turn."""
    waiting = (each for each in fight.effects if each.outlasts and each.ends_with in fight.reached)
    return [
        e for e in waiting if e.ends_at(SeatReached(e.ends_with, fight.reached[e.ends_with], True))
    ]


def _expire(table: Table, due: Sequence[Effect]) -> None:
    """End effects whose time is up, except on the allies who are owed a last turn under them."""
    effects.expire(table, [each for each in due if not each.outlasts])
    for effect in (each for each in due if each.outlasts):
        seats = (s for s in require_fight(table).order.present if s.id in effect.outlasts)
        owed = {each.id for each in seats if each.round <= (effect.ends_in_round or 0)}
        if over := set(effect.targets) - owed:
            effects.end(table, effect.__eq__, over)


def _give_turn_back(table: Table, reached: SeatReached) -> None:
    """Restore this round's turn to a combatant who got up just as their seat was reached."""
    fight = require_fight(table)
    seat = replace(fight.order.seat(reached.seat), round=reached.round)
    table.documents.put(replace(fight, order=fight.order.with_seat(seat)))


def _pass_over(table: Table, character: Character) -> None:
    """Report a turn lost to an effect, if it was, and run the `PASSED_OVER` hook."""
    halts = ongoing.halting(table, ongoing.effects_on(table, character.id))
    if halts and character.sheet.can_fight:
        table.emit(TurnLost(character.name, with_gender(halts[0].label, character.sheet.gender)))
    hooks.PASSED_OVER.run(table, character)
