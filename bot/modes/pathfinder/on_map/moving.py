"""Carries out `/move` in a fight, and lists the moves that the panel offers there."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from bot.core.character_name import CharacterName
from bot.core.refusal import Refusal
from bot.core.value import Value
from bot.core.wording import Term
from bot.features.fights import consequences, effect_clock, turn_actions, turns
from bot.features.fights.consequences import Consequence, HeldConsequenceDue
from bot.features.maps import routes
from bot.features.maps.board import Creature
from bot.features.maps.parts import MoveOption, MoveRequest, Pace
from bot.features.maps.places import length
from bot.features.maps.routes import Destination
from bot.grid.reach import flanks, spaces_around, spaces_over
from bot.grid.squares import FEET, Space, Square, distance, gap
from bot.grid.terrain import Door
from bot.modes.pathfinder import bodies
from bot.modes.pathfinder.bodies import Reach
from bot.modes.pathfinder.combat.circumstances import Pair
from bot.modes.pathfinder.common import sheet_of
from bot.modes.pathfinder.effects import inflict
from bot.modes.pathfinder.on_map import opportunities, turn_record
from bot.modes.pathfinder.on_map.movement import STEP, Movement, Path, can_move_on
from bot.modes.pathfinder.sheets import equipment
from bot.rules.events import Event
from bot.table import initiative, secrecy
from bot.table.enforcement import applies_to_caller
from bot.table.state import Character
from bot.table.table import Table

if TYPE_CHECKING:
    from bot.grid.paths import Mover

CANNOT_RUN = ("entangled", "exhausted", "fatigued", "blinded", "prone")
_NEAREST_OFFERED = 6  # foes, on the panel


class Plan(Value):
    path: Path
    manner: str = ""
    then_opens: tuple[Door, ...] = ()


class MovePlanned(Event, tag="move-planned"):
    """A move was made early, and this is where it would end as things stand."""

    who: CharacterName
    square: str


class EarlyActionDue(Event, tag="early-action-due"):
    who: CharacterName


class HeldMove(Consequence, tag="held-move"):
    """A move that was made early, and that waits for its mover's place."""

    request: MoveRequest

    def land(self, table: Table, targets: Sequence[Character]) -> None:
        if not is_early(table, targets[0]):  # as it still is when it is only tried
            announce_as_due(table)
            _stop_being_flat_footed(table, targets[0])
            _move_now(unattended(table), targets[0], self.request, is_bound=True)


def announce_as_due(table: Table) -> None:
    """Reword the news that a held result reaches its targets, for an action that is held whole."""
    if table.events and isinstance(due := table.events[-1].event, HeldConsequenceDue):
        table.events.pop()
        table.emit(EarlyActionDue(due.who))


def is_early(table: Table, character: Character) -> bool:
    seat = table.fight.order.find(character.id) if table.fight else None
    return bool(seat and seat.early)


def has_held_move(table: Table, character: Character) -> bool:
    held = table.fight.held if table.fight else ()
    return any(isinstance(each, HeldMove) and each.actor == character.id for each in held)


def unattended(table: Table) -> Table:
    """Return the table with no caller, for a held action that someone else's command set off."""
    return replace(table, caller=replace(table.caller, user_id=None))


def move(table: Table, character: Character, request: MoveRequest) -> None:
    """Move a combatant in its turn or, if that is being played early, when its place comes."""
    is_bound = applies_to_caller(table)
    if is_bound:
        turn_actions.require_unhalted(table, character)
        turns.require_turn(table, turns.require_fight(table), character)
    if is_early(table, character):
        movement = Movement(table, character)
        path = plan_move(movement, request, is_bound).path
        end = path[-1].square if path else movement.mover.space.square
        with secrecy.gm_alone(table, is_secret=character.is_npc):
            table.emit(MovePlanned(character.name, end.name))
        consequences.deliver(table, HeldMove(character.id, (character.id,), request), early=True)
        return
    if initiative.may_act(table, turns.require_fight(table), character):
        _stop_being_flat_footed(table, character)
    _move_now(table, character, request, is_bound)


