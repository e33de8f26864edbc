"""Attacks, manoeuvres and dying."""

from collections.abc import Sequence
from dataclasses import replace

from bot.core.refusal import Refusal
from bot.core.text import normalise
from bot.core.wording import Term
from bot.dice.parser import parse_amount
from bot.rules.checks import Modifier, Modifiers
from bot.rules.events import Attacked, Tested
from bot.rules.pathfinder import attacks, hit_points
from bot.rules.pathfinder.attacks import Defence
from bot.rules.pathfinder.creature import Attack, Creature
from bot.rules.turns.effects import Affects
from bot.table import reporting, roster
from bot.table.fights import effects
from bot.table.fights.volley import Volley
from bot.table.requests import AttackRequest
from bot.table.state import Character
from bot.table.table import Table

FAMILY = "pathfinder"


def sheet_of(character: Character) -> Creature:
    return character.sheet.of(Creature)


def is_flat_footed(table: Table, character: Character) -> bool:
    seats = (fight.order.seat(character.id) for fight in roster.fights_of(table, character.id))
    return character.sheet.can_fight and any(not seat.has_acted for seat in seats)


def attack(table: Table, volley: Volley, request: AttackRequest) -> None:
    if request.manoeuvre:
        _manoeuvre(table, volley, request)
        return
    weapons = _weapons(table, sheet_of(volley.attacker), request)
    swings = [(weapon, bonus) for weapon in weapons for bonus in weapon.bonuses]
    for weapon, bonus in swings if request.full else swings[:1]:
        if target := volley.next_target():
            _swing(table, volley, target, replace(weapon, bonuses=(bonus,)), request)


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
        name = table.mode.weapon_names(sheet).pick(request.weapon)
        chosen = [next(each for each in sheet.weapons if each.name == name)]
    else:
        raise Refusal("no-weapon", who=sheet.name, example=table.mode.term("example-attack"))
    if request.damage is None:
        return chosen
    return [replace(each, damage=normalise(request.damage)) for each in chosen]


def _swing(
    table: Table, volley: Volley, target: Character, weapon: Attack, request: AttackRequest
) -> None:
    attacker = volley.attacker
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
        volley.land(target, damage.total, damage.nonlethal)


def _manoeuvre(table: Table, volley: Volley, request: AttackRequest) -> None:
    attacker, target = volley.attacker, volley.next_target()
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
