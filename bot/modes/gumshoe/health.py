"""Damage, the roll to stay conscious, First Aid and the GM's healing."""

from collections.abc import Sequence
from fractions import Fraction

from bot.core.character_name import CharacterName
from bot.core.refusal import Refusal
from bot.core.wording import Term, Wording
from bot.features.characters import reporting
from bot.features.fights import consequences
from bot.features.fights.turn_actions import in_a_turn
from bot.features.waiting import questions
from bot.modes.gumshoe import incapacity, megalomania
from bot.modes.gumshoe.attempts import SpendAsk, asked_of, forget_failure, stop_asking
from bot.modes.gumshoe.common import MOOKS, require_gumshoe, sheet_of
from bot.modes.gumshoe.rules import fighting, health, illnesses, spends
from bot.modes.gumshoe.rules.abilities import FIRST_AID, HEALTH
from bot.rules.events import Event
from bot.table import roster
from bot.table.enforcement import applies_to_caller
from bot.table.state import Character
from bot.table.table import Table

_CONSCIOUSNESS = Term("consciousness")


class ConsciousnessCalled(Event, tag="consciousness-called"):
    who: CharacterName
    difficulty: int


class Consciousness(SpendAsk, tag="consciousness"):
    """A roll to stay conscious, which waits for a player to choose how much Health to spend."""

    difficulty: int

    @property
    def title(self) -> Wording:
        return _CONSCIOUSNESS

    @property
    def paid_from(self) -> str:
        return HEALTH

    def chances(self, table: Table, character: Character) -> tuple[Fraction, ...]:
        return spends.chances(sheet_of(character), HEALTH, self.difficulty)

    def settle(self, table: Table, character: Character, spend: int) -> None:
        before = sheet_of(character)
        sheet, check = fighting.stay_conscious(before, self.difficulty, spend, table.dice)
        reporting.emit_test(table, character, _CONSCIOUSNESS, check)
        forget_failure(table, character)
        character = reporting.update_sheet(table, character, sheet)
        if not check.success:
            stop_asking(table, character.id, Consciousness)  # for their other wounds
        elif fighting.must_roll_again(before, sheet):
            _call_for_consciousness(table, character)


def take_damage(table: Table, character: Character, damage: int, imagined: bool) -> None:
    """Deal damage to a character, and call for a Consciousness roll if one is due.

    `imagined` takes the place of nonlethal damage, which these rules lack. It marks damage that a
    megalomaniac only imagines dealing, and which changes no sheet.
    """
    sheet = health.take_damage(sheet_of(character), damage, table.is_on(MOOKS))
    if not imagined:
        _call_for_consciousness(table, reporting.update_sheet(table, character, sheet))
    elif not character.is_npc:  # an enemy just seems well armoured
        megalomania.update_sheet(table, character, sheet, is_real=False)


def heal(table: Table, character: Character, amount: int, _temporary: bool) -> None:
    if applies_to_caller(table):
        raise Refusal("healing-is-the-gms")
    reporting.update_sheet(table, character, health.heal(sheet_of(character), amount))


def require_conscious(table: Table, character: Character) -> None:
    """Refuse a player's action while the character still owes a Consciousness roll."""
    if not table.is_gm and asked_of(table, character.id, Consciousness):
        raise Refusal("consciousness-first", who=character.name)


def _call_for_consciousness(table: Table, character: Character) -> None:
    difficulty = fighting.consciousness_difficulty(sheet_of(character))
    if difficulty is None:
        return
    if difficulty == 1:
        Consciousness(difficulty).settle(table, character, 0)
        return
    if not character.is_npc:
        table.emit(ConsciousnessCalled(character.name, difficulty))
    questions.ask(table, character, Consciousness(difficulty))


class AidGiven(Event, tag="aid-given"):
    who: CharacterName
    patient: CharacterName
    points: int


class Treatment(consequences.Remedy, tag="held-first-aid"):
    """First Aid that has been paid for, and that may wait for the healer's turn to take effect."""

    points: int
    is_real: bool = True

    def land(self, table: Table, targets: Sequence[Character]) -> None:
        for patient in targets:
            treated, _ = health.first_aid(sheet_of(patient), self.points, patient.id == self.actor)
            megalomania.update_sheet(table, patient, treated, self.is_real)


def aid(table: Table, target: str, points: int | None, name: str | None, done: bool) -> None:
    """Give First Aid as an action in a turn."""
    if points is None:
        raise Refusal("aid-needs-points")
    in_a_turn(give_first_aid, done, name)(table, target, points, name)


def give_first_aid(table: Table, target: str, points: int, name: str | None) -> None:
    require_gumshoe(table, "heal")
    healer, early = incapacity.begin_action(table, name, by_deputy=True)
    patient = roster.named(table, target)
    roster.require_reach(table, [patient])
    if sheet_of(healer).helpless_from() and not table.is_gm:  # whatever `enforce-rules` says
        raise Refusal("cannot-act", who=healer.name)
    incapacity.require_able(table, healer)
    require_conscious(table, healer)
    _, used = health.first_aid(sheet_of(patient), points, patient.id == healer.id)
    table.emit(AidGiven(healer.name, patient.name, used))
    reporting.update_sheet(table, healer, spends.pay(sheet_of(healer), FIRST_AID, used))
    ruined = illnesses.fails_in_secret(sheet_of(healer), FIRST_AID)
    consequences.deliver(table, Treatment(healer.id, (patient.id,), used, not ruined), early)
    if ruined:
        megalomania.note_failure(table, healer, FIRST_AID)
