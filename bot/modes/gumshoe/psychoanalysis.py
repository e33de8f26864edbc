"""The uses of Psychoanalysis: calming someone, making them lucid, and treating an illness."""

from collections.abc import Sequence
from dataclasses import replace
from enum import StrEnum

from bot.core import limits
from bot.core.character_name import CharacterName
from bot.core.refusal import Refusal
from bot.core.text import fold
from bot.core.wording import Term
from bot.features.characters import reporting
from bot.features.fights.consequences import Remedy, deliver
from bot.locales.vocabulary import is_word
from bot.modes.gumshoe import incapacity, megalomania
from bot.modes.gumshoe.attempts import Trial, attempt
from bot.modes.gumshoe.common import is_between_cases, require_gumshoe, sheet_of
from bot.modes.gumshoe.mental_state import update_mind
from bot.modes.gumshoe.rules import illnesses, psychoanalysis, spends
from bot.modes.gumshoe.rules.abilities import PSYCHOANALYSIS, STABILITY
from bot.rules.events import Event
from bot.table import roster
from bot.table.state import Character
from bot.table.table import Table


class Therapy(StrEnum):
    CALM = "calm"
    LUCIDITY = "lucidity"
    CURE = "cure"


class TherapyBegan(Event, tag="therapy-began"):
    who: CharacterName
    patient: CharacterName
    therapy: Therapy


class Calming(Remedy, tag="held-calming"):
    """A successful calming, which may wait for the analyst's turn to take effect."""

    spend: int
    is_real: bool = True

    def land(self, table: Table, targets: Sequence[Character]) -> None:
        for patient in targets:
            calmer = psychoanalysis.after_calming(sheet_of(patient), self.spend, success=True)
            megalomania.update_sheet(table, patient, calmer, self.is_real)


class Lucidity(Remedy, tag="held-lucidity"):
    """A successful test for lucidity, which may wait for the analyst's turn to take effect."""

    is_real: bool = True

    def land(self, table: Table, targets: Sequence[Character]) -> None:
        for patient in targets:
            megalomania.update_sheet(table, patient, patient.sheet.with_mark("lucid"), self.is_real)


def calm(table: Table, target: str, spend: int, name: str | None) -> None:
    analyst, patient, early = _begin(table, Therapy.CALM, target, name)
    sheet = sheet_of(patient)
    if sheet.mind.beyond_calming:
        raise Refusal("beyond-calming", who=patient.name)
    if sheet.need(STABILITY).value >= sheet.rating(STABILITY):
        raise Refusal("already-calm", who=patient.name)
    trial = _trial(psychoanalysis.calming_difficulty(_occupation(analyst)))
    outcome = attempt(table, analyst, trial, limits.within("spend", spend, lowest=1))
    if outcome.passes:
        deliver(table, Calming(analyst.id, (patient.id,), spend, outcome.is_real), early)
    else:
        reporting.update_sheet(table, patient, psychoanalysis.after_calming(sheet, spend, False))


def lucidity(table: Table, target: str, spend: int, name: str | None) -> None:
    """Test Psychoanalysis to make a patient lucid, which suspends their illnesses.

    It is never refused for lack of an illness, as that would reveal whether there is one.
    """
    analyst, patient, early = _begin(table, Therapy.LUCIDITY, target, name)
    cost = psychoanalysis.lucidity_cost(_occupation(analyst))
    paid = replace(analyst, sheet=spends.pay(sheet_of(analyst), PSYCHOANALYSIS, cost))
    outcome = attempt(table, paid, _trial(psychoanalysis.LUCIDITY_DIFFICULTY), spend)
    if outcome.passes:
        deliver(table, Lucidity(analyst.id, (patient.id,), outcome.is_real), early)


def cure(table: Table, target: str, spend: int, name: str | None) -> None:
    """Test Psychoanalysis for one treatment towards a cure, once between two cases."""
    analyst, patient, _ = _begin(table, Therapy.CURE, target, name)
    require_treatable(table, patient)
    sheet = sheet_of(patient)
    outcome = attempt(table, analyst, _trial(illnesses.cure_difficulty(sheet)), spend)
    if outcome.passes and outcome.is_real:
        sheet = illnesses.treat(sheet)
    update_mind(
        table, patient, replace(sheet, mind=replace(sheet.mind, treated_between_cases=True))
    )


def require_treatable(table: Table, patient: Character) -> None:
    """Refuse unless the table is between cases, and the patient has yet to have a session."""
    if not is_between_cases(table):
        raise Refusal("not-between-cases")
    if sheet_of(patient).mind.treated_between_cases:
        raise Refusal("already-treated", who=patient.name)


def _begin(
    table: Table, therapy: Therapy, target: str, name: str | None
) -> tuple[Character, Character, bool]:
    """Check and announce a therapy.

    Return the analyst, the patient, and whether it is ahead of the analyst's turn in a fight.
    """
    require_gumshoe(table, "rest")
    analyst, early = incapacity.begin_action(table, name)
    incapacity.require_able(table, analyst)
    patient = roster.named(table, target)
    if therapy is not Therapy.CURE:  # between cases, it does not matter where the last one ended
        roster.require_reach(table, [patient])
    if analyst.id == patient.id:
        raise Refusal("not-on-oneself")
    if not patient.sheet.in_play:
        raise Refusal("out-of-play", who=patient.name)
    table.emit(TherapyBegan(analyst.name, patient.name, therapy))
    return analyst, patient, early


def _trial(difficulty: int) -> Trial:
    return Trial(PSYCHOANALYSIS, Term(f"stat-{PSYCHOANALYSIS}"), difficulty)


def _occupation(character: Character) -> str | None:
    """Return `ALIENIST` or `CLERGY` if the character's occupation names one, and else None."""
    words = fold(character.sheet.details.get("occupation", "")).split()
    callings = (psychoanalysis.ALIENIST, psychoanalysis.CLERGY)
    return next((each for each in callings if any(is_word(w, each) for w in words)), None)
