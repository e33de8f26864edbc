"""Applies a power's outcomes to the targets that it has reached: damage, healing and effects."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import repeat

from bot.core import limits
from bot.core.text import clean_name
from bot.dice.parser import parse_amount
from bot.dice.roller import roll
from bot.dice.source import KnownDice
from bot.features.characters import group_rolls, reporting
from bot.features.fights import consequences, effect_clock, effects, ongoing
from bot.features.fights.consequences import Consequence, Healing
from bot.features.fights.effect_clock import Duration
from bot.features.fights.effect_requests import require_room
from bot.features.fights.parts import EffectRequest
from bot.features.rolls import rolling
from bot.features.rolls.amounts import AmountGiven
from bot.modes.pathfinder import afflictions, damage, endings
from bot.modes.pathfinder.combat import attacks
from bot.modes.pathfinder.combat.context import AttackContext
from bot.modes.pathfinder.combat.hits import AbilityHealing, Death, Hit
from bot.modes.pathfinder.common import sheet_of
from bot.modes.pathfinder.effects import as_power_effect, recipe
from bot.modes.pathfinder.powers.power_use import A_SPELL, EMPOWERED, EXTENDED, MAXIMIZED, PowerUse
from bot.modes.pathfinder.rules import conditions
from bot.modes.pathfinder.rules.amounts import Sum, Time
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
from bot.modes.pathfinder.rules.defences import Damage, DamageOrigin
from bot.modes.pathfinder.rules.figures import (
    ABILITY_DAMAGE,
    ABILITY_DRAIN,
    LEVEL,
    NEGATIVE_LEVELS,
    SIZE_MODIFIERS,
    TALLIES,
)
from bot.modes.pathfinder.rules.hit_points import HP, SECONDS_IN_A_ROUND, TEMPORARY
from bot.modes.pathfinder.rules.lasting import (
    EffectSource,
    bonuses_of,
    source_for,
    source_of,
    strongest,
)
from bot.modes.pathfinder.rules.powers import Aim, Outcome, OutcomeKind, Power, Rule, Saving
from bot.modes.pathfinder.rules.riders import NEGATIVE_LEVEL, Rider, RiderEffect, Span
from bot.modes.pathfinder.sheets.damage import with_damage
from bot.rules.durations import WEEK
from bot.rules.turns.effects import Bonus, Effect
from bot.table.state import Character
from bot.table.table import Table

_LONGEST = limits.WEEKS * WEEK
_A_ROUND = Span("1", SECONDS_IN_A_ROUND)
_LASTING = (OutcomeKind.CONDITION, OutcomeKind.GRANT)


@dataclass(frozen=True)
class Shot:
    """An attack of a power that has hit, or some missiles that cannot miss."""

    context: AttackContext
    is_critical: bool = False
    count: int = 1


def apply(
    use: PowerUse, saved: Mapping[int, bool], is_hostile: bool = True, shot: Shot | None = None
) -> None:
    """Apply the power to the targets in `saved`, which says of each whether it made its save.

    Those who get the same outcomes share their dice.
    """
    table = use.table
    each_gets = {key: _outcomes_for(use, table.character(key), has) for key, has in saved.items()}
    for dealt, targets in _grouped(
        table, {k: _of(o, OutcomeKind.DAMAGE) for k, o in each_gets.items()}
    ):
        if use.follows(Rule.HEALS_OR_HARMS) and not is_hostile:
            _heal(use, [replace(each, what=(HP,)) for each in dealt], targets)
        elif dealt or (use.damage and is_hostile):
            _deal(use, dealt, targets, saved, shot)
    for healed, targets in _grouped(
        table, {k: _of(o, OutcomeKind.HEAL) for k, o in each_gets.items()}
    ):
        _heal(use, healed, targets)
    living = {key: each for key, each in each_gets.items() if table.character(key).sheet.in_play}
    for key, outcomes in living.items():
        for each in _of(outcomes, OutcomeKind.END):
            _end(use, each.what, table.character(key))
    for has_saved in (False, True):
        lasting = {k: _of(o, *_LASTING) for k, o in living.items() if saved[k] is has_saved}
        for alike, targets in _grouped(table, lasting):
            _leave(use, alike, targets, has_saved)


def _of(outcomes: Sequence[Outcome], *kinds: OutcomeKind) -> tuple[Outcome, ...]:
    return tuple(each for each in outcomes if each.kind in kinds)


def _grouped(
    table: Table, outcomes: Mapping[int, tuple[Outcome, ...]]
) -> Iterator[tuple[tuple[Outcome, ...], list[Character]]]:
    for alike in dict.fromkeys(outcomes.values()):
        yield alike, [table.character(key) for key, each in outcomes.items() if each == alike]


def _outcomes_for(use: PowerUse, target: Character, has_saved: bool) -> list[Outcome]:
    """Return the outcomes that hold for one target. A bonus keeps its requirements for later."""
    power, hit_dice = use.power, target.sheet.value(LEVEL)

    def holds(outcome: Outcome) -> bool:
        if outcome.on_save is not None:
            is_due = outcome.on_save == has_saved
        elif outcome.kind is OutcomeKind.DAMAGE:
            is_due = not has_saved or (
                power.saving is not Saving.NEGATES and _is_to_hit_points(outcome)
            )
        else:
            is_due = not has_saved or bool(power.lasts_if_saved) or _halves_penalties(power)
        is_asked = outcome.when and outcome.kind is not OutcomeKind.GRANT
        meets = not is_asked or use.user_facing(target).meets(outcome.when)
        has_dice = outcome.kind is not OutcomeKind.DAMAGE or outcome.amount is not None
        return is_due and meets and has_dice and max(1, hit_dice) in outcome.hit_dice

    return list(filter(holds, power.outcomes_at(use.figures, use.choices)))


def _is_to_hit_points(outcome: Outcome) -> bool:
    return not outcome.each_round and set(outcome.what).isdisjoint((*TALLIES, "bleed"))


def _halves_penalties(power: Power) -> bool:
    return power.saving is Saving.HALF and {each.kind for each in power.outcomes} == {
        OutcomeKind.GRANT
    }


def as_weapon(use: PowerUse, dealt: Sequence[Outcome] | None = None, times: int = 1) -> Attack:
    """Return the power as an attack, with its bonus and the dice of these outcomes."""
    power, sheet = use.power, sheet_of(use.user)
    is_ranged, bonus = power.attack.startswith("ranged"), 0
    if use.weapon:
        bonus = use.weapon.bonuses[0]
    elif power.attack_bonus:
        bonus = use.flat(power.attack_bonus)
    elif power.attack and dealt is None:
        score = "dex" if is_ranged or "str" in sheet.lacks else "str"
        bonus = sheet.need("bab").value + sheet.bonus(score) + SIZE_MODIFIERS.get(sheet.size, 0)
    parts = [
        DamageDice("+".join([_dice_of(use, each)] * times), each.what)
        for each in (_of(power.outcomes, OutcomeKind.DAMAGE) if dealt is None else dealt)
        if each.amount
    ]
    if use.follows(Rule.SPLASH) and parts:
        printed = use.weapon and use.weapon.damage
        parts[:1] = _apart_from_first_die(replace(parts[0], dice=printed or parts[0].dice))
    own, *extras = parts or [DamageDice("")]
    weapon = Attack(
        name="",
        bonuses=(bonus,),
        damage=own.dice,
        types=own.types,
        extras=tuple(extras),
        touch=not power.attack.endswith("attack"),
        ranged=is_ranged,
        automatic=not power.attack,
    )
    return with_damage(replace(weapon, extras=()), use.damage, sheet) if use.damage else weapon


def _dice_of(use: PowerUse, outcome: Outcome) -> str:
    dice = use.own.dice or (use.dice(outcome.amount) if outcome.amount else "")
    return f"({dice})/2" if outcome.halved else dice


def _apart_from_first_die(part: DamageDice) -> list[DamageDice]:
    """Split a splash weapon's damage, of which a critical multiplies only one die and the bonus."""
    found = re.fullmatch(r"([0-9]+)(d[0-9]+)([+-][0-9]+)?", part.dice)
    if found is None or int(found[1]) < 2:
        return [part]
    more = replace(part, dice=f"{int(found[1]) - 1}{found[2]}")
    return [replace(part, dice=f"1{found[2]}{found[3] or ''}"), more]


