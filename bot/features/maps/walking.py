"""Moves a token along a path, square by square, and stops it where something is in the way."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from enum import StrEnum, auto
from typing import TYPE_CHECKING

from bot.core.character_name import CharacterName
from bot.core.value import Value
from bot.features.characters import reporting
from bot.features.maps import fog, memory, surprises
from bot.features.maps.board import Board, Creature
from bot.grid.squares import FEET, Space, Square, SquareSet
from bot.grid.terrain import Door
from bot.rules.events import Event
from bot.table import secrecy

if TYPE_CHECKING:
    from bot.grid.paths import Step


class Stop(StrEnum):
    """Why a move ended before its goal."""

    SIGHTING = auto()
    LOCKED = auto()
    BLOCKED = auto()  # by a creature that the mover did not know of
    CHANGED = auto()  # the terrain or a door is not as the party last saw it
    HINDERED = auto()  # by the game's rules, as when a blow fells the mover


class TokenMoved(Event, tag="token-moved"):
    """A creature moved. What the players did not see of it is None in their copy."""

    who: CharacterName
    square: str | None
    feet: int | None
    manner: str = ""  # such as `step` or `charge`
    doors: int = 0  # that it opened
    stop: Stop | None = None


class Walked(Value):
    """The steps that a mover took, and why it stopped if it did not take them all."""

    steps: tuple["Step", ...]
    stop: Stop | None
    ends_at_door: bool = False  # it opened one after the last of its steps


# Runs the game's rules before a step, given the mover where it stands. False stops the move.
BeforeStep = Callable[[Board, Creature, "Step"], bool]


def walk(
    board: Board,
    mover: Creature,
    path: Sequence["Step"],
    manner: str = "",
    before_step: BeforeStep | None = None,
    then_opens: tuple[Door, ...] = (),
    sought: Creature | None = None,
    shares_squares: bool = False,
) -> Walked:
    """Move a creature along the path for as far as it can go, and post the move.

    The sight of the one who is `sought` stops it, as that of a new enemy does. Only a mover
    that `shares_squares` may end on another creature.
    """
    table, first_event = board.table, len(board.table.events)
    walker, real = (
        _Walker(board, mover, sought, shares_squares),
        surprises.real_move(board, mover, path, then_opens),
    )
    for step in real.path:
        if not (walker.open(step.doors) and walker.take(step, before_step)):
            break
    else:
        walker.open(real.then_opens)
        if real.changed:
            walker.stop_at_change(real.changed)
    walked, moved = walker.finish(), walker.event(manner)
    later = table.events[first_event:]
    del table.events[first_event:]  # the move heads what happened on the way
    walker.emit(moved)
    table.events += later
    return walked


class _Walker:
    """Holds a move that is under way."""

    def __init__(
        self, board: Board, mover: Creature, sought: Creature | None, shares_squares: bool
    ) -> None:
        self.table, self.map, self.mover = board.table, board.map, mover
        self._others = [each for each in board.creatures if each.token.id != mover.token.id]
        self._unmet = [c for c in self._others if fog.is_new(c) and not c.is_concealed]
        self._unmet += [sought] if sought else []
        self._taken: Mapping[Square, Creature] = {
            square: each
            for each in self._others
            if each.character.sheet.can_fight and not each.token.height
            for square in each.space.squares
        }
        self._stops_anywhere = shares_squares or mover.token.height > 0
        self._steps: list[Step] = []
        self._stop: Stop | None = None
        self._doors = 0
        self._board, self._board_made_at = board, (len(board.table.events), 0)
        self._revealed: list[int] = []  # tokens

    def open(self, doors: tuple[Door, ...]) -> bool:
        """Open the doors from where the mover stands, and return whether it goes on."""
        if locked := tuple(each for each in doors if each in self.map.locked_doors):
            found = (*self.map.doors_found_locked, *locked * self.mover.is_party)
            self.map = replace(self.map, doors_found_locked=tuple(dict.fromkeys(found)))
            self._stop = Stop.LOCKED
        elif closed := tuple(each for each in doors if each not in self.map.open_doors):
            self.map = replace(self.map, open_doors=(*self.map.open_doors, *closed))
            self._doors += len(closed)
            if not self.mover.is_party:  # the party may now see through the doorway
                self.map = fog.with_sight(Board(self.table, self.map))
            self._look()
        return self._stop is None

    def take(self, step: "Step", before_step: BeforeStep | None) -> bool:
        """Take one step if nothing prevents it, and return whether the mover goes on."""
        there = (self._taken.get(each) for each in step.space.squares)
        if unknown := [c.token.id for c in there if c and not self.mover.knows_of(c)]:
            self._revealed, self._stop = unknown, Stop.BLOCKED
            return False
        if before_step:
            self.table.documents.put(self.map)
            # The others stay as they were until something happens or a door opens.
            if self._board_made_at != (now := (len(self.table.events), self._doors)):
                self._board, self._board_made_at = Board(self.table, self.map), now
            may_go_on = before_step(self._board, self._where_it_stands(), step)
            self.map = self.table.documents.need(type(self.map), self.map.id)
            if not may_go_on:
                self._stop = Stop.HINDERED
                return False
        self._steps.append(step)
        self._put_token()
        self._look()
        return self._stop is None

    def stop_at_change(self, squares: SquareSet) -> None:
        self.map = memory.learn(self.map, Board(self.table, self.map).floor, squares)
        self._stop = Stop.CHANGED

    @property
    def _space(self) -> Space:
        return self._steps[-1].space if self._steps else self.mover.space

    def _where_it_stands(self) -> Creature:
        mover, space = self.mover, self._space
        is_lit = any(map(self.map.in_sight.on(self.map).has, space.squares))
        is_seen = mover.is_party or (is_lit and not mover.is_concealed)
        return replace(mover, space=space, is_seen=is_seen)

    def _put_token(self) -> None:
        token = next(each for each in self.map.tokens if each.id == self.mover.token.id)
        x, y, size = self._space
        self.map = self.map.with_token(replace(token, x=x, y=y, is_squeezed=size < self.mover.size))

    def _look(self) -> None:
        """Add what a party member sees from here to what is known, and stop at a new enemy."""
        if not self.mover.is_party:
            return
        floor = Board(self.table, self.map).floor
        lit = floor.in_sight(self._space)
        in_sight = lit.without(self.map.hidden.on(self.map))
        self.map = memory.learn(self.map, floor, in_sight)
        if met := [c.token.id for c in self._unmet if any(map(in_sight.has, c.space.squares))]:
            self._revealed, self._stop = met, Stop.SIGHTING

    def finish(self) -> Walked:
        """Store the map with the mover on the last square where it may stop."""
        while self._steps and not self._may_stop(self._steps[-1]):
            self._steps.pop()
        self._put_token()
        board = Board(self.table, fog.with_sight(Board(self.table, self.map)))
        spaces = [self.mover.space, *(each.space for each in self._steps)]
        in_sight, now = board.map.in_sight.on(board.map), board.of_token(self.mover.token.id)
        self._seen = [
            (each.x, each.y)
            for each in spaces
            if now.is_party or (not now.is_concealed and any(map(in_sight.has, each.squares)))
        ]
        self._is_all_seen, self._ends_seen = len(self._seen) == len(spaces), now.is_seen
        if self._seen:
            token = now.token if now.is_party else replace(now.token, last_seen=self._seen[-1])
            battle_map = replace(board.map.with_token(token), last_move=tuple(self._seen))
            board = Board(self.table, battle_map)
        self.table.documents.put(board.map)
        shown = {*self._revealed, *[now.token.id] * bool(self._seen)}
        news = [
            each
            for each in board.creatures
            if (fog.is_new(each) and (each.is_seen or each.token.id in shown))
            or (each.is_concealed and each.token.id in self._revealed)
        ]
        self._name = fog.note_sightings(board, news).of_token(now.token.id).name
        on_the_way = {door for step in self._steps for door in step.doors}
        return Walked(tuple(self._steps), self._stop, self._doors > len(on_the_way))

    def _may_stop(self, step: "Step") -> bool:
        return self._taken.keys().isdisjoint(step.space.squares) or self._stops_anywhere

    def event(self, manner: str) -> TokenMoved:
        feet = self._steps[-1].cost * FEET if self._steps else 0
        square = self._space.square.name
        return TokenMoved(self._name, square, feet, manner, self._doors, self._stop)

    def emit(self, moved: TokenMoved) -> None:
        """Post the move, leaving out of the players' copy whatever they did not see."""
        if self._is_all_seen:
            self.table.emit(moved)
            return
        with secrecy.gm_alone(self.table, is_secret=not self._seen):
            seen = TokenMoved(moved.who, moved.square if self._ends_seen else None, None)
            reporting.emit_veiled(self.table, moved, seen)
