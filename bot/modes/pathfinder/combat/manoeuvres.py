"""Resolves combat manoeuvres, whether made as an action or carried by a hit as a rider."""

from dataclasses import replace
from functools import partial

from bot.core.character_name import CharacterName
from bot.core.refusal import Refusal
from bot.core.wording import Term
from bot.features.characters import reporting
from bot.features.fights import effect_clock, effects, ongoing
from bot.features.fights.effect_clock import Duration
from bot.modes.pathfinder import endings
from bot.modes.pathfinder.combat.context import AttackContext
from bot.modes.pathfinder.effects import affected, inflict, use_up
from bot.modes.pathfinder.rules import attacks, rolls
from bot.modes.pathfinder.rules.conditions import as_condition
from bot.modes.pathfinder.rules.creature import FLAT_FOOTED, Creature
from bot.modes.pathfinder.rules.lasting import follows, source_of
from bot.modes.pathfinder.rules.powers import Rule
from bot.rules.checks import Check, Modifier, total_of
from bot.rules.events import Event
from bot.rules.options import Manoeuvre
from bot.rules.turns.effects import Effect
from bot.table.hooks import Hook
from bot.table.state import Character
from bot.table.table import Table

# A grapple check has succeeded. Handlers get both creatures, and whether the turn is early.
GRAPPLED = Hook[[Character, Character, bool], None]()
# A manoeuvre has succeeded, and may move someone by that many squares, or by what a rider says.
FORCED = Hook[[AttackContext, Manoeuvre, int | None], None]()

_STEP = 5  # beating the CMD by this much makes some manoeuvres do more
_BACKFIRES = -10  # a trip that fails by this margin knocks the attacker prone
STILL_GRAPPLING = Modifier(5, Term("modifier-holding"))
_BURSTING_A_WEB = Modifier(-4, Term("power-name-web-attack"))
_GRAB = Modifier(4, Term("hazard-grab"))


class TrickLeftOpen(Event, tag="trick-left-open"):
    """A dirty trick succeeded with no condition named, so the condition is still to be chosen."""

    rounds: int


class HoldNotKept(Event, tag="hold-not-kept"):
    """A grappler's turn ended with no check to keep the hold, which the rules then end."""

    who: CharacterName


class HeldOneHurt(Event, tag="held-one-hurt"):
    """Names the weapon with which a grappler deals damage, which takes no attack roll."""

    who: CharacterName
    target: CharacterName
    weapon: str


def is_grappling_target(context: AttackContext) -> bool:
    """Return whether the attacker is already grappling the target."""
    return any(
        (each.key, each.cause) == ("grappled", context.attacker.id)
        for each in effects.applying_to(context.table, context.target)
    )


def grapple_of(table: Table, character: Character) -> Effect | None:
    """Return the grapple that the character is in, as the one who holds or the one held."""
    return next(filter(endings.is_grapple, ongoing.effects_on(table, character.id)), None)


def escapable(table: Table, character: Character) -> Effect | None:
    """Return the grapple, web or the like from which the character can try to break free."""
    grapple = grapple_of(table, character)
    holds = (e for e in ongoing.effects_on(table, character.id) if follows(e, Rule.ESCAPABLE))
    return grapple if grapple and grapple.cause != character.id else next(holds, None)


def escape(table: Table, character: Character, modifier: int = 0) -> None:
    """Roll to break free, by force or by Escape Artist, whichever is better.

    Force is a manoeuvre against a grapple, and a Strength check against what entangles.
    """
    if (hold := escapable(table, character)) is None:
        raise Refusal("nothing-to-escape", who=character.name)
    creature = affected(table, table.character(character.id), in_own_turn=True)
    sheet, dc = creature.sheet, source_of(hold).dc
    force, changes = "cmb", creature.manoeuvre(True)
    if hold.key == "entangled":
        is_spun = source_of(hold).key == "web-attack"
        force, changes = "str", (*creature.check("str"), *[_BURSTING_A_WEB] * is_spun)
    ways = {"escape-artist": creature.check("escape-artist"), force: changes}
    able = [
        key for key in ways if key in sheet.figures() or ("dex" in sheet.stats and key != force)
    ]
    best = max(able or [force], key=lambda key: sheet.bonus(key) + total_of(ways[key]))
    if endings.is_grapple(hold):
        holder = affected(table, table.character(hold.cause))
        own = _for_manoeuvre(holder.sheet, "cmd", Manoeuvre.GRAPPLE)
        dc = own.need("cmd").value + total_of(holder.manoeuvre_defence(holder.is_denied_dex))
    roll = partial(rolls.check, sheet, best, dc, extra=(Modifier(modifier), *ways[best]))
    check = rolls.with_edge(creature.edge, roll, table.dice)
    check = (rolls.with_naturals(check) if best == "cmb" else check).because([sheet.label(best)])
    reporting.emit_test(table, character, Term("escaping"), check, ongoing.is_the_gms(table, hold))
    use_up(table, character, check)
    if check.success:
        effects.end(table, hold.__eq__, {character.id})


