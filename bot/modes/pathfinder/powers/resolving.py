"""Works out whom a power affects: immunity, attack rolls, spell resistance and saves."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from bot.core.refusal import Refusal
from bot.core.wording import Term
from bot.dice.source import KnownDice
from bot.features.characters import group_rolls, reporting
from bot.features.fights import effects
from bot.features.fights.effects import Unaffected
from bot.modes.pathfinder import afflictions, cooldowns, disguises, endings, left_to_table
from bot.modes.pathfinder.combat import attacks, circumstances, manoeuvres
from bot.modes.pathfinder.combat.context import AttackContext, MissChanceRolled, TargetAssumedValid
from bot.modes.pathfinder.common import sheet_of
from bot.modes.pathfinder.effects import affected, rolled_total, use_up
from bot.modes.pathfinder.powers import applying, charges, harming, procedures, splashes
from bot.modes.pathfinder.powers.power_use import (
    BY_WEAPON,
    PowerUnknown,
    PowerUse,
    PowerUsed,
    plain_use,
)
from bot.modes.pathfinder.rules import rolls
from bot.modes.pathfinder.rules.amounts import Amount
from bot.modes.pathfinder.rules.attacks import TargetNumber, attack_roll, manoeuvre_defence
from bot.modes.pathfinder.rules.creature import Attack
from bot.modes.pathfinder.rules.defences import CHANNEL, is_immune
from bot.modes.pathfinder.rules.distances import thrown_increment
from bot.modes.pathfinder.rules.figures import LEVEL
from bot.modes.pathfinder.rules.powers import Bounds, OutcomeKind, Rule
from bot.modes.pathfinder.rules.situation import is_undecidable, with_hazards
from bot.modes.pathfinder.sheets.repertoire import built_in
from bot.modes.pathfinder.taught import repertoire_of
from bot.rules.checks import Modifier, check_against
from bot.rules.durations import DAY
from bot.rules.events import Event, Tested
from bot.rules.options import Manoeuvre
from bot.table import initiative, secrecy
from bot.table.audiences import Audience
from bot.table.state import Character

_DIRECTIONS = 8
_COVER = 2  # to a Reflex save
_OF_KNOWN_NATURE = ("spell", afflictions.SUPERNATURAL, "poison", "disease", "trap")
_INCORPOREAL_MISS_CHANCE = Modifier(50, Term("trait-incorporeal"))


class Splashed(Event, tag="splashed"):
    """A splash weapon burst. Those near it take this much, if any were named."""

    amount: int
    is_anyone_named: bool


class SplashMissed(Event, tag="splash-missed"):
    """A splash weapon missed. Whom it splashes where it lands is left to the table."""

    direction: int  # 1 is short of the target, and the rest go clockwise
    amount: int


class SplashLanded(Event, tag="splash-landed"):
    """A splash weapon missed, and came down on this square of a map."""

    direction: int
    square: str


def resolve(use: PowerUse, targets: Sequence[Character]) -> None:
    """Apply the power to its targets."""
    table = use.table
    if not (use.own.is_known or use.does_something):
        table.emit(PowerUnknown(use.user.id), reporting.audience_for(use.user))
        return
    is_hostile = is_meant_to_harm(use, targets)
    if is_hostile and not use.follows(Rule.MARKS):
        endings.end_on(table, use.user, Rule.ENDS_ON_ATTACK) if not use.power.attack else None
    if not use.power.check or _passes_check(use):
        procedures.run(use, targets)
        (apply_hostile if is_hostile else _apply_helpful)(use, targets or [use.user])
        applying.keep_on_user(use)
    use.note_what_is_left()


def is_meant_to_harm(use: PowerUse, targets: Sequence[Character]) -> bool:
    """Return whether the use works against its targets.

    A burst of energy heals or damages, never both, and by default its first target decides which.
    A disguised one is taken for living, unless it is an enemy in a fight.
    """
    if not targets or use.to_harm:
        return bool(targets)
    first, fight = targets[0], use.table.fight
    is_a_channel = use.follows(Rule.HEALS_OR_HARMS) and use.power.area
    if is_a_channel and first.is_disguised and not use.user.is_npc:
        is_fighting = bool(fight and fight.order.find(first.id))
        return use.power.is_hostile or (is_fighting and _is_a_foe(use, first))
    return use.is_hostile_to(first)


def _passes_check(use: PowerUse) -> bool:
    table, key = use.table, use.power.check
    creature = affected(table, table.character(use.user.id), in_own_turn=True)
    sheet, label = (
        creature.sheet,
        Term(f"reach-{key}") if key == "attack" else creature.sheet.label(key),
    )
    if key == "attack":
        weapon = next((each for each in sheet.weapons if not each.ranged), None)
        bonus = weapon.bonuses[0] if weapon else sheet.need("bab").value + sheet.bonus("str")
        changes = creature.attack(weapon or Attack(name="", bonuses=(0,)))
        roll = partial(attack_roll, bonus, changes, TargetNumber(use.dc or 0))
    else:
        roll = partial(rolls.check, sheet, key, use.dc, extra=creature.check(key))
    check = rolls.with_edge(creature.edge, roll, table.dice)
    reporting.emit_test(table, use.user, label, check)
    use_up(table, use.user, check)
    return bool(check.success)


def _apply_helpful(use: PowerUse, targets: Sequence[Character]) -> None:
    charges.discharge(use)
    helped = affectable(use, targets, is_hostile=False) if use.does_something else targets
    if use.follows(Rule.HINDERS_FOES):
        helped = [each for each in helped if not (_is_a_foe(use, each) and _resists(use, each))]
    applying.apply(use, dict.fromkeys((each.id for each in helped), False), is_hostile=False)
    for own in repertoire_of(use.table, use.user.sheet).powers:
        if own.power.goes_with == use.own.key:
            along = plain_use(use.table, use.user, own)
            applying.apply(along, dict.fromkeys((each.id for each in helped), False), False)
            along.note_what_is_left()


def _is_a_foe(use: PowerUse, target: Character) -> bool:
    order = use.table.fight.order if use.table.fight else None
    own, theirs = (order and order.find(each.id) for each in (use.user, target))
    return own.side is not theirs.side if own and theirs else use.user.is_npc != target.is_npc


def apply_hostile(use: PowerUse, targets: Sequence[Character]) -> None:
    """Roll whatever stands between a harmful power and each target, and apply what gets through."""
    if use.power.area and use.power.attack_bonus and use.power.attack in tuple(Manoeuvre):
        use = replace(use, shared_d20=use.table.dice.roll(20))
    if use.follows(Rule.SPLASH):
        _throw(use, targets)
    elif use.power.attack or use.power.shots:
        # Targets take a shot each, and the last takes the rest.
        count = use.shots if use.power.shots else len(targets)
        aimed = (targets[min(at, len(targets) - 1)].id for at in range(count))
        for target, shots in Counter(aimed).items():
            if _must_hit_first(use) or affectable(use, [use.table.character(target)]):
                _shoot(use, use.table.character(target), shots, is_alone=len(targets) == 1)
    else:
        reached = {each.id for each in affectable(use, targets) if not _resists(use, each)}
        saving = (c for c in _in_order(use, targets) if c.id in reached or feigns_save(use, c))
        saved = group_rolls.for_each(use.table, saving, lambda c: _saves(use, c, c.id in reached))
        applying.apply(use, {key: each for key, each in saved.items() if each is not None})


def _must_hit_first(use: PowerUse) -> bool:
    """Return whether the power has an attack roll, so that only a hit finds an immunity out."""
    return bool(use.power.attack) and use.power.attack not in tuple(Manoeuvre)


def _in_order(use: PowerUse, targets: Sequence[Character]) -> list[Character]:
    """Return the targets, the weakest first if the power is limited to a total of Hit Dice."""
    return sorted(targets, key=lambda c: c.sheet.value(LEVEL) if use.power.hit_dice_in_all else 0)


def feigns_save(use: PowerUse, target: Character) -> bool:
    """Return whether the target, if unaffected, is shown making a save that looks the same."""
    return target.is_disguised and applying.save_stops_all(use)


def _report_unaffected(use: PowerUse, target: Character, is_unseen: bool = False) -> None:
    is_unseen = is_unseen or feigns_save(use, target)
    use.table.emit(
        Unaffected(target.name, use.label), Audience.GM if is_unseen else Audience.PUBLIC
    )


def _only_seems_helped(use: PowerUse, target: Character) -> bool:
    """Return whether a disguised target is named among those helped, though it gains nothing.

    That holds for healing energy, and for bonuses that only an immunity stops.
    """
    kinds = {each.kind for each in use.power.outcomes}
    is_a_bonus = kinds == {OutcomeKind.GRANT} and is_within_limits(use, target)
    return target.is_disguised and (is_a_bonus or kinds == {OutcomeKind.DAMAGE})


def affectable(
    use: PowerUse, targets: Sequence[Character], is_hostile: bool = True
) -> list[Character]:
    """Return the targets that the power can affect, and report the others as unaffected."""
    table, power, reached = use.table, use.power, []
    left = (
        rolled_total(table, power.hit_dice_in_all.at(use.figures))
        if power.hit_dice_in_all
        else None
    )
    for target in _in_order(use, targets):
        hit_dice = target.sheet.value(LEVEL)
        if use.follows(Rule.ONCE_PER_TARGET):
            cooldowns.start_waiting(table, use.user, use.own.key, DAY, target)
        is_unaffected = _is_unaffected(use, target, is_hostile)
        if is_unaffected and is_hostile and not feigns_save(use, target):
            use.mark_futile(target)
        if is_unaffected or (left is not None and hit_dice > left):
            seems_helped = not is_hostile and _only_seems_helped(use, target)
            _report_unaffected(use, target, seems_helped)
            reached += [target] * seems_helped
            if is_hostile and _is_resistible(use) and "magic" in sheet_of(target).immune:
                left_to_table.note(table, target, target.name, [Term("note-immune-to-magic")])
            continue
        asks_hit_dice = (
            left is not None or power.hit_dice or any(o.hit_dice for o in power.outcomes)
        )
        asked = (
            *power.when,
            *(r for o in power.outcomes if o.kind is not OutcomeKind.GRANT for r in o.when),
        )
        if is_undecidable(asked, sheet_of(target)) or (asks_hit_dice and not hit_dice):
            table.emit(TargetAssumedValid(target.name), Audience.GM)
        left = left and left - hit_dice
        reached.append(target)
    return reached


def is_within_limits(use: PowerUse, target: Character) -> bool:
    """Return whether the power affects the target's kind. A kind that is not given passes."""
    power, hit_dice = use.power, target.sheet.value(LEVEL)
    certain = () if use.marks_unchecked(target) else use.requirements_for(target)
    is_of_its_kind = not certain or use.user_facing(target).meets(certain)
    return is_of_its_kind and (not hit_dice or hit_dice in power.hit_dice)


