"""Applies a cast spell to its targets: immunity, resistance, saves, damage, healing and effects.

It also decides whether the players recognise an enemy's spell.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.core.character_name import CharacterName
from bot.core.refusal import Refusal
from bot.core.wording import Term
from bot.dice.roller import roll
from bot.features.characters import group_rolls, reporting
from bot.features.fights import consequences, effect_clock, effects, ongoing
from bot.features.fights.consequences import Healing
from bot.features.fights.effect_clock import Duration
from bot.features.fights.effect_requests import require_room
from bot.features.fights.effects import Unaffected
from bot.features.fights.parts import EffectRequest
from bot.features.rolls import rolling
from bot.features.rolls.amounts import AmountGiven
from bot.locales import catalogue
from bot.locales.vocabulary import is_word
from bot.modes.pathfinder import afflictions, checks
from bot.modes.pathfinder.combat import attacks
from bot.modes.pathfinder.combat.context import AttackContext, AttackOptions, MissChanceRolled
from bot.modes.pathfinder.combat.hits import Hit
from bot.modes.pathfinder.common import sheet_of
from bot.modes.pathfinder.effects import affected, inflict, recipe
from bot.modes.pathfinder.rules.attacks import damage_by_type, roll_damage
from bot.modes.pathfinder.rules.creature import Attack
from bot.modes.pathfinder.rules.damage import DamagePoints
from bot.modes.pathfinder.rules.defences import Damage, DamageOrigin, is_immune
from bot.modes.pathfinder.rules.figures import LEVEL, SIZE_MODIFIERS
from bot.modes.pathfinder.rules.hit_points import SECONDS_IN_A_ROUND
from bot.modes.pathfinder.rules.riders import Rider, RiderEffect, Span
from bot.modes.pathfinder.rules.spells import Aim, Saving
from bot.modes.pathfinder.sheets.damage import with_damage
from bot.modes.pathfinder.spells import restoratives
from bot.modes.pathfinder.spells.spellbook import SpellCast
from bot.rules.checks import Modifier, check_against
from bot.rules.events import Event, Notice, Tested
from bot.rules.switches import Toggle
from bot.rules.turns.effects import Effect
from bot.rules.turns.order import Side
from bot.table import roster
from bot.table.audiences import Audience
from bot.table.state import Character

NAME_ENEMY_SPELLS = Toggle("name-enemy-spells", False)
A_SPELL = Term("a-spell")
_SPELLCRAFT = "spellcraft"
_BASE_DC = 15


def is_recognised(cast: SpellCast) -> bool:
    """Return whether the players know which spell this is.

    For an enemy's spell, each witness trained in Spellcraft rolls in secret. Channelled energy is
    not a spell, and is always recognised.
    """
    table, caster, spell = cast.table, cast.caster, cast.spell
    seat = table.fight.order.find(caster.id) if table.fight else None
    is_friend = not caster.is_npc or (seat and seat.side is Side.PARTY)
    if is_friend or spell.dice or table.is_on(NAME_ENEMY_SPELLS):
        return True
    level = spell.rule.level if spell.level is None else spell.level
    present = roster.combatants(table, table.fight, Side.PARTY) or roster.present(table)
    results = []
    for witness in present:
        if not witness.is_npc and witness.sheet.can_fight and _SPELLCRAFT in witness.sheet.stats:
            check = checks.secret_check(table, witness, _SPELLCRAFT, _BASE_DC + level)
            table.emit(Tested(witness.name, witness.sheet.label(_SPELLCRAFT), check), Audience.GM)
            results.append(check.success)
    return any(results)


_INCORPOREAL_MISS_CHANCE = Modifier(50, Term("trait-incorporeal"))


@dataclass(frozen=True)
class TargetAssumedValid(Event, tag="taken-on-trust"):
    """Tells the GM that a spell was assumed to affect a target of unknown type or Hit Dice."""

    who: CharacterName


def is_unaffected_construct(cast: SpellCast, target: Character) -> bool:
    """Return whether the target is a construct, which this spell's energy cannot heal or damage."""
    return cast.rule.cures and sheet_of(target).creature_type == "construct"


