"""Runs the powers that need no command: auras, repeated saves, and what follows an attack."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

from bot.core.refusal import Refusal
from bot.core.wording import Wording, with_gender
from bot.features.characters import reporting
from bot.features.fights import effects, ongoing
from bot.features.fights.effect_clock import Duration
from bot.modes.pathfinder import afflictions, bodies, cooldowns, left_to_table, uses
from bot.modes.pathfinder.afflictions import NotSettled
from bot.modes.pathfinder.combat import manoeuvres
from bot.modes.pathfinder.combat.context import AttackContext, AttackOptions
from bot.modes.pathfinder.combat.hits import RiderAnnounced
from bot.modes.pathfinder.common import sheet_of
from bot.modes.pathfinder.effects import affected
from bot.modes.pathfinder.powers import applying, resolving
from bot.modes.pathfinder.powers.power_use import PowerUse, PowerUsed, plain_use
from bot.modes.pathfinder.rules.affected import Affected
from bot.modes.pathfinder.rules.creature import Attack
from bot.modes.pathfinder.rules.defences import is_immune
from bot.modes.pathfinder.rules.lasting import follows, source_of
from bot.modes.pathfinder.rules.powers import Aim, OutcomeKind, Rule, Trigger
from bot.modes.pathfinder.rules.situation import with_hazards
from bot.modes.pathfinder.sheets import power_names
from bot.modes.pathfinder.sheets.notation.printed import is_same_weapon, split_printed
from bot.modes.pathfinder.sheets.repertoire import OwnPower, figures_of, own_power
from bot.modes.pathfinder.taught import library_of, repertoire_of
from bot.rules.durations import DAY
from bot.rules.options import Manoeuvre
from bot.table import roster
from bot.table.state import Character
from bot.table.table import Table


@contextmanager
def _never_blocking(table: Table, target: Character, what: Wording) -> Iterator[None]:
    """Leave to the GM what is refused within the block, since nobody asked for it."""
    roll_back = table.savepoint()
    try:
        yield
    except Refusal:
        roll_back()
        table.emit(NotSettled(target.name, what))


def _trigger(
    table: Table,
    user: Character,
    own: OwnPower,
    target: Character,
    options: AttackOptions,
    is_paid: bool = False,
) -> bool:
    """Use a power on a target if all that it requires holds, and return whether it did."""
    user, target = table.character(user.id), table.character(target.id)
    use = replace(plain_use(table, user, own), options=options)
    is_waiting = cooldowns.seconds_to_wait(table, user, own.key, target)
    is_able = (
        target.sheet.in_play and not is_waiting and (is_paid or not uses.is_spent(user.sheet, own))
    )
    is_all_round = own.power.trigger in (Trigger.AURA, Trigger.GAZE)
    seems_reached = is_all_round and resolving.feigns_save(use, target)
    if not (is_able and (seems_reached or resolving.is_within_limits(use, target))):
        return False
    with _never_blocking(table, target, own.label):
        names, half = (target.name,), use.is_halved_by_a_save
        whole = PowerUsed(
            user.name, own.label, names, (), own.power.save, use.dc, None, False, half=half
        )
        if not own.power.attack:  # each attack roll has a heading of its own
            reporting.emit_veiled(table, whole, replace(whole, dc=None) if user.is_npc else whole)
        if not is_paid:
            uses.pay_for(table, user, own)
        resolving.resolve(use, [target])
    return True


def turn_came(table: Table, character: Character) -> None:
    """Roll the saves that come as a turn opens: against a hold, and the foes' auras and gazes."""
    _save_again(table, character, halting=True)
    _keep_holds(table, character)
    _include_summoned(table, character)
    reach_with_auras(table, character, Trigger.GAZE)


def reach_with_auras(table: Table, character: Character, *also: Trigger) -> None:
    """Apply the auras of the character's foes. On a map, only those that are near enough count."""
    fight = table.fight
    seat = fight.order.find(character.id) if fight else None
    for foe in roster.in_sight(table, fight) if fight and seat else ():
        is_foe = fight and seat and fight.order.seat(foe.id).side is not seat.side
        near = repertoire_of(table, foe.sheet).with_trigger(Trigger.AURA, *also) if is_foe else ()
        for own in (each for each in near if each.power.is_hostile and foe.sheet.can_fight):
            is_aura = own.power.trigger is Trigger.AURA
            is_near = bodies.are_within(table, foe, character, own.power.radius)
            if not is_near or (not is_aura and affected(table, character).has("blinded")):
                continue
            if _trigger(table, foe, own, character, AttackOptions()) and is_aura:
                cooldowns.start_waiting(table, foe, own.key, DAY, character)


