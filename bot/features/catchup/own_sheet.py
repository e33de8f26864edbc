"""This module finds what a character rolled, and how their sheet changed, in part of the record."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace

from bot.core.character_name import names_in
from bot.core.wording import Wording
from bot.features.catchup.quotes import QuoteSource
from bot.features.characters.reporting import FigureChange, SheetChanged
from bot.rules.events import DamageRolled, Event, Kind
from bot.rules.sheet import Stat
from bot.table.audiences import Viewer
from bot.table.record import Filter, LogEntry
from bot.table.secrecy import without_veiled_copies
from bot.table.state import Character
from bot.table.table import Table

_CHANGES_AT_A_TIME = 200
_ROLLS_CHECKED = 16  # entries, which include the rolls that others made against the character


@dataclass(frozen=True)
class OwnRoll:
    """This is one roll of a character's, followed by any damage that came of it."""

    events: tuple[Event, ...]
    source: QuoteSource


def rolls_of(table: Table, viewer: Viewer, character: Character, missed: Filter) -> list[OwnRoll]:
    """Return a character's latest rolls that stand, oldest first, whoever made them for them."""
    wanted = replace(missed, character=character.id, kind=Kind.ROLLS)
    found = table.record.latest(viewer, wanted, 0, _ROLLS_CHECKED)
    return [roll for each in found if not each.undone_by for roll in _rolls_in(each, character.id)]


def _rolls_in(entry: LogEntry, character_id: int) -> list[OwnRoll]:
    """Return an entry's rolls by that character. A roll's event first names whoever made it."""
    rolls, is_theirs = list[OwnRoll](), False
    for each in without_veiled_copies(list(entry.events)):
        event = each.event
        if event.logged_as == Kind.ROLLS and (roller := next(names_in(event), None)):
            is_theirs = roller.id == character_id
            source = QuoteSource(entry.number, entry.made_at, each)
            rolls += [OwnRoll((event,), source)] if is_theirs else []
        elif is_theirs and isinstance(event, DamageRolled):
            rolls[-1] = replace(rolls[-1], events=(*rolls[-1].events, event))
    return rolls


@dataclass(frozen=True)
class NetChange:
    """This sums up several changes to one character's sheet."""

    change: SheetChanged
    source: QuoteSource  # of the latest change


def changes_since(
    table: Table, viewer: Viewer, character: Character, missed: Filter
) -> NetChange | None:
    """Return the net change to a character's sheet in the missed entries, or None if there is none.

    An undone change cancels out, because the undo emits the opposite change.
    """
    wanted = replace(missed, character=character.id, kind=Kind.CHANGES)
    shifts, marks, last = dict[Wording, FigureChange](), Counter[str](), None
    for entry in _newest_first(table, viewer, wanted):
        for addressed in reversed(entry.events):
            if (
                isinstance(step := addressed.event, SheetChanged)
                and step.character == character.id
                and not step.is_veiled
            ):
                earlier = {
                    s.stat: replace(shifts.pop(s.stat, s), before=s.before) for s in step.shifts
                }
                shifts = earlier | shifts
                marks.update(step.gained)
                marks.subtract(step.lost)
                last = last or QuoteSource(entry.number, entry.made_at, addressed)
    net = SheetChanged(
        character.name,
        tuple(each for each in shifts.values() if (each.before or Stat(0)) != each.after),
        gained=tuple(each for each, count in marks.items() if count > 0),
        lost=tuple(each for each, count in marks.items() if count < 0),
        character=character.id,
        gender=character.sheet.gender,
    )
    return NetChange(net, last) if last and (net.shifts or net.gained or net.lost) else None


def _newest_first(table: Table, viewer: Viewer, wanted: Filter) -> Iterator[LogEntry]:
    """Yield every matching entry, holding only one batch of them at a time."""
    while found := table.record.latest(viewer, wanted, 0, _CHANGES_AT_A_TIME):
        yield from reversed(found)
        if len(found) < _CHANGES_AT_A_TIME:
            return
        wanted = replace(wanted, until=found[0].number)
