"""General ability tests: rolled at once, put to the players, or tried again."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from bot.core.names import Named
from bot.core.refusal import Refusal
from bot.core.wording import Wording
from bot.features.characters import reporting
from bot.features.rolls.parts import CheckRequest
from bot.features.waiting import questions
from bot.features.waiting.state import Question
from bot.modes.gumshoe import fitness, secret_tests
from bot.modes.gumshoe.attempts import Failure, Spend, Trial, attempt, chances_of, trial_in
from bot.modes.gumshoe.common import all_abilities, require_gumshoe, sheet_of
from bot.modes.gumshoe.stability import StabilityTest
from bot.rules.checks import Modifier
from bot.rules.events import Event
from bot.rules.gumshoe import illnesses, spends
from bot.rules.gumshoe.abilities import STABILITY
from bot.rules.gumshoe.stability import Incident
from bot.rules.turns.effects import Affects
from bot.table import roster
from bot.table.state import Character
from bot.table.table import Table


@dataclass(frozen=True)
class TestCalled(Event, tag="test-called"):
    ability: Wording
    difficulty: int | None


@dataclass(frozen=True)
class AbilityTest(Spend, tag="ability-test"):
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
        fitness.require_awake(table, character)
        attempt(table, character, self.trial, spend, may_retry=True)


def check(table: Table, character: Character, request: CheckRequest) -> None:
    ability = all_abilities(table, character.sheet).find(request.ability)
    if request.obsession:
        freed = illnesses.indulge(sheet_of(character), ability.thing, request.spend)
        character = replace(character, sheet=freed)
    if request.secret:
        secret_tests.roll(table, character, ability, request, request.spend)
        return
    if request.difficulty is None and not request.modifier:
        # Typing the test that the GM has called for answers the call.
        for question in table.documents.all(Question):
            if character.id in question.asks and question.title == ability.label:
                questions.settle(table, question, character, request.spend)
                return
    trial = _trial(ability, request)
    fitness.require_able(table, character, trial.ability)
    attempt(table, character, trial, request.spend, may_retry=True)


def call(table: Table, characters: Sequence[Character], request: CheckRequest) -> None:
    # A sheet's own ability can be called of all, though the others have it at 0.
    knowing = (c for c in characters if all_abilities(table, c.sheet).matching(request.ability))
    known = all_abilities(table, next(knowing, characters[0]).sheet)
    ability = known.find(request.ability)
    if request.secret:
        secret_tests.call(table, fitness.taking_part(table, characters), ability, request)
        return
    trial = _trial(ability, request)
    whole = TestCalled(trial.label, trial.difficulty)
    reporting.tell_veiled(table, whole, TestCalled(trial.label, None) if trial.hidden else whole)
    for character in fitness.taking_part(table, characters):
        fitness.ask(table, character, AbilityTest(trial))


def save(table: Table, character: Character, request: CheckRequest) -> bool:
    """A test made on someone's behalf, with their standing spend."""
    key, difficulty = request.ability, spends.valid_difficulty(request.difficulty)
    trial = Trial(key, character.sheet.label(key), difficulty, (Modifier(request.modifier),))
    if roster.may_look_at(table, character):
        fitness.require_able(table, character, key)
    is_helpless = fitness.helpless_from(table, character)
    spend = 0 if is_helpless else questions.standing_spend(character, AbilityTest(trial))
    return attempt(table, character, trial, spend, kind=Affects.SAVES).passes


def chances(table: Table, character: Character, request: CheckRequest) -> tuple[Fraction, ...]:
    ability = all_abilities(table, character.sheet).find(request.ability)
    if ability.thing == STABILITY:
        incident = Incident(0, spends.valid_difficulty(request.difficulty) - request.modifier)
        return StabilityTest(incident).chances(table, character)
    return chances_of(table, character, _trial(ability, request))


def retry(table: Table, spend: int, name: str | None) -> None:
    require_gumshoe(table, "check")
    character = roster.acting(table, name)
    failure = table.documents.get(Failure, character.id)
    if failure is None:
        raise Refusal("nothing-to-retry", who=character.name)
    fitness.require_able(table, character, failure.trial.ability)
    if spend <= failure.spend:
        raise Refusal("retry-needs-more", spend=failure.spend)
    attempt(table, character, failure.trial, spend)


def _trial(ability: Named[str], request: CheckRequest) -> Trial:
    trial = trial_in(ability, request.difficulty)
    return replace(trial, modifiers=(Modifier(request.modifier),), hidden=request.hidden)


def save_difficulty(table: Table, dc: int | None, _decides_damage: bool) -> int:
    return spends.valid_difficulty(dc)
