"""Attacks, wounds and First Aid."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from bot.core.names import Named, Names, as_typed
from bot.core.refusal import Refusal
from bot.core.wording import Term, Wording
from bot.features.characters import reporting
from bot.features.fights import effects
from bot.features.fights.attack_sequence import AttackSequence
from bot.features.fights.parts import AttackRequest, Entrant
from bot.features.waiting import questions
from bot.features.waiting.state import Question
from bot.locales.vocabulary import named, vocabulary
from bot.modes.gumshoe.attempts import AbilityFailed, Spend, forget_failure
from bot.modes.gumshoe.common import MOOKS, TWO_PISTOLS, require_gumshoe, require_switch, sheet_of
from bot.rules.checks import Modifier, Modifiers
from bot.rules.events import Attacked, DamageRolled, Event
from bot.rules.gumshoe import abilities, fighting, health, illnesses, spends
from bot.rules.gumshoe.abilities import FIREARMS, FIRST_AID, HEALTH
from bot.rules.gumshoe.investigator import Arm, Investigator
from bot.rules.options import Cover
from bot.rules.sheet import Sheet
from bot.rules.turns.effects import Affects
from bot.rules.turns.initiative import Placing
from bot.table import roster
from bot.table.audiences import Audience
from bot.table.state import Character
from bot.table.table import Table

_CONSCIOUSNESS = Term("consciousness")


@dataclass(frozen=True)
class Misfired(Event, tag="misfired"):
    gms: tuple[int, ...]


@dataclass(frozen=True)
class SecondShotBought(Event, tag="second-shot-bought"):
    who: str


@dataclass(frozen=True)
class AidGiven(Event, tag="aid-given"):
    who: str
    patient: str
    points: int


@dataclass(frozen=True)
class ConsciousnessCalled(Event, tag="consciousness-called"):
    who: str
    difficulty: int


@dataclass(frozen=True)
class Consciousness(Spend, tag="consciousness"):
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
        sheet, check = fighting.stay_conscious(
            sheet_of(character), self.difficulty, spend, table.dice
        )
        reporting.tell_test(table, character, _CONSCIOUSNESS, check)
        forget_failure(table, character)
        reporting.update_sheet(table, character, sheet)


def arms(sheet: Investigator) -> Names[Arm]:
    """The sheet's own weapons, and then those that anyone may name."""
    own = (as_typed(arm, arm.name) for arm in sheet.weapons)
    common = (named("weapon", key).of(arm) for key, arm in fighting.COMMON_ARMS.items())
    return Names("weapon", (*own, *common))


def attack(table: Table, sequence: AttackSequence, request: AttackRequest) -> None:
    attacker, target = sequence.attacker, sequence.next_target()
    if target is None:
        return
    _require_conscious(table, attacker)
    sheet = sheet_of(attacker)
    weapon = arms(sheet).find(request.weapon or fighting.usual_arm(sheet).name)
    if request.second_target is None:
        if request.second_spend:
            raise Refusal("second-spend-alone")
        _strike(table, sequence, target, weapon, request)
        return
    require_switch(table, TWO_PISTOLS)
    if weapon.thing.ability != FIREARMS or sheet.rating(FIREARMS) < fighting.TWO_PISTOLS_RATING:
        raise Refusal("two-pistols-need", rating=fighting.TWO_PISTOLS_RATING)
    other = roster.named(table, request.second_target)
    _strike(table, sequence, target, weapon, request)
    table.tell(SecondShotBought(attacker.name))
    reporting.update_sheet(table, attacker, spends.pay(_now(table, attacker), FIREARMS, 1))
    harder = (fighting.ANOTHER_TARGET,) if other.id != target.id else ()
    second = replace(request, spend=request.second_spend)
    _strike(table, sequence, table.character(other.id), weapon, second, harder)


