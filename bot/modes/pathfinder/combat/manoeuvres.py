"""Resolves combat manoeuvres, whether made as an action or carried by a hit as a rider."""

from dataclasses import dataclass, replace

from bot.core.wording import Term
from bot.features.fights import effect_clock, effects
from bot.modes.pathfinder.combat.context import AttackContext
from bot.modes.pathfinder.effects import inflict
from bot.modes.pathfinder.rules import attacks
from bot.modes.pathfinder.rules.creature import Creature
from bot.rules.checks import Modifier
from bot.rules.events import Event
from bot.rules.options import Manoeuvre
from bot.table.state import Character

_STEP = 5  # beating the CMD by this much makes some manoeuvres do more
_BACKFIRES = -10  # a trip that fails by this margin knocks the attacker prone
_STILL_GRAPPLING = Modifier(5, Term("modifier-holding"))
_GRAB = Modifier(4, Term("hazard-grab"))


@dataclass(frozen=True)
class TrickLeftOpen(Event, tag="trick-left-open"):
    """A dirty trick succeeded with no condition named, so the condition is still to be chosen."""

    rounds: int


def is_grappling_target(context: AttackContext) -> bool:
    """Return whether the attacker is already grappling the target."""
    return any(
        (each.key, each.cause) == ("grappled", context.attacker.id)
        for each in effects.applying_to(context.table, context.target)
    )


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
    bonuses = (
        Modifier(context.approach.modifier),
        *context.attacking.manoeuvre(grapples),
        *[_STILL_GRAPPLING] * is_holding,
        *[_GRAB] * (rider == "grab" and kind not in own.cmb_by_manoeuvre),
    )
    bonus = _for_manoeuvre(own, "cmb", kind).need("cmb").value
    check = attacks.attack_roll(bonus, bonuses, defence, context.table.dice)
    margin = (check.total or 0) - (check.target or 0)
    if kind in target.immune:
        check = replace(check, success=False, natural=False).because([Term("spared-immune")])
    elif context.defending.is_helpless:
        check = replace(check, success=True, natural=False)
    context.emit_attack(Term(f"hazard-{rider}" if rider else f"choice-{kind}"), check)
    succeeds = bool(check.success and (rider or context.passes_miss_chance()))
    if succeeds and not is_holding:
        _apply_success(context, kind, max(0, margin))
    elif not (check.success or rider) and kind is Manoeuvre.TRIP and margin <= _BACKFIRES:
        _inflict(context, "prone", context.attacker)
    return succeeds


def _apply_success(context: AttackContext, kind: Manoeuvre, margin: int) -> None:
    rounds = 1 + margin // _STEP
    if kind is Manoeuvre.TRIP or (kind is Manoeuvre.OVERRUN and margin >= _STEP):
        _inflict(context, "prone", context.target)
    elif kind is Manoeuvre.GRAPPLE:
        _inflict(context, "grappled", context.attacker, context.target)
    elif kind is Manoeuvre.DIRTY_TRICK and context.extras.trick:
        _inflict(context, context.extras.trick, context.target, rounds=rounds)
    elif kind is Manoeuvre.DIRTY_TRICK:
        context.table.emit(TrickLeftOpen(rounds))


def _inflict(context: AttackContext, key: str, *targets: Character, rounds: int = 0) -> None:
    duration = effect_clock.rounds(context.table, rounds) if rounds else None
    inflict(context.table, key, targets, context.attacker, duration, context.approach.is_early)


def _for_manoeuvre(sheet: Creature, key: str, kind: Manoeuvre) -> Creature:
    """Return the sheet with its CMB or CMD for this manoeuvre, as in `CMB +5 (+9 grapple)`."""
    special = sheet.cmb_by_manoeuvre if key == "cmb" else sheet.cmd_by_manoeuvre
    return sheet.with_value(key, special[kind]) if kind in special else sheet
