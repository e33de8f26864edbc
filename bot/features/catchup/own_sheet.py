"""This module finds what a character rolled, and how their sheet changed, in part of the record."""

from dataclasses import replace

from bot.core.character_name import names_in
from bot.core.value import Value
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

MOST_CHANGES = 40
_ROLLS_CHECKED = 16  # entries, which include the rolls that others made against the character


class OwnRoll(Value):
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


class NetChange(Value):
    """This sums up several changes to one character's sheet."""

    change: SheetChanged
    source: QuoteSource  # of the latest change
    is_partial: bool  # True if there were more than `MOST_CHANGES` entries to add up


def changes_since(
    table: Table, viewer: Viewer, character: Character, missed: Filter
) -> NetChange | None:
    """Return the net change to a character's sheet in the missed entries, or None if there is none.

    An undone change cancels out, because the undo emits the opposite change.
    """
    wanted = replace(missed, character=character.id, kind=Kind.CHANGES)
    found = table.record.latest(viewer, wanted, 0, MOST_CHANGES + 1)
    shifts, marks, last = dict[Wording, FigureChange](), dict[str, int](), None
    for entry in found[-MOST_CHANGES:]:
        for addressed in entry.events:
            if (
                isinstance(step := addressed.event, SheetChanged)
                and step.character == character.id
                and not step.is_veiled
            ):
                shifts |= {
                    s.stat: replace(shifts.get(s.stat, s), after=s.after) for s in step.shifts
                }
                marks |= {each: marks.get(each, 0) + 1 for each in step.gained}
                marks |= {each: marks.get(each, 0) - 1 for each in step.lost}
                last = QuoteSource(entry.number, entry.made_at, addressed)
    net = SheetChanged(
        character.name,
        tuple(each for each in shifts.values() if (each.before or Stat(0)) != each.after),
        gained=tuple(each for each, count in marks.items() if count > 0),
        lost=tuple(each for each, count in marks.items() if count < 0),
        character=character.id,
        gender=character.sheet.gender,
    )
    is_partial = len(found) > MOST_CHANGES
    is_news = net.shifts or net.gained or net.lost or is_partial
    return NetChange(net, last, is_partial) if last and is_news else None
