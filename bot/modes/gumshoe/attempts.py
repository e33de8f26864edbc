"""Rolls one general ability test, whatever called for it, and remembers a failure for a retry."""

from fractions import Fraction
from typing import TypeVar

from bot.core.names import Named
from bot.core.refusal import Refusal
from bot.core.value import Value
from bot.core.wording import Term, Wording
from bot.features.characters import reporting
from bot.features.fights import effects
from bot.features.waiting import questions
from bot.features.waiting.state import PendingRoll, Question
from bot.modes.gumshoe import megalomania
from bot.modes.gumshoe.common import TIES_SUCCEED, all_abilities, sheet_of
from bot.modes.gumshoe.rules import illnesses, spends
from bot.modes.gumshoe.rules.abilities import STABILITY, can_be_tested
from bot.modes.gumshoe.rules.investigator import Investigator
from bot.rules.checks import Modifier, Modifiers, total_of
from bot.rules.sheet import Sheet
from bot.rules.turns.effects import Affects
from bot.table.documents import Document
from bot.table.state import Character
from bot.table.table import Table

A = TypeVar("A", bound=PendingRoll)
_TIES_FAIL = Modifier(1, Term("modifier-ties-fail"))


class SpendAsk(PendingRoll):
    """A roll that waits for a player to choose a spend from one of their GUMSHOE pools."""

    def most(self, sheet: Sheet) -> int:
        return spends.most_to_spend(sheet.of(Investigator), self.paid_from)


class Trial(Value):
    """The terms of a test: its ability, its difficulty and what modifies them.

    `modifiers` add to the roll, and `harder` to the difficulty. `hidden` hides the difficulty.
    """

    ability: str
    label: Wording
    difficulty: int
    modifiers: Modifiers = ()
    harder: Modifiers = ()
    hidden: bool = False


class FailedTest(Document, tag="failed-test"):
    """A character's latest test, kept after a failure for as long as it can be retried."""

    character: int
    trial: Trial
    spend: int

    @property
    def key(self) -> int:
        return self.character


class AttemptResult(Value):
    passes: bool  # as the post shows it
    is_real: bool  # False under megalomania


def trial_for_typed(
    table: Table, character: Character, typed: str, difficulty: int | None
) -> Trial:
    """Return the terms of a test of the ability that was typed."""
    return trial_for_ability(all_abilities(table, character.sheet).find(typed), difficulty)


def trial_for_ability(ability: Named[str], difficulty: int | None) -> Trial:
    """Return the terms of a test of an ability, refusing one that cannot be tested this way."""
    if ability.thing == STABILITY:
        raise Refusal("stability-is-called")
    if not can_be_tested(ability.thing):
        raise Refusal("not-testable", ability=ability.label)
    return Trial(ability.thing, ability.label, spends.valid_difficulty(difficulty))


def attempt(
    table: Table,
    character: Character,
    trial: Trial,
    spend: int,
    may_retry: bool = False,
    kind: Affects = Affects.CHECKS,
    help_given: Modifiers = (),
) -> AttemptResult:
    """Roll a test, pay its spend and post the result.

    Under megalomania the post shows a false result, and the true roll is kept for the GM.
    """
    modifiers = (*trial.modifiers, *help_given, *effects.modifiers_for(table, character, kind))
    sheet, check = spends.make_test(
        sheet_of(character),
        trial.ability,
        trial.difficulty,
        spend,
        table.dice,
        modifiers,
        (*trial.harder, *tie_modifiers(table)),
    )
    ruined = illnesses.fails_in_secret(sheet, trial.ability)
    # Damage may depend on a save, and would give a false success away.
    disguise = illnesses.as_a_failure if kind is Affects.SAVES else illnesses.as_a_success
    shown = disguise(check) if ruined else check
    reporting.emit_test(table, character, trial.label, shown, trial.hidden)
    reporting.update_sheet(table, character, sheet)
    if ruined:
        megalomania.note_failure(table, character, trial.ability, check)
    forget_failure(table, character)
    if may_retry and not shown.success:
        table.documents.put(FailedTest(character.id, trial, spend))
    return AttemptResult(bool(shown.success), not ruined)


def tie_modifiers(table: Table) -> Modifiers:
    """Return the +1 to the difficulty that applies when the house rule makes ties fail."""
    return () if table.is_on(TIES_SUCCEED) else (_TIES_FAIL,)


def asked_of(table: Table, character_id: int, kind: type[A]) -> list[A]:
    """Return the rolls of that kind that are waiting for the character's spend."""
    asks = (question.asks.get(character_id) for question in table.documents.all(Question))
    return [each for each in asks if isinstance(each, kind)]


def stop_asking(table: Table, character_id: int, kind: type[PendingRoll]) -> None:
    theirs = asked_of(table, character_id, kind)
    questions.withdraw(table, lambda ask: any(ask is each for each in theirs))


def forget_failure(table: Table, character: Character) -> None:
    """Discard the character's failed test, since only their latest roll can be retried."""
    if failure := table.documents.get(FailedTest, character.id):
        table.documents.remove(failure)


def chances_of(
    table: Table, character: Character, trial: Trial, kind: Affects = Affects.CHECKS
) -> tuple[Fraction, ...]:
    """Return the chance of success for each spend, or none if the difficulty is hidden."""
    sheet = sheet_of(character)
    bonus = total_of((*trial.modifiers, *effects.modifiers_for(table, character, kind)))
    harder = total_of((*trial.harder, *tie_modifiers(table), *sheet.strains()))
    needed = trial.difficulty + harder - bonus
    return () if trial.hidden else spends.chances(sheet, trial.ability, needed)
