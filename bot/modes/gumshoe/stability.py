"""The use cases of Stability: tests, Drives, Sources of Stability and confidence."""

from dataclasses import replace
from fractions import Fraction

from bot.core import limits
from bot.core.character_name import CharacterName
from bot.core.refusal import Refusal
from bot.core.wording import Term, Wording
from bot.features.characters import group_rolls, reporting
from bot.features.fights import effects
from bot.modes.gumshoe import common, incapacity
from bot.modes.gumshoe.attempts import SpendAsk, Trial, chances_of, forget_failure, tie_modifiers
from bot.modes.gumshoe.common import require_gumshoe, require_switch, sheet_of
from bot.modes.gumshoe.mental_state import update_mind
from bot.modes.gumshoe.rules import illnesses, spends, stability
from bot.modes.gumshoe.rules.abilities import SANITY, STABILITY
from bot.modes.gumshoe.rules.stability import Driver, Incident
from bot.rules.checks import Modifier, Modifiers
from bot.rules.events import Event
from bot.rules.sheet import Sheet
from bot.rules.turns.effects import Affects
from bot.table import roster
from bot.table.state import Character
from bot.table.table import Table

_STABILITY = Term(f"stat-{STABILITY}")
_MYTHOS = Modifier(1, Term("modifier-mythos"))


class IncidentCalled(Event, tag="incident-called"):
    """The GM called for a Stability test."""

    incident: Incident


class ReactionSuggested(Event, tag="reaction-suggested"):
    reaction: str


class DriveAnswered(Event, tag="drive-answered"):
    who: CharacterName
    driver: Driver
    followed: bool


class SourceVisited(Event, tag="source-visited"):
    who: CharacterName


class ConfidenceGained(Event, tag="confidence-gained"):
    who: CharacterName
    face: int


class StabilityTest(SpendAsk, tag="stability-test"):
    """A Stability test that waits for a player to choose a spend."""

    incident: Incident
    against_hysteria: bool = False

    @property
    def title(self) -> Wording:
        return _STABILITY

    @property
    def at_stake(self) -> int:
        return self.incident.loss

    @property
    def paid_from(self) -> str:
        return STABILITY

    def chances(self, table: Table, character: Character) -> tuple[Fraction, ...]:
        harder = (*self._harder(table), *stability.lack_of_pillars(sheet_of(character)))
        trial = Trial(STABILITY, _STABILITY, self.incident.difficulty, harder=harder)
        return chances_of(table, character, trial, Affects.SAVES)

    def settle(self, table: Table, character: Character, spend: int) -> None:
        incapacity.require_awake(table, character)
        sheet, check = stability.face_incident(
            sheet_of(character),
            self.incident,
            spend,
            table.dice,
            effects.modifiers_for(table, character, Affects.SAVES),
            (*self._harder(table), *tie_modifiers(table)),
            table.is_on(common.WORST_SHOCK_ONLY),
        )
        if self.against_hysteria and not check.success:
            sheet = illnesses.break_down(sheet)
        reporting.emit_test(table, character, _STABILITY, check)
        forget_failure(table, character)
        if self.incident.loss and not check.success and not character.is_npc:
            table.emit(ReactionSuggested(stability.reaction_to(self.incident.loss)))
        update_mind(table, character, sheet)

    def _harder(self, table: Table) -> Modifiers:
        return (_MYTHOS,) if self.incident.mythos and table.is_on(common.MYTHOS_HARDER) else ()


def call_test(
    table: Table, loss: int, targets: str | None, mythos: bool, difficulty: int | None
) -> None:
    require_gumshoe(table, "sanity", gm=True)
    incident = Incident(limits.within("loss", loss, 1), spends.valid_difficulty(difficulty), mythos)
    table.emit(IncidentCalled(incident))

    def ask(character: Character) -> None:
        for needed in (STABILITY, SANITY) if mythos else (STABILITY,):
            character.sheet.need(needed)
        incapacity.ask_or_roll(table, character, StabilityTest(incident))

    group_rolls.for_each(table, incapacity.taking_part(table, roster.targets(table, targets)), ask)


def drive(table: Table, target: str, driver: Driver, followed: bool) -> None:
    """Reward each target with Stability for following their Drive, or charge for resisting it."""
    require_gumshoe(table, "sanity", gm=True)

    def answer(character: Character) -> None:
        table.emit(DriveAnswered(character.name, driver, followed))
        update_mind(table, character, stability.answer_drive(sheet_of(character), driver, followed))

    group_rolls.for_each(table, roster.targets(table, target), answer)


def visit_source(table: Table, target: str, amount: int | None) -> None:
    """Restore Stability for time spent with a Source of Stability, in full by default."""
    require_gumshoe(table, "rest", gm=True)
    require_switch(table, common.SOURCES)
    points = limits.NUMBER if amount is None else limits.within("amount", amount, lowest=1)

    def visit(character: Character) -> None:
        table.emit(SourceVisited(character.name))
        reporting.update_sheet(table, character, _restored(character, points))

    group_rolls.for_each(table, roster.targets(table, target), visit)


def grant_confidence(table: Table, target: str) -> None:
    """Restore a d6 of Stability to one character, once in a case."""
    require_gumshoe(table, "rest", gm=True)
    require_switch(table, common.CONFIDENCE)
    case, character = common.case_of(table), roster.named(table, target)
    if case.confidence_given:
        raise Refusal("confidence-given")
    face = table.dice.roll(6)
    table.documents.put(replace(case, confidence_given=True))
    table.emit(ConfidenceGained(character.name, face))
    reporting.update_sheet(table, character, _restored(character, face))


def _restored(character: Character, points: int) -> Sheet:
    if not character.sheet.in_play:
        raise Refusal("out-of-play", who=character.name)
    return character.sheet.restored(STABILITY, points)
