"""Rolling one general ability test, whoever or whatever called for it."""

from dataclasses import dataclass
from fractions import Fraction

from bot.core.names import Named
from bot.core.refusal import Refusal
from bot.core.wording import Wording
from bot.features.characters import reporting
from bot.features.fights import effects
from bot.features.waiting.state import Ask
from bot.modes.gumshoe.common import all_abilities, sheet_of
from bot.rules.checks import Modifiers, total_of
from bot.rules.events import Event
from bot.rules.gumshoe import illnesses, spends
from bot.rules.gumshoe.abilities import STABILITY, can_be_tested
from bot.rules.gumshoe.investigator import Investigator
from bot.rules.sheet import Sheet
from bot.rules.turns.effects import Affects
from bot.table.audiences import Audience
from bot.table.documents import Document
from bot.table.state import Character
from bot.table.table import Table


class Spend(Ask):
    def most(self, sheet: Sheet) -> int:
        return spends.most_to_spend(sheet.of(Investigator), self.paid_from)


@dataclass(frozen=True)
class Trial:
    ability: str
    label: Wording
    difficulty: int
    modifiers: Modifiers = ()
    harder: Modifiers = ()
    hidden: bool = False


@dataclass(frozen=True)
class Failure(Document, tag="failed-test"):
    """A character's latest test, while it can still be retried."""

    character: int
    trial: Trial
    spend: int

    @property
    def key(self) -> int:
        return self.character


@dataclass(frozen=True)
class AbilityFailed(Event, tag="ability-failed"):
    """For the GM: what looked like a success was megalomania."""

    who: str
    ability: Wording


def trial_of(table: Table, character: Character, typed: str, difficulty: int | None) -> Trial:
    return trial_in(all_abilities(table, character.sheet).find(typed), difficulty)


def trial_in(ability: Named[str], difficulty: int | None) -> Trial:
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
) -> bool:
    modifiers = (*trial.modifiers, *effects.on(table, character, kind))
    sheet, check = spends.make_test(
        sheet_of(character),
        trial.ability,
        trial.difficulty,
        spend,
        table.dice,
        modifiers,
        trial.harder,
    )
    ruined = illnesses.is_ruined(sheet, trial.ability)
    shown = illnesses.as_a_success(check) if ruined else check
    reporting.tell_test(table, character, trial.label, shown, trial.hidden)
    reporting.update_sheet(table, character, sheet)
    if ruined:
        table.tell(AbilityFailed(character.name, trial.label), Audience.GM)
    forget_failure(table, character)
    if may_retry and not shown.success:
        table.documents.put(Failure(character.id, trial, spend))
    return bool(check.success) and not ruined


def forget_failure(table: Table, character: Character) -> None:
    """Only the latest roll can be retried."""
    if failure := table.documents.get(Failure, character.id):
        table.documents.remove(failure)


def chances_of(
    table: Table, character: Character, trial: Trial, kind: Affects = Affects.CHECKS
) -> tuple[Fraction, ...]:
    sheet = sheet_of(character)
    help_had = total_of((*trial.modifiers, *effects.on(table, character, kind)))
    needed = trial.difficulty + total_of((*trial.harder, *sheet.strains())) - help_had
    return () if trial.hidden else spends.chances(sheet, trial.ability, needed)
