"""Carries out `/move`. Unless a fight's rules apply, only walls limit a move."""

from collections.abc import Sequence

from bot.core.refusal import Refusal
from bot.core.wording import Term, Wording
from bot.features.fights import turn_actions, turns
from bot.features.fights.queueing import Plan
from bot.features.maps import placing, routes, state, walking
from bot.features.maps.board import Board, Creature
from bot.features.maps.parts import MapRules, MoveOption, MoveRequest, Walk
from bot.locales.vocabulary import is_word
from bot.rules.turns.order import Side
from bot.table import deputies, initiative, roster
from bot.table.hooks import Hook
from bot.table.requests import wrong_option
from bot.table.state import Character
from bot.table.table import Table

# Runs before a move that only walls limit. A handler that returns False keeps the mover in place.
SETTING_OFF = Hook[[Character], bool]()
_EXPLORING = 12  # how many squares one tap goes, where no rule limits a move


class PlannedMove(Plan, tag="planned-move"):
    request: MoveRequest

    @property
    def label(self) -> Wording:
        return Term("a-move")

    def play(self, table: Table, actor: Character, targets: Sequence[Character]) -> None:
        board = Board(table, state.require_map(table))
        move_creature(board, _on_map(board, actor), self.request)


def move(table: Table, request: MoveRequest, name: str | None, done: bool) -> None:
    """Move the creatures named, or else the caller's own, and end their turns if `done`."""
    if request.how and not table.mode.find(MapRules):
        raise wrong_option("how", table.settings.mode)
    movers = _movers(Board(table, state.require_map(table)), name)
    for each in movers:
        board = Board(table, state.require_map(table))
        move_creature(board, board.of_token(each.token.id), request)
    fighting = [each.character for each in movers if each.seat]
    if fighting or done:
        turn_actions.end_or_continue_turn(table, fighting or [movers[0].character], done)
    deputies.announce_acting(table, fighting)


def move_creature(board: Board, mover: Creature, request: MoveRequest) -> None:
    table, rules = board.table, board.table.mode.find(MapRules)
    if not (mover.character.sheet.can_fight or table.is_gm):
        raise Refusal("cannot-fight", who=mover.name)
    if rules and mover.seat and not mover.token.height:
        rules.move_in_fight(table, mover.character, request)
    else:
        _move_freely(board, mover, request, rules.walk_freely if rules else None)


def _move_freely(board: Board, mover: Creature, request: MoveRequest, walk: Walk | None) -> None:
    from bot.grid.paths import best_path  # large, and needed only where there is a map

    goal = routes.destination(board, mover, request.to)
    query = routes.mover_on(board, mover, goal.square)
    doors = routes.beside_doors(board, mover) if goal.is_door else {}
    if goal.square:
        routes.require_open(board, mover, query, goal.square)
        goals = {goal.square: 0}
    elif goal.creature:
        goals = routes.beside(board, mover, goal.creature)
    elif goal.is_door:
        goals = dict.fromkeys(doors, 0)
    else:
        raise Refusal("away-needs-a-fight")
    path = best_path(board.floor_for(mover), query, goals) if goals else None
    if path is None:
        raise Refusal("no-door" if goal.is_door else "no-way", who=mover.name)
    end = path[-1].square if path else mover.space.square
    if not (path or goal.is_door):
        raise Refusal("already-on-square", who=mover.name, square=end.name)
    if path and not all(SETTING_OFF.run(board.table, mover.character)):
        return
    then_opens = (doors[end],) if goal.is_door else ()
    if walk:
        walk(board.table, mover.token.id, path, then_opens)
    else:
        walking.walk(board, mover, path, then_opens=then_opens)


def options(table: Table, character: Character) -> Sequence[MoveOption]:
    """Return the moves that the panel offers a character, which are none if it is on no map."""
    board, rules = Board.here(table), table.mode.find(MapRules)
    if not (board and (mover := board.find(character.id))):
        return ()
    door = [MoveOption(MoveRequest("door"), Term("move-to-door"))]
    door = door if routes.beside_doors(board, mover) else []
    if rules and mover.seat and not mover.token.height:
        return (*rules.options_in_fight(table, character), *door)
    others = (MoveOption(MoveRequest(each.name), each.name) for each in board.others(mover))
    return (*door, *routes.directions(board, mover, _EXPLORING), *others)


def _movers(board: Board, name: str | None) -> list[Creature]:
    table = board.table
    if name is None:
        turn_actions.resume_delayed_turn(table)
        is_up = table.fight and initiative.up_for_caller(table)
        own = turns.one_whose_turn(table, None) if is_up else deputies.acting(table, None)
        return [_on_map(board, own)]
    known = placing.names([c for c in board.creatures if c.is_seen or table.is_gm], table.is_gm)
    found: list[Creature] = []
    for item in roster.split_names(table, name):
        side = next((each for each in Side if is_word(item, each)), None)
        up = initiative.up(table, table.fight, side) if table.fight and side else []
        up = [each for each in up if each in roster.known_combatants(table)]
        if up:
            found += filter(None, (board.find(each.id) for each in up))
        elif side:
            on_side = (each.thing for each in known.entries if each.thing.side is side)
            found += (each for each in on_side if each.character.sheet.can_fight)
        else:
            found.append(known.pick(item) if known.matching(item) else _named(board, item))
    if not found:
        raise Refusal("nobody-named")
    for each in found:
        deputies.require_control(table, each.character)
    return found


def _named(board: Board, name: str) -> Creature:
    return _on_map(board, deputies.acting(board.table, name))


def _on_map(board: Board, character: Character) -> Creature:
    if found := board.find(character.id):
        return found
    raise Refusal("not-on-map", who=character.name)
