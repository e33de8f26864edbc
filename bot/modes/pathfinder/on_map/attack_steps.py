"""Adds the map's steps to an attack: the move that comes first, and what the attack provokes."""

from collections.abc import Sequence
from copy import copy
from dataclasses import replace

from bot.core.character_name import CharacterName
from bot.core.refusal import Refusal
from bot.features.fights import consequences
from bot.features.fights.consequences import Consequence
from bot.features.fights.parts import AttackRequest, AttackSequence, Combat
from bot.features.maps.board import Board
from bot.grid.squares import distance
from bot.modes.pathfinder import bodies
from bot.modes.pathfinder.bodies import Reach
from bot.modes.pathfinder.combat import manoeuvres
from bot.modes.pathfinder.combat.circumstances import Pair
from bot.modes.pathfinder.combat.extras import CHARGE, COVERS, MOVE, RANGE, Extras
from bot.modes.pathfinder.common import sheet_of
from bot.modes.pathfinder.on_map import approaching, moving, opportunities, turn_record
from bot.modes.pathfinder.on_map.approaching import Approach
from bot.modes.pathfinder.on_map.movement import Movement
from bot.modes.pathfinder.on_map.opportunities import OPPORTUNITY
from bot.modes.pathfinder.on_map.turn_record import Action
from bot.modes.pathfinder.rules.creature import Attack
from bot.modes.pathfinder.sheets import equipment
from bot.modes.pathfinder.sheets.movement import range_increment
from bot.rules.events import Event
from bot.rules.options import Manoeuvre
from bot.table.enforcement import applies_to_caller
from bot.table.state import Character
from bot.table.table import Table

_THROWN_INCREMENTS, _SHOT_INCREMENTS = 5, 10
_MADE_WITH_A_WEAPON = (Manoeuvre.TRIP, Manoeuvre.DISARM, Manoeuvre.SUNDER)


class HeldAttack(Consequence, tag="held-attack"):
    """An attack of an early turn that needs a move, and so is made whole when its place comes."""

    request: AttackRequest

    def land(self, table: Table, targets: Sequence[Character]) -> None:
        actor = table.character(self.actor)
        if not moving.is_early(table, actor):  # as it still is when it is only tried
            moving.announce_as_due(table)
            sequence = AttackSequence(table, actor, targets, targets, False, is_planned=True)
            table.mode.part(Combat).attack(moving.unattended(table), sequence, self.request)


class AttackOutOfReach(Event, tag="attack-out-of-reach"):
    """One attack of several was not made, because it did not reach its target."""

    target: CharacterName


class SwarmCoversOthers(Event, tag="swarm-covers-others"):
    """A swarm is also on creatures that its attack does not name."""

    names: tuple[CharacterName, ...]


def first_in_reach(
    table: Table, sequence: AttackSequence, weapons: Sequence[Attack], added: Extras
) -> Attack:
    """Return a routine's first weapon or, if only a longer one reaches the target, that one."""
    target = copy(sequence).next_target() if len(weapons) > 1 else None
    pair = Pair.of(table, sequence.attacker, target) if target else None
    if pair is None or weapons[0].ranged or CHARGE in added.keys or MOVE in added.ruled_out:
        return weapons[0]
    first, *others = (_reach(table, sequence.attacker, each, added) for each in weapons)
    if approaching.is_in_reach(pair, first):
        return weapons[0]
    longer = (
        w
        for w, reach in zip(weapons[1:], others, strict=True)
        if reach.far > first.far and approaching.is_in_reach(pair, reach)
    )
    return next(longer, weapons[0])