def _move_now(table: Table, character: Character, request: MoveRequest, is_bound: bool) -> None:
    plan = plan_move(Movement(table, character), request, is_bound)
    first = len(table.events)
    if plan.manner == Pace.RUN and not bodies.has_power(table, character, "run"):
        inflict(table, "flat-footed", [character], character, effect_clock.rounds(table, 1))
    of_running = table.events[first:]
    del table.events[first:]  # it counts from the start, but the move heads the post
    movement, is_crawl = Movement(table, character), plan.manner == Pace.CRAWL
    if is_crawl and not movement.creature.has("prone"):
        inflict(table, "prone", [character], character)
    movement = movement if is_crawl else movement.stand_up()
    if (plan.path or plan.then_opens) and (can_move_on(table, character, is_crawl) or not is_bound):
        movement.go(plan.path, plan.manner, plan.then_opens)
    table.events += of_running


def _stop_being_flat_footed(table: Table, character: Character) -> None:
    """Count a move as the first action of a fight, so that what it provokes meets the whole AC."""
    fight = turns.require_fight(table)
    seat = replace(fight.order.seat(character.id), has_acted=True)
    table.documents.put(replace(fight, order=fight.order.with_seat(seat)))


def plan_move(movement: Movement, request: MoveRequest, is_bound: bool) -> Plan:
    """Return the way that a request means, or refuse if there is none that the rules allow."""
    board, mover, how = movement.board, movement.mover, request.how
    goal = routes.destination(board, mover, request.to)
    if goal == Destination() and how is None and _may_withdraw(movement):
        how = Pace.WITHDRAW
    most = _most_squares(movement, how, is_bound)
    query = movement.query(goal.square, most)
    query = replace(query, opens_doors=goal != Destination() and how is not Pace.WITHDRAW)
    if goal == Destination():
        return _away(movement, query, how, most)
    if movement.stays_prone and is_bound and how is not Pace.CRAWL:
        raise too_far(movement, 1, 0)
    if goal.square == mover.space.square and movement.creature.has("prone") and not how:
        return Plan(())  # it only stands up
    doors = routes.beside_doors(board, mover) if goal.is_door else {}
    query, goals = (
        (query, dict.fromkeys(doors, 0)) if goal.is_door else _goals(movement, query, goal)
    )
    if how is Pace.RUN:
        path = movement.straight_to(query, goals, is_charge=False)
    elif (
        how is None and (step := movement.step_to(query, goals)) and mover.space.square not in goals
    ):
        plan = Plan(step, STEP, (doors[step[-1].square],) if doors else ())
        return _with_time_for_doors(movement, plan, most) if is_bound else plan
    else:
        path = _walk(movement, query, goals, most, how)
    if path is None:
        key = "no-straight-way" if how is Pace.RUN else "no-door" if goal.is_door else "no-way"
        raise Refusal(key, who=mover.name)
    end = path[-1].square if path else mover.space.square
    if not (path or doors or movement.creature.has("prone")):
        raise Refusal("already-on-square", who=mover.name, square=end.name)
    if path and is_bound and _is_too_far(movement, path, most, how):
        raise too_far(movement, path[-1].cost, most)
    plan = Plan(path, how or "", (doors[end],) if doors else ())
    return _with_time_for_doors(movement, plan, most) if is_bound else plan


def _with_time_for_doors(movement: Movement, plan: Plan, most: int) -> Plan:
    """Return the plan, or refuse it if the turn has no move left for a door that it opens."""
    if not (plan.then_opens or any(each.doors for each in plan.path)):
        return plan
    if plan.manner == STEP or not plan.path:
        has_time = movement.has_a_spare_move()
    else:
        has_time = movement.cost(plan.path, bool(plan.then_opens)) <= most
    if not has_time:
        raise Refusal("door-takes-a-move", who=movement.mover.name)
    return plan


def _walk(
    movement: Movement, query: "Mover", goals: Mapping[Square, int], most: int, how: Pace | None
) -> Path | None:
    """Return the best path within `most` squares or, failing that, the shortest of any length."""
    path = movement.path_to(query, goals, most)
    if path is None and how is Pace.TUMBLE:  # with no way round a foe, it goes through
        query = replace(query, blocked=frozenset())
        path = movement.path_to(query, goals, most)
    return movement.path_to(replace(query, threats={}), goals, None) if path is None else path


def _is_too_far(movement: Movement, path: Path, most: int, how: Pace | None) -> bool:
    if how is Pace.CRAWL:
        return len(path) > most
    # A whole turn always buys one square, however slow the ground.
    is_the_least = len(path) == 1 and how is None and most > 0 and movement.record.is_fresh
    return path[-1].cost > most and not is_the_least


