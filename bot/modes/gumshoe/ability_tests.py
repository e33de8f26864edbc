"""General ability tests and saves: rolled at once or in secret, called by the GM, or retried."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from bot.core.names import Named
from bot.core.refusal import Refusal
from bot.core.wording import Term, Wording
from bot.features.characters import reporting
from bot.features.fights import effects
from bot.features.rolls.parts import CheckRequest
from bot.features.waiting import questions
from bot.features.waiting.state import Question
from bot.modes.gumshoe import incapacity
from bot.modes.gumshoe.attempts import (
    FailedTest,
    SpendAsk,
    Trial,
    attempt,
    chances_of,
    tie_modifiers,
    trial_for_ability,
)
from bot.modes.gumshoe.common import all_abilities, require_gumshoe, sheet_of
from bot.modes.gumshoe.rules import illnesses, spends
from bot.modes.gumshoe.rules.abilities import MODIFIERS, SENSE_TROUBLE, STABILITY
from bot.modes.gumshoe.rules.investigator import Investigator, Madness
from bot.modes.gumshoe.rules.stability import Incident
from bot.modes.gumshoe.stability import StabilityTest
from bot.rules.checks import Check, Modifier, check_against
from bot.rules.events import Event
from bot.rules.turns.effects import Affects
from bot.table import roster
from bot.table.state import Character
from bot.table.table import Table

OPPOSITES = {
    SENSE_TROUBLE: "stealth",
    **dict.fromkeys(("conceal", "disguise", "filch", "shadowing", "stealth"), SENSE_TROUBLE),
}


def call_in_secret(
    table: Table, characters: Sequence[Character], ability: Named[str], request: CheckRequest
) -> None:
    """Roll a secret test for each character, with their standing spend."""
    for character in characters:
        most = spends.most_to_spend(sheet_of(character), ability.thing)
        spend = 0 if incapacity.helpless_from(table, character) else character.standing_spend
        roll_in_secret(table, character, ability, request, min(spend, most))


def roll_in_secret(
    table: Table, character: Character, ability: Named[str], request: CheckRequest, spend: int
) -> None:
    """Roll one character's secret test, which may be opposed. It leaves nothing to retry."""
    trial = trial_for_ability(ability, None if request.opposed else request.difficulty)
    incapacity.require_able(table, character, trial.ability)
    difficulty = trial.difficulty if request.difficulty is None else request.difficulty
    modifiers = (
        Modifier(request.modifier),
        *effects.modifiers_for(table, character, Affects.CHECKS),
    )
    if request.opposed and request.difficulty is None:
        own = (key for key, to in MODIFIERS.items() if to == trial.ability)
        modifiers += tuple(
            Modifier(character.sheet.value(k), character.sheet.label(k)) for k in own
        )
    sheet, check = spends.make_test(
        sheet_of(character),
        trial.ability,
        difficulty,
        spend,
        table.dice,
        modifiers,
        tie_modifiers(table),
    )
    if request.opposed and request.difficulty is None:
        check = _as_opposing_total(sheet, check)
    elif illnesses.fails_in_secret(sheet, trial.ability):
        check = replace(check, success=False).because([Term(f"choice-{Madness.MEGALOMANIA}")])
    reporting.emit_test(table, character, trial.label, check)
    reporting.update_sheet(table, character, sheet)


def _as_opposing_total(sheet: Investigator, check: Check) -> Check:
    """Turn a check into the total that an opponent must reach.

    It has no difficulty of its own, so whatever would raise one comes off the total.
    """
    strains = (Modifier(-each.amount, each.source) for each in sheet.strains())
    return check_against(check.sides, check.faces[0], (*check.modifiers, *strains), None)


class TestCalled(Event, tag="test-called"):
    ability: Wording
    difficulty: int | None