def _is_unaffected(use: PowerUse, target: Character, is_hostile: bool) -> bool:
    power, sheet = use.power, affected(use.table, target).defended
    deals_damage = use.damage or power.has(OutcomeKind.DAMAGE)
    spares_objects = is_hostile and power.save == "fort" and not deals_damage
    hazards = (
        *power.descriptors,
        *["fortitude"] * spares_objects,
        *["magic"] * (is_hostile and _is_resistible(use)),
    )
    picks_its_targets = use.own.is_known and not (power.area or use.follows(Rule.SPLASH))
    is_aimed = is_hostile and picks_its_targets and (power.is_spell or power.save)
    is_energy = use.follows(Rule.HEALS_OR_HARMS)
    # Energy that would heal the undead is not stopped by their immunity to it.
    return bool(
        any(is_immune(sheet, each) for each in hazards if not (is_energy and each == "necromancy"))
        or (
            is_energy
            and (use.is_hostile_to(target) != is_hostile or sheet.creature_type == "construct")
        )
        or (is_aimed and "swarm" in sheet.traits)
        or not is_within_limits(use, target)
    )


def _is_resistible(use: PowerUse) -> bool:
    return use.is_cast and not use.follows(Rule.NO_SR)


def _resists(use: PowerUse, target: Character) -> bool:
    """Roll for the target to ignore the power, and return whether it does.

    The rolls are the GM's alone for one who is disguised, or whom an area has caught out of sight.
    """
    table = use.table
    is_lost = (
        use.power.area and table.fight and target.id in initiative.out_of_sight(table, table.fight)
    )
    with secrecy.gm_alone(table, is_secret=bool(is_lost)):
        with disguises.kept_for_gm(table, target):
            has_resisted = _has_spell_resistance(use, target)
            is_missed = not has_resisted and _passes_through(use, target)
        if has_resisted or (is_missed and target.is_disguised):
            _report_unaffected(use, target)
    return has_resisted or is_missed


