"""Damage landing on a creature through its defences, and the GM's last word on it."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import IntEnum

from bot.core.character_name import CharacterName
from bot.core.refusal import Refusal
from bot.core.wording import Term
from bot.features.characters import reporting
from bot.features.fights import ongoing
from bot.modes.pathfinder import stances, vigour
from bot.modes.pathfinder.common import sheet_of
from bot.modes.pathfinder.effects import affected
from bot.rules.events import Event, Kind
from bot.rules.pathfinder import hit_points, wounds
from bot.rules.pathfinder.creature import Creature
from bot.rules.pathfinder.damage import Harm
from bot.rules.pathfinder.defences import Blow, Landed, Reason, through_defences
from bot.rules.pathfinder.figures import LEVEL
from bot.table import roster
from bot.table.audiences import Audience
from bot.table.documents import Document
from bot.table.state import Character
from bot.table.table import Table


class Portion(IntEnum):
    """In halves of what was rolled. Buttons hold these numbers."""

    WHOLE = 2
    HALF = 1
    NONE = 0


@dataclass(frozen=True)
class BlowTaken(Event, tag="blow-taken"):
    who: CharacterName
    character: int
    place: int  # tells it from the other blows of its entry
    rolled: tuple[Harm, ...]
    landed: Landed
    lost: Mapping[str, int]
    provisos: tuple[str, ...] = ()
    was_regenerating: bool = False


@dataclass(frozen=True)
class BlowChanged(Event, tag="blow-changed"):
    """By a defence. An enemy's are not named."""

    who: CharacterName
    word: str  # less, more or nothing
    reasons: tuple[Reason, ...] = ()
    taken: int | None = None  # after them


@dataclass(frozen=True)
class BlowRuled(Event, tag="blow-ruled"):
    who: CharacterName
    number: int
    portion: Portion

    logged_as = Kind.CHANGES


@dataclass(frozen=True)
class LevelLacking(Event, tag="level-lacking"):
    """So the hit points that go with Constitution cannot be worked out."""

    who: CharacterName


@dataclass(frozen=True)
class Ruling(Document, tag="blow-ruling"):
    """What a blow has cost since the GM last changed it."""

    number: int
    place: int
    lost: Mapping[str, int]

    on_demand = True

    @property
    def key(self) -> str:
        return f"{self.number}-{self.place}"


def landing(table: Table, target: Character, blow: Blow) -> Landed:
    is_helpless = blow.save == "ref" and affected(table, target).is_helpless
    return through_defences(blow, sheet_of(target), is_helpless)


def land(table: Table, target: Character, blow: Blow) -> Landed:
    target = table.character(target.id)
    before, landed = sheet_of(target), landing(table, target, blow)
    sheet = hit_points.stop_regeneration(before) if landed.stops_regeneration else before
    sheet = wounds.take(sheet, wounds.costs_of(landed.harms))
    defences = tuple(each for each in landed.reasons if each.defence != "save")
    if change := sum(each.change for each in defences):
        word = "more" if change > 0 else "less" if landed.total else "nothing"
        table.tell(BlowChanged(target.name, word, () if target.is_npc else defences, landed.total))
    provisos = tuple(before.provisos[r.defence] for r in defences if r.defence in before.provisos)
    lost = wounds.lost_between(before, sheet)
    store(table, target, sheet)
    if not (sheet.value(LEVEL) or lost.keys().isdisjoint(("con-damage", "con-drain"))):
        table.tell(LevelLacking(target.name), reporting.audience_for(target))
    taken = BlowTaken(
        target.name,
        target.id,
        len(table.told),
        blow.harms,
        landed,
        lost,
        provisos,
        before.regenerates,
    )
    table.tell(taken, Audience.GM)
    return landed


def store(table: Table, character: Character, sheet: Creature) -> None:
    """A sheet that has been hurt or healed, with all that follows from that."""
    stances.end_rage_if_down(table, vigour.update(table, character, sheet))


def rule(table: Table, number: int, place: int, portion: Portion) -> None:
    table.require_gm()
    taken = _blow_of(table, number, place)
    target = roster.by_id(table, taken.character)
    ruled = table.documents.get(Ruling, Ruling(number, place, {}).key)
    lost, before = ruled.lost if ruled else taken.lost, sheet_of(target)
    whole = wounds.costs_of(taken.rolled)
    sheet = wounds.revised(before, lost, {key: n * portion // 2 for key, n in whole.items()})
    if sheet == before:
        raise Refusal("blow-is-that-already", portion=Term(f"button-blow-{portion.name.lower()}"))
    if taken.was_regenerating and taken.landed.stops_regeneration:
        stopped = hit_points.stop_regeneration(sheet)
        sheet = stopped if portion else replace(sheet, regeneration_paused=0)
    change = wounds.lost_between(before, sheet)
    now = {key: lost.get(key, 0) + change.get(key, 0) for key in (*lost, *change)}
    table.documents.put(Ruling(number, place, now))
    seen = Audience.PUBLIC if ongoing.is_on_stage(table, target) else Audience.GM
    table.tell(BlowRuled(target.name, number, portion), seen)
    store(table, target, sheet)


def _blow_of(table: Table, number: int, place: int) -> BlowTaken:
    passage = table.record.get(number)
    for told in passage.told if passage and not passage.undone_by else ():
        if isinstance(told.event, BlowTaken) and told.event.place == place:
            return told.event
    raise Refusal("stale-button")
