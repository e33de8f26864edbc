"""Tests the figure called Sanity, and takes a loss from it."""

from bot.core.refusal import Refusal
from bot.dice.results import Result
from bot.dice.roller import roll
from bot.features.characters import group_rolls, reporting
from bot.features.rolls import rolling
from bot.features.rolls.checks import validate
from bot.features.rolls.parts import CheckRequest
from bot.features.sanity.parts import RestRequest, SanityRequest
from bot.modes.free import checks
from bot.modes.free.characters import sheet_of
from bot.modes.free.sheets.sheet import SANITY
from bot.rules.events import Event, InStory
from bot.table import roster
from bot.table.requests import wrong_mode
from bot.table.state import Character
from bot.table.table import Table


class LossRolled(Event, tag="free-loss-rolled"):
    amount: Result

    in_story = InStory.ALWAYS


def save(table: Table, request: SanityRequest) -> None:
    request.allow_only(("loss", "dc", "modifier"), table.settings.mode)
    typed = (request.loss or "").split("/")
    if len(typed) > 2 or not all(each.strip() for each in typed):
        raise Refusal("loss-on-each-side")
    on_success, on_failure = (rolling.amount_for(table, None, each) for each in ["0", *typed][-2:])
    dc = checks.save_difficulty(table, request.dc, needs_verdict=True)

    def face(character: Character) -> None:
        sheet = sheet_of(character)
        test = CheckRequest(sheet.key_of(SANITY), dc, modifier=request.modifier)
        validate(table, test)
        loss = roll(on_success if checks.save(table, character, test) else on_failure, table.dice)
        if loss.has_dice:
            table.emit(LossRolled(loss), reporting.audience_for(character))
        reporting.update_sheet(table, character, sheet.lowered(test.ability, max(0, loss.total)))

    group_rolls.for_each(table, roster.targets(table, request.targets), face)


def rest(table: Table, request: RestRequest) -> None:
    raise wrong_mode(table, "rest")