def attempt(context: AttackContext, kind: Manoeuvre, rider: str = "") -> bool:
    """Roll a manoeuvre, apply its result, and return whether it succeeded.

    As a `rider` it follows an attack that has already hit, so there is no miss chance and failing
    costs nothing.
    """
    grapples = kind is Manoeuvre.GRAPPLE
    own, target = context.attacking.sheet, _for_manoeuvre(context.defending.sheet, "cmd", kind)
    changes = context.defending.manoeuvre_defence(context.no_dex)
    defence = attacks.manoeuvre_defence(target, context.no_dex, changes)
    is_holding = grapples and is_grappling_target(context)
    has_grab = any(each.kind == "grab" for weapon in own.weapons for each in weapon.riders)
    bonuses = (
        Modifier(context.approach.modifier),
        *context.attacking.manoeuvre(grapples),
        *[STILL_GRAPPLING] * is_holding,
        *[_GRAB] * (grapples and has_grab and kind not in own.cmb_by_manoeuvre),
    )
    bonus = _for_manoeuvre(own, "cmb", kind).need("cmb").value
    roll = partial(attacks.attack_roll, bonus, bonuses, defence)
    check = rolls.with_edge(context.attacking.edge, roll, context.table.dice)
    margin = (check.total or 0) - (check.target or 0)
    if kind in context.defending.defended.immune:
        check = replace(check, success=False, natural=False).because([Term("spared-immune")])
    elif context.defending.is_helpless:
        check = replace(check, success=True, natural=False)
    context.emit_attack(
        Term(f"hazard-{rider}" if rider else f"choice-{kind}"),
        check,
        bonuses=lambda each: each.manoeuvre(grapples),
        defence=lambda each: each.manoeuvre_defence(context.no_dex),
    )
    succeeds = bool(check.success and (rider or context.passes_miss_chance()))
    context.after_rolling(check)
    if is_holding and not succeeds and (grapple := grapple_of(context.table, context.attacker)):
        effects.expire(context.table, [grapple])
    elif succeeds and not is_holding:
        _apply_success(context, kind, steps_of(check))
        FORCED.run(context.table, context, kind, None if rider else steps_of(check))
    elif not (check.success or rider) and kind is Manoeuvre.TRIP and margin <= _BACKFIRES:
        _inflict(context, "prone", context.attacker)
    if succeeds and grapples:
        _set_check_owed(context.table, context.attacker, False)
        GRAPPLED.run(context.table, context.attacker, context.target, context.approach.is_early)
    return succeeds


def steps_of(check: Check) -> int:
    """Return the squares or rounds that a manoeuvre is worth: one, and more for a wide margin."""
    return 1 + max(0, (check.total or 0) - (check.target or 0)) // _STEP


def note_hold_not_kept(table: Table, holder: Character) -> None:
    """Say so if the holder's turn is ending with no grapple check made since their last.

    One who has been swallowed needs no holding.
    """
    grapple = grapple_of(table, holder)
    if grapple and grapple.cause == holder.id:
        own = (each for each in ongoing.all_effects(table) if each.cause == holder.id)
        if grapple.tally and not any(source_of(each).is_of_a_grapple for each in own):
            table.emit(HoldNotKept(holder.name), reporting.audience_for(holder))
        _set_check_owed(table, holder, True)


def _set_check_owed(table: Table, holder: Character, is_owed: bool) -> None:
    """Record in the grapple's tally whether a check is owed, without parting its two creatures."""
    grapple = grapple_of(table, holder)
    for home in ongoing.holders(table) if grapple and grapple.cause == holder.id else ():
        marked = (replace(e, tally=int(is_owed)) if e == grapple else e for e in home.effects)
        ongoing.set_effects(table, home, marked)


def pin(context: AttackContext) -> None:
    """Pin the grappled target. Holding it down costs the attacker their Dex bonus to AC."""
    _inflict(context, "pinned", context.target)
    plain = Effect(
        FLAT_FOOTED, context.attacker.id, (context.attacker.id,), variant=endings.PINNING
    )
    pinning = replace(as_condition(plain, FLAT_FOOTED), term=Term("pinning"))
    effects.begin(context.table, pinning, Duration(), early=context.approach.is_early)


def tags_for(sheet: Creature, kind: Manoeuvre) -> frozenset[str]:
    """Return a manoeuvre's tag, unless the sheet prints a CMB for it, which counts its feats."""
    return frozenset(() if kind in sheet.cmb_by_manoeuvre else [kind])


def _apply_success(context: AttackContext, kind: Manoeuvre, steps: int) -> None:
    if kind is Manoeuvre.TRIP or (kind is Manoeuvre.OVERRUN and steps > 1):
        _inflict(context, "prone", context.target)
    elif kind is Manoeuvre.GRAPPLE:
        _inflict(context, "grappled", context.attacker, context.target)
    elif kind is Manoeuvre.DIRTY_TRICK and context.extras.trick:
        _inflict(context, context.extras.trick, context.target, rounds=steps)
    elif kind is Manoeuvre.DIRTY_TRICK:
        context.table.emit(TrickLeftOpen(steps))


def _inflict(context: AttackContext, key: str, *targets: Character, rounds: int = 0) -> None:
    duration = effect_clock.rounds(context.table, rounds) if rounds else None
    inflict(context.table, key, targets, context.attacker, duration, context.approach.is_early)


def _for_manoeuvre(sheet: Creature, key: str, kind: Manoeuvre) -> Creature:
    """Return the sheet with its CMB or CMD for this manoeuvre, as in `CMB +5 (+9 grapple)`."""
    special = sheet.cmb_by_manoeuvre if key == "cmb" else sheet.cmd_by_manoeuvre
    return sheet.with_value(key, special[kind]) if kind in special else sheet
