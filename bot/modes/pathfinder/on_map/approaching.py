"""Brings an attacker or a caster within reach of its target, and refuses what is out of range."""

from dataclasses import replace

from bot.core.character_name import CharacterName
from bot.core.refusal import Refusal
from bot.core.value import Value
from bot.features.maps import out_of_sight
from bot.features.maps.board import Creature
from bot.features.maps.places import length
from bot.grid.reach import spaces_around
from bot.grid.squares import Space, Square
from bot.modes.pathfinder.bodies import Reach
from bot.modes.pathfinder.combat import manoeuvres
from bot.modes.pathfinder.combat.circumstances import Pair
from bot.modes.pathfinder.on_map import moving, opportunities, turn_record
from bot.modes.pathfinder.on_map.movement import CHARGE, STEP, Movement, Path, can_move_on
from bot.modes.pathfinder.on_map.turn_record import Action
from bot.rules.events import Event
from bot.table import initiative
from bot.table.enforcement import applies_to_caller

_ANY_DISTANCE = 10_000
_SHORTEST_CHARGE = 2
_WAITING_DISTANCE = 3  # how near it comes to a target that is surrounded


class Approach(Value):
    """What an actor wants of a move that comes before its action."""

    reach: Reach
    is_full: bool = False
    is_charge: bool = False
    may_fall_short: bool = False  # it does what it can, where a person at hand would be refused
    is_shot: bool = False  # it needs only a line to its target, within its range

    @classmethod
    def to_shoot(cls, squares: int | None, is_full: bool = False) -> "Approach":
        return cls(Reach(squares or _ANY_DISTANCE), is_full, may_fall_short=True, is_shot=True)


class TargetSought(Event, tag="target-sought"):
    """A planned action's target is out of sight."""

    who: CharacterName


def require_sight(pair: Pair) -> None:
    """Refuse a target that the party cannot see, without telling anything of where it is."""
    if not pair.actor.knows_of(pair.target):
        raise Refusal("target-out-of-sight", target=pair.target.name)


def is_in_reach(pair: Pair, reach: Reach) -> bool:
    own, theirs = pair.actor.space, pair.target.space
    return reach.holds(own, theirs) and pair.board.floor.has_line_of_effect(own, theirs)


def require_in_range(pair: Pair, squares: int | None) -> None:
    """Refuse a target that is behind a wall or, where the rules bind the caller, too far away."""
    own, theirs = pair.actor, pair.target
    if not pair.board.floor.has_line_of_effect(own.space, theirs.space):
        raise Refusal("no-line-to-target", who=own.name, target=theirs.name)
    if squares and pair.distance > squares and applies_to_caller(pair.board.table):
        far, most = length(pair.board.table, pair.distance), length(pair.board.table, squares)
        raise Refusal("target-out-of-range", target=theirs.name, far=far, most=most)


def action_left(movement: Movement, wants_full: bool, may_fall_short: bool) -> Action | None:
    """Return the action that a creature's movement leaves it, or refuse the one that it wants."""
    is_bound = applies_to_caller(movement.table)
    if not turn_record.may_act(movement.record, movement.creature) and is_bound:
        raise Refusal("turn-spent-moving", who=movement.mover.name)
    if wants_full and movement.record.has_used_a_move and may_fall_short:
        return Action.STANDARD
    if wants_full and movement.record.has_used_a_move and is_bound:
        raise Refusal("full-attack-after-moving", who=movement.mover.name)
    return Action.FULL_ATTACK if wants_full else Action.STANDARD


