"""Rolls initiative, single attacks and their damage, and says what keeps a creature from acting."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial

from bot.core.character_name import NO_NAME
from bot.core.wording import Term, Wording
from bot.dice.source import Dice, KnownDice
from bot.features.characters import reporting
from bot.features.fights import consequences, effects
from bot.features.fights.effects import Unaffected
from bot.features.fights.parts import Entrant, require_plain_entrants
from bot.modes.pathfinder import cooldowns, damage
from bot.modes.pathfinder.afflictions import NotSettled
from bot.modes.pathfinder.combat.context import AttackContext
from bot.modes.pathfinder.combat.hits import Hit, on_a_critical
from bot.modes.pathfinder.common import INITIATIVE_FUMBLE, is_flat_footed, sheet_of, without_figures
from bot.modes.pathfinder.effects import affected
from bot.modes.pathfinder.rules import attacks, defences, rolls
from bot.modes.pathfinder.rules.affected import Affected, sized_damage
from bot.modes.pathfinder.rules.bonuses import by_source
from bot.modes.pathfinder.rules.creature import FLAT_FOOTED, Attack
from bot.modes.pathfinder.rules.damage import PHYSICAL, PRECISION, DamageDice, DamagePoints
from bot.modes.pathfinder.rules.defences import BYPASSES_DR, Damage, DamageOrigin
from bot.modes.pathfinder.rules.lasting import source_of
from bot.rules.checks import Check, Modifier, Modifiers
from bot.rules.events import DamageRolled, Event
from bot.rules.options import Defence
from bot.rules.turns.effects import Effect
from bot.rules.turns.order import InitiativeResult
from bot.table.audiences import Audience
from bot.table.enforcement import applies_to_caller
from bot.table.state import Character
from bot.table.table import Table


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


def initiative(table: Table, entrants: Sequence[Entrant]) -> list[InitiativeResult]:
    require_plain_entrants(table, entrants)
    sheets = [sheet_of(entrant.character) for entrant in entrants]
    changes = [affected(table, entrant.character).check("init") for entrant in entrants]
    return rolls.initiative(sheets, table.dice, table.is_on(INITIATIVE_FUMBLE), changes)


def fight_conditions(table: Table, character: Character) -> tuple[str, ...]:
    """Return the conditions that come from the fight and not the sheet: flat-footed, or none."""
    return (FLAT_FOOTED,) if is_flat_footed(table, character) else ()


_SNEAK_ATTACK = Term("extra-sneak")
_NO_ROLL = Check(20, (), (), None, success=True, degree=Term("hits-with-no-roll"))


class DiceAdded(Event, tag="sneak-attacked"):
    """Names the source of some dice that a hit added to its damage."""

    dice: str | None  # None if concealment prevented them
    what: Wording | None = None  # None for a sneak attack


class SecondArrowHit(Event, tag="second-arrow-hit"):
    """A second arrow of the same shot hit too."""

    what: Wording | None  # the power that allows it, unless that is an NPC's secret


def resolve_attack(context: AttackContext, weapon: Attack) -> int | None:
    """Roll one attack and deliver its damage and riders. Return the damage, or None for a miss."""
    if (critical := roll_to_hit(context, weapon)) is None:
        return None
    return deliver_hit(context, weapon, critical)


def deliver_hit(
    context: AttackContext, weapon: Attack, critical: bool, is_echo: bool = False
) -> int:
    """Roll and deliver the damage of a hit, and return how much gets past the target's defences.

    `is_echo` is for a second arrow of the same shot, which has no precision damage.
    """
    table, weapon = context.table, _as_wielded(context, weapon)
    points = roll_damage(context, weapon, critical, is_precise=not is_echo) if weapon.damage else ()
    dealt = _as_damage(context.attacking, weapon, points)
    taken = damage.after_defences(table, table.character(context.target.id), dealt).total
    if points and not taken and _cannot_harm(table, context.attacking, weapon, context.target):
        cooldowns.mark_futile(table, context.attacker, weapon.name, context.target)
    _count_hit_on_marked(context)
    if points or weapon.riders:
        riders = tuple(map(on_a_critical, weapon.riders)) if critical else weapon.riders
        hit = Hit(context.attacker.id, (context.target.id,), dealt, riders)
        if not consequences.hold_if_early(table, hit, context.approach.is_early):
            hit.land(table, [table.character(context.target.id)])
    return taken


def _as_wielded(context: AttackContext, weapon: Attack) -> Attack:
    """Return the weapon with its dice for its wielder's size."""
    if (dice := sized_damage(context.attacking, weapon)) is None:
        context.table.emit(NotSettled(NO_NAME, Term("resized-dice")))
    return replace(weapon, damage=dice or weapon.damage)


def _as_damage(creature: Affected, weapon: Attack, points: tuple[DamagePoints, ...]) -> Damage:
    """Return points as the weapon deals them, with what effects make it count as."""
    gained = [bonus.about for bonus, _ in creature.granted("counts-as", weapon)]
    gained += [BYPASSES_DR] * bool(creature.granted(BYPASSES_DR, weapon))
    # Damage reduction does not stop a touch, unless it cuts or crushes.
    ignores_reduction = weapon.touch and set(weapon.types).isdisjoint(PHYSICAL)
    origin = DamageOrigin.SPELL if ignores_reduction else DamageOrigin.WEAPON
    tags = ("ranged" if weapon.ranged else "melee",)
    return Damage(points, origin, (*weapon.qualities, *gained), tags=tags)