def splash_of(use: PowerUse) -> int:
    """Return a splash weapon's damage to those nearby: its least if it has a save, or else 1."""
    weapon = as_weapon(use, _of(use.power.outcomes, OutcomeKind.DAMAGE)[:1])
    dice = "+".join(filter(None, (weapon.damage, weapon.extra_damage)))
    return (
        max(1, roll(parse_amount(dice), KnownDice(repeat(1))).total)
        if use.power.save and dice
        else 1
    )


def _deal(
    use: PowerUse,
    dealt: Sequence[Outcome],
    targets: Sequence[Character],
    saved: Mapping[int, bool],
    shot: Shot | None,
) -> None:
    table, power = use.table, use.power
    to_hit_points = list(filter(_is_to_hit_points, dealt))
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

    def land(target: Character) -> None:
        if saved[target.id] and power.saving is Saving.NEGATES and not is_whole:
            return
        harms = Damage(
            _shared_out(points), origin, lent, is_area, halving, saved[target.id] and bool(halving)
        )
        drained = min(damage.after_defences(table, target, harms).hit_points, _life_left(target))
        consequences.deliver(table, Hit(use.user.id, (target.id,), harms, riders), use.is_early)
        if use.follows(Rule.DRAINS) and drained > 0:
            _begin(
                use,
                _own_effect(use, [use.user], (Bonus(drained, TEMPORARY),)),
                _duration(use, power.lasts),
            )

    group_rolls.for_each(table, targets, land)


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
    what, dice = next(iter(outcome.what), "burn"), _dice_of(use, outcome)
    if not (outcome.each_round or what == "bleed"):
        kind = "energy-drain" if what == NEGATIVE_LEVELS else f"ability-{what.partition('-')[2]}"
        times = 2 if shot and shot.is_critical else 1
        effect = RiderEffect(
            NEGATIVE_LEVEL if what == NEGATIVE_LEVELS else what, "+".join([dice] * times)
        )
        return Rider(name=use.name, kind=kind, consequences=(effect,))
    rounds = (_duration(use, outcome.lasts or use.power.lasts).seconds or 0) // SECONDS_IN_A_ROUND
    if "poison" in use.power.descriptors:
        again = RiderEffect(what, dice)
        rider = Rider(name=use.name, kind="poison", consequences=(again,), frequency=_A_ROUND)
        return replace(
            rider, save=use.power.save, dc=use.dc, times=rounds or None, cure=1, is_certain=True
        )
    again = RiderEffect(what, dice, Span(str(rounds), SECONDS_IN_A_ROUND) if rounds else None)
    kind = "bleed" if what == "bleed" else "burn"
    return Rider(name=use.name, kind=kind, consequences=(again,), frequency=_A_ROUND)


