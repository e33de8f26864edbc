"""Rolls initiative, attacks and their damage, and checks that the attacker is able to act."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.core.refusal import Refusal
from bot.core.wording import Term, Wording
from bot.features.characters import reporting
from bot.features.characters.parts import Sheets
from bot.features.fights import consequences, effect_clock, effects
from bot.features.fights.effects import Unaffected
from bot.features.fights.parts import AttackRequest, AttackSequence, Entrant, require_plain_entrants
from bot.modes.pathfinder.combat import context, manoeuvres
from bot.modes.pathfinder.combat.context import AttackContext, AttackOptions
from bot.modes.pathfinder.combat.hits import Hit
from bot.modes.pathfinder.common import INITIATIVE_FUMBLE, is_flat_footed, sheet_of, without_figures
from bot.modes.pathfinder.effects import affected
from bot.modes.pathfinder.rules import attacks, defences, rolls
from bot.modes.pathfinder.rules.affected import Affected
from bot.modes.pathfinder.rules.creature import FLAT_FOOTED, Attack, Creature
from bot.modes.pathfinder.rules.damage import PHYSICAL, DamagePoints
from bot.modes.pathfinder.rules.defences import Damage, DamageOrigin
from bot.modes.pathfinder.rules.stances import EXTRAS
from bot.modes.pathfinder.sheets.damage import with_damage
from bot.rules.checks import Check, Modifier
from bot.rules.events import Event
from bot.rules.options import Defence, Manoeuvre
from bot.rules.turns.order import InitiativeResult
from bot.table import roster
from bot.table.enforcement import ENFORCE_RULES, applies_to_caller
from bot.table.state import Character
from bot.table.table import Table


def attack(table: Table, sequence: AttackSequence, request: AttackRequest) -> None:
    """Make the single attack, full attack or combat manoeuvre that the request asks for."""
    attacker = affected(table, sequence.attacker, in_own_turn=True)
    _require_able(table, attacker, request)
    extras = context.read_extras(
        request.with_, attacker.sheet, request.manoeuvre is Manoeuvre.DIRTY_TRICK
    )
    tired = next((key for key in ("exhausted", "fatigued") if attacker.has(key)), None)
    if tired and "charge" in extras.keys and table.is_on(ENFORCE_RULES):
        why = attacker.sheet.condition_name(tired)
        raise Refusal("cannot-charge", who=sequence.attacker.name, why=why)
    options = AttackOptions(extras, request.modifier, request.defence, sequence.is_early)
    if request.manoeuvre is None:
        for weapon in _attacks_to_roll(table, attacker, request):
            if target := sequence.next_target():
                resolve_attack(AttackContext(table, sequence.attacker, target, options), weapon)
    elif extras.dice or extras.sneak:
        raise Refusal("manoeuvre-deals-no-dice")
    elif target := sequence.next_target():
        manoeuvres.attempt(
            AttackContext(table, sequence.attacker, target, options), request.manoeuvre
        )
    _apply_lasting_penalties(table, sequence, extras.keys)


def preventing_condition(
    table: Table, creature: Affected, is_grappling: bool = False
) -> Wording | None:
    """Return the name of the condition that stops the creature attacking or casting, if any.

    Confusion and insanity only stop an action that runs with the caller absent, since a person must
    choose for such a creature. With `is_grappling`, conditions that can be escaped do not count.
    """
    if table.caller.is_absent and "insane" in creature.sheet.conditions():
        return creature.sheet.condition_name("insane")
    if table.caller.is_absent and creature.has("confused"):
        return creature.sheet.condition_name("confused")
    for condition, name in creature.conditions if applies_to_caller(table) else ():
        if condition.bars_attacks and not (is_grappling and condition.target_may_end):
            return name
    return None


def _require_able(table: Table, attacker: Affected, request: AttackRequest) -> None:
    if why := preventing_condition(table, attacker, request.manoeuvre is Manoeuvre.GRAPPLE):
        raise Refusal("cannot-attack", who=attacker.sheet.shown_name, why=why)


def _attacks_to_roll(table: Table, attacker: Affected, request: AttackRequest) -> list[Attack]:
    """Return the attacks to roll, each with a single attack bonus.

    Haste repeats the first attack of a full attack.
    """
    weapons = _weapons(table, attacker.sheet, request)
    singles = [replace(each, bonuses=(bonus,)) for each in weapons for bonus in each.bonuses]
    if not request.full:
        return singles[:1]
    return [singles[0], *singles] if attacker.has("haste") and not singles[0].automatic else singles


def _weapons(table: Table, sheet: Creature, request: AttackRequest) -> Sequence[Attack]:
    """Return the weapon named, or else those of the first routine.

    The request's `damage`, if given, replaces their dice.
    """
    if not sheet.weapons:
        raise Refusal("no-weapon", who=sheet.shown_name, example=table.mode.term("example-attack"))
    if request.weapon is None:
        chosen = [each for each in sheet.weapons if each.routine == sheet.weapons[0].routine]
    else:
        name = table.mode.part(Sheets).weapon_names(sheet).pick(request.weapon)
        chosen = [next(each for each in sheet.weapons if each.name == name)]
    if request.damage is None:
        return chosen
    return [with_damage(each, request.damage, sheet) for each in chosen]


def _apply_lasting_penalties(table: Table, sequence: AttackSequence, keys: Sequence[str]) -> None:
    """Apply the penalties that last until the attacker's next turn, such as a charge's -2 AC."""
    attacker_id = sequence.attacker.id
    for key in keys if roster.fights_of(table, attacker_id) else ():
        if cost := EXTRAS[key].until_next_turn:
            effect = replace(
                context.as_effect(key, cost),
                cause=attacker_id,
                targets=(attacker_id,),
                is_binding=True,
            )
            effects.begin(table, effect, effect_clock.rounds(table, 1), early=sequence.is_early)


def initiative(table: Table, entrants: Sequence[Entrant]) -> list[InitiativeResult]:
    require_plain_entrants(table, entrants)
    sheets = [sheet_of(entrant.character) for entrant in entrants]
    changes = [affected(table, entrant.character).check("init") for entrant in entrants]
    return rolls.initiative(sheets, table.dice, table.is_on(INITIATIVE_FUMBLE), changes)


def fight_conditions(table: Table, character: Character) -> tuple[str, ...]:
    """Return the conditions that come from the fight and not the sheet: flat-footed, or none."""
    return (FLAT_FOOTED,) if is_flat_footed(table, character) else ()


_NO_ROLL = Check(20, (), (), None, success=True)


@dataclass(frozen=True)
class SneakAttacked(Event, tag="sneak-attacked"):
    dice: str | None  # None if concealment prevented the sneak attack


def resolve_attack(context: AttackContext, weapon: Attack) -> None:
    """Roll one attack and, if it hits, deliver its damage and riders."""
    if (critical := roll_to_hit(context, weapon)) is None:
        return
    points = roll_damage(context, weapon, critical) if weapon.damage else ()
    # Damage reduction does not stop a touch, unless it cuts or crushes.
    ignores_reduction = weapon.touch and set(weapon.types).isdisjoint(PHYSICAL)
    damage = Damage(
        points, DamageOrigin.SPELL if ignores_reduction else DamageOrigin.WEAPON, weapon.qualities
    )
    if points or weapon.riders:
        hit = Hit(context.attacker.id, (context.target.id,), damage, weapon.riders)
        if not consequences.hold_if_early(context.table, hit, context.approach.is_early):
            hit.land(context.table, [context.table.character(context.target.id)])


def roll_to_hit(
    context: AttackContext, weapon: Attack, label: Wording | None = None
) -> bool | None:
    """Roll one attack, and return None for a miss, True for a critical or False for a plain hit."""
    if weapon.automatic:
        context.emit_attack(label or weapon.name, _NO_ROLL)
        return False
    touch = weapon.touch or context.approach.defence is Defence.TOUCH
    changes = context.defending.armour(touch, context.no_dex, weapon.ranged)
    defence = attacks.armour_class(context.defending.sheet, touch, context.no_dex, changes)
    bonuses = (Modifier(context.approach.modifier), *context.attacking.attack(weapon))
    roll = (weapon.bonuses[0], bonuses, defence, context.table.dice)
    check = attacks.attack_roll(*roll)
    threatens = attacks.threatens(weapon, check)
    is_wasted = threatens and defences.ignores_criticals(context.defending.sheet, weapon.qualities)
    confirmation = attacks.attack_roll(*roll) if threatens and not is_wasted else None
    context.emit_attack(label or weapon.name, check, confirmation)
    if is_wasted:
        context.table.emit(Unaffected(context.target.name, Term("hazard-critical-hits")))
    if not (check.success and context.passes_miss_chance()):
        return None
    return bool(confirmation and confirmation.success)


def roll_damage(
    context: AttackContext, weapon: Attack, critical: bool, is_spell: bool = False
) -> tuple[DamagePoints, ...]:
    """Roll and report the damage of a hit, with any extra dice, and return it by type."""
    table, sneak = context.table, context.extras.sneak
    weapon = context.extras.arm(weapon, sneaks=context.miss_chance is None)
    bonuses = () if is_spell else context.attacking.damage(weapon)
    damage = veiled = attacks.roll_damage(weapon, critical, bonuses, table.dice)
    if context.attacker.is_npc:
        veiled = replace(damage, rolls=(), modifiers=(), note=without_figures(damage.note))
    reporting.emit_veiled(table, damage, veiled)
    if sneak:
        event = SneakAttacked(None if context.miss_chance else sneak.dice)
        table.emit(event, reporting.audience_for(context.attacker))
    return attacks.damage_by_type(weapon, damage)
