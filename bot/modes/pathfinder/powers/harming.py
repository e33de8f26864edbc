"""Deals a power's damage: to hit points, to scores, and what comes again each round."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from itertools import repeat

from bot.core.value import Value
from bot.dice.parser import parse_amount
from bot.dice.roller import roll
from bot.dice.source import KnownDice
from bot.features.characters import group_rolls, reporting
from bot.features.fights import consequences
from bot.modes.pathfinder import damage, disguises
from bot.modes.pathfinder.combat import attacks
from bot.modes.pathfinder.combat.context import AttackContext
from bot.modes.pathfinder.combat.hits import Hit
from bot.modes.pathfinder.common import sheet_of
from bot.modes.pathfinder.powers import lasting_effects
from bot.modes.pathfinder.powers.power_use import PowerUse
from bot.modes.pathfinder.rules.amounts import change_of
from bot.modes.pathfinder.rules.attacks import damage_by_type, roll_damage
from bot.modes.pathfinder.rules.creature import Attack
from bot.modes.pathfinder.rules.creature_types import qualities_from_owner
from bot.modes.pathfinder.rules.damage import (
    NONLETHAL,
    PHYSICAL,
    PRECISION,
    DamageDice,
    DamagePoints,
)
from bot.modes.pathfinder.rules.defences import CHANNEL, Damage, DamageOrigin
from bot.modes.pathfinder.rules.figures import NEGATIVE_LEVELS, SIZE_MODIFIERS
from bot.modes.pathfinder.rules.hit_points import HP, SECONDS_IN_A_ROUND, TEMPORARY
from bot.modes.pathfinder.rules.powers import Outcome, OutcomeKind, Rule, Saving, of_kind
from bot.modes.pathfinder.rules.riders import NEGATIVE_LEVEL, Rider, RiderEffect, Span
from bot.modes.pathfinder.rules.weapon_dice import with_bonus
from bot.modes.pathfinder.sheets.damage import with_damage
from bot.rules.checks import total_of
from bot.rules.turns.effects import Bonus
from bot.table.state import Character

THROWN_SPLASH = "thrown-splash"
_A_ROUND = Span("1", SECONDS_IN_A_ROUND)


class Shot(Value):
    """An attack of a power that has hit, or some missiles that cannot miss."""

    context: AttackContext
    is_critical: bool = False
    count: int = 1


def as_weapon(use: PowerUse, dealt: Sequence[Outcome] | None = None, times: int = 1) -> Attack:
    """Return the power as an attack, with its bonus and the dice of these outcomes."""
    power, sheet = use.power, sheet_of(use.user)
    is_ranged, bonus = power.attack.startswith("ranged"), 0
    finesse = power.attack == "melee-touch" and sheet.prefers_finesse
    if use.weapon:
        bonus = use.weapon.bonuses[0]
    elif power.attack_bonus:
        bonus = use.flat(power.attack_bonus)
    elif power.attack and dealt is None:
        score = "dex" if is_ranged or finesse or "str" in sheet.lacks else "str"
        bonus = sheet.need("bab").value + sheet.bonus(score) + SIZE_MODIFIERS.get(sheet.size, 0)
    parts = [
        DamageDice("+".join([use.dice_of(each)] * times), each.what)
        for each in (of_kind(power.outcomes, OutcomeKind.DAMAGE) if dealt is None else dealt)
        if each.amount
    ]
    if use.follows(Rule.SPLASH) and parts:
        parts[:1] = _apart_from_first_die(replace(parts[0], dice=_printed(use) or parts[0].dice))
    own, *extras = parts or [DamageDice("")]
    weapon = Attack(
        name="",
        bonuses=(bonus,),
        damage=own.dice,
        types=own.types,
        extras=tuple(extras),
        threat=power.critical[0],
        multiplier=power.critical[1],
        touch=not power.attack.endswith("attack"),
        ranged=is_ranged,
        finesse=finesse,
        automatic=not power.attack,
    )
    return with_damage(replace(weapon, extras=()), use.damage, sheet) if use.damage else weapon


def _printed(use: PowerUse) -> str:
    """Return the dice on the sheet's attack line, moved by any change in the scores they count."""
    amount = of_kind(use.power.outcomes, OutcomeKind.DAMAGE)[0].amount
    scores = {*amount.figures, *amount.follows} if amount else ()
    change = sum(use.figures.get(change_of(each), 0) for each in scores)
    return with_bonus(use.weapon.damage, change) if use.weapon and use.weapon.damage else ""


def _apart_from_first_die(part: DamageDice) -> list[DamageDice]:
    """Split a splash weapon's damage, of which a critical multiplies only one die and the bonus."""
    found = re.fullmatch(r"([0-9]+)(d[0-9]+)([+-][0-9]+)?", part.dice)
    if found is None or int(found[1]) < 2:
        return [part]
    more = replace(part, dice=f"{int(found[1]) - 1}{found[2]}")
    return [replace(part, dice=f"1{found[2]}{found[3] or ''}"), more]


def splash_of(use: PowerUse, target: Character) -> int:
    """Return a splash weapon's damage to those nearby: its least if it has a save, or else 1.

    Of the thrower's bonuses, only those that are for splash weapons add to it.
    """
    weapon = as_weapon(use, of_kind(use.power.outcomes, OutcomeKind.DAMAGE)[:1])
    dice = "+".join(filter(None, (weapon.damage, weapon.extra_damage)))
    least = roll(parse_amount(dice), KnownDice(repeat(1))).total if use.power.save and dice else 1
    other = replace(use, options=replace(use.options, tags=use.options.tags - {THROWN_SPLASH}))
    thrown, plain = (total_of(each.user_facing(target).damage(weapon)) for each in (use, other))
    return max(1, least + thrown - plain)