def _heal(use: PowerUse, healed: Sequence[Outcome], targets: Sequence[Character]) -> None:
    table = use.table
    for outcome in healed:
        what, total = outcome.what[0], None
        needy = [each for each in targets if what == HP or _losses(each, what)]
        if outcome.amount and needy:
            dice = (use.damage if what == HP else None) or _dice_of(use, outcome)
            amount = roll(rolling.amount_for(table, use.user, dice), table.dice)
            table.emit(AmountGiven(tuple(each.name for each in needy), amount, heals=True))
            total = max(0, amount.total)
        group_rolls.for_each(table, needy, partial(_restore, use, what, total))


def _losses(target: Character, what: str) -> list[DamagePoints]:
    """Return the target's ability damage, drain or negative levels, the worst first."""
    keys = {"ability-damage": ABILITY_DAMAGE, "ability-drain": ABILITY_DRAIN}.get(what, (what,))
    found = (DamagePoints(target.sheet.value(key), (key,)) for key in keys)
    return sorted((each for each in found if each.amount), key=lambda each: -each.amount)


def _restore(use: PowerUse, what: str, total: int | None, target: Character) -> None:
    """Heal one target. A set amount of ability loss, and any drain, goes to the worst score."""
    healing: Consequence = Healing(use.user.id, (target.id,), total or 0)
    if what != HP:
        lost = _losses(target, what)
        lost = lost[:1] if total is not None or what == "ability-drain" else lost
        points = tuple(each if total is None else replace(each, amount=total) for each in lost)
        healing = AbilityHealing(use.user.id, (target.id,), points)
    consequences.deliver(use.table, healing, use.is_early)


