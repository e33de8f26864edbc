"""Rolls usage dice: any resource, sanity in the face of horror, and Essence for an implant."""

from bot.core.character_name import CharacterName
from bot.core.refusal import Refusal
from bot.core.wording import Wording
from bot.features.belongings.items import ItemMoved
from bot.features.characters import group_rolls, reporting
from bot.features.rolls.parts import CheckRequest
from bot.features.sanity.parts import SanityRequest
from bot.modes.usage_die.characters import resource_names
from bot.modes.usage_die.common import FAMILY, sheet_of
from bot.modes.usage_die.rules import resources
from bot.modes.usage_die.rules.survivor import SANITY, Survivor
from bot.rules.checks import Check, Modifier
from bot.rules.events import Event, Notice
from bot.rules.options import Edge, Grade
from bot.rules.switches import Choice, NumberSwitch
from bot.sheets.scanning import mentions
from bot.table import roster
from bot.table.documents import Document
from bot.table.requests import require_family
from bot.table.state import Character
from bot.table.table import Table

STEPS_ON = NumberSwitch("du-steps-on", 2, 1, 3)
MADDENING = Choice("du-maddening", "disadvantage", ("disadvantage", "both"))


class HorrorFaced(Event, tag="horror-faced"):
    grade: Grade


class NothingToRoll(Event, tag="nothing-to-roll"):
    who: CharacterName
    resource: Wording


def roll(table: Table, typed: str, name: str | None) -> None:
    require_family(table, FAMILY, "spend")
    character = roster.acting(table, name)
    resource = resource_names(table, character.sheet).find(typed)
    _report_roll(table, character, resource.thing, *roll_unsaved(table, character, resource.thing))


def roll_as_check(table: Table, character: Character, key: str, request: CheckRequest) -> bool:
    """Roll a usage die as a check, and return whether it kept its size.

    An exhausted die fails without a refusal, so that the rest of a group still roll.
    """
    if character.sheet.need(key).value == resources.EXHAUSTED:
        nothing = NothingToRoll(character.name, character.sheet.label(key))
        table.emit(nothing, reporting.audience_for(character))
        return False
    sheet, check = roll_unsaved(table, character, key, request)
    _report_roll(table, character, key, sheet, check)
    return bool(check.success)


def roll_unsaved(
    table: Table, character: Character, key: str, request: CheckRequest | None = None
) -> tuple[Survivor, Check]:
    """Roll a usage die, and return the new sheet and the check without saving or posting either."""
    request = request or CheckRequest(key)
    if request.foe is not None:
        raise Refusal("usage-die-has-no-foe")
    return resources.use(
        sheet_of(character),
        key,
        table.dial(STEPS_ON),
        table.dice,
        (Modifier(request.modifier),),
        disadvantage=request.edge is Edge.DISADVANTAGE,
        advantage=request.edge is Edge.ADVANTAGE,
    )


def sanity_save(table: Table, request: SanityRequest) -> None:
    request.allow_only(("grade",), table.settings.mode)
    grade = request.grade or Grade.ABNORMAL
    table.emit(HorrorFaced(grade))
    steps_on, both = table.dial(STEPS_ON), table.choice(MADDENING) == "both"

    def face(character: Character) -> None:
        faced = resources.face_horror(sheet_of(character), grade, steps_on, table.dice, both)
        _report_roll(table, character, SANITY, *faced)

    group_rolls.for_each(table, roster.targets(table, request.targets), face)


def _report_roll(
    table: Table, character: Character, key: str, sheet: Survivor, check: Check
) -> None:
    reporting.emit_test(table, character, sheet.label(key), check)
    reporting.update_sheet(table, character, sheet)


_ESSENCE = "essence"


class EssenceOwed(Document, tag="essence-owed"):
    """An Essence roll that a character owes for a new implant."""

    id: int
    character: int

    on_demand = True

    @property
    def key(self) -> int:
        return self.id


class EssenceAsked(Notice):
    owed: int
    who: CharacterName
    players: tuple[int, ...]


def ask_about_implants(table: Table) -> None:
    """Ask for an Essence roll for each implant that this command gave a player's character."""
    moves = (each.event for each in list(table.events) if isinstance(each.event, ItemMoved))
    for move in (each for each in moves if mentions(each.item.name, ["implant"], "word")):
        taker_id = move.taker.id if isinstance(move.taker, CharacterName) else None
        taker = table.documents.get(Character, taker_id) if taker_id else None
        if taker and not taker.is_npc and taker.sheet.value(_ESSENCE):
            owed = table.documents.put(EssenceOwed(table.new_id(), taker.id))
            table.emit(EssenceAsked(owed.id, taker.name, roster.users_to_ping(table, taker)))


def roll_for_implant(table: Table, owed_id: int) -> None:
    owed = table.documents.get(EssenceOwed, owed_id)
    if owed is None:
        raise Refusal("stale-button")
    table.documents.remove(owed)
    roll(table, _ESSENCE, roster.by_id(table, owed.character).name)
