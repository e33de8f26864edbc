"""Initiative, attacks, damage and healing, and the game time that a round takes."""

from collections.abc import Sequence
from dataclasses import replace

from bot.core.character_name import CharacterName
from bot.core.refusal import Refusal
from bot.core.text import clean_name
from bot.dice.roller import roll
from bot.dice.syntax import Node
from bot.features.characters import reporting
from bot.features.characters.parts import own_weapons
from bot.features.fights import effects
from bot.features.fights.parts import AttackRequest, AttackSequence, Entrant, require_plain_entrants
from bot.features.rolls import rolling
from bot.features.timeline import game_time
from bot.modes.usage_die import recovery
from bot.modes.usage_die.characters import ability_names
from bot.modes.usage_die.common import AT_ZERO, emit_roll, level_penalty, roll_attribute, sheet_of
from bot.modes.usage_die.rules import attributes, survivor
from bot.modes.usage_die.rules.attributes import DODGING, MELEE, combined_edge, without_penalty
from bot.modes.usage_die.rules.space import WEIGHTLESS
from bot.modes.usage_die.rules.survivor import UsageDieWeapon
from bot.modes.usage_die.sheets import usual_attribute
from bot.rules.checks import Modifier, Modifiers, total_of
from bot.rules.durations import TURN
from bot.rules.events import Attacked, DamageRolled, Event
from bot.rules.options import Edge
from bot.rules.turns.effects import Affects
from bot.rules.turns.order import InitiativeResult, Side
from bot.sheets.weapons import is_melee_name
from bot.table.state import Character
from bot.table.table import Table


def chosen_weapon(table: Table, attacker: Character, request: AttackRequest) -> UsageDieWeapon:
    """Return the attack's weapon: one from the sheet or, given its damage, an improvised one."""
    sheet = sheet_of(attacker)
    known = own_weapons(sheet)
    if request.damage and not known.matching(request.weapon or ""):
        name = clean_name(request.weapon) if request.weapon else ""
        gear = UsageDieWeapon(name=name, damage="", ability=usual_attribute(name))
    elif sheet.weapons:
        name = known.pick(request.weapon) if request.weapon else sheet.weapons[0].name
        gear = next(each for each in sheet.weapons if each.name == name)
    else:
        raise Refusal("no-weapon", who=sheet.shown_name, example=table.mode.term("example-attack"))
    return replace(gear, damage=request.damage or gear.damage)


def is_melee(gear: UsageDieWeapon) -> bool | None:
    """Return whether a weapon is for melee, by its name or else by its use of Strength.

    Return None if neither tells.
    """
    if (by_name := is_melee_name(gear.name)) is not None:
        return by_name
    return True if gear.ability == MELEE else None


class FoughtWeightless(Event, tag="fought-weightless"):
    defended: bool = False


class TakenAsRanged(Event, tag="taken-as-ranged"):
    """A weightless attack was treated as ranged, since nothing showed that it was melee."""


class AttackedByNpc(Event, tag="assailed"):
    """An NPC attacked a player's character, who rolls to defend."""

    who: CharacterName
    target: CharacterName
    weapon: str


def attack(table: Table, sequence: AttackSequence, request: AttackRequest) -> None:
    attacker, target = sequence.attacker, sequence.next_target()
    if target is None:
        return
    gear = chosen_weapon(table, attacker, request)
    named: set[str] = set()
    damage = rolling.amount_for(table, attacker, gear.damage, named)  # refused even on a miss
    recovery.interrupt_rest(table, attacker, target)
    if attacker.is_npc and not target.is_npc:
        hits = _defence_fails(table, attacker, target, gear, request)
    else:
        hits = _hits(table, attacker, target, gear, request)
    if hits:
        _deal_damage(table, sequence, target, damage, named)


