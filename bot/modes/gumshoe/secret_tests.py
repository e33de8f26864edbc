"""Tests that only the GM sees. They answer no question, and neither open nor end a retry."""

from collections.abc import Sequence
from dataclasses import replace

from bot.core.names import Named
from bot.core.wording import Term
from bot.features.characters import reporting
from bot.features.fights import effects
from bot.features.rolls.parts import CheckRequest
from bot.modes.gumshoe import fitness
from bot.modes.gumshoe.attempts import ties, trial_in
from bot.modes.gumshoe.common import sheet_of
from bot.rules.checks import Check, Modifier, reach
from bot.rules.gumshoe import illnesses, spends
from bot.rules.gumshoe.abilities import MODIFIERS, SENSE_TROUBLE
from bot.rules.gumshoe.investigator import Investigator, Madness
from bot.rules.turns.effects import Affects
from bot.table.state import Character
from bot.table.table import Table

OPPOSITES = {
    SENSE_TROUBLE: "stealth",
    **dict.fromkeys(("conceal", "disguise", "filch", "shadowing", "stealth"), SENSE_TROUBLE),
}


def call(
    table: Table, characters: Sequence[Character], ability: Named[str], request: CheckRequest
) -> None:
    for character in characters:
        most = spends.most_to_spend(sheet_of(character), ability.thing)
        spend = 0 if fitness.helpless_from(table, character) else character.standing_spend
        roll(table, character, ability, request, min(spend, most))


def roll(
    table: Table, character: Character, ability: Named[str], request: CheckRequest, spend: int
) -> None:
    trial = trial_in(ability, None if request.opposed else request.difficulty)
    fitness.require_able(table, character, trial.ability)
    difficulty = trial.difficulty if request.difficulty is None else request.difficulty
    modifiers = (Modifier(request.modifier), *effects.on(table, character, Affects.CHECKS))
    if request.opposed and request.difficulty is None:
        own = (key for key, to in MODIFIERS.items() if to == trial.ability)
        modifiers += tuple(
            Modifier(character.sheet.value(k), character.sheet.label(k)) for k in own
        )
    sheet, check = spends.make_test(
        sheet_of(character), trial.ability, difficulty, spend, table.dice, modifiers, ties(table)
    )
    if request.opposed and request.difficulty is None:
        check = _to_be_reached(sheet, check)
    elif illnesses.is_ruined(sheet, trial.ability):
        check = replace(check, success=False).because([Term(f"choice-{Madness.MEGALOMANIA}")])
    reporting.tell_test(table, character, trial.label, check)
    reporting.update_sheet(table, character, sheet)


def _to_be_reached(sheet: Investigator, check: Check) -> Check:
    """It has no difficulty of its own, so what would raise one comes off the total."""
    strains = (Modifier(-each.amount, each.source) for each in sheet.strains())
    return reach(check.sides, check.faces[0], (*check.modifiers, *strains), None)