def too_far(movement: Movement, squares: int, most: int) -> Refusal:
    """Return the refusal of a move that is longer than what is left of the turn."""
    held = next(filter(movement.creature.has, bodies.HELD), None)
    if held:
        why = movement.creature.sheet.condition_name(held)
        return Refusal("cannot-move", who=movement.mover.name, why=why)
    key = "move-too-far" if most else "no-move-left"
    return Refusal(
        key,
        who=movement.mover.name,
        far=length(movement.table, squares),
        left=length(movement.table, most),
    )


def _may_withdraw(movement: Movement) -> bool:
    is_able = movement.record.is_fresh and not any(map(movement.creature.has, ("blinded", "prone")))
    return is_able and opportunities.is_threatened(movement.table, movement.character)


def _most_squares(movement: Movement, how: Pace | None, is_bound: bool) -> int:
    """Return how far the mover may go at that pace, refusing a pace that it cannot take."""
    creature, name = movement.creature, movement.mover.name
    standing_up = movement.speed * creature.has("prone")
    if how is Pace.TUMBLE and is_bound and equipment.is_slowed_by_armour(creature.sheet):
        raise Refusal("cannot-tumble", who=name)
    if how is Pace.CRAWL:  # a square for each move
        return movement.left() // max(1, movement.speed)
    if how in (None, Pace.TUMBLE):
        return max(0, movement.left() - standing_up) // (2 if how else 1)
    barred = CANNOT_RUN if how is Pace.RUN else ("blinded", "prone")
    if is_bound and (why := next(filter(creature.has, barred), None)):
        raise Refusal("cannot-move-so", who=name, why=creature.sheet.condition_name(why))
    is_limited = how is Pace.RUN and turn_record.has_one_action(movement.record, creature)
    if is_bound and (is_limited or not movement.record.is_fresh):
        raise Refusal("move-needs-whole-turn", who=name)
    if how is Pace.WITHDRAW:
        return movement.left()
    times = 4 - equipment.wears_heavy_armour(creature.sheet)
    return movement.speed * (times + bodies.has_power(movement.table, movement.character, "run"))


def _goals(
    movement: Movement, query: "Mover", goal: Destination
) -> tuple["Mover", Mapping[Square, int]]:
    board, mover = movement.board, movement.mover
    if goal.square:
        routes.require_open(board, mover, query, goal.square)
        return query, {goal.square: 0}
    if goal.creature is None or goal.creature.side is mover.side:
        return query, routes.beside(board, mover, goal.creature) if goal.creature else {}
    melee = next((each for each in sheet_of(mover.character).weapons if not each.ranged), None)
    reach = bodies.reach_of(movement.table, mover.character, melee)
    pair = Pair(board, mover, goal.creature)
    goals = squares_to_attack(pair, reach)
    if goal.to_flank and not (goals := {each: 0 for each, rank in goals.items() if not rank}):
        raise Refusal("no-flank", who=mover.name, target=goal.creature.name)
    return query if goal.to_flank else with_narrow_goals(query, pair, reach), goals


