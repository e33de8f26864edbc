"""Attacks and wounds."""

from dataclasses import dataclass, replace

from bot.core.names import Names, as_typed
from bot.core.wording import Term, Wording
from bot.locales.vocabulary import named
from bot.rules.checks import Modifier
from bot.rules.events import Attacked, DamageRolled, Event
from bot.rules.gumshoe import fighting, spends
from bot.rules.gumshoe.abilities import FIREARMS, HEALTH
from bot.rules.gumshoe.investigator import Arm, Investigator
from bot.rules.sheet import Sheet
from bot.rules.turns.effects import Affects
from bot.table import questions, reporting
from bot.table.fights import effects
from bot.table.fights.volley import Volley
from bot.table.modes.gumshoe.common import MOOKS, sheet_of
from bot.table.requests import AttackRequest
from bot.table.state import Ask, Character
from bot.table.table import Audience, Table

_CONSCIOUSNESS = Term("consciousness")


@dataclass(frozen=True)
class Misfired(Event, tag="misfired"):
    gms: tuple[int, ...]


@dataclass(frozen=True)
class ConsciousnessCalled(Event, tag="consciousness-called"):
    who: str
    difficulty: int


@dataclass(frozen=True)
class Consciousness(Ask, tag="consciousness"):
    difficulty: int

    @property
    def title(self) -> Wording:
        return _CONSCIOUSNESS

    def most(self, sheet: Sheet) -> int:
        return spends.most_to_spend(sheet.of(Investigator), HEALTH)

    def settle(self, table: Table, character: Character, spend: int) -> None:
        sheet, check = fighting.stay_conscious(
            sheet_of(character), self.difficulty, spend, table.dice
        )
        reporting.tell_test(table, character, _CONSCIOUSNESS, check)
        reporting.update_sheet(table, character, sheet)


def arms(sheet: Investigator) -> Names[Arm]:
    """The sheet's own weapons, and then those that anyone may name."""
    own = (as_typed(arm, arm.name) for arm in sheet.weapons)
    common = (named("weapon", key).of(arm) for key, arm in fighting.COMMON_ARMS.items())
    return Names("weapon", (*own, *common))


def attack(table: Table, volley: Volley, request: AttackRequest) -> None:
    attacker, target = volley.attacker, volley.next_target()
    if target is None:
        return
    known = arms(sheet_of(attacker))
    weapon = known.find(request.weapon or fighting.usual_arm(sheet_of(attacker)).name)
    arm = weapon.thing
    cover = (request.cover or fighting.Cover.PARTIAL).modifier
    sheet, check = spends.make_test(
        sheet_of(attacker),
        arm.ability,
        fighting.hit_threshold(sheet_of(target)),
        request.spend,
        table.dice,
        (Modifier(request.modifier), *effects.on(table, attacker, Affects.ATTACK)),
        (cover, *effects.on(table, target, Affects.AC)),
    )
    misfired = fighting.misfires(sheet, arm, check)
    check = replace(check, success=False, natural=True) if misfired else check
    reporting.tell_attack(
        table, attacker, target, Attacked(sheet.name, target.name, weapon.label, check)
    )
    reporting.update_sheet(table, attacker, sheet)
    extra = effects.on(table, attacker, Affects.DAMAGE)
    if request.point_blank and arm.ability == FIREARMS:
        extra += (fighting.POINT_BLANK,)
    if misfired:
        reporting.tell_damage(table, attacker, fighting.roll_damage(sheet, arm, extra, table.dice))
        table.tell(Misfired(table.settings.gms))
    elif check.success:
        _wound(table, volley, target, fighting.roll_damage(sheet, arm, extra, table.dice))


def hurt(table: Table, character: Character, damage: int) -> None:
    sheet = fighting.wound(sheet_of(character), damage, table.is_on(MOOKS))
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


def _wound(table: Table, volley: Volley, target: Character, rolled: DamageRolled) -> None:
    dealt = fighting.less_armour(rolled, sheet_of(target))
    # An enemy's armour is on its sheet, so players see their damage as it was before that.
    reporting.tell_damage(table, volley.attacker, rolled if target.is_npc else dealt)
    if target.is_npc and dealt != rolled:
        table.tell(dealt, Audience.GM)
    volley.land(target, dealt.total)