def _end(use: PowerUse, keys: Sequence[str], target: Character) -> None:
    """End these conditions, powers and afflictions on the target, and any such mark on it."""
    table = use.table

    def is_named(effect: Effect) -> bool:
        return effect.key in keys or source_of(effect).key in keys

    if any(map(is_named, ongoing.effects_on(table, target.id))):
        effects.end(table, is_named, {target.id})
    endings.end_where(
        table, lambda e: is_named(e) and (e.cause, source_of(e).mark) == (use.user.id, target.id)
    )
    for each in sheet_of(table.character(target.id)).afflictions:
        if each.rider.kind in keys:
            afflictions.end(table, target, each.rider)


def _leave(
    use: PowerUse, outcomes: Sequence[Outcome], targets: Sequence[Character], has_saved: bool
) -> None:
    """Put the power's conditions and bonuses on the targets, or else only its name."""
    power = use.power
    usual = power.lasts_if_saved if has_saved and power.lasts_if_saved else power.lasts
    if use.effect:
        _leave_typed(use, use.effect, targets if not has_saved else ())
        return
    seconds_so_far = 0
    for outcome in _of(outcomes, OutcomeKind.CONDITION):
        is_open = set(outcome.what) <= {"prone", "dead", "stabilised"}
        duration = _duration(use, outcome.lasts or (None if is_open else usual))
        if outcome.follows_on and duration.seconds:
            duration = replace(duration, seconds=duration.seconds + seconds_so_far)
        seconds_so_far = duration.seconds or 0
        for key in outcome.what:
            _inflict(use, key, targets, duration)
    grants = _of(outcomes, OutcomeKind.GRANT)
    for lasts in dict.fromkeys(each.lasts for each in grants):
        rolled = partial(_rolled, use, has_saved and _halves_penalties(power))
        alike = (each for each in grants if each.lasts == lasts)
        if bonuses := bonuses_of(power, alike, use.figures, use.choices, rolled):
            _grant(
                use, bonuses, targets, _duration(use, lasts or usual), is_apart=lasts is not None
            )
    is_only_a_name = not (
        power.outcomes or use.damage or power.rules & {Rule.REUSABLE, Rule.SUMMONS}
    )
    if is_only_a_name and (power.lasts or use.duration) and not has_saved:
        _begin(use, _own_effect(use, targets, ()), _duration(use, power.lasts))


def _rolled(use: PowerUse, is_halved: bool, amount: Sum) -> int:
    dice = (
        use.damage if use.damage and amount.dice and not use.power.is_hostile else amount.notation
    )
    total = (
        roll(rolling.amount_for(use.table, use.user, dice), use.table.dice).total
        if amount.dice
        else amount.flat
    )
    if amount.dice and use.is_made(MAXIMIZED):
        total = max(amount.highest, amount.lowest, key=abs)
    total = int(total * 3 / 2) if amount.dice and use.is_made(EMPOWERED) else total
    return int(total / 2) if is_halved else total


def _leave_typed(use: PowerUse, name: str, targets: Sequence[Character]) -> None:
    if targets:
        plain = Effect(clean_name(name), use.user.id, tuple(each.id for each in targets))
        asked = EffectRequest(name, {}, duration=use.duration, level=use.level or None)
        made = recipe(use.table, plain, asked, use.user)
        times = (*(each.lasts for each in _of(use.power.outcomes, *_LASTING)), use.power.lasts)
        lasts = next(filter(None, times), None)
        _begin(
            use,
            made.effect,
            _duration(use, lasts) if lasts or use.duration else Duration(made.seconds),
        )


