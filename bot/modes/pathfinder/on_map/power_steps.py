"""Adds the map's steps to the use of a power: its range, a move to touch, and what it provokes."""

from collections.abc import Sequence
from dataclasses import replace

from bot.core.character_name import CharacterName
from bot.core.refusal import Refusal
from bot.features.fights import concealment
from bot.features.maps.board import Board
from bot.modes.pathfinder import bodies
from bot.modes.pathfinder.combat.circumstances import Pair, note_height
from bot.modes.pathfinder.combat.extras import MOVE, RANGE
from bot.modes.pathfinder.on_map import (
    approaching,
    lasting_areas,
    moving,
    opportunities,
    turn_record,
)
from bot.modes.pathfinder.on_map.aiming import Aimed, CannotBePlaced
from bot.modes.pathfinder.on_map.approaching import Approach
from bot.modes.pathfinder.on_map.movement import Movement
from bot.modes.pathfinder.on_map.opportunities import OPPORTUNITY
from bot.modes.pathfinder.powers import splashes
from bot.modes.pathfinder.powers.casting import DEFENSIVELY
from bot.modes.pathfinder.powers.power_use import PowerUse
from bot.modes.pathfinder.rules.distances import spell_range, thrown_increment
from bot.modes.pathfinder.rules.powers import Aim, Rule
from bot.modes.pathfinder.sheets.repertoire import own_power
from bot.modes.pathfinder.taught import library_of
from bot.rules.events import Event
from bot.sheets.scanning import mentions
from bot.table import initiative, secrecy
from bot.table.enforcement import applies_to_caller
from bot.table.state import Character

OPENLY = "openly"
_QUICK = ("swift", "free", "immediate", "move")
_THROWN_INCREMENTS = 5


class AreaPlaced(Event, tag="area-placed"):
    square: str


class AreaHoldsOthers(Event, tag="area-holds-others"):
    """Tells the GM of the NPCs in an area that are in no fight, and so have no sheet to hurt."""

    names: tuple[CharacterName, ...]


class TargetsLeftOut(Event, tag="targets-left-out"):
    """A planned power goes without those of its targets that are out of sight or of range."""

    count: int


def _is_by_touch(use: PowerUse) -> bool:
    is_melee = use.power.attack in ("melee-touch", "melee-attack")
    return use.power.range == "touch" or (is_melee and not use.power.strikes_from_afar)


def _is_quick(use: PowerUse) -> bool:
    return use.power.action in _QUICK or any(each.key == "quicken-spell" for each in use.added)


def _pairs(use: PowerUse, targets: Sequence[Character]) -> list[Pair]:
    if MOVE in use.options.extras.ruled_out:
        return []
    return list(filter(None, (Pair.of(use.table, use.user, each) for each in targets)))


def needs_a_move(use: PowerUse, targets: Sequence[Character], is_planned: bool) -> bool:
    """Return whether a use must wait for a move, of its own or one that is held."""
    pairs = _direct_pairs(use, targets)
    wanted = _approach(use, pairs, is_planned)
    is_far = wanted and not (
        pairs[0].actor.knows_of(pairs[0].target) and approaching.is_in_reach(pairs[0], wanted.reach)
    )
    return is_far or moving.has_held_move(use.table, use.user)


def _direct_pairs(use: PowerUse, targets: Sequence[Character]) -> list[Pair]:
    """Return the targets that must be in range. Whoever names an area's has overruled the map."""
    direct = targets[: 1 if use.follows(Rule.SPLASH) else None]
    return [] if use.power.area else _pairs(use, direct)


def _approach(use: PowerUse, pairs: Sequence[Pair], is_planned: bool) -> Approach | None:
    """Return the move that a use may begin with: to touch or, if planned, to get in range."""
    if pairs and _is_by_touch(use):
        return Approach(bodies.reach_of(use.table, use.user), may_fall_short=is_planned)
    is_free = not use.takes_a_round and RANGE not in use.options.extras.ruled_out
    return Approach.to_shoot(_range_of(use)) if is_planned and is_free and len(pairs) == 1 else None


