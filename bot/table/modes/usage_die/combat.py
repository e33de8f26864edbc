"""Attribute rolls against foes, and attacks."""

from dataclasses import dataclass, replace
from fractions import Fraction

from bot.core.refusal import Refusal
from bot.core.text import clean_name, normalise, whole_number
from bot.dice.parser import parse_amount
from bot.dice.roller import roll
from bot.dice.source import Dice
from bot.rules.checks import Check, Modifier, Modifiers, chance_of, total_of
from bot.rules.events import Attacked, DamageRolled, Event
from bot.rules.turns.effects import Affects
from bot.rules.usage_die.attributes import DODGING, MELEE, Edge, combined
from bot.rules.usage_die.space import WEIGHTLESS
from bot.rules.usage_die.survivor import Gear
from bot.table import reporting, roster
from bot.table.fights import effects
from bot.table.fights.volley import Volley
from bot.table.modes.usage_die.common import against_level, roll_attribute, sheet_of
from bot.table.requests import AttackRequest, CheckRequest
from bot.table.state import Character
from bot.table.table import Table


@dataclass(frozen=True)
class FoughtWeightless(Event, tag="fought-weightless"):
    pass


@dataclass(frozen=True)
class Assailed(Event, tag="assailed"):
    who: str
    target: str
    weapon: str


def check(table: Table, character: Character, request: CheckRequest, kind: Affects) -> bool:
    attribute = table.mode.ability_names(table, character.sheet).find(request.ability)
    rolled = _roll(table, character, attribute.thing, request, kind)
    reporting.tell_test(table, character, attribute.label, rolled)
    return bool(rolled.success)


def chance(table: Table, character: Character, request: CheckRequest) -> Fraction:
    attribute = table.mode.ability_names(table, character.sheet).pick(request.ability)

    def rolled_with(dice: Dice) -> Check:
        return _roll(replace(table, dice=dice), character, attribute, request, Affects.CHECKS)

    return chance_of(rolled_with, 20, count=2 if request.edge else 1)


def attack(table: Table, volley: Volley, request: AttackRequest) -> None:
    attacker, target = volley.attacker, volley.next_target()
    if target is None:
        return
    if attacker.is_npc and not target.is_npc:
        _defend(table, volley, target, request)
        return
    gear = _gear(table, attacker, request)
    modifiers = (
        Modifier(request.modifier),
        against_level(table, attacker, target.sheet.value("level")),
        *effects.on(table, attacker, Affects.ATTACK),
        *_reversed(effects.on(table, target, Affects.AC)),
    )
    melee = gear.ability == MELEE if request.melee is None else request.melee
    hampered = melee and WEIGHTLESS in attacker.sheet.marks
    edge = combined(request.edge, Edge.DISADVANTAGE if hampered else None)
    rolled = roll_attribute(table, attacker, gear.ability, modifiers, edge)
    weapon = gear.name or attacker.sheet.label(gear.ability)
    # The number to reach is the attacker's own, so it hides nothing of the target's.
    reporting.tell_attack(
        table, attacker, attacker, Attacked(attacker.name, target.name, weapon, rolled)
    )
    if hampered:
        table.tell(FoughtWeightless())
    if rolled.success:
        _wound(table, volley, target, gear)


def _defend(table: Table, volley: Volley, target: Character, request: AttackRequest) -> None:
    """Enemies do not roll: their target does, and the options are the target's."""
    attacker, gear = volley.attacker, _gear(table, volley.attacker, request)
    attribute = gear.ability if request.ability else DODGING
    modifiers = (
        Modifier(request.modifier),
        against_level(table, target, attacker.sheet.value("level")),
        *effects.on(table, target, Affects.AC),
        *_reversed(effects.on(table, attacker, Affects.ATTACK)),
    )
    table.tell(Assailed(attacker.name, target.name, gear.name))
    rolled = roll_attribute(table, target, attribute, modifiers, request.edge)
    reporting.tell_test(table, target, target.sheet.label(attribute), rolled)
    if not rolled.success:
        _wound(table, volley, target, gear)


def _wound(table: Table, volley: Volley, target: Character, gear: Gear) -> None:
    extra = effects.on(table, volley.attacker, Affects.DAMAGE)
    dice = roll(parse_amount(gear.damage), table.dice)
    damage = DamageRolled(max(0, dice.total + total_of(extra)), (dice,), extra)
    reporting.tell_damage(table, volley.attacker, damage)
    volley.land(target, damage.total)


def _reversed(modifiers: Modifiers) -> Modifiers:
    return tuple(replace(each, amount=-each.amount) for each in modifiers)


def _roll(
    table: Table, who: Character, attribute: str, request: CheckRequest, kind: Affects
) -> Check:
    foe = against_level(table, who, _level_of(table, request.foe))
    modifiers = (Modifier(request.modifier), foe, *effects.on(table, who, kind))
    return roll_attribute(table, who, attribute, modifiers, request.edge)


def _level_of(table: Table, foe: str | None) -> int:
    """A foe is given by name or by level."""
    if foe is None:
        return 0
    if foe.strip().isdecimal():
        return whole_number(foe)
    return roster.named(table, foe).sheet.need("level").value


def _gear(table: Table, attacker: Character, request: AttackRequest) -> Gear:
    """A weapon from the sheet or, given its damage, one made up on the spot."""
    sheet, mode = sheet_of(attacker), table.mode
    known = mode.weapon_names(sheet)
    if request.damage and not known.matching(request.weapon or ""):
        name = clean_name(request.weapon) if request.weapon else ""
        gear = Gear(name=name, damage="", ability=MELEE)
    elif sheet.weapons:
        name = known.pick(request.weapon) if request.weapon else sheet.weapons[0].name
        gear = next(each for each in sheet.weapons if each.name == name)
    else:
        raise Refusal("no-weapon", who=sheet.name, example=mode.term("example-attack"))
    if request.ability:
        gear = replace(gear, ability=mode.ability_names(table, sheet).pick(request.ability))
    parse_amount(request.damage or gear.damage)  # refused now, and not only on a hit
    return replace(gear, damage=normalise(request.damage or gear.damage))
