"""How a sheet differs from what it was, with the steps in between left out."""

from dataclasses import dataclass, replace

from bot.core.wording import Wording
from bot.features.catchup.quotes import Source
from bot.features.characters.reporting import SheetChanged, Shift
from bot.rules.events import Kind
from bot.table.audiences import Viewer
from bot.table.record import Filter
from bot.table.state import Character
from bot.table.table import Table

MOST_CHANGES = 40


@dataclass(frozen=True)
class NetChange:
    change: SheetChanged
    source: Source  # of the last step
    is_partial: bool  # there were more steps than are added up


def since(table: Table, viewer: Viewer, character: Character, after: int) -> NetChange | None:
    """What is undone cancels out, because an undo tells of its own changes."""
    wanted = Filter(character.id, Kind.CHANGES, after=after)
    found = table.record.latest(viewer, wanted, 0, MOST_CHANGES + 1)
    shifts, marks, last = dict[Wording, Shift](), dict[str, int](), None
    for passage in found[-MOST_CHANGES:]:
        for told in passage.told:
            if (
                isinstance(step := told.event, SheetChanged)
                and step.character == character.id
                and not step.is_veiled
            ):
                shifts |= {
                    s.stat: replace(shifts.get(s.stat, s), after=s.after) for s in step.shifts
                }
                marks |= {each: marks.get(each, 0) + 1 for each in step.gained}
                marks |= {each: marks.get(each, 0) - 1 for each in step.lost}
                last = Source(passage.number, passage.made_at, told)
    net = SheetChanged(
        character.name,
        tuple(each for each in shifts.values() if each.before != each.after),
        gained=tuple(each for each, count in marks.items() if count > 0),
        lost=tuple(each for each, count in marks.items() if count < 0),
        character=character.id,
        gender=character.sheet.gender,
    )
    is_partial = len(found) > MOST_CHANGES
    is_news = net.shifts or net.gained or net.lost or is_partial
    return NetChange(net, last, is_partial) if last and is_news else None
