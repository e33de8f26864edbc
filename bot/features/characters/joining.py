"""Adds a player's new character, with the GM's approval if the table is not open."""

from collections.abc import Mapping
from dataclasses import field, replace
from typing import Annotated

from bot.core.refusal import Refusal
from bot.core.stored import AnySubclass
from bot.core.text import fold
from bot.core.value import Value
from bot.features.characters import creating, macros, offers
from bot.rules.events import Event
from bot.rules.sheet import Sheet
from bot.rules.switches import Toggle
from bot.sheets.reader import Reading
from bot.table import directory
from bot.table.audiences import Audience
from bot.table.documents import Document
from bot.table.table import Table

OPEN_TABLE = Toggle("open-table", True)
MOST_APPLICATIONS = 25


class ImportedPreferences(Value):
    """The standing spend and macros that an exported character brings along with its sheet."""

    standing_spend: int = 0
    dice: Mapping[str, str] = field(default_factory=dict)  # the macros


class Application(Document, tag="application"):
    """A newcomer's character that waits for the GM's approval. Each user has at most one."""

    user_id: int
    id: int  # new with each sheet, so that the GM approves only the one that they saw
    sheet: Annotated[Sheet, AnySubclass]
    habits: ImportedPreferences
    offered: int | None = None  # the ready-made character that they ask for

    on_demand = True

    @property
    def key(self) -> int:
        return self.user_id


class Applied(Event, tag="applied"):
    who: str
    user_id: int
    application: int
    gms: tuple[int, ...]


class ApplicationSettled(Event, tag="application-settled"):
    who: str
    user_id: int
    approved: bool


def create(table: Table, name: str, text: str) -> None:
    join(
        table,
        table.mode.reader.read(creating.check_new(table, name, npc=False), text),
        ImportedPreferences(),
    )


def join(table: Table, reading: Reading, habits: ImportedPreferences) -> None:
    """Add the caller's character, or file an application if the GM must approve it first.

    A GM needs no approval, nor does a player who already has a character.
    """
    sheet = reading.sheet
    creating.require_figures(table, reading)
    _drop_earlier_application(table)
    if _needs_approval(table):
        _apply(table, sheet, habits)
        lacking = creating.lacking_figures(table, sheet)
        read = creating.SheetRead(0, sheet, reading.unread, (), reading.minor, lacking=lacking)
        table.emit(read, Audience.CALLER)
    else:
        character = creating.add_character(table, sheet, table.caller.user_id or 0)
        apply_preferences(table, character.id, habits)
        creating.emit_reading(table, character, reading)
    creating.check_budget(table, sheet)


def take_offer(table: Table, character_id: int) -> None:
    """Give the caller a ready-made character or, if they need approval, reserve it for them."""
    npc = offers.require_available(table, character_id)
    if any(each.offered == npc.id for each in table.documents.all(Application)):
        raise Refusal("offer-reserved", who=npc.name)
    _drop_earlier_application(table)
    if _needs_approval(table):  # the sheet is still the GM's secret, so only its name is filed
        blank = table.mode.reader.sheet_type(npc.sheet.name)
        _apply(table, blank, ImportedPreferences(), npc.id)
    else:
        offers.hand_over(table, npc, table.caller.user_id or 0)


def _needs_approval(table: Table) -> bool:
    user_id = table.caller.user_id
    if table.is_on(OPEN_TABLE) or table.is_gm:
        return False
    return not any(user_id in (each.owner, each.lent_to) for each in directory.players(table))


def _drop_earlier_application(table: Table) -> None:
    if earlier := table.documents.get(Application, table.caller.user_id or 0):
        table.documents.remove(earlier)


def _apply(
    table: Table, sheet: Sheet, habits: ImportedPreferences, offered: int | None = None
) -> None:
    if len(table.documents.all(Application)) >= MOST_APPLICATIONS:
        raise Refusal("too-many-applications", limit=MOST_APPLICATIONS)
    application = Application(table.caller.user_id or 0, table.new_id(), sheet, habits, offered)
    table.documents.put(application)
    table.emit(Applied(sheet.name, application.user_id, application.id, table.settings.gms))


def apply_preferences(table: Table, character_id: int, habits: ImportedPreferences) -> None:
    """Give a character the standing spend and macros that were imported with it."""
    table.documents.put(
        replace(table.character(character_id), standing_spend=habits.standing_spend)
    )
    if habits.dice:
        table.documents.put(macros.Macros(character_id, habits.dice))


def pending_applications(table: Table) -> list[Application]:
    """Return the pending applications, oldest first."""
    return sorted(table.documents.all(Application), key=lambda each: each.id)


def require_application(table: Table, application_id: int) -> Application:
    """Return a pending application, or refuse if it is gone or the caller is not a GM."""
    table.require_gm()
    if found := next(
        (each for each in pending_applications(table) if each.id == application_id), None
    ):
        return found
    raise Refusal("application-gone")


def approve(table: Table, application_id: int) -> None:
    application = require_application(table, application_id)
    if application.offered:
        npc = offers.require_available(table, application.offered)
        _settle(table, application, approved=True)
        offers.hand_over(table, npc, application.user_id)
        return
    name = application.sheet.name
    if any(each.folded == fold(name) for each in directory.players(table)):
        raise Refusal("applicants-name-taken", name=name)
    creating.require_room(table, 1)
    _settle(table, application, approved=True)
    character = creating.add_character(table, application.sheet, application.user_id)
    apply_preferences(table, character.id, application.habits)


def decline(table: Table, application_id: int) -> None:
    _settle(table, require_application(table, application_id), approved=False)


def _settle(table: Table, application: Application, approved: bool) -> None:
    table.documents.remove(application)
    table.emit(ApplicationSettled(application.sheet.name, application.user_id, approved))
