"""Plays one attack action: which attacks it has, what they spend, and the powers that follow."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import count

from bot.core.names import Names
from bot.core.refusal import Refusal
from bot.core.wording import Term
from bot.features.characters import reporting
from bot.features.characters.parts import own_weapons
from bot.features.fights import consequences, effects
from bot.features.fights.effects import Unaffected
from bot.features.fights.parts import AttackRequest, AttackSequence
from bot.features.maps import state as maps
from bot.modes.pathfinder import afflictions, left_to_table, uses
from bot.modes.pathfinder.combat import attacks, circumstances, extras, manoeuvres
from bot.modes.pathfinder.combat.ammunition import Quiver
from bot.modes.pathfinder.combat.context import AttackContext, AttackOptions
from bot.modes.pathfinder.combat.extras import Extras, GrappleChoice
from bot.modes.pathfinder.combat.hits import Death
from bot.modes.pathfinder.effects import affected
from bot.modes.pathfinder.on_map import attack_steps, turn_record
from bot.modes.pathfinder.powers import finding, triggers
from bot.modes.pathfinder.rules.affected import Affected
from bot.modes.pathfinder.rules.creature import Attack, Creature
from bot.modes.pathfinder.rules.defences import ignores_criticals
from bot.modes.pathfinder.rules.situation import Situation
from bot.modes.pathfinder.sheets import equipment
from bot.modes.pathfinder.sheets.damage import with_damage
from bot.rules.checks import total_of
from bot.rules.options import Manoeuvre
from bot.rules.sheet import Sheet
from bot.table.enforcement import ENFORCE_RULES, applies_to_caller
from bot.table.state import Character
from bot.table.table import Table

_TIRED = ("exhausted", "fatigued")
_COUP_DC = 10


def weapon_names(sheet: Sheet) -> Names[str]:
    """Return the names of the sheet's attacks, and of the weapons among its items."""
    return own_weapons(replace(sheet, weapons=all_weapons(sheet.of(Creature))))


def all_weapons(sheet: Creature) -> tuple[Attack, ...]:
    routines = count(max((each.routine for each in sheet.weapons), default=-1) + 1)
    carried = (replace(each, routine=next(routines)) for each in equipment.carried_weapons(sheet))
    return (*sheet.weapons, *carried)


def attack(table: Table, sequence: AttackSequence, request: AttackRequest) -> None:
    """Make the single attack, full attack or combat manoeuvre that the request asks for."""
    attacker = affected(table, sequence.attacker, in_own_turn=True)
    added = extras.read(table, attacker, request)
    _require_able(table, sequence.attacker, attacker, request, added)
    is_bound = request.full and extras.CHARGE not in added.keys and applies_to_caller(table)
    if is_bound and turn_record.has_one_action(
        turn_record.record_of(table, sequence.attacker), attacker
    ):
        if not sequence.is_planned:
            raise Refusal("full-attack-needs-whole-turn", who=sequence.attacker.name)
        request = replace(request, full=False)
    if maps.here(table):
        weapons = () if request.manoeuvre else _weapons(table, attacker, request)
        weapon = attack_steps.first_in_reach(table, sequence, weapons, added) if weapons else None
        if weapon and weapon is not weapons[0] and not request.full:
            request = replace(request, weapon=weapon.name)
        if (left := attack_steps.before_attack(table, sequence, request, added, weapon)) is None:
            return
        request, added = left
        # The move may have changed what is on the attacker.
        attacker = affected(table, table.character(sequence.attacker.id), in_own_turn=True)
    for each in added.powers:
        uses.pay_for(table, sequence.attacker, each)
    options = AttackOptions(added, request.modifier, request.defence, sequence.is_early)
    if request.manoeuvre is None:
        _attack_with_weapons(table, sequence, attacker, request, options)
    elif added.dice or extras.SNEAK in added.keys:
        raise Refusal("manoeuvre-deals-no-dice")
    elif target := sequence.next_target():
        options = replace(options, tags=manoeuvres.tags_for(attacker.sheet, request.manoeuvre))
        context = circumstances.context_for(table, sequence.attacker, target, options, None)
        _manoeuvre(context, request, request.manoeuvre)
    triggers.after_extras(table, sequence.attacker, added.powers, sequence.is_early)
    left_to_table.note_exertion(table, table.character(sequence.attacker.id))


def is_futile(table: Table, attacker: Character, target: Character, request: AttackRequest) -> bool:
    """Return whether the target has proved immune to every weapon that the request would use."""
    weapons = _weapons(table, affected(table, attacker), request)[: None if request.full else 1]
    return all(attacks.has_proved_futile(table, attacker, each, target) for each in weapons)


