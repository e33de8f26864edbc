"""Keeps the areas that stay on a map, such as a web, and applies them to whoever enters."""

from dataclasses import replace
from functools import partial

from bot.core.character_name import CharacterName
from bot.core.wording import Wording
from bot.features.fights import effects, ongoing
from bot.features.fights.effects import ON_THE_MAP
from bot.features.maps import state
from bot.features.maps.board import Board, Creature
from bot.features.maps.state import Area, Squares
from bot.grid.squares import Square, SquareSet
from bot.modes.pathfinder.powers import lasting_effects, triggers
from bot.modes.pathfinder.powers.power_use import PowerUse, plain_use
from bot.modes.pathfinder.rules.lasting import follows, source_of
from bot.modes.pathfinder.rules.powers import Rule
from bot.modes.pathfinder.sheets.repertoire import own_power
from bot.modes.pathfinder.taught import library_of
from bot.rules.events import Event
from bot.rules.turns.effects import Effect
from bot.table import secrecy
from bot.table.state import Character
from bot.table.table import Table

WHOLLY_APPLIED = ("fog-cloud", "obscuring-mist")  # on a map, nothing of these is left to the table
_MOST_AREAS = 30


class AreaEntered(Event, tag="area-entered"):
    """An NPC that is in no fight entered a lasting area, which the GM must apply."""

    who: CharacterName
    what: Wording


def leave(use: PowerUse, squares: frozenset[Square]) -> None:
    """Put a power's area on the map, for as long as an effect on its user lasts."""
    table, power, battle_map = use.table, use.power, state.here(use.table)
    if battle_map is None or power.area_lasts is None:
        return
    running = _effect_of(table, use.user.id, use.own.key)
    if running is None or running.variant == ON_THE_MAP:  # else the power keeps its own time
        effect = lasting_effects.own_effect(use, [use.user], ())
        # The effect only keeps the time, so its user's immunities must not stop it.
        source = replace(source_of(effect), dc=use.dc or 0, rules=(), descriptors=())
        duration = lasting_effects.duration_of(use, power.area_lasts)
        lasting_effects.begin(use, replace(effect, variant=ON_THE_MAP, details=source), duration)
    covered = Squares.of(SquareSet.of(battle_map.width, squares))
    hinders, obscures = use.follows(Rule.DIFFICULT), use.follows(Rule.OBSCURES)
    area = Area(use.own.key, use.name, use.user.id, covered, hinders, obscures)
    areas = tuple(dict.fromkeys((*battle_map.areas, area)))[-_MOST_AREAS:]
    table.documents.put(replace(state.require_map(table), areas=areas))


def _effect_of(table: Table, caster: int, key: str) -> Effect | None:
    return next((each for each in ongoing.effects_on(table, caster) if each.key == key), None)


def remove_ended(table: Table) -> None:
    """Take off the maps each area whose effect has ended, and free those whom it held."""
    for battle_map in state.open_maps(table):
        kept = tuple(each for each in battle_map.areas if _effect_of(table, each.caster, each.key))
        if kept != battle_map.areas:
            table.documents.put(replace(battle_map, areas=kept))
            for area in (each for each in battle_map.areas if each not in kept):
                ids = {each.character for each in battle_map.tokens}
                effects.end(table, partial(_is_held_by, area), ids)


def _is_held_by(area: Area, effect: Effect) -> bool:
    is_its_own = effect.cause == area.caster and source_of(effect).key == area.key
    return is_its_own and follows(effect, Rule.ESCAPABLE)


def holding(board: Board, creature: Creature) -> list[Area]:
    """Return the lasting areas that a creature stands in."""
    squares = creature.space.squares
    return [each for each in board.map.areas if any(map(each.squares.on(board.map).has, squares))]


def difficult_squares(board: Board, mover: Creature) -> frozenset[Square]:
    """Return the squares that lasting areas slow, as far as the mover can see them."""
    in_sight = board.map.in_sight.on(board.map)
    slowing = (each.squares.on(board.map) for each in board.map.areas if each.is_difficult)
    squares = (square for each in slowing for square in each.squares())
    return frozenset(each for each in squares if in_sight.has(each) or not mover.is_party)


class Crossing:
    """Applies the lasting areas along one move, each of them once."""

    def __init__(self, board: Board, mover: Creature) -> None:
        self._inside = set(holding(board, mover))

    def enter(self, board: Board, mover: Creature) -> bool:
        """Apply each area that the mover has just entered, and return whether there was any."""
        entered = [each for each in holding(board, mover) if each not in self._inside]
        self._inside.update(entered)
        for area in entered:
            with secrecy.gm_alone(board.table, is_secret=not mover.is_seen):
                _act_on(board.table, area, mover)
        return bool(entered)


def _act_on(table: Table, area: Area, mover: Creature) -> None:
    """Apply an area's power to a creature who has entered it."""
    caster, effect = (
        table.documents.get(Character, area.caster),
        _effect_of(table, area.caster, area.key),
    )
    power = caster and library_of(table, caster.sheet).by_key(area.key)
    if caster and effect and power and power.outcomes:
        source = source_of(effect)
        use = plain_use(table, caster, own_power(power), source.caster_level or None)
        use = replace(use, dc=source.dc or use.dc, is_recognised=effect.secret_term is None)
        if mover.seat or mover.is_party:
            triggers.apply_unasked(use, table.character(mover.character.id))
        else:  # an NPC in no fight may stand for several tokens, so its sheet must not change
            table.emit(AreaEntered(mover.name, use.label))
