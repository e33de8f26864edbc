"""Applies damage, after defences, and healing to a creature, and lets the GM revise the damage."""

from collections.abc import Mapping
from dataclasses import replace
from enum import IntEnum

from bot.core.character_name import CharacterName
from bot.core.refusal import Refusal
from bot.core.wording import Term
from bot.features.characters import reporting
from bot.features.fights import ongoing
from bot.modes.pathfinder import endings, hit_point_changes, left_to_table
from bot.modes.pathfinder.common import sheet_of
from bot.modes.pathfinder.effects import affected, wear_down
from bot.modes.pathfinder.rules import hit_points
from bot.modes.pathfinder.rules.creature import Creature
from bot.modes.pathfinder.rules.damage import NONLETHAL, DamagePoints
from bot.modes.pathfinder.rules.defences import (
    ABSORBS,
    Damage,
    DamageResult,
    DefenceApplied,
    absorbed,
    through_defences,
)
from bot.modes.pathfinder.rules.figures import LEVEL
from bot.modes.pathfinder.rules.hit_points import TEMPORARY
from bot.modes.pathfinder.rules.powers import Rule
from bot.modes.pathfinder.rules.situation import Situation
from bot.rules.events import Event, Kind
from bot.table import roster
from bot.table.audiences import Audience
from bot.table.documents import Document
from bot.table.hooks import Hook
from bot.table.state import Character
from bot.table.table import Table

_OVERWHELMING = 10_000  # more damage than any resistance or reduction stops

HURT = Hook[[Character, int], None]()  # with the damage that got through its defences


def deal_untyped(table: Table, character: Character, damage: int, nonlethal: bool) -> None:
    """Deal untyped damage, lethal or nonlethal, to a character."""
    deal(table, character, Damage((DamagePoints(damage, (NONLETHAL,) * nonlethal),)))


def heal(table: Table, character: Character, amount: int, temporary: bool) -> None:
    restore = hit_points.with_temporary if temporary else hit_points.heal
    reporting.update_sheet(table, character, restore(sheet_of(character), amount))


class Portion(IntEnum):
    """The share of the rolled damage that the GM rules a target takes, counted in halves.

    Posted buttons hold these numbers, so they must not change.
    """

    WHOLE = 2
    HALF = 1
    NONE = 0


class DamageTaken(Event, tag="blow-taken"):
    """The GM's full account of damage to one target: as rolled, after defences, and as lost."""

    who: CharacterName
    character: int
    place: int  # tells it apart from the other `DamageTaken` events of its entry
    rolled: tuple[DamagePoints, ...]
    landed: DamageResult
    lost: Mapping[str, int]
    provisos: tuple[str, ...] = ()
    was_regenerating: bool = False


class DamageChanged(Event, tag="blow-changed"):
    """A target's defences changed the damage that it took. An NPC's defences are not named."""

    who: CharacterName
    word: str  # less, more or nothing
    reasons: tuple[DefenceApplied, ...] = ()
    taken: int | None = None  # the damage left after the defences


class DamageRuled(Event, tag="blow-ruled"):
    """The GM ruled that the target takes all, half or none of an earlier entry's damage."""

    who: CharacterName
    number: int
    portion: Portion

    logged_as = Kind.CHANGES


class LevelLacking(Event, tag="level-lacking"):
    """The sheet has no level, so Constitution loss cannot be turned into hit points."""

    who: CharacterName


class Ruling(Document, tag="blow-ruling"):
    """What one `DamageTaken` event has cost its target, as of the GM's latest ruling on it."""

    number: int
    place: int
    lost: Mapping[str, int]

    on_demand = True

    @property
    def key(self) -> str:
        return f"{self.number}-{self.place}"


def after_defences(table: Table, target: Character, damage: Damage) -> DamageResult:
    """Return what the target's defences would leave of the damage, without applying it."""
    creature = affected(table, target).facing(None, Situation(opposing=frozenset(damage.tags)))
    result = through_defences(damage, creature.defended, creature.is_helpless)
    left = {bonus.about: bonus.amount for bonus, _ in creature.granted("absorb")}
    for points in result.harms:
        for energy in left.keys() & {*points.types}:
            result = absorbed(result, points, energy, min(points.amount, left[energy]))
    return result