def before_attack(
    table: Table,
    sequence: AttackSequence,
    request: AttackRequest,
    added: Extras,
    weapon: Attack | None,
) -> tuple[AttackRequest, Extras] | None:
    """Bring the attacker within reach, and return the attack that is left to make, if any is.

    A charge that was planned ahead, and that the map no longer allows, becomes a plain attack.
    """
    roll_back = table.savepoint()
    try:
        left = _approach(table, sequence, request, added, weapon)
    except Refusal:
        is_unattended = not table.caller.is_present
        if not (CHARGE in added.keys and is_unattended):
            raise
        roll_back()
        return before_attack(table, sequence, request, added.without(CHARGE), weapon)
    return (left, added) if left else None


def survives_another_shot(table: Table, attacker: Character, weapon: Attack, added: Extras) -> bool:
    """Roll what a further shot of a full attack provokes, and return whether its maker stands."""
    if weapon.ranged and added.ruled_out.isdisjoint((MOVE, OPPORTUNITY)):
        opportunities.provoke(table, attacker)
    return table.character(attacker.id).sheet.can_fight or not attacker.sheet.can_fight


def _approach(
    table: Table,
    sequence: AttackSequence,
    request: AttackRequest,
    added: Extras,
    weapon: Attack | None,
) -> AttackRequest | None:
    target = copy(sequence).next_target()  # a copy, so that this counts as no attack
    pair = Pair.of(table, sequence.attacker, target) if target else None
    if pair is None or MOVE in added.ruled_out:
        return request
    found = _in_sight(pair, sequence, request)
    return _close_in(found, sequence, request, added, weapon) if found else None


def _in_sight(pair: Pair, sequence: AttackSequence, request: AttackRequest) -> Pair | None:
    """Return the two once the attacker sees its target, which a planned attack goes to look for."""
    if not sequence.is_planned or sequence.is_reaction or pair.actor.knows_of(pair.target):
        approaching.require_sight(pair)
        return pair
    if sequence.is_early:
        _hold(pair.board.table, sequence, request)
        return None
    return approaching.seek(pair)


def _close_in(
    pair: Pair,
    sequence: AttackSequence,
    request: AttackRequest,
    added: Extras,
    weapon: Attack | None,
) -> AttackRequest | None:
    table, attacker, target = pair.board.table, sequence.attacker, pair.target.character
    is_ranged, reach = bool(weapon and weapon.ranged), _reach(table, attacker, weapon, added)
    if request.manoeuvre in _MADE_WITH_A_WEAPON:
        armed = (each.far for _, each in bodies.threatening_weapons(table, attacker))
        reach = replace(reach, far=max((reach.far, *armed)))
    needs_a_move = not (is_ranged or approaching.is_in_reach(pair, reach)) or CHARGE in added.keys
    longest = _longest_range(weapon) if weapon and is_ranged else None
    shot = Approach.to_shoot(longest, request.full)
    is_overruled = not added.ruled_out.isdisjoint((RANGE, *COVERS))
    seeks_a_line = (
        is_ranged
        and sequence.is_planned
        and not (is_overruled or sequence.is_reaction or approaching.is_in_reach(pair, shot.reach))
    )
    if sequence.is_reaction or OPPORTUNITY in added.keys:
        if needs_a_move and applies_to_caller(table):
            raise Refusal("out-of-reach-now", target=target.name)
        return request
    if sequence.is_early and (
        needs_a_move or seeks_a_line or moving.has_held_move(table, attacker)
    ):
        _hold(table, sequence, request)
        return None
    if seeks_a_line:
        action = approaching.approach(pair, shot)
    elif is_ranged:
        if not is_overruled:
            approaching.require_in_range(pair, longest)
        action = approaching.action_left(
            Movement(table, attacker), request.full, sequence.is_planned
        )
    else:
        wanted = Approach(reach, request.full, CHARGE in added.keys, sequence.is_planned)
        action = approaching.approach(pair, wanted)
    if action is None:
        return None
    turn_record.note_action(table, attacker, action)
    _note_others_covered(pair, reach)
    if OPPORTUNITY not in added.ruled_out:
        _provoke(table, attacker, target, request.manoeuvre, weapon)
    is_standing = table.character(attacker.id).sheet.can_fight
    return (
        replace(request, full=request.full and action is not Action.STANDARD)
        if is_standing
        else None
    )