def apply_unasked(use: PowerUse, target: Character) -> None:
    """Apply a running power to someone who has come within it."""
    with _never_blocking(use.table, target, use.label):
        if not use.power.attack:
            names = (target.name,)
            use.table.emit(PowerUsed(use.user.name, use.label, names, (), "", None, None, False))
        resolving.apply_hostile(use, [target])


def _keep_holds(table: Table, user: Character) -> None:
    """Roll again for each running power of the user's that grapples, against those it holds."""
    for running in ongoing.effects_on(table, user.id):
        source = source_of(running)
        power = follows(running, Rule.REUSABLE) and library_of(table, user.sheet).by_key(source.key)
        if not (power and power.attack == Manoeuvre.GRAPPLE and table.fight):
            continue
        use = plain_use(table, user, own_power(power), source.caster_level or None)
        use = replace(use, is_recognised=running.secret_term is None)
        held = [
            c for c in roster.in_sight(table, table.fight) if c.sheet.in_play and use.hold_on(c)
        ]
        if held:
            with _never_blocking(table, held[0], use.label):
                resolving.apply_hostile(use, held)


def _include_summoned(table: Table, summoner: Character) -> None:
    """Extend what is kept up for the summoner's side, such as a song, to her creatures."""
    running = ongoing.effects_on(table, summoner.id)
    marks = (source_of(each).mark for each in running if follows(each, Rule.SUMMONS))
    for creature in ongoing.existing_characters(table, filter(None, marks)):
        own, sheet = affected(table, creature), sheet_of(creature)
        for each in running if roster.fights_of(table, creature.id) else ():
            source = source_of(each)
            is_deaf_to_it = any(is_immune(sheet, hazard) for hazard in source.descriptors)
            if source.pool and source.is_for_allies and not (own.has(each.key) or is_deaf_to_it):
                effects.begin(table, replace(each, targets=(creature.id,)), Duration())


def turn_ended(table: Table, character: Character) -> None:
    """Roll the saves that come as a turn ends, and run what a grappler does to the one it holds.

    Someone in a web who has done nothing else with the turn tries to break free.
    """
    _save_again(table, character, halting=False)
    seat = table.fight.order.find(character.id) if table.fight else None
    hold = manoeuvres.escapable(table, character)
    if seat and seat.acted_in != seat.round and hold and follows(hold, Rule.ESCAPABLE):
        with _never_blocking(table, character, hold.label):
            manoeuvres.escape(table, character)
    manoeuvres.note_hold_not_kept(table, character)
    grapple = manoeuvres.grapple_of(table, character)
    held = (
        [e for e in grapple.targets if e != character.id]
        if grapple and grapple.cause == character.id
        else []
    )
    for target in ongoing.existing_characters(table, held):
        for own in repertoire_of(table, character.sheet).with_trigger(Trigger.WHILE_GRAPPLING):
            _trigger(
                table, character, own, target, AttackOptions(is_early=bool(seat and seat.early))
            )


def _save_again(table: Table, character: Character, halting: bool) -> None:
    """Roll the repeated saves against the effects that halt the character, or the others."""
    running = [e for e in ongoing.effects_on(table, character.id) if follows(e, Rule.SAVE_AGAIN)]
    for source in dict.fromkeys(map(source_of, running)):
        own = [each for each in running if source_of(each) == source]
        if source.save and any(each.halts for each in own) == halting and character.sheet.in_play:
            with _never_blocking(table, character, own[0].label):
                if ongoing.is_known_to_players(table, character):
                    table.emit(RiderAnnounced(with_gender(own[0].label, character.sheet.gender)))
                against = {
                    *source.descriptors,
                    *with_hazards(each.key for each in own),
                    *["spell"] * bool(source.caster_level),
                }
                hidden = ongoing.is_the_gms(table, own[0])
                if afflictions.saves(table, character, source.save, source.dc, hidden, against):
                    effects.end(table, own.__contains__, {character.id})


def grappled(table: Table, attacker: Character, target: Character, is_early: bool) -> None:
    """Run the powers that follow a successful grapple check, such as constrict."""
    for own in repertoire_of(table, attacker.sheet).with_trigger(Trigger.ON_GRAPPLE):
        _trigger(table, attacker, own, target, AttackOptions(is_early=is_early))