def allies_in_range(use: PowerUse, targets: Sequence[Character]) -> Sequence[Character]:
    """Return the targets of a power for a whole side, without those whom it cannot reach."""
    if use.power.target is not Aim.ALLIES or RANGE in use.options.extras.ruled_out:
        return targets
    if use.power.area or _is_by_touch(use):
        return targets
    reach = Approach.to_shoot(_range_of(use)).reach
    far = {
        e.target.character.id for e in _pairs(use, targets) if not approaching.is_in_reach(e, reach)
    }
    return [each for each in targets if each.id not in far] or targets


def within_reach(use: PowerUse, targets: Sequence[Character]) -> Sequence[Character]:
    """Return a planned power's targets without those out of sight or of range, and say how many.

    If that is all of them, the first is kept, and its user will make for that one.
    """
    pairs = {each.target.character.id: each for each in _direct_pairs(use, targets)}
    if len(pairs) < 2 or moving.has_held_move(use.table, use.user):
        return targets
    far = {key for key, pair in pairs.items() if not _can_be_targeted(use, pair)}
    if far >= {each.id for each in targets}:
        far.remove(targets[0].id)
    if far:
        use.table.emit(TargetsLeftOut(len(far)))
    return [each for each in targets if each.id not in far]


def _can_be_targeted(use: PowerUse, pair: Pair) -> bool:
    try:
        approaching.require_sight(pair)
        if not (_is_by_touch(use) or RANGE in use.options.extras.ruled_out):
            approaching.require_in_range(pair, _range_of(use))
    except Refusal:
        return False
    return True


def prepare(
    use: PowerUse,
    targets: Sequence[Character],
    aimed: Aimed | None,
    reaction: bool,
    is_planned: bool,
) -> PowerUse | None:
    """Check the range and move to touch, and return the use, or None if its user fell short."""
    table, user, board = use.table, use.user, Board.here(use.table)
    own = board.find(user.id) if board else None
    if not (board and board.fight and own and own.seat):
        return use
    pairs = _direct_pairs(use, targets)
    takes_the_turn = _takes_the_turn(use, reaction)
    may_seek = is_planned and takes_the_turn and _approach(use, pairs, is_planned)
    if may_seek and not own.knows_of(pairs[0].target):
        if approaching.seek(pairs[0]) is None:
            return None
        pairs = _direct_pairs(use, targets)
    for pair in pairs:
        approaching.require_sight(pair)
    if takes_the_turn and (wanted := _approach(use, pairs, is_planned)):
        is_far = not (wanted.is_shot or approaching.is_in_reach(pairs[0], wanted.reach))
        if is_far and not opportunities.is_threatened(table, user):
            use = _unprovoking(use)  # it is cast in safety, and then carried to its target
        action = approaching.approach(pairs[0], wanted)
    else:
        for pair in [] if RANGE in use.options.extras.ruled_out else pairs:
            approaching.require_in_range(pair, _range_of(use))
        action = _action_in_place(use) if takes_the_turn else None
    if takes_the_turn and action is None:
        return None
    if action:
        turn_record.note_action(table, user, action)
    return _defensively_if_threatened(replace(use, covered=aimed.covered if aimed else frozenset()))


def _action_in_place(use: PowerUse) -> turn_record.Action | None:
    """Return the action that a use takes, or refuse it if the turn's movement leaves too little."""
    movement = Movement(use.table, use.user)
    if use.takes_a_round and movement.record.has_used_a_move and applies_to_caller(use.table):
        raise Refusal("move-needs-whole-turn", who=use.user.name)
    return approaching.action_left(movement, use.takes_a_round, False)


def _takes_the_turn(use: PowerUse, reaction: bool) -> bool:
    fight = use.table.fight
    is_up = (
        fight and fight.order.find(use.user.id) and initiative.may_act(use.table, fight, use.user)
    )
    return bool(is_up or use.is_held) and not (reaction or _is_quick(use))


