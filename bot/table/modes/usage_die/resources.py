"""Rolling usage dice: any resource, and sanity in the face of horror."""

from dataclasses import dataclass

from bot.core.names import Names
from bot.core.wording import Term
from bot.rules.events import Event
from bot.rules.sheet import Sheet
from bot.rules.switches import Choice, Dial
from bot.rules.usage_die import resources
from bot.rules.usage_die.resources import Grade
from bot.rules.usage_die.survivor import RESOURCES, SANITY, Survivor
from bot.table import reporting, roster
from bot.table.modes.base import require_family
from bot.table.requests import SanityRequest
from bot.table.table import Table

FAMILY = "du"
STEPS_ON = Dial("du-steps-on", 2, 1, 3)
MADDENING = Choice("du-maddening", "disadvantage", ("disadvantage", "both"))


@dataclass(frozen=True)
class HorrorFaced(Event, tag="horror-faced"):
    grade: Grade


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
        character.sheet.of(Survivor), resource.thing, table.dial(STEPS_ON), table.dice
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
            character.sheet.of(Survivor), grade, table.dial(STEPS_ON), table.dice, both
        )
        reporting.tell_test(table, character, Term(f"stat-{SANITY}"), check)
        reporting.update_sheet(table, character, sheet)
