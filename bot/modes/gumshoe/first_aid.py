"""First Aid: paid for at once, and felt at the healer's place in a fight."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.core.character_name import CharacterName
from bot.core.refusal import Refusal
from bot.features.characters import reporting
from bot.features.fights import consequences
from bot.modes.gumshoe import fitness, megalomania, wounds
from bot.modes.gumshoe.common import require_gumshoe, sheet_of
from bot.rules.events import Event
from bot.rules.gumshoe import health, illnesses, spends
from bot.rules.gumshoe.abilities import FIRST_AID
from bot.table import roster
from bot.table.state import Character
from bot.table.table import Table


@dataclass(frozen=True)
class AidGiven(Event, tag="aid-given"):
    who: CharacterName
    patient: CharacterName
    points: int


@dataclass(frozen=True)
class Treatment(consequences.Remedy, tag="held-first-aid"):
    points: int
    is_real: bool = True

    def land(self, table: Table, targets: Sequence[Character]) -> None:
        for patient in targets:
            treated, _ = health.first_aid(sheet_of(patient), self.points, patient.id == self.actor)
            megalomania.update_sheet(table, patient, treated, self.is_real)


def give(table: Table, target: str, points: int, name: str | None) -> None:
    require_gumshoe(table, "heal")
    healer, early = fitness.begin(table, name, by_deputy=True)
    patient = roster.named(table, target)
    roster.require_reach(table, [patient])
    if sheet_of(healer).helpless_from() and not table.is_gm:  # whatever `enforce-rules` says
        raise Refusal("cannot-act", who=healer.name)
    fitness.require_able(table, healer)
    wounds.require_conscious(table, healer)
    _, used = health.first_aid(sheet_of(patient), points, patient.id == healer.id)
    table.tell(AidGiven(healer.name, patient.name, used))
    reporting.update_sheet(table, healer, spends.pay(sheet_of(healer), FIRST_AID, used))
    ruined = illnesses.is_ruined(sheet_of(healer), FIRST_AID)
    consequences.deliver(table, Treatment(healer.id, (patient.id,), used, not ruined), early)
    if ruined:
        megalomania.note_failure(table, healer, FIRST_AID)