def _require_able(
    table: Table, character: Character, attacker: Affected, request: AttackRequest, added: Extras
) -> None:
    if why := attacks.preventing_condition(table, attacker, request.manoeuvre is Manoeuvre.GRAPPLE):
        raise Refusal("cannot-attack", who=attacker.sheet.shown_name, why=why)
    tired = next(filter(attacker.has, _TIRED), None)
    if tired and extras.CHARGE in added.keys and table.is_on(ENFORCE_RULES):
        raise Refusal("cannot-charge", who=character.name, why=attacker.sheet.condition_name(tired))
    is_too_much = request.full and extras.CHARGE in added.keys and not attacker.granted("pounce")
    if is_too_much and applies_to_caller(table):
        raise Refusal("charge-is-one-attack", who=character.name)


def _ends_cleave(
    table: Table, attacker: Character, struck: Sequence[int], target: Character | None
) -> bool:
    """Return whether a cleave lacks a new target beside the last, and say so after one blow."""
    if target and target.id not in struck and attack_steps.may_adjoin(table, struck[-1], target.id):
        return False
    if len(struck) == 1:
        left_to_table.note(table, attacker, Term("power-name-cleave"), [Term("note-cleave")])
    return True


def _attack_with_weapons(
    table: Table,
    sequence: AttackSequence,
    attacker: Affected,
    request: AttackRequest,
    options: AttackOptions,
) -> None:
    added, character = options.extras, sequence.attacker
    is_plain = not (
        request.full or sequence.is_reaction or {extras.CHARGE, "cleave"} & {*added.keys}
    )
    tags = {"full-attack"} if request.full else {"single-attack"} if is_plain else set()
    attacker = attacker.facing(None, Situation(frozenset({*tags, *added.keys})), added.effects)
    waiting = _attacks_to_roll(table, attacker, request)
    cleaves = total_of(attacker.total("cleaves"))
    hold = manoeuvres.grapple_of(table, character)
    hits: dict[int, list[Attack]] = {}
    quiver = Quiver(table, character)
    for place, weapon in enumerate(waiting):  # a cleave adds to the list
        target = sequence.next_target()
        if (
            hits
            and cleaves
            and not request.full
            and _ends_cleave(table, character, [*hits], target)
        ):
            break
        if target is None or (target.id in hits and not target.sheet.in_play):
            break
        if not attack_steps.can_strike(table, sequence, target, weapon, added):
            continue
        if place and not attack_steps.survives_another_shot(table, character, weapon, added):
            break
        own = frozenset({*tags, *["first-attack"] * (not place)})
        now = replace(options, tags=own, extras=_for_weapon(added, weapon, place))
        context = _context(table, character, target, now, weapon)
        if not quiver.draw(weapon, is_first=not place):
            break
        hits.setdefault(target.id, [])
        wielded, riders = triggers.taught_riders(table, character, weapon)
        if (taken := _strike(context, wielded, quiver)) is not None:
            hits[target.id].append(weapon)
            triggers.after_a_hit(context, weapon, riders, was_damaged=taken > 0)
            waiting += [weapon] * (not request.full and place < cleaves)
    quiver.spend()
    if hits and all(each.name != waiting[0].name for each in attacker.sheet.weapons):
        left_to_table.note(table, character, waiting[0].name, [Term("note-proficiency")])
    pounces = request.full and extras.CHARGE in added.keys and attacker.granted("pounce")
    for target_id, landed in hits.items():
        is_held = hold and hold.cause == character.id and target_id in hold.targets
        after = frozenset(["grappling"] * bool(is_held) + ["pouncing"] * bool(pounces))
        context = AttackContext(
            table, character, table.character(target_id), replace(options, tags=after)
        )
        triggers.after_attacking(context, landed)


def _context(
    table: Table, attacker: Character, target: Character, options: AttackOptions, weapon: Attack
) -> AttackContext:
    if finding.splash_power(table, attacker, weapon):  # its power reads the map itself
        return AttackContext(table, attacker, target, options)
    return circumstances.context_for(table, attacker, target, options, weapon)


def _for_weapon(added: Extras, weapon: Attack, place: int) -> Extras:
    """Return the extras for one attack. One that spends a use adds its dice to the first only."""
    limited = (e.key for e in added.powers if place and (e.power.uses or e.power.spends))
    return added.without(*limited)


def _strike(context: AttackContext, weapon: Attack, quiver: Quiver) -> int | None:
    """Make one attack, and return the damage that it does, or None for a miss."""
    table, creature = context.table, context.attacking
    if thrown := finding.splash_power(table, context.attacker, weapon):
        return triggers.throw(context, thrown, weapon)
    is_a_coup = bool(creature.granted("coup-de-grace"))
    if is_a_coup and not context.defending.is_helpless:
        raise Refusal("coup-needs-helpless", who=context.target.name)
    if is_a_coup and ignores_criticals(context.defending.sheet, weapon.qualities):
        table.emit(Unaffected(context.target.name, Term("hazard-critical-hits")))
        return attacks.deliver_hit(context, weapon, critical=False)
    taken = attacks.resolve_attack(context, weapon)
    again = creature.granted("second-arrow", weapon)
    is_loosed = again and quiver.draw(weapon)
    if is_loosed and taken is not None and table.character(context.target.id).sheet.in_play:
        whole = attacks.SecondArrowHit(again[0][1])
        veiled = attacks.SecondArrowHit(None) if context.attacker.is_npc else whole
        reporting.emit_veiled(table, whole, veiled)
        fresh = AttackContext(table, context.attacker, context.target, context.approach)
        taken += attacks.deliver_hit(fresh, weapon, critical=False, is_echo=True)
    target = table.character(context.target.id)
    is_at_risk = is_a_coup and taken and target.sheet.in_play
    if is_at_risk and not afflictions.saves(table, target, "fort", _COUP_DC + (taken or 0)):
        death = Death(context.attacker.id, (target.id,))
        consequences.deliver(table, death, context.approach.is_early)
    return taken