def _inflict(use: PowerUse, key: str, targets: Sequence[Character], duration: Duration) -> None:
    table, ids = use.table, tuple(each.id for each in targets)
    if key == "dead":
        consequences.deliver(table, Death(use.user.id, ids), use.is_early)
    elif key == "stabilised":
        for each in (c for c in map(table.character, ids) if "dying" in c.sheet.conditions()):
            reporting.update_sheet(table, each, each.sheet.with_mark(key))
    else:
        plain = Effect(key, use.user.id, ids, details=_source(use))
        _begin(use, conditions.as_condition(plain, key), duration)


def _grant(
    use: PowerUse,
    bonuses: tuple[Bonus, ...],
    targets: Sequence[Character],
    duration: Duration,
    is_apart: bool,
) -> None:
    """Give bonuses to the targets or, for a power that marks them, to its user against each."""
    variant = (
        "" if use.follows(Rule.ONE_AT_A_TIME) else " ".join((*use.choices, *["more"] * is_apart))
    )
    if use.follows(Rule.MARKS):
        for target in targets:
            effect = _own_effect(use, [use.user], bonuses)
            marking = replace(source_of(effect), mark=target.id)
            _begin(use, replace(effect, variant=str(target.id), details=marking), duration)
        return
    effect = replace(_own_effect(use, targets, bonuses), variant=variant)
    doses: dict[tuple[Bonus, ...], list[int]] = {}
    for target in targets:
        running = (e for e in ongoing.effects_on(use.table, target.id) if effect.renews(e))
        had = [bonus for each in running for bonus in each.bonuses]
        doses.setdefault(strongest(bonuses, had), []).append(target.id)
    for dose, ids in doses.items():
        _begin(use, replace(effect, bonuses=dose, targets=tuple(ids)), duration)


def keep_on_user(use: PowerUse) -> None:
    """Start the time in which a power such as flaming sphere can be used again for nothing."""
    is_running = any(each.key == use.own.key for each in ongoing.effects_on(use.table, use.user.id))
    if use.follows(Rule.REUSABLE) and not (is_running or use.power.target is Aim.SELF):
        _begin(use, _own_effect(use, [use.user], ()), _duration(use, use.power.lasts))


def put_on_user(use: PowerUse, mark: int, more_seconds: int) -> None:
    """Start the power's effect on its user, tied to another character such as one it summons."""
    effect, duration = _own_effect(use, [use.user], ()), _duration(use, use.power.lasts)
    longer = replace(duration, seconds=duration.seconds and duration.seconds + more_seconds)
    _begin(
        use,
        replace(effect, variant=str(mark), details=replace(source_of(effect), mark=mark)),
        longer,
    )


def _source(use: PowerUse) -> EffectSource:
    source = source_for(use.power, use.figures)
    repeats = use.power.rules & {Rule.SAVE_AGAIN, Rule.ESCAPABLE}
    return replace(source, save=use.power.save, dc=use.dc or 0) if repeats else source


def _own_effect(use: PowerUse, targets: Sequence[Character], bonuses: tuple[Bonus, ...]) -> Effect:
    name = use.power.name if isinstance(use.own.label, str) else use.own.key
    plain = Effect(name, use.user.id, tuple(each.id for each in targets), bonuses=bonuses)
    return replace(as_power_effect(plain, use.own, use.figures), details=_source(use))


def _duration(use: PowerUse, time: Time | None) -> Duration:
    if use.duration:
        return effect_clock.parse_duration(use.table, use.duration)
    if time is None:
        return Duration()
    span = Span(
        time.amount.at(use.figures).notation, time.unit_seconds * (1 + use.is_made(EXTENDED))
    )
    duration = afflictions.roll_duration(use.table, span)
    return replace(duration, seconds=min(_LONGEST, duration.seconds or 0))


def _begin(use: PowerUse, effect: Effect, duration: Duration) -> None:
    table = use.table
    before = len(ongoing.all_effects(table))
    if not (use.is_recognised or effect.is_condition):  # a condition is plain to see
        effect = replace(effect, term=A_SPELL, secret_term=effect.label)
    effects.begin(table, effect, duration, early=use.is_early)
    require_room(table, has_grown=len(ongoing.all_effects(table)) > before or use.is_early)