def affectable_targets(cast: SpellCast, targets: Sequence[Character]) -> list[Character]:
    """Return the targets that the spell can affect, and report the others as unaffected.

    A spell limited to a total of Hit Dice takes the weakest targets first.
    """
    table, rule, reached = cast.table, cast.rule, []
    left = rule.hit_dice
    for target in sorted(targets, key=lambda each: left is not None and each.sheet.value(LEVEL)):
        sheet = sheet_of(target)
        if _is_unaffected(cast, target) or (left is not None and sheet.value(LEVEL) > left):
            table.emit(Unaffected(target.name, cast.spell.label))
            continue
        if (rule.only and not sheet.creature_type) or (rule.hit_dice and not sheet.value(LEVEL)):
            table.emit(TargetAssumedValid(target.name), Audience.GM)
        left = left and left - sheet.value(LEVEL)
        reached.append(target)
    return reached


def resists(cast: SpellCast, target: Character) -> bool:
    """Roll for the target to ignore the spell, and return whether it does.

    It may do so by spell resistance or, if the spell deals no damage, by being incorporeal.
    """
    table, sheet = cast.table, sheet_of(target)
    if cast.rule.resistible and sheet.value("sr"):
        if not cast.level:
            raise Refusal("effect-needs-level", name=cast.spell.label)
        feats = [each for each in sheet_of(cast.caster).feats if is_word(each, "penetration")]
        bonuses = (Modifier(cast.level), *(Modifier(2, each) for each in feats))
        check = check_against(20, table.dice.roll(20), bonuses, sheet.value("sr"))
        shown = check.without_dice() if cast.caster.is_npc else check
        shown = shown.without_target() if target.is_npc else shown
        who, what = cast.caster.name, Term("overcoming-resistance")
        reporting.emit_veiled(table, Tested(who, what, check), Tested(who, what, shown))
        if not check.success:
            table.emit(Unaffected(target.name, cast.spell.label))
            return True
    if "incorporeal" in sheet.traits and not (cast.damage or cast.dice):
        rolled = MissChanceRolled(_INCORPOREAL_MISS_CHANCE, table.dice.roll(100))
        table.emit(rolled)
        return rolled.misses
    return False


def saves(cast: SpellCast, target: Character) -> bool:
    """Roll the target's save, if the spell allows one, and return whether it succeeded."""
    rule = cast.rule
    if not rule.save:
        return False
    if cast.dc is None:
        raise Refusal("spell-needs-dc", spell=cast.spell.label)
    turning = target.sheet.value("channel-resistance") if cast.spell.dice else 0
    extra = (Modifier(turning, target.sheet.label("channel-resistance")),)
    hidden = cast.caster.is_npc
    return afflictions.saves(cast.table, target, rule.save, cast.dc, hidden, rule.hazards, extra)


def _is_unaffected(cast: SpellCast, target: Character) -> bool:
    rule, sheet = cast.rule, sheet_of(target)
    spares_objects = rule.save == "fort" and not (cast.damage or cast.dice)
    hazards = (*rule.hazards, *["fortitude"] * spares_objects, *["magic"] * rule.resistible)
    picks_its_targets = cast.spell.key and (rule.aim is Aim.FOE or not rule.area)
    return bool(
        any(is_immune(sheet, each) for each in hazards)
        or not cast.is_hostile_to(target)
        or is_unaffected_construct(cast, target)
        or (rule.only and sheet.creature_type not in ("", rule.only))
        or (picks_its_targets and "swarm" in sheet.traits)
        or (rule.blocked_by and affected(cast.table, target).has(rule.blocked_by))
    )


@dataclass(frozen=True)
class SpellNote(Notice):
    """Shows the parts of a known spell that the bot does not apply, and leaves to the group."""

    spell: Term


@dataclass(frozen=True)
class SpellUnknown(Event, tag="spell-unknown"):
    """The bot has no rule for the spell that was cast, so the GM applies it."""


