"""General ability tests and Stability tests: rolled at once, or put to the players."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.core import limits
from bot.core.refusal import Refusal
from bot.core.wording import Term, Wording
from bot.rules.checks import Modifier
from bot.rules.events import Event
from bot.rules.gumshoe import spends
from bot.rules.gumshoe.abilities import SANITY, STABILITY, can_be_tested
from bot.rules.gumshoe.investigator import Investigator
from bot.rules.gumshoe.stability import Incident, face_incident, reaction_to
from bot.rules.sheet import Sheet
from bot.rules.turns.effects import Affects
from bot.table import questions, reporting, roster
from bot.table.fights import effects
from bot.table.modes.base import require_family
from bot.table.modes.gumshoe.common import FAMILY, all_abilities, sheet_of
from bot.table.requests import CheckRequest
from bot.table.state import Ask, Character, Question
from bot.table.table import Table

_STABILITY = Term(f"stat-{STABILITY}")


@dataclass(frozen=True)
class TestCalled(Event, tag="test-called"):
    ability: Wording
    difficulty: int | None


@dataclass(frozen=True)
class IncidentCalled(Event, tag="incident-called"):
    incident: Incident


@dataclass(frozen=True)
class ReactionSuggested(Event, tag="reaction-suggested"):
    reaction: str


@dataclass(frozen=True)
class AbilityTest(Ask, tag="ability-test"):
    ability: str
    label: Wording
    difficulty: int
    modifier: int = 0
    hidden: bool = False

    @property
    def title(self) -> Wording:
        return self.label

    def most(self, sheet: Sheet) -> int:
        return spends.most_to_spend(sheet.of(Investigator), self.ability)

    def settle(self, table: Table, character: Character, spend: int) -> None:
        self.roll(table, character, spend, Affects.CHECKS)

    def roll(self, table: Table, character: Character, spend: int, kind: Affects) -> bool:
        modifiers = (Modifier(self.modifier), *effects.on(table, character, kind))
        sheet, check = spends.make_test(
            sheet_of(character), self.ability, self.difficulty, spend, table.dice, modifiers
        )
        reporting.tell_test(table, character, self.label, check, self.hidden)
        reporting.update_sheet(table, character, sheet)
        return bool(check.success)


@dataclass(frozen=True)
class StabilityTest(Ask, tag="stability-test"):
    incident: Incident

    @property
    def title(self) -> Wording:
        return _STABILITY

    def most(self, sheet: Sheet) -> int:
        return spends.most_to_spend(sheet.of(Investigator), STABILITY)

    def settle(self, table: Table, character: Character, spend: int) -> None:
        modifiers = effects.on(table, character, Affects.SAVES)
        sheet, check = face_incident(
            sheet_of(character), self.incident, spend, table.dice, modifiers
        )
        reporting.tell_test(table, character, _STABILITY, check)
        reporting.update_sheet(table, character, sheet)
        if not check.success and not character.is_npc:
            table.tell(ReactionSuggested(reaction_to(self.incident.loss)))


def check(table: Table, character: Character, request: CheckRequest) -> None:
    test = _test(table, character, request)
    if request.difficulty is None and not request.modifier:
        # Typing the test that the GM has called for answers the call.
        for question in table.documents.all(Question):
            if character.id in question.asks and question.title == test.title:
                questions.settle(table, question, character, request.spend)
                return
    if test.ability == STABILITY:
        raise Refusal("stability-is-called")
    test.settle(table, character, request.spend)


def call(table: Table, characters: Sequence[Character], request: CheckRequest) -> None:
    # A sheet's own ability can be called of all, though the others have it at 0.
    knowing = (c for c in characters if all_abilities(table, c.sheet).matching(request.ability))
    test = _test(table, next(knowing, characters[0]), request)
    if test.ability == STABILITY:
        raise Refusal("stability-is-called")
    whole = TestCalled(test.label, test.difficulty)
    reporting.tell_veiled(table, whole, TestCalled(test.label, None) if test.hidden else whole)
    for character in characters:
        questions.ask(table, character, test)


def save(table: Table, character: Character, ability: str, difficulty: int) -> bool:
    """A test made on someone's behalf, with their standing spend."""
    test = AbilityTest(ability, character.sheet.label(ability), difficulty)
    spend = min(character.standing_spend, test.most(character.sheet))
    return test.roll(table, character, spend, Affects.SAVES)


def stability_test(
    table: Table, loss: int, targets: str | None, mythos: bool, difficulty: int | None
) -> None:
    require_family(table, FAMILY, "sanity")
    table.require_gm()
    incident = Incident(limits.within("loss", loss, 1), spends.valid_difficulty(difficulty), mythos)
    table.tell(IncidentCalled(incident))
    for character in roster.targets(table, targets):
        for needed in (STABILITY, SANITY) if mythos else (STABILITY,):
            character.sheet.need(needed)
        questions.ask(table, character, StabilityTest(incident))


def _test(table: Table, character: Character, request: CheckRequest) -> AbilityTest:
    ability = all_abilities(table, character.sheet).pick(request.ability)
    label = character.sheet.label(ability)
    if not can_be_tested(ability):
        raise Refusal("not-testable", ability=label)
    difficulty = spends.valid_difficulty(request.difficulty)
    return AbilityTest(ability, label, difficulty, request.modifier, request.hidden)
