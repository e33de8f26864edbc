"""The hazards of space: exposure to vacuum, suits, zero gravity and moving in it."""

from collections.abc import Collection
from dataclasses import replace

from bot.core import limits
from bot.core.character_name import CharacterName
from bot.core.refusal import Refusal
from bot.dice.results import Result
from bot.features.belongings.items import ItemMoved
from bot.features.characters import group_rolls, reporting
from bot.features.characters.reporting import SheetChanged
from bot.features.fights import ongoing
from bot.features.rolls.parts import CheckRequest
from bot.modes.usage_die import checks
from bot.modes.usage_die.common import AT_ZERO, FAMILY, sheet_of
from bot.modes.usage_die.rules import space
from bot.modes.usage_die.rules.attributes import MOVING
from bot.modes.usage_die.rules.space import DRIFTING, IN_VACUUM, WEIGHTLESS
from bot.modes.usage_die.rules.survivor import SUITED
from bot.rules.durations import TURN
from bot.rules.events import Event
from bot.rules.options import Edge
from bot.sheets.lists import gives_mark
from bot.table import roster, scenes
from bot.table.documents import Document
from bot.table.requests import require_family
from bot.table.state import Character
from bot.table.table import Table


class HazardChanged(Event, tag="hazard-changed"):
    hazard: str
    begins: bool
    exempt: tuple[CharacterName, ...] = ()  # in older records, in place of `Protected`


class Protected(Event, tag="protected-from-vacuum"):
    """Names those whom a vacuum spares. It stands apart, since they may all be unseen."""

    names: tuple[CharacterName, ...]


class Suffocated(Event, tag="suffocated"):
    who: CharacterName
    turn: int
    damage: Result


class Breach(Document, tag="breach"):
    """The channel in which a character was left without air.

    Time may be passed from any channel, but their suffocation is posted in this one.
    """

    character: int
    channel_id: int

    @property
    def key(self) -> int:
        return self.character


class WeightlessPlace(Document, tag="weightless-place"):
    """A scene with no gravity, and the characters who were last known to be in it."""

    scene: int  # or `NO_SCENE`, for the characters who are in no scene
    channel_id: int
    inside: tuple[int, ...]

    @property
    def key(self) -> int:
        return self.scene


def expose(table: Table, targets: str, turns: int | None) -> None:
    """Put the targets in a vacuum, and let `turns` turns of it pass.

    By default one turn passes at once, but a target in a fight waits for their place in the order.
    """
    exposed = [_suited_if_equipped(table, each) for each in _targets(table, targets)]
    exempt = tuple(each.name for each in exposed if not space.needs_air(sheet_of(each)))
    table.emit(HazardChanged("vacuum", True))
    if exempt:
        table.emit(Protected(exempt))

    def lose_air(character: Character) -> None:
        character.sheet.need("health")
        table.documents.put(Breach(character.id, table.caller.channel_id))
        _announce_for_npc(table, character, IN_VACUUM, True)
        reporting.update_sheet(table, character, character.sheet.with_mark(IN_VACUUM))
        usual = 0 if roster.fights_of(table, character.id) else 1
        suffocate(table, character, usual if turns is None else limits.within("turns", turns, 0))

    group_rolls.for_each(table, exposed, lose_air)


def _announce_for_npc(table: Table, character: Character, mark: str, gains: bool) -> None:
    """Say in public that a hazard begins or ends for an NPC, whose sheet only the GM sees."""
    if character.is_npc and gains != (mark in character.sheet.marks):
        gained, lost = ((mark,), ()) if gains else ((), (mark,))
        change = SheetChanged(character.name, (), gained, lost, character.id)
        table.emit(replace(change, gender=character.sheet.gender))


def _suited_if_equipped(table: Table, character: Character) -> Character:
    """Mark a character who carries a suit as wearing it, unless they were said to take it off."""
    if not _has_suit(character) or sheet_of(character).suit_is_off:
        return character
    return table.documents.put(replace(character, sheet=character.sheet.with_mark(SUITED)))


def sync_suits(table: Table) -> None:
    """Mark whoever just got a suit as wearing it, and unmark whoever gave up their only one."""
    moves = (each.event for each in list(table.events) if isinstance(each.event, ItemMoved))
    holders = (
        each
        for move in moves
        if gives_mark(move.item.name, SUITED)
        for each in (move.giver, move.taker)
    )
    ids = [each.id for each in holders if isinstance(each, CharacterName) and each.id]
    for character in ongoing.existing_characters(table, ids):
        sheet = character.sheet.with_mark(SUITED, _has_suit(character))
        reporting.update_sheet(table, character, sheet)


def _has_suit(character: Character) -> bool:
    return any(gives_mark(each.name, SUITED) for each in character.sheet.belongings.items)


