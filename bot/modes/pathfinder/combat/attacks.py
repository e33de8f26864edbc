"""Attacks, manoeuvres and dying."""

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
from bot.rules.turns.order import Placing
from bot.table import roster
from bot.table.enforcement import ENFORCE_RULES, binds_caller
from bot.table.state import Character
from bot.table.table import Table


def attack(table: Table, sequence: AttackSequence, request: AttackRequest) -> None:
    attacker = affected(table, sequence.attacker, in_own_turn=True)
    _require_able(table, attacker, request)
    added = context.read_extras(
        request.with_, attacker.sheet, request.manoeuvre is Manoeuvre.DIRTY_TRICK
    )
    tired = next((key for key in ("exhausted", "fatigued") if attacker.has(key)), None)
    if tired and "charge" in added.keys and table.is_on(ENFORCE_RULES):
        why = attacker.sheet.condition_name(tired)
        raise Refusal("cannot-charge", who=sequence.attacker.name, why=why)
    approach = AttackOptions(added, request.modifier, request.defence, sequence.is_early)
    if request.manoeuvre is None:
        for weapon in _swings(table, attacker, request):
            if target := sequence.next_target():
                swing(AttackContext(table, sequence.attacker, target, approach), weapon)
    elif added.dice or added.sneak:
        raise Refusal("manoeuvre-deals-no-dice")
    elif target := sequence.next_target():
        manoeuvres.attempt(
            AttackContext(table, sequence.attacker, target, approach), request.manoeuvre
        )
    _leave_open(table, sequence, added.keys)


def hindrance(table: Table, creature: Affected, struggles: bool = False) -> Wording | None:
    """What keeps it from attacking or casting. A person must choose for the confused."""
    if table.caller.is_absent and "insane" in creature.sheet.conditions():
        return creature.sheet.condition_name("insane")
    if table.caller.is_absent and creature.has("confused"):
        return creature.sheet.condition_name("confused")
    for condition, name in creature.conditions if binds_caller(table) else ():
        if condition.bars_attacks and not (struggles and condition.target_may_end):
            return name
    return None


def _require_able(table: Table, attacker: Affected, request: AttackRequest) -> None:
    if why := hindrance(table, attacker, request.manoeuvre is Manoeuvre.GRAPPLE):
        raise Refusal("cannot-attack", who=attacker.sheet.shown_name, why=why)


def _swings(table: Table, attacker: Affected, request: AttackRequest) -> list[Attack]:
    """Each with its one bonus. Haste adds another of the first to a full attack."""
    weapons = _weapons(table, attacker.sheet, request)
    swings = [replace(each, bonuses=(bonus,)) for each in weapons for bonus in each.bonuses]
    if not request.full:
        return swings[:1]
    return [swings[0], *swings] if attacker.has("haste") and not swings[0].automatic else swings


def _weapons(table: Table, sheet: Creature, request: AttackRequest) -> Sequence[Attack]:
    """The weapon named, or else the first routine. `damage` replaces its dice."""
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


def _leave_open(table: Table, sequence: AttackSequence, keys: Sequence[str]) -> None:
    """What an extra costs its user until their next turn."""
    own = sequence.attacker.id
    for key in keys if roster.fights_of(table, own) else ():
        if cost := EXTRAS[key].until_next_turn:
            effect = replace(
                context.as_effect(key, cost), cause=own, targets=(own,), is_binding=True
            )
            effects.begin(table, effect, effect_clock.rounds(table, 1), early=sequence.is_early)


def initiative(table: Table, entrants: Sequence[Entrant]) -> list[Placing]:
    require_plain_entrants(table, entrants)
    sheets = [sheet_of(entrant.character) for entrant in entrants]
    changes = [affected(table, entrant.character).check("init") for entrant in entrants]
    return rolls.initiative(sheets, table.dice, table.is_on(INITIATIVE_FUMBLE), changes)


def fight_conditions(table: Table, character: Character) -> tuple[str, ...]:
    return (FLAT_FOOTED,) if is_flat_footed(table, character) else ()


_NO_ROLL = Check(20, (), (), None, success=True)


@dataclass(frozen=True)
class SneakAttacked(Event, tag="sneak-attacked"):
    dice: str | None  # None if concealment spoilt it


def swing(context: AttackContext, weapon: Attack) -> None:
    if (critical := aim(context, weapon)) is None:
        return
    points = roll_damage(context, weapon, critical) if weapon.damage else ()
    # Damage reduction does not stop a touch, unless it cuts or crushes.
    is_uncanny = weapon.touch and set(weapon.types).isdisjoint(PHYSICAL)
    damage = Damage(
        points, DamageOrigin.SPELL if is_uncanny else DamageOrigin.WEAPON, weapon.qualities
    )
    if points or weapon.riders:
        hit = Hit(context.attacker.id, (context.target.id,), damage, weapon.riders)
        if not consequences.hold_if_early(context.table, hit, context.approach.is_early):
            hit.land(context.table, [context.table.character(context.target.id)])


def aim(context: AttackContext, weapon: Attack, label: Wording | None = None) -> bool | None:
    """Whether it is a critical, or None if it misses."""
    if weapon.automatic:
        context.emit_attack(label or weapon.name, _NO_ROLL)
        return False
    touch = weapon.touch or context.approach.defence is Defence.TOUCH
    changes = context.struck.armour(touch, context.no_dex, weapon.ranged)
    guard = attacks.armour_class(context.struck.sheet, touch, context.no_dex, changes)
    bonuses = (Modifier(context.approach.modifier), *context.striking.attack(weapon))
    roll = (weapon.bonuses[0], bonuses, guard, context.table.dice)
    hit = attacks.attack_roll(*roll)
    threatens = attacks.threatens(weapon, hit)
    is_wasted = threatens and defences.shrugs_off_criticals(context.struck.sheet, weapon.qualities)
    confirmation = attacks.attack_roll(*roll) if threatens and not is_wasted else None
    context.emit_attack(label or weapon.name, hit, confirmation)
    if is_wasted:
        context.table.emit(Unaffected(context.target.name, Term("hazard-critical-hits")))
    if not (hit.success and context.finds_its_mark()):
        return None
    return bool(confirmation and confirmation.success)


def roll_damage(
    context: AttackContext, weapon: Attack, critical: bool, is_spell: bool = False
) -> tuple[DamagePoints, ...]:
    table, sneak = context.table, context.extras.sneak
    weapon = context.extras.arm(weapon, sneaks=context.miss_chance is None)
    bonuses = () if is_spell else context.striking.damage(weapon)
    damage = veiled = attacks.roll_damage(weapon, critical, bonuses, table.dice)
    if context.attacker.is_npc:
        veiled = replace(damage, rolls=(), modifiers=(), note=without_figures(damage.note))
    reporting.emit_veiled(table, damage, veiled)
    if sneak:
        told = SneakAttacked(None if context.miss_chance else sneak.dice)
        table.emit(told, reporting.audience_for(context.attacker))
    return attacks.harms_of(weapon, damage)
