"""Attacks, manoeuvres and dying."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from bot.core.refusal import Refusal
from bot.core.text import normalise
from bot.core.wording import Term
from bot.dice.parser import parse_amount
from bot.features.characters import reporting
from bot.features.characters.parts import Sheets
from bot.features.fights import effects
from bot.features.fights.attack_sequence import AttackSequence
from bot.features.fights.parts import AttackRequest, Entrant, require_plain_entrants
from bot.locales.vocabulary import vocabulary
from bot.modes.pathfinder.common import INITIATIVE_FUMBLE, sheet_of
from bot.rules.checks import Modifier, Modifiers
from bot.rules.events import Attacked, Tested
from bot.rules.options import Defence
from bot.rules.pathfinder import attacks, conditions, hit_points, rolls
from bot.rules.pathfinder.creature import FLAT_FOOTED, Attack, Creature
from bot.rules.turns.effects import Affects
from bot.rules.turns.initiative import Placing
from bot.table import roster
from bot.table.state import Character
from bot.table.table import Table


def is_flat_footed(table: Table, character: Character) -> bool:
    seats = (fight.order.seat(character.id) for fight in roster.fights_of(table, character.id))
    return character.sheet.can_fight and any(not seat.has_acted for seat in seats)


def attack(table: Table, sequence: AttackSequence, request: AttackRequest) -> None:
    if request.manoeuvre:
        _manoeuvre(table, sequence, request)
        return
    weapons = _weapons(table, sheet_of(sequence.attacker), request)
    swings = [(weapon, bonus) for weapon in weapons for bonus in weapon.bonuses]
    for weapon, bonus in swings if request.full else swings[:1]:
        if target := sequence.next_target():
            _swing(table, sequence, target, replace(weapon, bonuses=(bonus,)), request)


def passed_over(table: Table, character: Character) -> None:
    if "dying" in character.sheet.conditions():
        modifiers = effects.on(table, character, Affects.CHECKS)
        sheet, check = hit_points.try_to_stabilise(sheet_of(character), table.dice, modifiers)
        tested = Tested(character.name, Term("stabilising"), check)
        table.tell(tested, reporting.audience_for(character))
        reporting.update_sheet(table, character, sheet)


def bleed(table: Table, character: Character, seconds: int) -> None:
    """Outside a fight the dying roll for each round that passes, until stable or dead."""
    for _ in range(seconds // hit_points.SECONDS_IN_A_ROUND):
        character = table.character(character.id)
        if "dying" not in character.sheet.conditions() or roster.fights_of(table, character.id):
            return
        passed_over(table, character)


def _weapons(table: Table, sheet: Creature, request: AttackRequest) -> Sequence[Attack]:
    """The weapon named, or else the first routine. `damage` replaces its dice."""
    if request.damage is not None:
        parse_amount(request.damage)
    if request.weapon is None and sheet.weapons:
        chosen = [each for each in sheet.weapons if each.routine == sheet.weapons[0].routine]
    elif request.weapon is not None and sheet.weapons:
        name = table.mode.part(Sheets).weapon_names(sheet).pick(request.weapon)
        chosen = [next(each for each in sheet.weapons if each.name == name)]
    else:
        raise Refusal("no-weapon", who=sheet.name, example=table.mode.term("example-attack"))
    if request.damage is None:
        return chosen
    return [replace(each, damage=normalise(request.damage)) for each in chosen]


def _swing(
    table: Table,
    sequence: AttackSequence,
    target: Character,
    weapon: Attack,
    request: AttackRequest,
) -> None:
    attacker = sequence.attacker
    guard = attacks.armour_class(
        sheet_of(target),
        touch=weapon.touch or request.defence is Defence.TOUCH,
        flat_footed=_caught_out(table, target, request),
        effects=effects.on(table, target, Affects.AC),
    )
    aim = (weapon.bonuses[0], _bonuses(table, attacker, request), guard, table.dice)
    hit = attacks.attack_roll(*aim)
    confirmation = attacks.attack_roll(*aim) if attacks.threatens(weapon, hit) else None
    attacked = Attacked(attacker.name, target.name, weapon.name, hit, confirmation)
    reporting.tell_attack(table, attacker, target, attacked)
    if hit.success and weapon.damage:
        critical = bool(confirmation and confirmation.success)
        extra = effects.on(table, attacker, Affects.DAMAGE)
        damage = attacks.roll_damage(weapon, critical, extra, table.dice)
        reporting.tell_damage(table, attacker, damage)
        sequence.land(target, damage.total, damage.nonlethal)


def _manoeuvre(table: Table, sequence: AttackSequence, request: AttackRequest) -> None:
    attacker, target = sequence.attacker, sequence.next_target()
    if target is None:
        return
    guard = attacks.manoeuvre_defence(
        sheet_of(target), _caught_out(table, target, request), effects.on(table, target, Affects.AC)
    )
    bonus = attacker.sheet.need("cmb").value
    check = attacks.attack_roll(bonus, _bonuses(table, attacker, request), guard, table.dice)
    attacked = Attacked(attacker.name, target.name, Term(f"choice-{request.manoeuvre}"), check)
    reporting.tell_attack(table, attacker, target, attacked)


def _caught_out(table: Table, target: Character, request: AttackRequest) -> bool:
    return request.defence is Defence.FLAT_FOOTED or is_flat_footed(table, target)


def _bonuses(table: Table, attacker: Character, request: AttackRequest) -> Modifiers:
    return (Modifier(request.modifier), *effects.on(table, attacker, Affects.ATTACK))


def initiative(table: Table, entrants: Sequence[Entrant]) -> list[Placing]:
    require_plain_entrants(table, entrants)
    sheets = [sheet_of(entrant.character) for entrant in entrants]
    return rolls.initiative(sheets, table.dice, table.is_on(INITIATIVE_FUMBLE))


def hurt(table: Table, character: Character, damage: int, nonlethal: bool) -> None:
    sheet = hit_points.hurt(sheet_of(character), damage, nonlethal)
    reporting.update_sheet(table, character, sheet)


def heal(table: Table, character: Character, amount: int, temporary: bool) -> None:
    restore = hit_points.with_temporary if temporary else hit_points.heal
    reporting.update_sheet(table, character, restore(sheet_of(character), amount))


def usual_changes(effect: str) -> Mapping[Affects, int]:
    found = vocabulary("effect-name", conditions.MODIFIERS).exactly(effect)
    return conditions.MODIFIERS[found.thing] if found else {}


def fight_conditions(table: Table, character: Character) -> tuple[str, ...]:
    return (FLAT_FOOTED,) if is_flat_footed(table, character) else ()