def _has_spell_resistance(use: PowerUse, target: Character) -> bool:
    """Roll against any spell resistance, and return whether it stops the power."""
    table, resistance = use.table, affected(use.table, target).defended.value("sr")
    if not (resistance and _is_resistible(use)):
        return False
    if not use.level:
        raise Refusal("effect-needs-level", name=use.label)
    bonuses = (Modifier(use.level), *use.user_facing(target).total("penetration"))
    check = check_against(20, table.dice.roll(20), bonuses, resistance)
    shown = check.without_dice() if use.user.is_npc else check
    shown = shown.without_target() if target.is_npc else shown
    who, what = use.user.name, Term("overcoming-resistance")
    reporting.emit_veiled(table, Tested(who, what, check), Tested(who, what, shown))
    return not check.success


def _passes_through(use: PowerUse, target: Character) -> bool:
    """Roll for a power that deals no damage to miss the incorporeal, and return whether it does."""
    is_certain = use.damage or use.power.has(OutcomeKind.DAMAGE) or use.follows(Rule.MARKS)
    traits = affected(use.table, target).defended.traits
    if "incorporeal" not in traits or is_certain or use.follows(Rule.DISPELS):
        return False
    rolled = MissChanceRolled(_INCORPOREAL_MISS_CHANCE, use.table.dice.roll(100))
    use.table.emit(rolled)
    return rolled.misses


