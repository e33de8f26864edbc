"""Handles an ability that only seems to work: its post looks normal, and only the GM is told."""

from dataclasses import replace

from bot.core.character_name import CharacterName
from bot.core.wording import Wording
from bot.features.characters import reporting
from bot.rules.checks import Check
from bot.rules.events import Event, Notice
from bot.rules.sheet import Sheet
from bot.table.audiences import AddressedEvent, Audience
from bot.table.documents import Document
from bot.table.state import ONLY, Character
from bot.table.table import Table

_MOST_KEPT = 10  # older ones are still in the log


class AbilityFailed(Event, tag="ability-failed"):
    """Tells the GM that an ability failed through megalomania, whatever the post showed."""

    who: CharacterName
    ability: Wording
    roll: Check | None = None  # the true roll


class UnreportedFailures(Document, tag="unreported-failures"):
    """The latest secret failures that the GM has not yet been shown."""

    failures: tuple[tuple[int, AbilityFailed], ...] = ()  # each with the number of its entry

    undoable = False

    @property
    def key(self) -> str:
        return ONLY


class FailuresReported(Notice):
    failures: tuple[tuple[int, AbilityFailed], ...]


def note_failure(
    table: Table, character: Character, ability: str, roll: Check | None = None
) -> None:
    """Record a secret failure, and keep it for the GM's next command unless this is one."""
    failed = AbilityFailed(character.name, character.sheet.label(ability), roll)
    # An event for the GM would put a button on the post. A private one with no reader does not.
    table.events.append(AddressedEvent(failed, Audience.CALLER, table.caller.channel_id))
    if not _gm_is_here(table):
        earlier = (table.documents.get(UnreportedFailures, ONLY) or UnreportedFailures()).failures
        table.documents.put(
            UnreportedFailures((*earlier, (table.next_number, failed))[-_MOST_KEPT:])
        )


def report_to_gm(table: Table) -> None:
    """Show the unreported failures, if this command is the GM's own.

    Only the reply to the GM's own command can be private, so the failures wait for one.
    """
    if _gm_is_here(table) and (unreported := table.documents.get(UnreportedFailures, ONLY)):
        table.documents.remove(unreported)
        table.emit(FailuresReported(unreported.failures), Audience.CALLER)


def update_sheet(table: Table, character: Character, sheet: Sheet, is_real: bool) -> None:
    """Post a change to a sheet, and save it only if it is real.

    A change that is not real reaches no chart either.
    """
    if is_real:
        reporting.update_sheet(table, character, sheet)
    else:
        before = len(table.events)
        reporting.emit_changes(table, character, sheet, on_stage=True)
        table.events[before:] = map(_as_false, table.events[before:])


def _as_false(addressed: AddressedEvent) -> AddressedEvent:
    if isinstance(addressed.event, reporting.SheetChanged):
        return addressed._replace(event=replace(addressed.event, character=0))
    return addressed


def _gm_is_here(table: Table) -> bool:
    return table.is_gm and bool(table.caller.interaction_id)