class AbilityTest(SpendAsk, tag="ability-test"):
    """A general ability test that waits for a player to choose a spend."""

    trial: Trial

    @property
    def title(self) -> Wording:
        return self.trial.label

    @property
    def paid_from(self) -> str:
        return self.trial.ability

    def chances(self, table: Table, character: Character) -> tuple[Fraction, ...]:
        return chances_of(table, character, self.trial)

    def settle(self, table: Table, character: Character, spend: int) -> None:
        incapacity.require_awake(table, character)
        attempt(table, character, self.trial, spend, may_retry=True)


def check(table: Table, character: Character, request: CheckRequest) -> None:
    """Roll the test that a player typed, or answer the GM's open call for the same ability."""
    ability = all_abilities(table, character.sheet).find(request.ability)
    if request.obsession:
        freed = illnesses.release_for_obsession(sheet_of(character), ability.thing, request.spend)
        character = replace(character, sheet=freed)
    if request.secret:
        roll_in_secret(table, character, ability, request, request.spend)
        return
    if request.difficulty is None and not request.modifier:
        # Typing the test that the GM has called for answers the call.
        for question in table.documents.all(Question):
            if character.id in question.asks and question.title == ability.label:
                questions.settle(table, question, character, request.spend)
                return
    trial = _trial(ability, request)
    incapacity.require_able(table, character, trial.ability)
    attempt(table, character, trial, request.spend, may_retry=True)


def call(table: Table, characters: Sequence[Character], request: CheckRequest) -> None:
    """Call for a test from each character, asking for spends unless the test is secret."""
    # An ability that only one sheet defines can be asked of everyone: the others have it at 0.
    knowing = (c for c in characters if all_abilities(table, c.sheet).matching(request.ability))
    known = all_abilities(table, next(knowing, characters[0]).sheet)
    ability = known.find(request.ability)
    if request.secret:
        call_in_secret(table, incapacity.taking_part(table, characters), ability, request)
        return
    trial = _trial(ability, request)
    whole = TestCalled(trial.label, trial.difficulty)
    reporting.emit_veiled(table, whole, TestCalled(trial.label, None) if trial.hidden else whole)
    for character in incapacity.taking_part(table, characters):
        incapacity.ask_or_roll(table, character, AbilityTest(trial))


def save(table: Table, character: Character, request: CheckRequest) -> bool:
    """Roll a test for a character with their standing spend, and return whether it passed."""
    key, difficulty = request.ability, spends.valid_difficulty(request.difficulty)
    trial = Trial(key, character.sheet.label(key), difficulty, (Modifier(request.modifier),))
    if roster.may_view_sheet(table, character):
        incapacity.require_able(table, character, key)
    is_helpless = incapacity.helpless_from(table, character)
    spend = 0 if is_helpless else questions.standing_spend(character, AbilityTest(trial))
    return attempt(table, character, trial, spend, kind=Affects.SAVES).passes


def chances(table: Table, character: Character, request: CheckRequest) -> tuple[Fraction, ...]:
    ability = all_abilities(table, character.sheet).find(request.ability)
    if ability.thing == STABILITY:
        incident = Incident(0, spends.valid_difficulty(request.difficulty) - request.modifier)
        return StabilityTest(incident).chances(table, character)
    return chances_of(table, character, _trial(ability, request))


def retry(table: Table, spend: int, name: str | None) -> None:
    """Roll a character's latest failed test again, with a larger spend."""
    require_gumshoe(table, "check")
    character = roster.acting(table, name)
    failure = table.documents.get(FailedTest, character.id)
    if failure is None:
        raise Refusal("nothing-to-retry", who=character.name)
    incapacity.require_able(table, character, failure.trial.ability)
    if spend <= failure.spend:
        raise Refusal("retry-needs-more", spend=failure.spend)
    attempt(table, character, failure.trial, spend)


def _trial(ability: Named[str], request: CheckRequest) -> Trial:
    trial = trial_for_ability(ability, request.difficulty)
    return replace(trial, modifiers=(Modifier(request.modifier),), hidden=request.hidden)


def save_difficulty(table: Table, dc: int | None, _decides_damage: bool) -> int:
    return spends.valid_difficulty(dc)