def _saves(use: PowerUse, target: Character, is_reached: bool = True) -> bool | None:
    """Roll the target's save, if there is one, and return whether it succeeded.

    Return None if it escapes altogether: it made the first of two saves, or only feigns one.
    """
    power = use.power
    if not power.save:
        return False
    if use.dc is None:
        raise Refusal(
            "spell-needs-dc" if use.is_cast or not use.own.is_known else "power-needs-dc",
            spell=use.label,
        )
    if not is_reached:
        disguises.feign_save(use.table, target, power.save)
        return None
    turning = target.sheet.value("channel-resistance") * (CHANNEL in power.descriptors)
    cover = _COVER * (power.save == "ref" and target.id in use.covered)
    extra = (
        Modifier(turning, target.sheet.label("channel-resistance")),
        *[Modifier(cover, Term("extra-cover"))] * bool(cover),
    )
    outcomes = with_hazards(
        key for each in power.outcomes for key in each.what if each.kind is not OutcomeKind.GRANT
    )
    against = {power.key, *power.descriptors, *outcomes, *["spell"] * use.own.is_spell}
    if built_in(power.key) is None and against.isdisjoint(_OF_KNOWN_NATURE):
        against.add(afflictions.NATURE_UNKNOWN)
    save = partial(
        afflictions.saves,
        use.table,
        target,
        dc=use.dc,
        hidden=use.user.is_npc,
        against=against,
        extra=extra,
        cause=use.user,
    )
    if save(power.save):
        return None if power.second_save else True
    return bool(power.second_save) and save(power.second_save)


def _shoot(use: PowerUse, target: Character, shots: int, is_alone: bool = True) -> bool:
    """Resolve a power's attacks or missiles against one target, and return whether any hit.

    Immunity and spell resistance are tried once, however many of the shots hit.
    """
    table, is_through = use.table, False
    if not (use.power.attack or is_alone):  # no attack roll will say whom the missiles strike
        table.emit(PowerUsed(use.user.name, use.label, (target.name,), (), "", None, None, False))
    for _ in range(shots if use.power.attack else 1):
        context = _context(use, target)
        if (critical := _roll_to_hit(use, context)) is None:
            continue
        charges.discharge(use)
        if not is_through and _stops_a_hit(use, target):
            if feigns_save(use, target):
                _saves(use, target, is_reached=False)
            return True
        is_through = True
        if (saved := _saves(use, target)) is not None:
            hit = harming.Shot(context, critical, 1 if use.power.attack else shots)
            applying.apply(use, {target.id: saved}, shot=hit)
        if use.power.attack and not use.own.is_spell:
            left_to_table.note_unknown_abilities(table, use.user)
        if not table.character(target.id).sheet.in_play:
            break
    if not is_through:
        charges.hold(use)
    return is_through


def _stops_a_hit(use: PowerUse, target: Character) -> bool:
    return (_must_hit_first(use) and not affectable(use, [target])) or _resists(use, target)