def deal(
    use: PowerUse,
    dealt: Sequence[Outcome],
    targets: Sequence[Character],
    saved: Mapping[int, bool],
    shot: Shot | None,
    hidden: Mapping[int, Sequence[Outcome]],
) -> None:
    """Roll the damage once, and deal it to each target as its save allows.

    `hidden` has what some disguised targets take in its place, which only the GM sees rolled.
    """
    shared = _rolled(use, dealt, saved, shot)

    def land(target: Character) -> None:
        land_own = shared
        if target.id in hidden:
            with disguises.kept_for_gm(use.table, target):
                land_own = _rolled(use, hidden[target.id], saved, shot)
        land_own(target)

    group_rolls.for_each(use.table, targets, land)


def _rolled(
    use: PowerUse, dealt: Sequence[Outcome], saved: Mapping[int, bool], shot: Shot | None
) -> Callable[[Character], None]:
    """Roll the damage, and return the function that deals it to one target."""
    table, power = use.table, use.power
    to_hit_points = [each for each in dealt if each.is_to_hit_points]
    weapon = as_weapon(use, to_hit_points, shot.count if shot else 1)
    points: tuple[DamagePoints, ...] = ()
    if weapon.damage and shot and power.attack:
        is_a_weapon = use.follows(Rule.SPLASH) or not (weapon.touch or power.is_spell)
        points = attacks.roll_damage(shot.context, weapon, shot.is_critical, not is_a_weapon)
    elif weapon.damage:
        rolled = roll_damage(weapon, False, (), table.dice)
        reporting.emit_damage(table, use.user, rolled)
        points = damage_by_type(weapon, rolled)
    riders = tuple(_as_rider(use, each, shot) for each in dealt if each not in to_hit_points)
    is_bodily = (
        not use.own.is_spell and not set(weapon.types).isdisjoint(PHYSICAL) and not power.area
    )
    origin = DamageOrigin.WEAPON if is_bodily else DamageOrigin.SPELL
    lent = (
        qualities_from_owner(replace(weapon, natural=True), sheet_of(use.user)) if is_bodily else ()
    )
    is_whole = any(each.on_save is not None for each in to_hit_points)
    halving = power.save if power.saving is Saving.HALF and not is_whole else ""
    is_area = bool(power.area) or use.follows(Rule.SPLASH)
    tags = (CHANNEL,) * (CHANNEL in power.descriptors)
    only_wounds = all(e.kind is OutcomeKind.DAMAGE and e.is_to_hit_points for e in power.outcomes)

    def land(target: Character) -> None:
        if saved[target.id] and power.saving is Saving.NEGATES and not is_whole:
            return
        is_halved = saved[target.id] and bool(halving)
        harms = Damage(_shared_out(points), origin, lent, is_area, halving, is_halved, tags)
        if points and only_wounds and damage.is_immune_to(table, target, harms):
            use.mark_futile(target)
        drained = min(damage.after_defences(table, target, harms).hit_points, _life_left(target))
        consequences.deliver(table, Hit(use.user.id, (target.id,), harms, riders), use.is_early)
        if use.follows(Rule.DRAINS) and drained > 0:
            lasting_effects.begin(
                use,
                lasting_effects.own_effect(use, [use.user], (Bonus(drained, TEMPORARY),)),
                lasting_effects.duration_of(use, power.lasts),
            )

    return land


def _life_left(target: Character) -> int:
    return target.sheet.value(HP) + target.sheet.value("con")


def _shared_out(points: Sequence[DamagePoints]) -> tuple[DamagePoints, ...]:
    """Split damage of two kinds of energy, such as `fire and divine`, evenly between them."""
    shared: list[DamagePoints] = []
    for each in points:
        if len(each.types) == 2 and set(each.types).isdisjoint((*PHYSICAL, NONLETHAL, PRECISION)):
            half = each.amount // 2
            shared += [
                DamagePoints(half, each.types[:1]),
                DamagePoints(each.amount - half, each.types[1:]),
            ]
        else:
            shared.append(each)
    return tuple(shared)


def _as_rider(use: PowerUse, outcome: Outcome, shot: Shot | None) -> Rider:
    """Return ability loss, or damage that comes again each round, as what a hit carries."""
    what, dice = next(iter(outcome.what), "burn"), use.dice_of(outcome)
    if not (outcome.each_round or what == "bleed"):
        kind = "energy-drain" if what == NEGATIVE_LEVELS else f"ability-{what.partition('-')[2]}"
        times = 2 if shot and shot.is_critical else 1
        effect = RiderEffect(
            NEGATIVE_LEVEL if what == NEGATIVE_LEVELS else what, "+".join([dice] * times)
        )
        return Rider(name=use.name, kind=kind, consequences=(effect,))
    rounds = (
        lasting_effects.duration_of(use, outcome.lasts or use.power.lasts).seconds or 0
    ) // SECONDS_IN_A_ROUND
    if "poison" in use.power.descriptors:
        again = RiderEffect(what, dice)
        rider = Rider(name=use.name, kind="poison", consequences=(again,), frequency=_A_ROUND)
        return replace(
            rider, save=use.power.save, dc=use.dc, times=rounds or None, cure=1, is_certain=True
        )
    again = RiderEffect(what, dice, Span(str(rounds), SECONDS_IN_A_ROUND) if rounds else None)
    kind = "bleed" if what == "bleed" else "burn"
    return Rider(name=use.name, kind=kind, consequences=(again,), frequency=_A_ROUND)
