"""Saving against a rider or an affliction, and suffering what it brings."""

from collections.abc import Collection
from dataclasses import dataclass

from bot.core.character_name import NO_NAME, CharacterName
from bot.core.text import fold
from bot.core.wording import Term, Wording
from bot.dice.parser import parse_amount
from bot.dice.results import Result
from bot.dice.roller import roll
from bot.features.characters import reporting
from bot.features.fights.effect_clock import Duration
from bot.features.fights.effects import Unaffected
from bot.locales.vocabulary import named
from bot.modes.pathfinder import wounds
from bot.modes.pathfinder.common import sheet_of, without_figures
from bot.modes.pathfinder.effects import affected, inflict
from bot.rules.checks import Modifiers
from bot.rules.events import Event, Kind
from bot.rules.pathfinder import riders, rolls
from bot.rules.pathfinder.conditions import CONDITIONS, WARDED_BY
from bot.rules.pathfinder.creature import Creature
from bot.rules.pathfinder.damage import TYPES, Harm
from bot.rules.pathfinder.defences import Blow, Origin, is_immune
from bot.rules.pathfinder.figures import NEGATIVE_LEVELS, TALLIES
from bot.rules.pathfinder.riders import NEGATIVE_LEVEL, Consequence, Rider, Span
from bot.table.audiences import Audience
from bot.table.state import Character
from bot.table.table import Table


@dataclass(frozen=True)
class Suffered(Event, tag="suffered"):
    who: CharacterName
    source: Wording
    what: str
    total: int
    rolled: Result | None = None

    logged_as = Kind.ROLLS


@dataclass(frozen=True)
class NotSettled(Event, tag="not-settled"):
    who: CharacterName
    what: Wording


@dataclass(frozen=True)
class ProvisoNoted(Event, tag="proviso-noted"):
    what: Wording
    proviso: str


def label(rider: Rider) -> Wording:
    """In the reader's language, if it has no name but its kind."""
    if rider.kind in riders.KINDS and fold(rider.name) in named("hazard", rider.kind).spellings:
        return Term(f"hazard-{rider.kind}")
    return without_figures(rider.name) or rider.name


def is_proof(sheet: Creature, rider: Rider) -> bool:
    hazards = (rider.kind, *["fortitude"] * (rider.save == "fort"))
    all_warded = bool(rider.consequences) and all(_wards(sheet, c) for c in rider.consequences)
    is_spared = rider.spares in sheet.subtypes
    return all_warded or is_spared or any(is_immune(sheet, each) for each in hazards)


def saves(
    table: Table,
    character: Character,
    kind: str,
    dc: int,
    hidden: bool = False,
    against: Collection[str] = (),
    extra: Modifiers = (),
) -> bool:
    """Rolled on their behalf."""
    creature = affected(table, table.character(character.id))
    modifiers = (*extra, *creature.check(kind, against))
    check = rolls.save(creature.sheet, kind, dc, table.dice, modifiers)
    reporting.tell_test(table, character, creature.sheet.label(kind), check, hidden)
    return bool(check.success)


def suffer(table: Table, victim: Character, rider: Rider, cause: Character, ago: int = 0) -> None:
    """All that it brings, once. It may have struck some seconds `ago`, as time was passing."""
    for each in rider.consequences:
        victim = table.character(victim.id)
        if each.what in CONDITIONS:
            _suffer_condition(table, victim, each.what, each.lasts or rider.frequency, cause, ago)
        else:
            suffer_points(table, victim, each, label(rider))


def suffer_points(table: Table, victim: Character, points: Consequence, source: Wording) -> None:
    what = NEGATIVE_LEVELS if points.what == NEGATIVE_LEVEL else points.what
    if _wards(sheet_of(victim), points):
        table.tell(Unaffected(victim.name, source))
        return
    rolled = roll(parse_amount(points.amount), table.dice)
    total, types = max(0, rolled.total), (what,) if what in (*TYPES, *TALLIES) else ()
    table.tell(Suffered(victim.name, source, "".join(types), total, rolled))
    if total:
        wounds.land(table, victim, Blow((Harm(total, types),), Origin.SPELL))


def length(table: Table, span: Span) -> Duration:
    rolled = roll(parse_amount(span.amount), table.dice)
    return Duration(max(1, rolled.total) * span.unit_seconds, rolled if rolled.has_dice else None)


def note_proviso(table: Table, rider: Rider) -> None:
    if rider.proviso:
        table.tell(NotSettled(NO_NAME, label(rider)))
        table.tell(ProvisoNoted(label(rider), rider.proviso), Audience.GM)


def _suffer_condition(
    table: Table, victim: Character, key: str, span: Span | None, cause: Character, ago: int
) -> None:
    duration = length(table, span) if span else Duration()
    if ago and duration.seconds is not None:
        duration = Duration(duration.seconds - ago)
    if victim.sheet.in_play and (duration.seconds is None or duration.seconds > 0):
        inflict(table, key, [victim], cause, duration)


def _wards(sheet: Creature, brings: Consequence) -> bool:
    own = (hazard for hazard, condition in riders.CONDITIONS.items() if condition == brings.what)
    drain = ["energy-drain"] * (brings.what == NEGATIVE_LEVEL)
    hazards = (brings.what, *own, *drain, *WARDED_BY.get(brings.what, ()))
    return any(is_immune(sheet, each) for each in hazards)
