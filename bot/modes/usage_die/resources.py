"""Rolling usage dice: any resource, and sanity in the face of horror."""

from collections.abc import Collection
from dataclasses import dataclass

from bot.core.names import Names
from bot.core.refusal import Refusal
from bot.core.wording import Term, Wording
from bot.features.characters import reporting
from bot.features.sanity.parts import RestRequest, SanityRequest
from bot.modes.usage_die.common import FAMILY, sheet_of
from bot.rules.durations import WEEK
from bot.rules.events import Event
from bot.rules.options import Grade
from bot.rules.sheet import Sheet
from bot.rules.switches import Choice, Dial
from bot.rules.usage_die import resources
from bot.rules.usage_die.survivor import RESOURCES, SANITY
from bot.table import roster
from bot.table.requests import require_family
from bot.table.state import Character
from bot.table.table import Table

STEPS_ON = Dial("du-steps-on", 2, 1, 3)
WEEKS_PER_ROLL = 2
MADDENING = Choice("du-maddening", "disadvantage", ("disadvantage", "both"))


@dataclass(frozen=True)
class HorrorFaced(Event, tag="horror-faced"):
    grade: Grade


@dataclass(frozen=True)
class RecoveryBegan(Event, tag="recovery-began"):
    who: str
    resource: Wording
    weeks: int | None
    at_maximum: bool


def resource_names(table: Table, sheet: Sheet) -> Names[str]:
    require_family(table, FAMILY, "spend")
    entries = table.mode.reader.figure_names(sheet, RESOURCES)
    dice = (e for e in entries if e.thing not in sheet.stats or sheet.stats[e.thing].die)
    return Names("resource", dice)


def roll(table: Table, typed: str, name: str | None) -> None:
    require_family(table, FAMILY, "spend")
    character = roster.acting(table, name)
    resource = resource_names(table, character.sheet).find(typed)
    sheet, check = resources.use(
        sheet_of(character), resource.thing, table.dial(STEPS_ON), table.dice
    )
    reporting.tell_test(table, character, resource.label, check)
    reporting.update_sheet(table, character, sheet)


def sanity_save(table: Table, request: SanityRequest) -> None:
    request.allow_only(("grade",), table.settings.mode)
    grade = request.grade or Grade.ABNORMAL
    table.tell(HorrorFaced(grade))
    both = table.choice(MADDENING) == "both"
    for character in roster.targets(table, request.targets):
        sheet, check = resources.face_horror(
            sheet_of(character), grade, table.dial(STEPS_ON), table.dice, both
        )
        reporting.tell_test(table, character, Term(f"stat-{SANITY}"), check)
        reporting.update_sheet(table, character, sheet)


def sanity_rest(table: Table, request: RestRequest) -> None:
    request.allow_only((), table.settings.mode)
    weeks = request.weeks or WEEKS_PER_ROLL
    if weeks < WEEKS_PER_ROLL:
        raise Refusal("rest-too-short", weeks=WEEKS_PER_ROLL)
    for character in roster.targets(table, request.target):
        recover(table, character, SANITY, weeks)


def atone(table: Table, typed: str, name: str | None) -> None:
    require_family(table, FAMILY, "rest")
    character = roster.acting(table, name)
    key = resource_names(table, character.sheet).pick(typed)
    if key == SANITY and not table.is_gm:
        raise Refusal("sanity-needs-rest")
    recover(table, character, key)


def recover(table: Table, character: Character, key: str, weeks: int | None = None) -> None:
    sheet = sheet_of(character)
    stat = sheet.need(key)
    table.tell(RecoveryBegan(sheet.name, sheet.label(key), weeks, stat.value == stat.max))
    for _ in range(weeks // WEEKS_PER_ROLL if weeks else 1):
        sheet, check = resources.recover(sheet, key, table.dice)
        if check is None:
            break
        reporting.tell_test(table, character, sheet.label(key), check)
        reporting.update_sheet(table, character, sheet)


def time_passes(table: Table, seconds: int, resting: Collection[int]) -> None:
    weeks = seconds // WEEK
    for character in roster.on_stage(table, resting):
        can_recover = character.sheet.in_play and character.sheet.value(SANITY)
        if character.id in resting and can_recover and weeks >= WEEKS_PER_ROLL:
            recover(table, character, SANITY, weeks)