def after_a_hit(
    context: AttackContext, weapon: Attack, riders: Sequence[OwnPower], was_damaged: bool
) -> None:
    """Run the powers that a hit carries: those named, its weapon's riders, and the sheet's."""
    table, creature = context.table, context.attacking
    own = repertoire_of(table, creature.sheet).with_trigger(
        Trigger.ON_HIT, Trigger.ALWAYS, Trigger.STANCE
    )
    own = [each for each in own if not each.power.goes_with]
    constant = (e for e in own if e.power.trigger is not Trigger.STANCE or creature.has(e.key))
    tags = frozenset(
        {*context.approach.tags, *context.extras.keys, "ranged" if weapon.ranged else "melee"}
    )
    options = AttackOptions(is_early=context.approach.is_early, tags=tags)
    for each in (*context.extras.powers, *riders, *constant):
        power = each.power
        carried = tuple(o for o in power.outcomes if o.kind is not OutcomeKind.GRANT or power.save)
        is_its_weapon = not power.weapon or is_same_weapon(power.weapon, weapon.name)
        if (
            carried
            and is_its_weapon
            and Rule.REPLACES_DAMAGE not in power.rules
            and (was_damaged or not power.save)
        ):
            on_target = replace(each, power=replace(power, outcomes=carried, aim=Aim.FOE))
            is_paid = power.trigger is not Trigger.ON_HIT
            _trigger(table, context.attacker, on_target, context.target, options, is_paid)
    left_to_table.note_unknown_abilities(table, context.attacker)


def taught_riders(table: Table, user: Character, weapon: Attack) -> tuple[Attack, list[OwnPower]]:
    """Return the weapon without the unknown riders that have since been taught, and their powers.

    A power that is on the sheet is not returned, since every hit carries it already.
    """
    unknown = [each for each in weapon.riders if not each.kind]
    if not unknown:
        return weapon, []
    powers = repertoire_of(table, user.sheet)
    found = {e: powers.library.find(split_printed(e.name)[0], are_spells=False) for e in unknown}
    taught = {e: power for e, power in found.items() if power and power.trigger is Trigger.ON_HIT}
    listed = {each.key for each in powers.powers}
    riders = tuple(each for each in weapon.riders if each not in taught)
    carried = [own_power(each) for each in taught.values() if each.key not in listed]
    return replace(weapon, riders=riders), carried


def after_attacking(context: AttackContext, hits: Sequence[Attack]) -> None:
    """Run the powers that follow a whole attack on one target, such as rend and rake."""
    table = context.table
    for own in repertoire_of(table, context.attacker.sheet).with_trigger(Trigger.AFTER_ATTACKING):
        power = own.power
        if (
            sum(not power.weapon or is_same_weapon(power.weapon, e.name) for e in hits)
            >= power.hits
        ):
            _trigger(table, context.attacker, own, context.target, context.approach)


def after_extras(
    table: Table, attacker: Character, named: Sequence[OwnPower], is_early: bool
) -> None:
    """Apply what an attack's extras leave on the attacker, such as a charge's penalty to AC."""
    for own in named:
        use = replace(plain_use(table, attacker, own), options=AttackOptions(is_early=is_early))
        lasting = tuple(o for o in own.power.outcomes if o.kind is OutcomeKind.GRANT and o.lasts)
        if lasting and not own.power.save and roster.fights_of(table, attacker.id):
            applying.apply(
                replace(use, power=replace(own.power, outcomes=lasting)),
                {attacker.id: False},
                False,
            )
        use.note_what_is_left()


def charging(table: Table, attacker: Affected, weapon: Attack) -> Attack:
    """Return the weapon with any damage that replaces its own, as on a powerful charge."""
    for own in repertoire_of(table, attacker.sheet).with_trigger(Trigger.ALWAYS):
        power = own.power
        dice = next((o.amount for o in power.outcomes if o.kind is OutcomeKind.DAMAGE), None)
        is_its_weapon = not power.weapon or is_same_weapon(power.weapon, weapon.name)
        if (
            Rule.REPLACES_DAMAGE in power.rules
            and dice
            and is_its_weapon
            and attacker.meets(power.when, weapon)
        ):
            name = power_names.in_language(own.label, table.settings.language)
            damage = dice.at(figures_of(attacker.sheet, power)).notation
            return replace(weapon, damage=damage, note=", ".join(filter(None, (name, weapon.note))))
    return weapon


def throw(context: AttackContext, own: OwnPower, weapon: Attack) -> int | None:
    """Throw a splash weapon with the figures of the sheet's attack."""
    table, user = context.table, context.attacker
    use = replace(plain_use(table, user, own), weapon=weapon, options=context.approach)
    uses.pay_for(table, user, own)
    resolving.resolve(use, [context.target])
    return None  # it carries none of a weapon's powers
