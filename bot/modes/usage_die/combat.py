"""Initiative, attacks and wounds."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.core.character_name import CharacterName
from bot.dice.roller import roll
from bot.dice.syntax import Node
from bot.features.characters import reporting
from bot.features.fights import effects
from bot.features.fights.attack_sequence import AttackSequence
from bot.features.fights.parts import AttackRequest, Entrant, require_plain_entrants
from bot.features.rolls import rolling
from bot.features.timeline import game_time
from bot.modes.usage_die import recovery, weapons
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
    defended: bool = False


@dataclass(frozen=True)
class TakenAsRanged(Event, tag="taken-as-ranged"):
    pass


@dataclass(frozen=True)
class Assailed(Event, tag="assailed"):
    who: CharacterName
    target: CharacterName
    weapon: str


def attack(table: Table, sequence: AttackSequence, request: AttackRequest) -> None:
    attacker, target = sequence.attacker, sequence.next_target()
    if target is None:
        return
    gear = weapons.chosen(table, attacker, request)
    damage = rolling.amount_for(table, attacker, gear.damage)  # refused now, and not only on a hit
    recovery.disturb(table, attacker, target)
    if attacker.is_npc and not target.is_npc:
        hits = _gets_through(table, attacker, target, gear, request)
    else:
        hits = _hits(table, attacker, target, gear, request)
    if hits:
        _wound(table, sequence, target, damage)


def _hits(
    table: Table, attacker: Character, target: Character, gear: Gear, request: AttackRequest
) -> bool:
    attribute = _attribute(table, attacker, request) or gear.ability
    modifiers = (
        Modifier(request.modifier),
        against_level(table, attacker, target.sheet.value("level")),
        *effects.on(table, attacker, Affects.ATTACK),
        *_reversed(effects.on(table, target, Affects.AC)),
    )
    is_a_blow = bool(request.ability) and attribute == MELEE  # even with a pistol
    hampered = _is_hampered(
        attacker, request, is_a_blow or weapons.is_melee(replace(gear, ability=attribute))
    )
    edge = combined(request.edge, Edge.DISADVANTAGE if hampered else None)
    rolled = roll_attribute(table, attacker, attribute, modifiers, edge)
    weapon = gear.name or attacker.sheet.label(attribute)
    # The number to reach is the attacker's own, so it hides nothing of the target's.
    reporting.tell_attack(
        table, attacker, attacker, Attacked(attacker.name, target.name, weapon, rolled)
    )
    if hampered is not False:
        table.tell(FoughtWeightless() if hampered else TakenAsRanged())
    return bool(rolled.success)


def _gets_through(
    table: Table, attacker: Character, target: Character, gear: Gear, request: AttackRequest
) -> bool:
    """Enemies do not roll: their target does, and the options are the target's."""
    attribute = _attribute(table, target, request) or DODGING
    modifiers = (
        Modifier(request.modifier),
        against_level(table, target, attacker.sheet.value("level")),
        *effects.on(table, target, Affects.AC),
        *_reversed(effects.on(table, attacker, Affects.ATTACK)),
    )
    table.tell(Assailed(attacker.name, target.name, gear.name))
    hampered = _is_hampered(attacker, request, weapons.is_melee(gear))
    edge = combined(request.edge, Edge.ADVANTAGE if hampered else None)
    rolled = roll_attribute(table, target, attribute, modifiers, edge)
    reporting.tell_test(table, target, target.sheet.label(attribute), rolled)
    if hampered is not False:
        table.tell(FoughtWeightless(defended=True) if hampered else TakenAsRanged())
    return not rolled.success


def _attribute(table: Table, who: Character, request: AttackRequest) -> str | None:
    return request.ability and ability_names(table, who.sheet).pick(request.ability)


def _is_hampered(attacker: Character, request: AttackRequest, melee: bool | None) -> bool | None:
    """None if they are weightless, and nothing tells whether the attack is melee."""
    if WEIGHTLESS not in attacker.sheet.marks:
        return False
    return melee if request.melee is None else request.melee


def _wound(table: Table, sequence: AttackSequence, target: Character, amount: Node) -> None:
    extra = effects.on(table, sequence.attacker, Affects.DAMAGE)
    dice = roll(amount, table.dice)
    damage = DamageRolled(max(0, dice.total + total_of(extra)), (dice,), extra)
    reporting.tell_damage(table, sequence.attacker, damage)
    sequence.land(target, damage.total)


def _reversed(modifiers: Modifiers) -> Modifiers:
    return tuple(replace(each, amount=-each.amount) for each in modifiers)


def initiative(table: Table, entrants: Sequence[Entrant]) -> list[Placing]:
    require_plain_entrants(table, entrants)
    recovery.disturb(table, *(each.character for each in entrants))
    return [attributes.placing(each.side is Side.PARTY, table.dice) for each in entrants]


def hurt(table: Table, character: Character, damage: int, _nonlethal: bool) -> None:
    sheet = survivor.hurt(sheet_of(character), damage, table.choice(AT_ZERO))
    reporting.update_sheet(table, character, sheet)


def heal(table: Table, character: Character, amount: int, _temporary: bool) -> None:
    reporting.update_sheet(table, character, survivor.heal(sheet_of(character), amount))


def round_began(table: Table) -> None:
    game_time.advance(table, TURN)