def _strike(
    table: Table,
    sequence: AttackSequence,
    target: Character,
    weapon: Named[Arm],
    request: AttackRequest,
    harder: Modifiers = (),
) -> None:
    attacker, arm = sequence.attacker, weapon.thing
    cover = (request.cover or Cover.PARTIAL).modifier
    sheet, check = spends.make_test(
        _now(table, attacker),
        arm.ability,
        fighting.hit_threshold(sheet_of(target)),
        request.spend,
        table.dice,
        (Modifier(request.modifier), *effects.on(table, attacker, Affects.ATTACK)),
        (cover, *harder, *effects.on(table, target, Affects.AC)),
    )
    ruined = illnesses.is_ruined(sheet, arm.ability)
    misfired = not ruined and fighting.misfires(sheet, arm, check)
    shown = illnesses.as_a_success(check) if ruined else check
    shown = replace(shown, success=False, natural=True) if misfired else shown
    attacked = Attacked(sheet.name, target.name, weapon.label, shown)
    reporting.tell_attack(table, attacker, target, attacked)
    reporting.update_sheet(table, attacker, sheet)
    forget_failure(table, attacker)
    if not (shown.success or misfired):
        return
    extra = effects.on(table, attacker, Affects.DAMAGE)
    if request.point_blank and arm.ability == FIREARMS:
        extra += (fighting.POINT_BLANK,)
    damage = fighting.roll_damage(sheet, arm, extra, table.dice)
    if not (ruined or misfired):
        _wound(table, sequence, target, damage)
        return
    reporting.tell_damage(table, attacker, damage)
    if ruined:
        table.tell(AbilityFailed(sheet.name, sheet.label(arm.ability)), Audience.GM)
    else:
        table.tell(Misfired(table.settings.gms))


def _require_conscious(table: Table, character: Character) -> None:
    asks = (question.asks.get(character.id) for question in table.documents.all(Question))
    if not table.is_gm and any(isinstance(each, Consciousness) for each in asks):
        raise Refusal("consciousness-first", who=character.name)


def _now(table: Table, character: Character) -> Investigator:
    return sheet_of(table.character(character.id))


def hurt(table: Table, character: Character, damage: int, _nonlethal: bool) -> None:
    sheet = health.wound(sheet_of(character), damage, table.is_on(MOOKS))
    character = reporting.update_sheet(table, character, sheet)
    difficulty = fighting.consciousness_difficulty(sheet)
    if difficulty is None:
        return
    if difficulty == 1:
        Consciousness(difficulty).settle(table, character, 0)
        return
    if not character.is_npc:
        table.tell(ConsciousnessCalled(character.name, difficulty))
    questions.ask(table, character, Consciousness(difficulty))


def first_aid(table: Table, target: str, points: int, name: str | None) -> None:
    require_gumshoe(table, "heal")
    healer, patient = roster.acting(table, name), roster.named(table, target)
    if not {"dead", "unconscious", "fainted", "frozen"}.isdisjoint(healer.sheet.conditions()):
        raise Refusal("cannot-act", who=healer.name)
    _require_conscious(table, healer)
    treated, used = health.first_aid(sheet_of(patient), points, patient.id == healer.id)
    table.tell(AidGiven(healer.name, patient.name, used))
    if illnesses.is_ruined(sheet_of(healer), FIRST_AID):
        table.tell(AbilityFailed(healer.name, healer.sheet.label(FIRST_AID)), Audience.GM)
    else:
        reporting.update_sheet(table, patient, treated)
    reporting.update_sheet(table, healer, spends.pay(_now(table, healer), FIRST_AID, used))


def _wound(table: Table, sequence: AttackSequence, target: Character, rolled: DamageRolled) -> None:
    dealt = fighting.less_armour(rolled, sheet_of(target))
    # An enemy's armour is on its sheet, so players see their damage as it was before that.
    reporting.tell_damage(table, sequence.attacker, rolled if target.is_npc else dealt)
    if target.is_npc and dealt != rolled:
        table.tell(dealt, Audience.GM)
    sequence.land(target, dealt.total)


def weapon_names(sheet: Sheet) -> Names[str]:
    entries = arms(sheet.of(Investigator)).entries
    return Names("weapon", (entry.of(entry.thing.name) for entry in entries))


def initiative(table: Table, entrants: Sequence[Entrant]) -> list[Placing]:
    choices = vocabulary("stat", abilities.FIGHTING)
    return [
        fighting.placing(
            sheet_of(each.character),
            choices.pick(each.using) if each.using else None,
            each.aggressor,
            player=not each.character.is_npc,
            created=each.character.original_id,
        )
        for each in entrants
    ]


def heal(table: Table, character: Character, amount: int, _temporary: bool) -> None:
    reporting.update_sheet(table, character, health.heal(sheet_of(character), amount))