def _note_others_covered(pair: Pair, reach: Reach) -> None:
    table = pair.board.table
    if now := reach.engulfs and Pair.of(table, pair.actor.character, pair.target.character):
        under = moving.others_under(now, now.actor.space)
        if names := tuple(each.name for each in under if each.is_seen):
            table.emit(SwarmCoversOthers(names))


def _hold(table: Table, sequence: AttackSequence, request: AttackRequest) -> None:
    targets = tuple(each.id for each in sequence.targets)
    consequences.deliver(table, HeldAttack(sequence.attacker.id, targets, request), early=True)


def can_strike(
    table: Table, sequence: AttackSequence, target: Character, weapon: Attack, added: Extras
) -> bool:
    """Return whether one attack of a sequence reaches its target, and say so if it does not.

    An attacker who may still take a 5-foot step takes it, if that is enough.
    """
    attacker = sequence.attacker
    pair = None if MOVE in added.ruled_out else Pair.of(table, attacker, target)
    is_out_of_turn = sequence.is_reaction or OPPORTUNITY in added.keys
    if pair is None or (is_out_of_turn and not applies_to_caller(table)):
        return True
    if not pair.actor.knows_of(pair.target):
        reaches = False
    elif weapon.ranged:
        has_line = pair.board.floor.has_line_of_effect(pair.actor.space, pair.target.space)
        reaches = has_line or not added.ruled_out.isdisjoint((RANGE, *COVERS))
    else:
        reach = _reach(table, attacker, weapon, added)
        is_chosen = attacker.is_npc or any(each.id == target.id for each in sequence.targets)
        may_step = is_chosen and not (is_out_of_turn or sequence.is_early or "cleave" in added.keys)
        reaches = approaching.is_in_reach(pair, reach) or (
            may_step and approaching.step_within_reach(pair, reach)
        )
    lost = AttackOutOfReach(target.name)
    if not (reaches or any(each.event == lost for each in table.events[-1:])):
        table.emit(lost)
    return reaches


def may_adjoin(table: Table, one: int, other: int) -> bool:
    """Return whether two characters are beside each other, or are not both on the map."""
    board = Board.here(table)
    first, second = (board.find(one), board.find(other)) if board else (None, None)
    return not (first and second) or distance(first.space, second.space) <= 1


def _reach(table: Table, attacker: Character, weapon: Attack | None, added: Extras) -> Reach:
    reach = bodies.reach_of(table, attacker, weapon)
    return replace(reach, far=reach.far + ("lunge" in added.keys))


def _longest_range(weapon: Attack) -> int | None:
    is_thrown = weapon.thrown and equipment.facts_of(weapon.name).kind != "sling"
    increment = range_increment(weapon.name)
    return increment and increment * (_THROWN_INCREMENTS if is_thrown else _SHOT_INCREMENTS)


def _provoke(
    table: Table,
    attacker: Character,
    target: Character,
    kind: Manoeuvre | None,
    weapon: Attack | None,
) -> None:
    """Roll the attacks of opportunity for a shot, a whip, an untrained punch or manoeuvre."""
    made_with = equipment.facts_of(weapon.name).kind if weapon else ""
    if kind:
        riders = {rider.kind for each in sheet_of(attacker).weapons for rider in each.riders}
        is_trained = bodies.has_power(table, attacker, f"improved-{kind}") or (
            ("grab" if kind is Manoeuvre.GRAPPLE else kind) in riders
        )
        if not (is_trained or manoeuvres.grapple_of(table, attacker)):
            opportunities.provoke(table, attacker, only=target)
    elif weapon and (weapon.ranged or made_with == "whip"):
        opportunities.provoke(table, attacker)
    elif made_with == "unarmed" and not bodies.is_trained_unarmed(table, attacker):
        opportunities.provoke(table, attacker, only=target)
