"""Defines `Movement`, which plans one creature's move in a fight and carries it out."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from bot.core.character_name import CharacterName
from bot.core.refusal import Refusal
from bot.features.characters import reporting
from bot.features.fights import effects, ongoing, turn_actions
from bot.features.maps import routes, state, walking
from bot.features.maps.board import Board, Creature
from bot.features.maps.parts import Pace
from bot.grid.squares import Square, distance, gap
from bot.grid.terrain import Door
from bot.modes.pathfinder import bodies
from bot.modes.pathfinder.combat.circumstances import note_height
from bot.modes.pathfinder.effects import affected, use_up
from bot.modes.pathfinder.on_map import lasting_areas, opportunities, turn_record
from bot.modes.pathfinder.on_map.turn_record import Action, TurnRecord
from bot.modes.pathfinder.powers import triggers
from bot.modes.pathfinder.rules import rolls
from bot.modes.pathfinder.rules.attacks import manoeuvre_defence
from bot.rules.events import Event
from bot.table import secrecy
from bot.table.state import Character
from bot.table.table import Table

if TYPE_CHECKING:
    from bot.grid.paths import Mover, Step

Path = Sequence["Step"]
STEP, CHARGE = "step", "charge"
_FULL_ROUND = (CHARGE, Pace.RUN, Pace.WITHDRAW)
_SURE_SPEED = 4  # in squares; hardly anyone is slower
_THROUGH_A_FOE, _EACH_FURTHER_FOE = 5, 2  # added to the DC of tumbling
_SIZES_TO_PASS = 3  # creatures this many sizes apart do not block each other


class SpeedAssumed(Event, tag="speed-assumed"):
    """Says that a move was measured by the usual speed, because the sheet gives none."""

    who: CharacterName


class Movement:
    """One creature's move, from where it stands now."""

    def __init__(self, table: Table, character: Character) -> None:
        self.table, self.board = table, Board(table, state.require_map(table))
        self.character = table.character(character.id)
        if (mover := self.board.find(character.id)) is None:
            raise Refusal("not-on-map", who=character.name)
        self.mover, self.floor = mover, self.board.floor_for(mover)
        self.creature = affected(table, self.character, in_own_turn=True)
        self.record = turn_record.record_of(table, character)
        self.speed = bodies.speed_of(self.creature)
        self.is_swarm = "swarm" in self.creature.sheet.traits
        # After `go`: something unforeseen stopped it, and nobody is at hand to choose again.
        self.must_go_on = False

    @property
    def stays_prone(self) -> bool:
        return self.creature.has("prone") and not turn_record.moves_left(self.record, self.creature)

    def has_a_spare_move(self, then_acts: bool = False) -> bool:
        """Return whether the turn holds a move besides standing up, and an action if asked."""
        kept = self.creature.has("prone") + (then_acts and self.record.action is None)
        return turn_record.moves_left(self.record, self.creature) > kept

    def cost(self, path: Path, then_opens: bool = False) -> int:
        """Return how much of the turn's movement a path takes, counting a move for each door."""
        after = self._after(path, then_opens)
        return after.moved - self.record.moved + (after.doors - self.record.doors) * self.speed

    def _after(self, path: Path, then_opens: bool, manner: str = "") -> TurnRecord:
        """Return the turn's record as it is after a path. A door ends the move that reaches it."""

        def opening(record: TurnRecord) -> TurnRecord:
            return replace(turn_record.with_move_ended(record, self.speed), doors=record.doors + 1)

        record, so_far = self.record, 0
        for step in path:
            record = opening(record) if step.doors else record
            if manner == STEP:
                record = replace(record, has_stepped=True)
            elif manner == Pace.CRAWL:
                record = replace(record, moved=record.moved + self.speed)
            else:
                moved = record.moved + (step.cost - so_far) * (2 if manner == Pace.TUMBLE else 1)
                record, so_far = replace(record, moved=moved, diagonals=step.diagonals), step.cost
        return opening(record) if then_opens else record

    def left(self, then_acts: bool = False) -> int:
        return turn_record.squares_left(self.record, self.creature, then_acts)

    def query(self, goal: Square | None = None, within: int = 0) -> "Mover":
        """Return the mover for the path finder, with the threats within that many squares."""
        table, own = self.table, bodies.size_rank(self.table, self.character)
        plain = routes.mover_on(self.board, self.mover, goal)
        if self.is_swarm:
            plain = replace(plain, blocked=frozenset(), occupied=frozenset())
        others = self.board.others(self.mover)
        under_effects = {each for effect in ongoing.all_effects(table) for each in effect.targets}
        passable = (
            each
            for each in others
            if not plain.blocked.isdisjoint(each.space.squares)
            and (
                abs(bodies.size_rank(table, each.character) - own) >= _SIZES_TO_PASS
                or own < _SIZES_TO_PASS
                or (
                    each.character.id in under_effects
                    and affected(table, each.character).is_helpless
                )
            )
        )
        return replace(
            plain,
            blocked=plain.blocked.difference(*(each.space.squares for each in passable)),
            threats=opportunities.threats(self.board, self.mover, within, self.record.provoked),
            diagonals=self.record.diagonals,
            ignores_ground="incorporeal" in self.creature.sheet.traits,
            difficult=lasting_areas.difficult_squares(self.board, self.mover),
        )

    def foes_on(self, path: Path) -> list[Creature]:
        """Return the foes that would bar the path to a mover who did not tumble."""
        barred = self.query().blocked.intersection(s for step in path for s in step.space.squares)
        return [
            c
            for c in self.board.others(self.mover)
            if not barred.isdisjoint(c.space.squares)
            and c.character.sheet.can_fight
            and c.side is not self.mover.side
        ]

    def step_to(self, query: "Mover", goals: Mapping[Square, int]) -> Path | None:
        """Return a 5-foot step to one of the goals, if the mover may take one once it stands."""
        from bot.grid.paths import best_path  # large, and needed only where there is a map

        if not (self.record.may_step and self.speed > 1) or self.stays_prone:
            return None
        return best_path(self.floor, replace(query, threats={}), goals, 1) or None

    def path_to(self, query: "Mover", goals: Mapping[Square, int], most: int | None) -> Path | None:
        from bot.grid.paths import best_path

        path = best_path(self.floor, query, goals, most) if goals else None
        if path and most is not None and self.cost(path) > most:
            return best_path(self.floor, replace(query, opens_doors=False), goals, most)
        return path

    def straight_to(
        self, query: "Mover", goals: Mapping[Square, int], is_charge: bool
    ) -> Path | None:
        """Return the shortest straight path to a goal. A charge must take a nearest goal."""
        from bot.grid.paths import straight_path

        start = self.mover.space
        far = {goal: distance(start.at(goal), start) for goal in goals}
        nearest = min(far.values(), default=0)
        for goal in sorted(
            goals, key=lambda each: (far[each], goals[each], _bend(start.square, each))
        ):
            is_near_enough = far[goal] == nearest or not is_charge
            if is_near_enough and (path := straight_path(self.floor, query, goal, is_charge)):
                return path
        return None

    def stand_up(self) -> "Movement":
        """Stand up if prone, which is a move that provokes, and return what movement is left."""
        table, own = self.table, self.character
        if self.stays_prone or not self.creature.has("prone"):
            return self
        opportunities.provoke(table, own)
        if table.character(own.id).sheet.can_fight:
            effects.end(table, lambda each: each.key == "prone", {own.id})
        turn_record.save(table, own, replace(self.record, has_stood_up=True))
        return Movement(table, own)

    def go(
        self,
        path: Path,
        manner: str = "",
        then_opens: tuple[Door, ...] = (),
        sought: Creature | None = None,
    ) -> bool:
        """Walk the path, with all that it provokes, and return whether the mover arrived."""
        table, own = self.table, self.character
        rules = _Passage(self, manner, path)
        walked = walking.walk(
            self.board,
            self.mover,
            path,
            manner,
            rules.before_step,
            then_opens,
            sought,
            self.is_swarm,
        )
        self.record = turn_record.record_of(table, own)
        record = self._after(walked.steps, walked.ends_at_door, manner)
        if rules.is_move_lost and self.speed:
            record = replace(record, moved=max(1, record.moved))
            record = turn_record.with_move_ended(record, self.speed)
        action = Action.FULL_MOVE if manner in _FULL_ROUND else record.action
        turn_record.save(table, own, replace(record, action=action, provoked=tuple(rules.provoked)))
        is_far = self.record.moved <= _SURE_SPEED < record.moved and manner != Pace.CRAWL
        if is_far and "speed" not in own.sheet.stats:
            with secrecy.gm_alone(table, is_secret=own.is_npc):
                table.emit(SpeedAssumed(own.name))
        if walked.steps and table.character(own.id).sheet.can_fight:
            board = Board(table, state.require_map(table))
            rules.areas.enter(board, board.of_token(self.mover.token.id))
            triggers.reach_with_auras(table, table.character(own.id))
        is_there = walked.stop is walking.Stop.SIGHTING and len(walked.steps) == len(path)
        has_arrived = walked.stop is None or is_there
        if not (has_arrived or table.caller.is_present):
            has_news = state.require_map(table) != self.board.map  # or it would try for ever
            self.must_go_on = has_news and can_move_on(table, own)
        elif not (has_arrived or sought) and _could_go_on(table, table.character(own.id)):
            table.emit(turn_actions.Interrupted(own.name))
        return has_arrived and can_move_on(table, own)


