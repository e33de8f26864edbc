"""Initiative, attacks and wounds."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.core.refusal import Refusal
from bot.core.text import clean_name, normalise
from bot.dice.parser import parse_amount
from bot.dice.roller import roll
from bot.features.characters import reporting
from bot.features.characters.parts import own_weapons
from bot.features.fights import effects
from bot.features.fights.attack_sequence import AttackSequence
from bot.features.fights.parts import AttackRequest, Entrant, require_plain_entrants
from bot.features.timeline import game_time
from bot.modes.usage_die.common import AT_ZERO, against_level, roll_attribute, sheet_of
from bot.modes.usage_die.sheets import ability_names
from bot.rules.checks import Modifier, Modifiers, total_of
from bot.rules.durations import TURN
from bot.rules.events import Attacked, DamageRolled, Event
from bot.rules.options import Edge
from bot.rules.turns.effects import Affects
from bot.rules.turns.initiative import Placing
from bot.rules.turns.order import Side
from bot.rules.usage_die import attributes, survivor
from bot.rules.usage_die.attributes import DODGING, MELEE, combined
from bot.rules.usage_die.space import WEIGHTLESS
from bot.rules.usage_die.survivor import Gear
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


def attack(table: Table, sequence: AttackSequence, request: AttackRequest) -> None:
    attacker, target = sequence.attacker, sequence.next_target()
    if target is None:
        return
    if attacker.is_npc and not target.is_npc:
        _defend(table, sequence, target, request)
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
        _wound(table, sequence, target, gear)


def _defend(
    table: Table, sequence: AttackSequence, target: Character, request: AttackRequest
) -> None:
    """Enemies do not roll: their target does, and the options are the target's."""
    attacker, gear = sequence.attacker, _gear(table, sequence.attacker, request)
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
        _wound(table, sequence, target, gear)


def _wound(table: Table, sequence: AttackSequence, target: Character, gear: Gear) -> None:
    extra = effects.on(table, sequence.attacker, Affects.DAMAGE)
    dice = roll(parse_amount(gear.damage), table.dice)
    damage = DamageRolled(max(0, dice.total + total_of(extra)), (dice,), extra)
    reporting.tell_damage(table, sequence.attacker, damage)
    sequence.land(target, damage.total)


def _reversed(modifiers: Modifiers) -> Modifiers:
    return tuple(replace(each, amount=-each.amount) for each in modifiers)


def _gear(table: Table, attacker: Character, request: AttackRequest) -> Gear:
    """A weapon from the sheet or, given its damage, one made up on the spot."""
    sheet = sheet_of(attacker)
    known = own_weapons(sheet)
    if request.damage and not known.matching(request.weapon or ""):
        name = clean_name(request.weapon) if request.weapon else ""
        gear = Gear(name=name, damage="", ability=MELEE)
    elif sheet.weapons:
        name = known.pick(request.weapon) if request.weapon else sheet.weapons[0].name
        gear = next(each for each in sheet.weapons if each.name == name)
    else:
        raise Refusal("no-weapon", who=sheet.name, example=table.mode.term("example-attack"))
    if request.ability:
        gear = replace(gear, ability=ability_names(table, sheet).pick(request.ability))
    parse_amount(request.damage or gear.damage)  # refused now, and not only on a hit
    return replace(gear, damage=normalise(request.damage or gear.damage))


def initiative(table: Table, entrants: Sequence[Entrant]) -> list[Placing]:
    require_plain_entrants(table, entrants)
    return [attributes.placing(each.side is Side.PARTY, table.dice) for each in entrants]


def hurt(table: Table, character: Character, damage: int, _nonlethal: bool) -> None:
    sheet = survivor.hurt(sheet_of(character), damage, table.choice(AT_ZERO))
    reporting.update_sheet(table, character, sheet)


def heal(table: Table, character: Character, amount: int, _temporary: bool) -> None:
    reporting.update_sheet(table, character, survivor.heal(sheet_of(character), amount))


def round_began(table: Table) -> None:
    game_time.advance(table, TURN)