def approach(pair: Pair, wanted: Approach) -> Action | None:
    """Move the actor within reach, and return the action that it has left, if it got there."""
    table, character = pair.board.table, pair.actor.character
    movement = Movement(table, character)
    if wanted.is_charge:
        return _charge(movement, pair, wanted)
    if is_in_reach(pair, wanted.reach):
        return action_left(movement, wanted.is_full, wanted.may_fall_short)
    query, is_prone = movement.query(within=movement.left()), movement.creature.has("prone")
    needs_an_action = not wanted.reach.engulfs
    most = max(0, movement.left(then_acts=needs_an_action) - movement.speed * is_prone)
    if not wanted.reach.far:  # entering the target's square provokes it by any way
        query = replace(
            query, threats={k: v for k, v in query.threats.items() if k != pair.target.character.id}
        )
    near = moving.squares_to_attack(pair, Reach(1) if wanted.is_shot else wanted.reach)
    goals = _squares_to_shoot(pair, wanted.reach, max(1, most)) if wanted.is_shot else near
    query = query if wanted.is_shot else moving.with_narrow_goals(query, pair, wanted.reach)
    may_step = movement.left(then_acts=True) or not is_prone  # standing up must leave an action
    may_open = movement.has_a_spare_move(then_acts=True) and (
        wanted.may_fall_short or not wanted.is_full
    )
    if may_step and (step := movement.step_to(replace(query, opens_doors=may_open), goals)):
        movement = movement.stand_up()
        action = action_left(movement, wanted.is_full and not step[0].doors, wanted.may_fall_short)
        has_arrived = can_move_on(table, character) and _arrives(
            movement, step, STEP, pair, wanted.reach
        )
        return action if has_arrived else _go_on(movement, pair, wanted)
    path = movement.path_to(query, goals, most)
    if path and wanted.is_full and not wanted.may_fall_short and applies_to_caller(table):
        far = length(pair.board.table, path[-1].cost)
        raise Refusal("full-attack-too-far", target=pair.target.name, far=far)
    if path:
        has_arrived = _arrives(movement, path, "", pair, wanted.reach)
        if not has_arrived:
            return _go_on(movement, pair, wanted)
        now = Movement(table, table.character(character.id))  # a blow on the way may disable it
        is_spent = needs_an_action and turn_record.has_one_action(now.record, now.creature)
        return None if is_spent else Action.STANDARD
    whole = movement.path_to(replace(query, threats={}), near, None)
    if not wanted.may_fall_short:
        raise _cannot_arrive(pair, whole, most)
    if whole and _opens_a_door_on(movement, pair, wanted.reach, whole):
        return Action.STANDARD
    out_of_sight.hide_again(table, character)
    whole = _up_to_a_shot(pair, wanted.reach, whole) if whole and wanted.is_shot else whole
    _come_nearer(Movement(table, character).stand_up(), pair.target.space, whole)
    return None


def _cannot_arrive(pair: Pair, way: Path | None, most: int) -> Refusal:
    if way is None:
        return Refusal("no-way-to-target", who=pair.actor.name, target=pair.target.name)
    if way[-1].cost <= most:
        return Refusal("door-takes-a-move", who=pair.actor.name)
    far, left = length(pair.board.table, way[-1].cost), length(pair.board.table, most)
    key = "target-too-far" if most else "target-needs-a-move"
    return Refusal(key, target=pair.target.name, far=far, left=left)


def _opens_a_door_on(movement: Movement, pair: Pair, reach: Reach, way: Path) -> bool:
    """Open a door within a step, if that reaches the target and leaves an action. Say if it did."""
    from bot.grid.floor import floor_of  # large, and needed only where there is a map

    at = next((place for place, each in enumerate(way[:2]) if each.doors), None)
    if at is None or movement.creature.has("prone") or not movement.has_a_spare_move(True):
        return False
    step = movement.step_to(movement.query(), {way[0].square: 0}) if at else ()
    space, theirs, doors = (
        way[0].space if at else pair.actor.space,
        pair.target.space,
        way[at].doors,
    )
    opened = floor_of(movement.floor.terrain, movement.floor.open_doors.union(doors))
    is_enough = reach.holds(space, theirs) and opened.has_line_of_effect(space, theirs)
    return step is not None and is_enough and movement.go(step, STEP if at else "", doors)


def _go_on(stopped: Movement, pair: Pair, wanted: Approach) -> Action | None:
    """Approach again with what a stopped move has shown, if nobody is at hand to choose."""
    now = stopped.must_go_on and Pair.of(stopped.table, stopped.character, pair.target.character)
    return approach(now, replace(wanted, may_fall_short=True)) if now else None


def seek(pair: Pair) -> Pair | None:
    """Move the actor towards where its target was last seen, and stop at the sight of it.

    Return the two as they then stand, if it has an action left and has found its target,
    unless that has fallen meanwhile.
    """
    table, character, target = pair.board.table, pair.actor.character, pair.target.character
    is_found_down = initiative.seems_able(table, character, target) and not target.sheet.can_fight
    table.emit(TargetSought(character.name))
    movement = Movement(table, character).stand_up()
    goal = Square(*pair.target.token.last_seen or movement.mover.space.square)
    whole = movement.path_to(replace(movement.query(), threats={}), {goal: 0}, None)
    _come_nearer(movement, Space(*goal), whole, pair.target)
    found, movement = Pair.of(table, character, target), Movement(table, character)
    is_able = can_move_on(table, character) and turn_record.may_act(
        movement.record, movement.creature
    )
    is_seen = found and found.actor.knows_of(found.target)
    return found if is_seen and is_able and not is_found_down else None