def with_narrow_goals(query: "Mover", pair: Pair, reach: Reach) -> "Mover":
    """Return a large mover with the squares from which it would reach the target while squeezed."""
    if (size := pair.actor.size) == 1:
        return query
    return replace(query, narrow_goals=squares_to_attack(pair, reach, (size + 1) // 2))


def squares_to_attack(pair: Pair, reach: Reach, size: int = 0) -> dict[Square, int]:
    """Return the squares from which the actor reaches the target, with 0 for those that flank.

    For a swarm, each has the number of other creatures that it would cover.
    """
    floor, target, flankers = pair.board.floor_for(pair.actor), pair.target.space, pair.flankers()
    if reach.engulfs:
        return {
            space.square: len(others_under(pair, space))
            for space in spaces_over(target, size or pair.actor.size)
        }
    return {
        space.square: int(not any(flanks(space, each, target) for each in flankers))
        for space in spaces_around(target, size or pair.actor.size, max(1, reach.far))
        if reach.holds(space, target) and floor.has_line_of_effect(space, target)
    }


def others_under(pair: Pair, space: Space) -> list[Creature]:
    """Return those in a space, besides the target, that still stand."""
    return [
        each
        for each in pair.board.others(pair.actor)
        if each.token.id != pair.target.token.id
        and each.character.sheet.can_fight
        and gap(each.space, space) == (0, 0)
    ]


def _foes(movement: Movement) -> list[Creature]:
    """Return the standing foes that the mover knows of, the nearest first."""
    mover = movement.mover
    foes = (c for c in movement.board.others(mover) if c.side is not mover.side)
    standing = (each for each in foes if each.character.sheet.can_fight)
    return sorted(standing, key=lambda each: distance(each.space, mover.space))


def _away(movement: Movement, query: "Mover", how: Pace | None, most: int) -> Plan:
    """Plan the move that provokes least, and then ends farthest from the nearest foe."""
    from bot.grid.paths import reachable  # large, and needed only where there is a map

    start, foes = movement.mover.space, _foes(movement)
    if not foes:
        raise Refusal("no-foe-to-leave", who=movement.mover.name)
    if how is Pace.WITHDRAW:
        threats = {key: each.difference(start.squares) for key, each in query.threats.items()}
        query = replace(query, threats=threats)

    def gap(square: Square) -> int:
        return min(distance(start.at(square), each.space) for each in foes)

    paths = reachable(movement.floor, query, most if how else min(most, movement.speed))
    farther = sorted(
        (each for each in paths if gap(each) > gap(start.square)), key=gap, reverse=True
    )
    if how is Pace.RUN:
        runs = (movement.straight_to(query, {each: 0}, is_charge=False) for each in farther)
        found = next((each for each in runs if each and each[-1].cost <= most), None)
    else:
        found = min(
            (paths[each] for each in farther),
            key=lambda path: (
                sum(len(s.provokes) for s in path),
                -gap(path[-1].square),
                path[-1].cost,
            ),
            default=None,
        )
    provokes = found and any(each.provokes for each in found)
    if step := None if how or (found and not provokes) else _step_back(movement, query):
        return Plan(step, STEP)
    if not found:
        raise Refusal("no-way-out", who=movement.mover.name) if most else too_far(movement, 1, 0)
    return Plan(found, how or "")


def _step_back(movement: Movement, query: "Mover") -> Path | None:
    """Return a 5-foot step that leaves every known foe's reach, if the mover is within any."""
    own, threatened = movement.mover.space, frozenset().union(*query.threats.values())
    around = (Square(own.x + x, own.y + y) for y in (-1, 0, 1) for x in (-1, 0, 1))
    safe = {each: 0 for each in around if threatened.isdisjoint(own.at(each).squares)}
    return None if own.square in safe else movement.step_to(replace(query, opens_doors=False), safe)


def options(table: Table, character: Character) -> list[MoveOption]:
    """Return the moves that the character could make now, each with whom it would provoke."""
    movement, found = Movement(table, character), []
    for option in _candidates(movement):
        try:
            plan = plan_move(movement, option.request, is_bound=True)
        except Refusal:
            continue
        feet = plan.path[-1].cost * FEET if plan.path else 0
        found.append(replace(option, feet=feet, provokes=_provoked_by(movement, plan)))
    return found


def _candidates(movement: Movement) -> Iterator[MoveOption]:
    mover = movement.mover
    if movement.creature.has("prone"):
        yield MoveOption(MoveRequest(mover.space.square.name), Term("move-stand-up"))
    for foe in _foes(movement)[:_NEAREST_OFFERED]:
        yield MoveOption(MoveRequest(foe.name), foe.name)
        if Pair(movement.board, mover, foe).flankers():
            yield MoveOption(MoveRequest(f"flank {foe.name}"), foe.name, flanks=True)
    if step := _step_back(movement, movement.query(within=1)):
        yield MoveOption(MoveRequest(step[-1].square.name), Term("move-step-back"))
    if not step or _may_withdraw(movement):  # or else `away` is that step
        label = Term("choice-withdraw" if _may_withdraw(movement) else "move-away")
        yield MoveOption(MoveRequest("away"), label)
    for ally in (c for c in movement.board.others(mover) if c.side is mover.side):
        yield MoveOption(MoveRequest(ally.name), ally.name)
    if not _foes(movement):
        yield from routes.directions(movement.board, mover, min(movement.speed, movement.left()))


def _provoked_by(movement: Movement, plan: Plan) -> tuple[str, ...]:
    """Return the foes whose reach a move leaves, other than those who have yet to act."""
    ids = [] if plan.manner == STEP else [each for step in plan.path for each in step.provokes]
    if movement.creature.has("prone"):  # standing up provokes too
        own, threats = movement.mover.space.squares, movement.query().threats
        ids += (foe for foe, squares in threats.items() if not squares.isdisjoint(own))
    foes = (movement.board.find(each) for each in dict.fromkeys(ids))
    return tuple(each.name for each in foes if each and each.seat and each.seat.has_acted)