def _attacks_to_roll(table: Table, attacker: Affected, request: AttackRequest) -> list[Attack]:
    """Return the attacks to roll, each with a single attack bonus, the best of the first first."""
    weapons = [
        triggers.charging(table, attacker, each) for each in _weapons(table, attacker, request)
    ]
    singles = [replace(each, bonuses=(bonus,)) for each in weapons for bonus in each.bonuses]
    singles = singles if request.full else singles[:1]
    for each in singles if applies_to_caller(table) else ():
        _require_usable(attacker, each)
    first = singles[0]
    if not request.full or first.automatic:
        return singles
    more = [bonus.amount for bonus, _ in attacker.granted("extra-attack", first)]
    extra = [replace(first, bonuses=(first.bonuses[0] + each,)) for each in more]
    own = sorted(
        (*extra, *(e for e in singles if e.name == first.name)), key=lambda e: -e.bonuses[0]
    )
    return [*own, *(each for each in singles if each.name != first.name)] if extra else singles


def _require_usable(attacker: Affected, weapon: Attack) -> None:
    kind, sheet = equipment.facts_of(weapon.name).kind, attacker.sheet
    is_drawn = weapon.ranged and kind in ("bow", "sling")
    for key, is_barred in (("prone", is_drawn), ("grappled", weapon.hands == 2)):
        if is_barred and attacker.has(key):
            why = sheet.condition_name(key)
            raise Refusal("cannot-wield", who=sheet.shown_name, weapon=weapon.name, why=why)


def _weapons(table: Table, attacker: Affected, request: AttackRequest) -> Sequence[Attack]:
    """Return the weapon named, or else those of the first routine.

    The request's `damage`, if given, replaces their dice.
    """
    sheet = attacker.sheet
    is_listed = own_weapons(sheet).matching(request.weapon) if request.weapon else sheet.weapons
    weapons = sheet.weapons if is_listed else all_weapons(sheet)
    if not weapons:
        raise Refusal("no-weapon", who=sheet.shown_name, example=table.mode.term("example-attack"))
    if request.weapon is None:
        chosen = [each for each in weapons if each.routine == weapons[0].routine]
    else:
        name = own_weapons(replace(sheet, weapons=weapons)).pick(request.weapon)
        chosen = [next(each for each in weapons if each.name == name)]
    if request.damage is None:
        return chosen
    return [with_damage(each, request.damage, sheet) for each in chosen]


def _manoeuvre(context: AttackContext, request: AttackRequest, kind: Manoeuvre) -> None:
    table, choice = context.table, context.extras.grapple
    is_holding = kind is Manoeuvre.GRAPPLE and manoeuvres.is_grappling_target(context)
    if choice is GrappleChoice.ESCAPE:
        manoeuvres.escape(table, context.attacker, request.modifier)
    elif choice is not GrappleChoice.HOLD and not is_holding:
        raise Refusal("not-grappling", who=context.attacker.name, target=context.target.name)
    elif choice is GrappleChoice.RELEASE:
        effects.expire(table, list(filter(None, [manoeuvres.grapple_of(table, context.attacker)])))
    elif manoeuvres.attempt(context, kind) and is_holding:
        after = replace(context.approach, tags=frozenset(["grappling"]))
        context = AttackContext(table, context.attacker, context.target, after)
        if choice is GrappleChoice.PIN:
            manoeuvres.pin(context)
        elif choice is GrappleChoice.DAMAGE and context.target.sheet.in_play:
            weapon = _for_grappling(_weapons(table, context.attacking, request), request)
            table.emit(
                manoeuvres.HeldOneHurt(context.attacker.name, context.target.name, weapon.name)
            )
            attacks.deliver_hit(context, replace(weapon, riders=(), note=""), critical=False)
        triggers.after_attacking(context, [])


def _for_grappling(weapons: Sequence[Attack], request: AttackRequest) -> Attack:
    """Return the weapon that deals damage in a grapple: the one that grabs, or one that fits."""
    fitting = [each for each in weapons if each.hands < 2 and not each.ranged and each.damage]
    if not fitting:
        raise Refusal("no-grappling-weapon")
    return min(fitting, key=lambda each: all(rider.kind != "grab" for rider in each.riders))