def require_valid_cast(cast: SpellCast, targets: Sequence[Character]) -> None:
    """Refuse a cast whose targets do not suit the spell, or that lacks a caster level."""
    rule, spell = cast.rule, cast.spell
    if cast.does_something and not targets:
        raise Refusal("spell-needs-targets", spell=spell.label)
    if spell.key and not (cast.level or spell.dice):
        raise Refusal("effect-needs-level", name=spell.label)
    if rule.aim is Aim.SELF and [each.id for each in targets] != [cast.caster.id]:
        raise Refusal("spell-is-personal", spell=spell.label)
    if rule.aim in (Aim.ALLY, Aim.FOE) and len(targets) > cast.shots:
        raise Refusal("spell-too-many-targets", spell=spell.label, count=cast.shots)
    if dead := next((each for each in targets if not each.sheet.in_play), None):
        raise Refusal("spell-on-the-dead", who=dead.name)


def resolve(cast: SpellCast, targets: Sequence[Character]) -> None:
    """Apply the spell to its targets."""
    table, rule, label = cast.table, cast.rule, cast.spell.label
    if cast.spell.key in restoratives.SPELLS:
        restoratives.resolve(cast, targets[0])
    elif not cast.does_something:
        table.emit(SpellUnknown())
    # A burst of energy heals or damages, never both. By default its first target decides which.
    elif cast.to_harm or cast.is_hostile_to(targets[0]):
        _apply_hostile(cast, targets)
    else:
        _apply_helpful(cast, targets)
    if isinstance(label, Term) and cast.spell.key != rule.effect:
        table.emit(SpellNote(label))


def _apply_helpful(cast: SpellCast, targets: Sequence[Character]) -> None:
    table, helped = cast.table, []
    for target in targets:
        if cast.is_hostile_to(target) or is_unaffected_construct(cast, target):
            table.emit(Unaffected(target.name, cast.spell.label))
        else:
            helped.append(target)
    if helped and (dice := cast.damage or cast.dice):
        amount = roll(rolling.amount_for(table, cast.caster, dice), table.dice)
        names = tuple(each.name for each in helped)
        table.emit(AmountGiven(names, amount, heals=True))

        def heal(target: Character) -> None:
            points, temporary = max(0, amount.total), cast.rule.temporary
            healing = Healing(cast.caster.id, (target.id,), points, temporary)
            consequences.deliver(table, healing, cast.is_early)

        group_rolls.for_each(table, helped, heal)
    _apply_effect(cast, helped)


def _apply_hostile(cast: SpellCast, targets: Sequence[Character]) -> None:
    table, rule = cast.table, cast.rule
    if rule.touch or rule.shots:
        # Targets take a shot each, and the last takes the rest.
        aimed = (targets[min(at, len(targets) - 1)].id for at in range(cast.shots))
        for target, shots in Counter(aimed).items():
            _shoot(cast, table.character(target), shots)
        return
    reached = affectable_targets(cast, targets)
    unresisted = [each for each in reached if not resists(cast, each)]
    saved = group_rolls.for_each(table, unresisted, lambda c: saves(cast, c))
    if saved and (cast.damage or cast.dice):
        points = _roll_once(cast, cast.dice)
        struck = map(table.character, saved)
        group_rolls.for_each(table, struck, lambda c: _deal(cast, c, points, saved[c.id]))
    _follow_up(cast, saved)


def _shoot(cast: SpellCast, target: Character, shots: int) -> None:
    """Resolve a spell's touch attacks or missiles against one target.

    Spell resistance is rolled once, however many of the shots hit.
    """
    table, is_through = cast.table, False
    if not affectable_targets(cast, [target]):
        return
    for _ in range(shots if cast.rule.touch else 1):
        context = AttackContext(table, cast.caster, target, AttackOptions(modifier=cast.modifier))
        weapon = _weapon(cast, cast.dice)
        critical = attacks.roll_to_hit(context, weapon, cast.spell.label)
        if critical is None:
            continue
        if not is_through and resists(cast, target):
            return
        is_through, saved = True, saves(cast, target)
        if not cast.rule.touch:
            _deal(cast, target, _roll_once(cast, "+".join([cast.dice] * shots)), saved)
        elif weapon.damage:
            _deal(cast, target, attacks.roll_damage(context, weapon, critical, True), saved)
        _follow_up(cast, {target.id: saved})
        if not table.character(target.id).sheet.in_play:
            return


