"""Records what each combatant on a map has done this round, and so how far it may still move."""

import math
from collections.abc import Mapping
from dataclasses import field, replace
from enum import StrEnum, auto

from bot.core.value import Value
from bot.modes.pathfinder import bodies
from bot.modes.pathfinder.rules.affected import Affected
from bot.rules.turns.order import SURPRISE_ROUND
from bot.table.documents import Document
from bot.table.state import Character, Fight
from bot.table.table import Table

_ATTACK_ON_THE_MOVE = ("spring-attack", "flyby-attack")
_ONE_ACTION = ("staggered", "disabled", "nauseated", "slow")


class Action(StrEnum):
    STANDARD = auto()
    FULL_ATTACK = auto()  # or any full-round action that leaves a step
    FULL_MOVE = auto()  # a charge, a run or a withdrawal


class TurnRecord(Value):
    """What a combatant has done since its turn last came."""

    round: int
    moved: int = 0  # in squares
    diagonals: int = 0
    has_stepped: bool = False
    action: Action | None = None
    is_move_over: bool = False  # it moved, and then acted
    provoked: tuple[int, ...] = ()  # the foes that its movement has provoked
    opportunities: int = 0  # the attacks of opportunity that it has made
    has_stood_up: bool = False
    doors: int = 0  # the times that it has opened one

    @property
    def moves_in_place(self) -> int:
        """Return the moves that it has spent on other things than walking, which allow a step."""
        return self.has_stood_up + self.doors

    @property
    def has_used_a_move(self) -> bool:
        return bool(self.moved or self.moves_in_place)

    @property
    def may_step(self) -> bool:
        return not (self.moved or self.has_stepped or self.action is Action.FULL_MOVE)

    @property
    def is_fresh(self) -> bool:
        return self.may_step and self.action is None and not self.moves_in_place


class TurnRecords(Document, tag="map-turns"):
    fight: int
    records: Mapping[int, TurnRecord] = field(default_factory=dict)

    @property
    def key(self) -> int:
        return self.fight


def record_of(table: Table, character: Character) -> TurnRecord:
    fight = table.fight
    seat = fight.order.find(character.id) if fight else None
    if fight is None or seat is None:
        return TurnRecord(1)
    now = seat.round if seat.early else fight.reached.get(seat.id, SURPRISE_ROUND - 1)
    kept = (table.documents.get(TurnRecords, fight.id) or TurnRecords(fight.id)).records
    return kept[seat.id] if seat.id in kept and kept[seat.id].round == now else TurnRecord(now)


def save(table: Table, character: Character, record: TurnRecord) -> None:
    if fight := table.fight:
        kept = table.documents.get(TurnRecords, fight.id) or TurnRecords(fight.id)
        table.documents.put(replace(kept, records={**kept.records, character.id: record}))


def note_action(table: Table, character: Character, action: Action) -> None:
    record = record_of(table, character)
    is_greater = record.action in (None, Action.STANDARD)
    action = action if is_greater else record.action or action
    moves_on = record.moved and any(
        bodies.has_power(table, character, k) for k in _ATTACK_ON_THE_MOVE
    )
    save(
        table,
        character,
        replace(record, action=action, is_move_over=bool(record.moved and not moves_on)),
    )


def has_one_action(record: TurnRecord, creature: Affected) -> bool:
    """Return whether the turn holds a move or an action, but not both."""
    is_hampered = any(
        creature.has(key) or key in creature.sheet.conditions() for key in _ONE_ACTION
    )
    return record.round == SURPRISE_ROUND or is_hampered


def squares_left(record: TurnRecord, creature: Affected, then_acts: bool = False) -> int:
    """Return how far a creature may still move, leaving it an action if `then_acts`."""
    if record.has_stepped or record.is_move_over or record.action not in (None, Action.STANDARD):
        return 0
    moves = 2 - has_one_action(record, creature) - (then_acts or record.action is not None)
    return max(0, (moves - record.moves_in_place) * bodies.speed_of(creature) - record.moved)


def moves_left(record: TurnRecord, creature: Affected) -> int:
    """Return how many whole moves the turn still holds."""
    if record.action not in (None, Action.STANDARD):
        return 0
    moves = 2 - has_one_action(record, creature) - (record.action is not None)
    walked = math.ceil(record.moved / max(1, bodies.speed_of(creature)))
    return max(0, moves - record.moves_in_place - walked)


def with_move_ended(record: TurnRecord, speed: int) -> TurnRecord:
    """Return the record without what was left of the move under way."""
    return replace(record, moved=math.ceil(record.moved / max(1, speed)) * speed)


def may_act(record: TurnRecord, creature: Affected) -> bool:
    """Return whether the movement so far leaves a standard action."""
    speed = bodies.speed_of(creature)
    allowed, is_held = (
        (1 - has_one_action(record, creature) - record.moves_in_place) * speed,
        not speed,
    )
    return record.action is not Action.FULL_MOVE and (record.moved <= allowed or is_held)


def forget_ended_fights(table: Table) -> None:
    for channel in table.documents.gone(Fight):
        ended = table.as_loaded().documents.get(Fight, channel)
        if ended and (kept := table.documents.get(TurnRecords, ended.id)):
            table.documents.remove(kept)