def may_move_to_aim(use: PowerUse, reaction: bool) -> bool:
    return _takes_the_turn(use, reaction) and not use.takes_a_round


def move_to_aim(refused: CannotBePlaced) -> bool:
    """Move to where an area can be placed, or as near as may be, and return whether it arrived."""
    pair, is_seen = refused.pair, refused.pair.actor.knows_of(refused.pair.target)
    found = pair if is_seen else approaching.seek(pair)
    return bool(found and approaching.approach(found, Approach.to_shoot(refused.reach)))


def _unprovoking(use: PowerUse) -> PowerUse:
    added = replace(use.options.extras, ruled_out=use.options.extras.ruled_out | {OPPORTUNITY})
    return replace(use, options=replace(use.options, extras=added))


def _may_provoke(use: PowerUse) -> bool:
    return OPPORTUNITY not in use.options.extras.ruled_out


def _range_of(use: PowerUse) -> int | None:
    if _is_by_touch(use):
        return max(1, bodies.reach_of(use.table, use.user).far)
    if use.is_thrown:
        return thrown_increment(use.power.range, use.level) * _THROWN_INCREMENTS
    return spell_range(use.power.range, use.level) or None


def _provokes_by_casting(use: PowerUse) -> bool:
    is_a_wand = mentions(use.item, ["wand"], "word")
    is_exempt = _is_quick(use) or use.is_repeat or is_a_wand
    return use.own.is_spell and _may_provoke(use) and not is_exempt


def _defensively_if_threatened(use: PowerUse) -> PowerUse:
    is_told = not {DEFENSIVELY, OPENLY}.isdisjoint(each.key for each in use.added)
    defensively = library_of(use.table).by_key(DEFENSIVELY)
    is_an_item = use.own.is_extract or mentions(use.item, ["vessel"], "word")
    if is_told or is_an_item or not (defensively and _provokes_by_casting(use)):
        return use
    is_threatened = opportunities.is_threatened(use.table, use.user)
    return replace(use, added=(*use.added, own_power(defensively))) if is_threatened else use


def provoke(use: PowerUse) -> PowerUse:
    """Roll the attacks of opportunity for casting openly, and return the use with their damage."""
    is_guarded = any(each.key == DEFENSIVELY for each in use.added) and not use.own.is_extract
    if _provokes_by_casting(use) and not is_guarded:
        return replace(use, damage_taken=opportunities.provoke(use.table, use.user))
    return use


def provoke_by_aiming(use: PowerUse) -> bool:
    """Roll the attacks of opportunity for a ranged attack, and return whether its maker stands."""
    if _may_provoke(use) and (use.power.attack.startswith("ranged") or use.own.key == "first-aid"):
        opportunities.provoke(use.table, use.user)
    return use.table.character(use.user.id).sheet.can_fight


def with_those_splashed(use: PowerUse, targets: Sequence[Character]) -> Sequence[Character]:
    """Return a splash weapon's lone target, followed by those who stand beside it."""
    pairs = _pairs(use, targets) if use.follows(Rule.SPLASH) and len(targets) == 1 else []
    if not pairs:
        return targets
    target = pairs[0].target
    splashed = splashes.around(use, pairs[0], target.space)
    return [*targets, *(each for each in splashed if each.id != target.character.id)]


def after_an_area(use: PowerUse, aimed: Aimed) -> None:
    """Leave a lasting area on the map, and tell the GM alone of those caught out of sight."""
    table = use.table
    lasting_areas.leave(use, aimed.squares)
    others = [each for each in aimed.inside if not (each.seat or each.is_party)]
    for is_seen in (True, False) if use.does_something else ():
        with secrecy.gm_alone(table, is_secret=not is_seen):
            if names := tuple(each.name for each in others if each.is_seen == is_seen):
                table.emit(AreaHoldsOthers(names))
    for each in aimed.aloft if use.does_something else ():
        note_height(table, each)
    hidden = {each.character.id for each in aimed.inside if each.seat and not each.is_seen}
    concealment.conceal_these(use.table, hidden)