def has_proved_futile(table: Table, attacker: Character, weapon: Attack, target: Character) -> bool:
    """Return whether the target is immune to the weapon, and a recent hit has shown as much."""
    is_known = cooldowns.has_proved_futile(table, attacker, weapon.name, target)
    return is_known and _cannot_harm(table, affected(table, attacker), weapon, target)


def _cannot_harm(table: Table, creature: Affected, weapon: Attack, target: Character) -> bool:
    more = (*weapon.extras, *(dice for dice, _ in creature.added_damage(weapon)))
    kinds = (weapon.types, *(each.types for each in more))
    points = tuple(DamagePoints(1, types) for types in kinds)
    return damage.is_immune_to(table, target, _as_damage(creature, weapon, points))


def _count_hit_on_marked(context: AttackContext) -> None:
    def counted(effect: Effect) -> Effect:
        return replace(effect, tally=1) if source_of(effect).mark == context.target.id else effect

    if any(source_of(each).mark for each in context.attacking.effects):
        effects.revise(context.table, counted, context.attacker.id)


def roll_to_hit(
    context: AttackContext, weapon: Attack, label: Wording | None = None
) -> bool | None:
    """Roll one attack, and return None for a miss, True for a critical or False for a plain hit."""
    coup = [why for _, why in context.attacking.granted("coup-de-grace")]
    if weapon.automatic or coup:
        context.emit_attack(label or weapon.name, _NO_ROLL.because(coup))
        context.after_rolling(_NO_ROLL)
        return bool(coup)
    touch = weapon.touch or context.approach.defence is Defence.TOUCH
    armour = partial(Affected.armour, touch=touch, no_dex=context.no_dex, ranged=weapon.ranged)
    changes = armour(context.defending)
    defence = attacks.armour_class(context.defending.sheet, touch, context.no_dex, changes)
    bonuses = (Modifier(context.approach.modifier), *context.attacking.attack(weapon))

    def roll(more: Modifiers = (), guard: Modifiers = ()) -> Check:
        target = replace(defence, effects=by_source((*changes, *guard))) if guard else defence
        attempt = partial(attacks.attack_roll, weapon.bonuses[0], (*bonuses, *more), target)
        return rolls.with_edge(context.attacking.edge, attempt, context.table.dice)

    check = roll()
    threatens = attacks.threatens(weapon, check)
    is_wasted = threatens and defences.ignores_criticals(context.defending.sheet, weapon.qualities)
    confirming = context.attacking.total("confirmation", weapon)
    guard = context.defending.total("critical-ac")
    confirmation = roll(confirming, guard) if threatens and not is_wasted else None
    context.emit_attack(
        label or weapon.name, check, confirmation, lambda each: each.attack(weapon), armour
    )
    if is_wasted:
        context.table.emit(Unaffected(context.target.name, Term("hazard-critical-hits")))
    hits = context.reaches_target(check)
    context.after_rolling(check)
    return bool(confirmation and confirmation.success) if hits else None


def roll_damage(
    context: AttackContext,
    weapon: Attack,
    critical: bool,
    is_spell: bool = False,
    is_precise: bool = True,
) -> tuple[DamagePoints, ...]:
    """Roll and report the damage of a hit, with any extra dice, and return it by type."""
    table = context.table
    added = context.attacking.added_damage(weapon)
    shown = context.apparent.added_damage(weapon) if context.target.is_disguised else added
    added = [(d, why) for d, why in added if (is_precise if PRECISION in d.types else not is_spell)]
    kept = [each for each in added if not (context.miss_chance and PRECISION in each[0].types)]
    plain = replace(weapon, extras=(*weapon.extras, *context.extras.dice))

    def roll(creature: Affected, more: Iterable[DamageDice], dice: Dice) -> DamageRolled:
        # A ray or a conjured blade counts as a weapon, with no Strength behind it.
        is_bare_touch = is_spell and weapon.touch and not weapon.ranged
        blow = replace(plain, touch=True) if is_spell else plain
        bonuses = () if is_bare_touch else creature.damage(blow)
        whole = replace(plain, extras=(*plain.extras, *more))
        return attacks.roll_damage(whole, critical, bonuses, dice)

    # The dice that the post shows come first, so that it can repeat their faces.
    more = [dice for dice, _ in sorted(kept, key=lambda each: each not in shown)]
    dice = _RecordedDice(table.dice)
    rolled = veiled = roll(context.attacking, more, dice)
    if context.target.is_disguised:
        veiled = roll(
            context.apparent, more[: sum(e in shown for e in kept)], KnownDice(dice.faces)
        )
    if context.attacker.is_npc:
        veiled = replace(veiled, rolls=(), modifiers=(), note=without_figures(rolled.note))
    reporting.emit_veiled(table, rolled, veiled)
    for each in added:
        part, why = each
        event = DiceAdded(
            part.dice if each in kept else None, None if why == _SNEAK_ATTACK else why
        )
        table.emit(
            event, reporting.audience_for(context.attacker) if each in shown else Audience.GM
        )
    return attacks.damage_by_type(replace(plain, extras=(*plain.extras, *more)), rolled)


class _RecordedDice:
    """Dice that keep the faces which they roll."""

    def __init__(self, source: Dice) -> None:
        self._source, self.faces = source, list[int]()

    def roll(self, sides: int) -> int:
        self.faces.append(self._source.roll(sides))
        return self.faces[-1]