def _could_go_on(table: Table, character: Character) -> bool:
    """Tell whether a mover who was stopped has some turn left."""
    is_halted = ongoing.halting(table, ongoing.effects_on(table, character.id))
    if is_halted or not character.sheet.can_fight:
        return False
    movement = Movement(table, character)
    return movement.left() > 0 or turn_record.may_act(movement.record, movement.creature)


def walk_freely(
    table: Table, token_id: int, path: Path, then_opens: tuple[Door, ...], manner: str = ""
) -> None:
    """Walk a creature whose move is no part of a turn, with no limit but what it enters."""
    board = Board(table, state.require_map(table))
    mover = board.of_token(token_id)
    areas, own = lasting_areas.Crossing(board, mover), mover.character
    is_prone = any(each.key == "prone" for each in ongoing.effects_on(table, own.id))
    if is_prone and own.sheet.can_fight and not mover.seat:
        effects.end(table, lambda each: each.key == "prone", {own.id})

    def before_step(now: Board, where: Creature, _: "Step") -> bool:
        return not areas.enter(now, where) or can_move_on(table, mover.character)

    has_rules = board.map.areas and not mover.token.height
    walking.walk(board, mover, path, manner, before_step if has_rules else None, then_opens)
    board = Board(table, state.require_map(table))
    mover = board.of_token(token_id)
    if has_rules:
        areas.enter(board, mover)
    elif mover.token.height and mover.seat:
        note_height(table, mover)