def is_immune_to(table: Table, target: Character, damage: Damage) -> bool:
    """Return whether no amount of such damage would get through, even on a failed save."""
    most = tuple(replace(each, amount=_OVERWHELMING) for each in damage.harms)
    return not after_defences(table, target, replace(damage, harms=most, saved=False)).total


def deal(table: Table, target: Character, damage: Damage) -> DamageResult:
    """Apply damage to the target through its defences, report it, and return the result."""
    target = table.character(target.id)
    before, result = sheet_of(target), after_defences(table, target, damage)
    sheet = hit_points.stop_regeneration(before) if result.stops_regeneration else before
    sheet = hit_points.take(sheet, hit_points.costs_of(result.harms))
    defences = tuple(each for each in result.reasons if each.defence != "save")
    if change := sum(each.change for each in defences):
        word = "more" if change > 0 else "less" if result.total else "nothing"
        # The total may include a bonus that the post hides, to keep the target's disguise.
        shown = None if target.is_disguised else result.total
        table.emit(DamageChanged(target.name, word, () if target.is_npc else defences, shown))
    provisos = tuple(before.provisos[r.defence] for r in defences if r.defence in before.provisos)
    lost = hit_points.lost_between(before, sheet)
    store(table, target, sheet)
    for each in (reason for reason in defences if reason.defence.startswith(ABSORBS)):
        wear_down(table, target, "absorb", -each.change, each.defence.removeprefix(ABSORBS))
    if result.total:
        endings.end_on(table, target, Rule.ENDS_ON_DAMAGE)
    if not (sheet.value(LEVEL) or lost.keys().isdisjoint(("con-damage", "con-drain"))):
        table.emit(LevelLacking(target.name), reporting.audience_for(target))
    taken = DamageTaken(
        target.name,
        target.id,
        len(table.events),
        damage.harms,
        result,
        lost,
        provisos,
        before.regenerates,
    )
    table.emit(taken, Audience.GM)
    if result.total:
        HURT.run(table, table.character(target.id), result.total)
    return result


def store(table: Table, character: Character, sheet: Creature) -> None:
    """Save a damaged or healed sheet, adjust its hit points, and end what its fall ends."""
    before = table.character(character.id).sheet
    lost = before.value(TEMPORARY) - sheet.value(TEMPORARY)
    hit_point_changes.update(table, character, sheet)
    if lost > 0:
        wear_down(table, character, TEMPORARY, lost)
    endings.after_falling(table, character)
    if before.can_fight and not sheet.can_fight:
        left_to_table.note_fall(table, character)


def revise(table: Table, number: int, place: int, portion: Portion) -> None:
    """Revise earlier damage to all, half or none of what was rolled, ignoring defences.

    Only the GM may. `number` is the entry, and `place` picks the `DamageTaken` event in it.
    """
    table.require_gm()
    taken = _find_damage_taken(table, number, place)
    target = roster.by_id(table, taken.character)
    previous = table.documents.get(Ruling, Ruling(number, place, {}).key)
    lost, before = previous.lost if previous else taken.lost, sheet_of(target)
    whole = hit_points.costs_of(taken.rolled)
    sheet = hit_points.revised(before, lost, {key: n * portion // 2 for key, n in whole.items()})
    if sheet == before:
        raise Refusal("blow-is-that-already", portion=Term(f"button-blow-{portion.name.lower()}"))
    if taken.was_regenerating and taken.landed.stops_regeneration:
        stopped = hit_points.stop_regeneration(sheet)
        sheet = stopped if portion else replace(sheet, regeneration_paused=0)
    change = hit_points.lost_between(before, sheet)
    total_lost = {key: lost.get(key, 0) + change.get(key, 0) for key in (*lost, *change)}
    table.documents.put(Ruling(number, place, total_lost))
    audience = Audience.PUBLIC if ongoing.is_known_to_players(table, target) else Audience.GM
    table.emit(DamageRuled(target.name, number, portion), audience)
    store(table, target, sheet)


def _find_damage_taken(table: Table, number: int, place: int) -> DamageTaken:
    entry = table.record.get(number)
    for addressed in entry.events if entry and not entry.undone_by else ():
        if isinstance(addressed.event, DamageTaken) and addressed.event.place == place:
            return addressed.event
    raise Refusal("stale-button")