def time_passes(table: Table, seconds: int, _resting: Collection[int]) -> None:
    """Suffocate those here who are without air, for each turn that has passed."""
    for breach in table.documents.all(Breach):
        character = table.documents.get(Character, breach.character)
        if character is None or IN_VACUUM not in character.sheet.marks:
            table.documents.remove(breach)
    for character in table.documents.all(Character):
        place = table.documents.get(Breach, character.id) or table.caller
        is_here = scenes.includes(table, place.channel_id)
        if is_here if character.is_npc else scenes.is_present(table, character.id):
            there = table.in_channel(place.channel_id) if is_here else table
            suffocate(there, character, seconds // TURN)


def suffocate(table: Table, character: Character, turns: int = 1) -> None:
    for _ in range(turns):
        sheet = sheet_of(table.character(character.id))
        if not space.is_suffocating(sheet):
            return
        sheet, damage = space.suffocate(sheet, table.choice(AT_ZERO), table.dice)
        table.emit(Suffocated(character.name, sheet.airless_turns, damage))
        reporting.update_sheet(table, character, sheet)


def rescue(table: Table, targets: str | None) -> None:
    airless = [each for each in _targets(table, targets) if IN_VACUUM in each.sheet.marks]
    if not airless:
        raise Refusal("nobody-in-vacuum")
    table.emit(HazardChanged("vacuum", False))
    for character in airless:
        _announce_for_npc(table, character, IN_VACUUM, False)
        reporting.update_sheet(table, character, space.rescue(sheet_of(character)))


def set_gravity(table: Table, targets: str | None, weightless: bool) -> None:
    """Make the targets weightless or not, and the place too if they are everyone in it."""
    affected = _targets(table, targets)
    table.emit(HazardChanged("zero-g", weightless))
    for character in affected:
        _announce_for_npc(table, character, WEIGHTLESS, weightless)
        _set_weightless(table, character, weightless)
    here, ids = _ids_here(table), {each.id for each in affected}
    place = table.documents.get(WeightlessPlace, scenes.id_here(table))
    if targets is None or ids >= set(here):
        if weightless:
            table.documents.put(
                WeightlessPlace(scenes.id_here(table), table.caller.channel_id, here)
            )
        elif place:
            table.documents.remove(place)


def sync_gravity(table: Table) -> None:
    """Mark whoever enters a place with no gravity as weightless, and unmark whoever leaves."""
    places, arrivals = table.documents.all(WeightlessPlace), []
    for place in places:
        scene = next((each for each in scenes.all_open(table) if each.id == place.scene), None)
        there = table.in_channel(scene.channel_id if scene else place.channel_id)
        is_open = scene is not None or place.scene == scenes.NO_SCENE
        now = _ids_here(there) if is_open else ()
        for character in ongoing.existing_characters(
            table, (i for i in place.inside if i not in now)
        ):
            _set_weightless(there, character, False)
        arrivals += [(there, each) for each in now if each not in place.inside]
        if not is_open:
            table.documents.remove(place)
        elif now != place.inside:
            table.documents.put(replace(place, inside=now))
    for there, character_id in arrivals:
        _set_weightless(there, table.character(character_id), True)


def _ids_here(table: Table) -> tuple[int, ...]:
    return tuple(sorted(each.id for each in roster.affected_by_time(table)))


def _set_weightless(table: Table, character: Character, weightless: bool) -> None:
    sheet = character.sheet.with_mark(WEIGHTLESS, weightless)
    sheet = sheet if weightless else sheet.with_mark(DRIFTING, False)
    if sheet.in_play:
        reporting.update_sheet(table, character, sheet)
    else:  # the dead leave the party, which is no return of gravity
        table.documents.put(replace(character, sheet=sheet))


def move(table: Table, modifier: int, edge: Edge | None, name: str | None) -> None:
    """Roll Agility to move in zero gravity. A character who fails is left drifting."""
    require_family(table, FAMILY, "check")
    character = roster.acting(table, name)
    if WEIGHTLESS not in character.sheet.marks:
        raise Refusal("has-gravity", who=character.name)
    _roll_to_move(table, character, limits.within("modifier", modifier), edge)


def may_set_off(table: Table, character: Character) -> bool:
    """Return whether a character moves on a map, rolling if they are weightless. No NPC rolls."""
    must_roll = WEIGHTLESS in character.sheet.marks and not character.is_npc
    return not must_roll or _roll_to_move(table, character, 0, None)


def _roll_to_move(table: Table, character: Character, modifier: int, edge: Edge | None) -> bool:
    moved = checks.check(table, character, CheckRequest(MOVING, modifier=modifier, edge=edge))
    reporting.update_sheet(table, character, character.sheet.with_mark(DRIFTING, not moved))
    return moved


def _targets(table: Table, typed: str | None) -> list[Character]:
    """Return the GM's targets, which by default are the fight's combatants or else the party."""
    require_family(table, FAMILY, "harm")
    table.require_gm()
    if typed is None and table.fight:
        return roster.combatants(table, table.fight)
    return roster.targets(table, typed)