def _hits(
    table: Table,
    attacker: Character,
    target: Character,
    gear: UsageDieWeapon,
    request: AttackRequest,
) -> bool:
    """Roll the attacker's attribute, and return whether the attack hits."""
    attribute = _attribute(table, attacker, request) or gear.ability
    modifiers = (
        Modifier(request.modifier),
        level_penalty(table, attacker, target.sheet.value("level")),
        *effects.modifiers_for(table, attacker, Affects.ATTACK),
        *_negated(effects.modifiers_for(table, target, Affects.AC)),
    )
    uses_strength = bool(request.ability) and attribute == MELEE  # even with a pistol
    hampered = _is_hampered(
        attacker, request, uses_strength or is_melee(replace(gear, ability=attribute))
    )
    edge = combined_edge(request.edge, Edge.DISADVANTAGE if hampered else None)
    rolled = roll_attribute(table, attacker, attribute, modifiers, edge)
    weapon = gear.name or attacker.sheet.label(attribute)
    attacked = Attacked(attacker.name, target.name, weapon, rolled)
    if target.is_npc and not attacker.is_npc:
        reporting.emit_veiled(table, attacked, replace(attacked, check=without_penalty(rolled)))
    else:
        reporting.emit_attack(table, attacker, target, attacked)
    if hampered is not False:
        table.emit(FoughtWeightless() if hampered else TakenAsRanged())
    return bool(rolled.success)


def _defence_fails(
    table: Table,
    attacker: Character,
    target: Character,
    gear: UsageDieWeapon,
    request: AttackRequest,
) -> bool:
    """Roll the target's defence against an NPC's attack, and return whether the attack hits.

    Enemies do not roll, so the request's options apply to the target's roll.
    """
    attribute = _attribute(table, target, request) or DODGING
    modifiers = (
        Modifier(request.modifier),
        level_penalty(table, target, attacker.sheet.value("level")),
        *effects.modifiers_for(table, target, Affects.AC),
        *_negated(effects.modifiers_for(table, attacker, Affects.ATTACK)),
    )
    table.emit(AttackedByNpc(attacker.name, target.name, gear.name))
    hampered = _is_hampered(attacker, request, is_melee(gear))
    edge = combined_edge(request.edge, Edge.ADVANTAGE if hampered else None)
    rolled = roll_attribute(table, target, attribute, modifiers, edge)
    emit_roll(table, target, attribute, rolled, attacker)
    if hampered is not False:
        table.emit(FoughtWeightless(defended=True) if hampered else TakenAsRanged())
    return not rolled.success


def _attribute(table: Table, who: Character, request: AttackRequest) -> str | None:
    return request.ability and ability_names(table, who.sheet).pick(request.ability)


def _is_hampered(attacker: Character, request: AttackRequest, melee: bool | None) -> bool | None:
    """Return whether this is a melee attack by a weightless attacker.

    Return None if the attacker is weightless, and nothing tells whether the attack is melee.
    """
    if WEIGHTLESS not in attacker.sheet.marks:
        return False
    return melee if request.melee is None else request.melee


def _deal_damage(
    table: Table, sequence: AttackSequence, target: Character, amount: Node, figures: set[str]
) -> None:
    extra = effects.modifiers_for(table, sequence.attacker, Affects.DAMAGE)
    dice = roll(amount, table.dice)
    damage = DamageRolled(max(0, dice.total + total_of(extra)), (dice,), extra)
    reporting.emit_damage(table, sequence.attacker, damage, figures)
    sequence.land(target, damage.total)


def _negated(modifiers: Modifiers) -> Modifiers:
    return tuple(replace(each, amount=-each.amount) for each in modifiers)


def initiative(table: Table, entrants: Sequence[Entrant]) -> list[InitiativeResult]:
    require_plain_entrants(table, entrants)
    recovery.interrupt_rest(table, *(each.character for each in entrants))
    return [attributes.placing(each.side is Side.PARTY, table.dice) for each in entrants]


def take_damage(table: Table, character: Character, damage: int, _nonlethal: bool) -> None:
    sheet = survivor.take_damage(sheet_of(character), damage, table.choice(AT_ZERO))
    reporting.update_sheet(table, character, sheet)


def heal(table: Table, character: Character, amount: int, _temporary: bool) -> None:
    reporting.update_sheet(table, character, survivor.heal(sheet_of(character), amount))


def round_began(table: Table) -> None:
    game_time.advance(table, TURN)