def _context(use: PowerUse, target: Character) -> AttackContext:
    """Return the circumstances of a power's attack. Only a thrown power's range has increments."""
    power = use.power
    options = replace(use.options, tags=use.options.tags.union(power.descriptors))
    if (
        power.area
        or power.strikes_from_afar
        or not power.attack
        or power.attack in tuple(Manoeuvre)
    ):
        return AttackContext(use.table, use.user, target, options)
    increment = thrown_increment(power.range, use.level) if use.is_thrown else 0
    weapon = replace(harming.as_weapon(use), name="")
    return circumstances.context_for(
        use.table, use.user, target, options, weapon, increment, not use.is_thrown
    )


def _roll_to_hit(use: PowerUse, context: AttackContext) -> bool | None:
    """Roll a power's attack, and return None for a miss, or else whether it is a critical."""
    power = use.power
    if not power.attack:
        return False
    if power.attack in tuple(Manoeuvre):
        return False if _manoeuvre(use, context, Manoeuvre(power.attack)) else None
    if not (use.is_made(BY_WEAPON) and power.attack == "melee-touch"):
        return attacks.roll_to_hit(context, harming.as_weapon(use), use.label)
    sheet = context.attacking.sheet
    if (weapon := next((each for each in sheet.weapons if not each.ranged), None)) is None:
        raise Refusal("no-weapon", who=use.user.name, example=use.table.mode.term("example-attack"))
    if (critical := attacks.roll_to_hit(context, weapon)) is not None:
        attacks.deliver_hit(context, weapon, critical)
    return critical


def _manoeuvre(use: PowerUse, context: AttackContext, kind: Manoeuvre) -> bool:
    """Roll a power's manoeuvre, with its user's CMB unless it has a bonus of its own."""
    if use.power.attack_bonus is None:
        return manoeuvres.attempt(context, kind)
    theirs = context.defending
    defence = manoeuvre_defence(
        theirs.sheet, context.no_dex, theirs.manoeuvre_defence(context.no_dex)
    )
    hold = use.hold_on(context.target) if kind is Manoeuvre.GRAPPLE else None
    bonuses = (Modifier(use.modifier), *[manoeuvres.STILL_GRAPPLING] * bool(hold))
    dice = KnownDice([use.shared_d20]) if use.shared_d20 else use.table.dice
    check = attack_roll(use.flat(use.power.attack_bonus), bonuses, defence, dice)
    if kind in theirs.defended.immune:
        check = replace(check, success=False, natural=False).because([Term("spared-immune")])
    context.emit_attack(
        use.label, check, defence=lambda each: each.manoeuvre_defence(context.no_dex)
    )
    if hold and not check.success:
        effects.end(use.table, hold.__eq__, {context.target.id})
    if check.success:
        manoeuvres.FORCED.run(use.table, context, kind, manoeuvres.steps_of(check))
    return bool(check.success)


def _throw(use: PowerUse, targets: Sequence[Character]) -> None:
    """Throw a splash weapon at the first target. The others are those whom it may splash."""
    table, (target, *near) = use.table, targets
    # An attack line of the sheet already counts the bonuses for throwing such things.
    tags = {use.own.key, use.power.spends, *[harming.THROWN_SPLASH] * (use.weapon is None)}
    thrown = replace(use, options=replace(use.options, tags=use.options.tags | tags))
    amount = harming.splash_of(thrown, target)
    if not (_must_hit_first(use) or affectable(use, [target])):
        return
    if not _shoot(replace(thrown, power=replace(use.power, save="")), target, 1):
        direction, pair = (
            table.dice.roll(_DIRECTIONS),
            circumstances.Pair.of(table, use.user, target),
        )
        if pair is None:
            table.emit(SplashMissed(direction, amount), reporting.audience_for(use.user))
            return
        space = splashes.landing(use, pair, direction)
        table.emit(SplashLanded(direction, space.square.name))
        near = splashes.around(use, pair, space, is_a_hit=False)
    # Holy water does nothing to the party, which needs no line for each of them.
    near = [each for each in near if each.is_npc or is_within_limits(use, each)]
    table.emit(Splashed(amount, bool(near)), reporting.audience_for(use.user))
    first = next((each for each in use.power.outcomes if each.kind is OutcomeKind.DAMAGE), None)
    outcomes = (replace(first, amount=Amount.of(amount), levels=Bounds()),) if first else ()
    rules = use.power.rules - {Rule.SPLASH}
    power = replace(use.power, attack="", outcomes=outcomes, rules=rules, area=("burst", 5))
    if near and outcomes:
        apply_hostile(replace(use, power=power, weapon=None, damage=None), near)