def _up_to_a_shot(pair: Pair, reach: Reach, path: Path) -> Path:
    """Return a path as far as its first free square with a shot, so that an archer keeps back."""
    taken = {square for each in pair.board.others(pair.actor) for square in each.space.squares}
    for count, step in enumerate(path, 1):
        if taken.isdisjoint(step.space.squares) and _has_a_shot(pair, reach, step.space):
            return path[:count]
    return path


def _has_a_shot(pair: Pair, reach: Reach, space: Space) -> bool:
    floor, theirs = pair.board.floor_for(pair.actor), pair.target.space
    return (
        reach.holds(space, theirs) and floor.fits(space) and floor.has_line_of_effect(space, theirs)
    )


def _squares_to_shoot(pair: Pair, reach: Reach, most: int) -> dict[Square, int]:
    """Return the squares near the actor from which it has a line to its target, within range."""
    own, steps = pair.actor.space, range(-most, most + 1)
    spaces = (own.at(Square(own.x + x, own.y + y)) for y in steps for x in steps)
    return {each.square: 0 for each in spaces if _has_a_shot(pair, reach, each)}


def step_within_reach(pair: Pair, reach: Reach) -> bool:
    """Take a 5-foot step between two attacks, and return whether it brought the target in reach."""
    movement = Movement(pair.board.table, pair.actor.character)
    query = moving.with_narrow_goals(replace(movement.query(), opens_doors=False), pair, reach)
    step = movement.step_to(query, moving.squares_to_attack(pair, reach))
    return bool(step and _arrives(movement, step, STEP, pair, reach))


def _arrives(movement: Movement, path: Path, manner: str, pair: Pair, reach: Reach) -> bool:
    table, character = movement.table, movement.character
    has_arrived = movement.go(path, manner)
    enters, target = has_arrived and not reach.far, pair.target.character  # its target's square
    if enters and target.id not in turn_record.record_of(table, character).provoked:
        opportunities.provoke(table, character, only=target)
    return has_arrived and table.character(character.id).sheet.can_fight


def _come_nearer(
    movement: Movement, target: Space, whole: Path | None, sought: Creature | None = None
) -> None:
    """Move as far towards the target as the turn allows or, if held, try to break free."""
    if not movement.speed and manoeuvres.escapable(movement.table, movement.character):
        manoeuvres.escape(movement.table, movement.character)
        return
    query = replace(movement.query(), threats={})
    if whole is None:
        around = spaces_around(target, movement.mover.size, _WAITING_DISTANCE)
        whole = movement.path_to(query, {each.square: 0 for each in around}, None) or ()
    path = [each for each in whole if each.cost <= movement.left()]
    while path and movement.cost(path) > movement.left():
        path.pop()
    while path and not query.occupied.isdisjoint(path[-1].space.squares):
        path.pop()
    may_open = len(path) < len(whole) and 0 < movement.cost(path, True) <= movement.left()
    doors = whole[len(path)].doors if may_open else ()
    if movement.table.character(movement.character.id).sheet.can_fight:
        movement.go(path, "" if sought else "nearer", doors, sought)
    if movement.must_go_on:
        movement = Movement(movement.table, movement.character)
        if not (sought and movement.board.of_token(sought.token.id).is_seen):
            rest = movement.path_to(
                replace(movement.query(), threats={}), {whole[-1].square: 0}, None
            )
            _come_nearer(movement, target, rest, sought)


def _charge(movement: Movement, pair: Pair, wanted: Approach) -> Action | None:
    table, creature, name = movement.table, movement.creature, pair.actor.name
    is_bound = applies_to_caller(table)
    if is_in_reach(pair, wanted.reach) and not is_bound:
        return Action.FULL_MOVE  # the GM has placed it there
    if is_bound and (why := next(filter(creature.has, moving.CANNOT_RUN), None)):
        raise Refusal("cannot-charge", who=name, why=creature.sheet.condition_name(why))
    if is_bound and not movement.record.is_fresh:
        raise Refusal("move-needs-whole-turn", who=name)
    goals = {} if is_in_reach(pair, wanted.reach) else moving.squares_to_attack(pair, wanted.reach)
    path = movement.straight_to(movement.query(), goals, is_charge=True)
    if not path or path[-1].cost < _SHORTEST_CHARGE:
        raise Refusal(
            "no-charge-line", who=name, target=pair.target.name, least=length(pair.board.table, 2)
        )
    if path[-1].cost > movement.left() and is_bound:
        raise moving.too_far(movement, path[-1].cost, movement.left())
    end = {path[-1].square: 0}
    while path and not _arrives(movement, path, CHARGE, pair, wanted.reach):
        if not movement.must_go_on:
            return None
        movement = Movement(table, movement.character)
        path = movement.straight_to(movement.query(), end, is_charge=True)
    return Action.FULL_MOVE if path else None