def _bend(start: Square, goal: Square) -> int:
    return (start.x - goal.x) ** 2 + (start.y - goal.y) ** 2


def can_move_on(table: Table, character: Character, is_crawling: bool = False) -> bool:
    """Return whether a mover is still free, and on its feet unless it crawls."""
    running = ongoing.effects_on(table, character.id)
    stopping = bodies.HELD if is_crawling else (*bodies.HELD, "prone")
    is_stopped = any(each.key in stopping for each in running)
    is_able = table.character(character.id).sheet.can_fight and not ongoing.halting(table, running)
    return is_able and not is_stopped


class _Passage:
    """Applies the rules that hold along one move: attacks of opportunity, and lasting areas."""

    def __init__(self, movement: Movement, manner: str, path: Path) -> None:
        self._table, self._manner, self._start = movement.table, manner, movement.mover.space
        self._own = movement.character
        self.areas = lasting_areas.Crossing(movement.board, movement.mover)
        self._tumbled: list[int] = []  # the foes against whom it has rolled
        self._to_pass = movement.foes_on(path) if manner == Pace.TUMBLE else []
        self._struck = list(movement.record.provoked)  # the foes that have had their attack
        self.is_move_lost = False
        self.provoked = list(movement.record.provoked)

    def before_step(self, board: Board, mover: Creature, step: "Step") -> bool:
        if self.areas.enter(board, mover) and not self._can_move_on():
            return False
        if self._manner == STEP:
            return True
        if not self._gets_through(board, mover, step):
            return False
        is_safe = self._manner == Pace.WITHDRAW and mover.space == self._start
        for foe in opportunities.would_strike(board, mover):
            is_known = mover.knows_of(foe)
            if foe.character.id in self.provoked or (is_safe and is_known):
                continue
            self.provoked.append(foe.character.id)
            if not (self._manner == Pace.TUMBLE and is_known and self._tumbles_past(foe.character)):
                self._struck.append(foe.character.id)
                opportunities.strike(
                    self._table, foe, mover, True, is_charging=self._manner == CHARGE
                )
                if not (is_known and self._can_move_on()):
                    return False
        return True

    def _can_move_on(self) -> bool:
        return can_move_on(self._table, self._own, self._manner == Pace.CRAWL)

    def _gets_through(self, board: Board, mover: Creature, step: "Step") -> bool:
        """Roll to tumble through each foe in the next square. A failure provokes, and stops it."""
        for foe in [each for each in self._to_pass if gap(each.space, step.space) == (0, 0)]:
            self._to_pass.remove(foe)
            has_struck = foe.character.id in self._struck
            self.provoked += {foe.character.id}.difference(self.provoked)
            if not self._tumbles_past(foe.character, _THROUGH_A_FOE):
                self.is_move_lost = True
                ready = [c.token.id for c in opportunities.would_strike(board, mover)]
                if foe.token.id in ready and not has_struck:
                    opportunities.strike(self._table, foe, mover, True)
                return False
        return True

    def _tumbles_past(self, foe: Character, harder: int = 0) -> bool:
        table, theirs = self._table, affected(self._table, foe)
        own = affected(table, table.character(self._own.id), in_own_turn=True)
        defence = manoeuvre_defence(theirs.sheet, False, theirs.manoeuvre_defence())
        dc = defence.total + harder + _EACH_FURTHER_FOE * len({*self._tumbled} - {foe.id})
        self._tumbled.append(foe.id)
        roll = partial(rolls.check, own.sheet, "acrobatics", dc, extra=own.check("acrobatics"))
        check = rolls.with_edge(own.edge, roll, table.dice)
        reporting.emit_test(table, self._own, own.sheet.label("acrobatics"), check, foe.is_npc)
        use_up(table, self._own, check)
        return bool(check.success)