def _weapon(cast: SpellCast, dice: str) -> Attack:
    rule, sheet = cast.rule, sheet_of(cast.caster)
    ranged, bonus = rule.touch == "ranged", 0
    if rule.touch:
        score = "dex" if ranged or "str" in sheet.lacks else "str"
        bonus = sheet.need("bab").value + sheet.bonus(score) + SIZE_MODIFIERS.get(sheet.size, 0)
    weapon = Attack(
        name="", bonuses=(bonus,), damage=dice, touch=True, ranged=ranged, types=rule.types
    )
    weapon = replace(weapon, automatic=not rule.touch)
    return with_damage(weapon, cast.damage, sheet) if cast.damage else weapon


def _roll_once(cast: SpellCast, dice: str) -> tuple[DamagePoints, ...]:
    weapon = _weapon(cast, dice)
    damage = roll_damage(weapon, False, (), cast.table.dice)
    reporting.emit_damage(cast.table, cast.caster, damage)
    return damage_by_type(weapon, damage)


def _deal(
    cast: SpellCast, target: Character, points: tuple[DamagePoints, ...], saved: bool
) -> None:
    rule = cast.rule
    if saved and rule.saving is Saving.NEGATES:
        return
    halving = rule.save if rule.saving is Saving.HALVES else ""
    damage = Damage(points, DamageOrigin.SPELL, (), rule.area, halving, saved and bool(halving))
    hit = Hit(cast.caster.id, (target.id,), damage, _repeating_damage(cast))
    consequences.deliver(cast.table, hit, cast.is_early)


def _repeating_damage(cast: SpellCast) -> tuple[Rider, ...]:
    rule, label = cast.rule, cast.spell.label
    if not (rule.lingers and (rounds := rule.lingers(cast.level)) and isinstance(label, Term)):
        return ()
    again = RiderEffect(rule.types[0], cast.dice, Span(str(rounds), SECONDS_IN_A_ROUND))
    name = catalogue.line(cast.table.settings.language, label.key)
    each_round = Span("1", SECONDS_IN_A_ROUND)
    return (Rider(name=name, kind="burn", consequences=(again,), frequency=each_round),)


def _follow_up(cast: SpellCast, saved: dict[int, bool]) -> None:
    table = cast.table
    living = [each for each in map(table.character, saved) if each.sheet.in_play]
    _apply_effect(cast, [each for each in living if not saved[each.id]])
    if cast.rule.if_saved and (shaken := [each for each in living if saved[each.id]]):
        a_round = effect_clock.rounds(table, 1)
        inflict(table, cast.rule.if_saved, shaken, cast.caster, a_round, cast.is_early)


def _apply_effect(cast: SpellCast, targets: Sequence[Character]) -> None:
    table, rule = cast.table, cast.rule
    if not (rule.effect and targets):
        return
    plain = Effect(rule.effect, cast.caster.id, tuple(each.id for each in targets))
    asked = EffectRequest(rule.effect, {}, duration=cast.duration, level=cast.level or None)
    made = recipe(plain, asked, cast.caster)
    if cast.duration:
        duration = effect_clock.parse_duration(table, cast.duration)
    elif rule.lasts:
        duration = afflictions.roll_duration(table, rule.lasts(cast.level))
    else:
        duration = Duration(made.seconds)
    before = len(ongoing.all_effects(table))
    effect = made.effect
    if not (cast.is_recognised or effect.is_condition):  # a condition is plain to see
        effect = replace(effect, term=A_SPELL, secret_term=effect.term)
    effects.begin(table, effect, duration, early=cast.is_early)
    require_room(table, has_grown=len(ongoing.all_effects(table)) > before or cast.is_early)
