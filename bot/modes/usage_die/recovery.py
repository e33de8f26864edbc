"""Steps a usage die back up: sanity through calm rest, and any other with the GM's permission."""

from collections.abc import Collection
from dataclasses import replace

from bot.core.character_name import CharacterName
from bot.core.refusal import Refusal
from bot.core.wording import Wording
from bot.features.characters import group_rolls, reporting
from bot.features.sanity.parts import RestRequest
from bot.modes.usage_die.characters import resource_names
from bot.modes.usage_die.common import FAMILY, sheet_of
from bot.modes.usage_die.rules import resources
from bot.modes.usage_die.rules.survivor import SANITY
from bot.rules.durations import DAY, WEEK
from bot.rules.events import Event
from bot.table import enforcement, roster
from bot.table.documents import Document
from bot.table.requests import require_family
from bot.table.state import Character
from bot.table.table import Table

WEEKS_PER_ROLL = 2


class RecoveryBegan(Event, tag="recovery-began"):
    who: CharacterName
    resource: Wording
    weeks: int | None
    at_maximum: bool


class RestCounted(Event, tag="rest-counted"):
    who: CharacterName
    days_left: int  # until the next roll


class RecoveryAsked(Event, tag="recovery-asked"):
    who: CharacterName
    resource: Wording
    plea: int
    gms: tuple[int, ...]


class RecoveryDeclined(Event, tag="recovery-declined"):
    who: CharacterName
    resource: Wording


class RecoveryRequest(Document, tag="recovery-plea"):
    """A recovery roll that a player has asked for, which waits for the GM."""

    id: int
    character: int
    resource: str

    on_demand = True

    @property
    def key(self) -> int:
        return self.id


def request_recovery(table: Table, typed: str, name: str | None) -> None:
    """Roll to step a usage die up, or ask the GM for the roll if the rules bind the caller."""
    require_family(table, FAMILY, "rest")
    character = roster.acting(table, name)
    sheet = sheet_of(character)
    key = resource_names(table, sheet).pick(typed)
    if key == SANITY and not table.is_gm:
        raise Refusal("sanity-needs-rest")
    for earlier in table.documents.all(RecoveryRequest):
        if (earlier.character, earlier.resource) == (character.id, key):
            table.documents.remove(earlier)
    if enforcement.applies_to_caller(table) and resources.can_rise(sheet, key):
        plea = table.documents.put(RecoveryRequest(table.new_id(), character.id, key))
        table.emit(RecoveryAsked(character.name, sheet.label(key), plea.id, table.settings.gms))
    else:
        _recover(table, character, key)


def answer(table: Table, plea_id: int, granted: bool) -> None:
    """Grant or decline a player's request for a recovery roll."""
    table.require_gm()
    plea = table.documents.get(RecoveryRequest, plea_id)
    if plea is None:
        raise Refusal("stale-button")
    table.documents.remove(plea)
    character = roster.by_id(table, plea.character)
    if granted:
        _recover(table, character, plea.resource)
    else:
        table.emit(RecoveryDeclined(character.name, character.sheet.label(plea.resource)))


def sanity_rest(table: Table, request: RestRequest) -> None:
    request.allow_only((), table.settings.mode)
    seconds = (request.weeks or WEEKS_PER_ROLL) * WEEK
    resting = roster.targets(table, request.target)
    group_rolls.for_each(table, resting, lambda each: _rest(table, each, seconds, is_asked=True))


def time_passes(table: Table, seconds: int, resting: Collection[int]) -> None:
    for character in roster.affected_by_time(table, resting):
        if character.id in resting and character.sheet.in_play and character.sheet.value(SANITY):
            _rest(table, character, seconds, is_asked=False)


def interrupt_rest(table: Table, *characters: Character) -> None:
    """Discard the rest that had not yet earned these characters a roll, as a fight does."""
    for character in characters:
        _set_calm(table, character, 0)


def _rest(table: Table, character: Character, seconds: int, is_asked: bool) -> None:
    """Add to a character's rest, roll to recover sanity every two weeks, and carry time over."""
    calm = sheet_of(character).calm + seconds
    rolls, left_over = divmod(calm, WEEKS_PER_ROLL * WEEK)
    if rolls or is_asked:
        _recover(table, character, SANITY, rolls, calm // WEEK)
    can_rise = resources.can_rise(sheet_of(table.character(character.id)), SANITY)
    carried = left_over if can_rise and not roster.fights_of(table, character.id) else 0
    _set_calm(table, character, carried)
    if carried:
        days_left = -((carried - WEEKS_PER_ROLL * WEEK) // DAY)
        table.emit(RestCounted(character.name, days_left), reporting.audience_for(character))


def _set_calm(table: Table, character: Character, seconds: int) -> None:
    now = table.character(character.id)
    if sheet_of(now).calm != seconds:
        table.documents.put(replace(now, sheet=replace(sheet_of(now), calm=seconds)))


def _recover(
    table: Table, character: Character, key: str, rolls: int = 1, weeks: int | None = None
) -> None:
    sheet = sheet_of(character)
    at_maximum = not resources.can_rise(sheet, key)
    table.emit(RecoveryBegan(character.name, sheet.label(key), weeks, at_maximum))
    for _ in range(rolls):
        sheet, check = resources.recover(sheet, key, table.dice)
        if check is None:
            break
        reporting.emit_test(table, character, sheet.label(key), check)
        reporting.update_sheet(table, character, sheet)
