"""Combat manoeuvres, as an action or as the free one that a hit carries."""

from dataclasses import dataclass, replace

from bot.core.wording import Term
from bot.features.fights import effect_clock, effects
from bot.modes.pathfinder.clash import Clash
from bot.modes.pathfinder.effects import inflict
from bot.rules.checks import Modifier
from bot.rules.events import Event
from bot.rules.options import Manoeuvre
from bot.rules.pathfinder import attacks
from bot.rules.pathfinder.creature import Creature
from bot.table.state import Character

_STEP = 5  # by which a manoeuvre beats its mark to do more
_BACKFIRES = -10
_STILL_GRAPPLING = Modifier(5, Term("modifier-holding"))
_GRAB = Modifier(4, Term("hazard-grab"))


@dataclass(frozen=True)
class TrickLeftOpen(Event, tag="trick-left-open"):
    rounds: int


def holds(clash: Clash) -> bool:
    return any(
        (each.key, each.cause) == ("grappled", clash.attacker.id)
        for each in effects.felt_by(clash.table, clash.target)
    )


def attempt(clash: Clash, kind: Manoeuvre, rider: str = "") -> bool:
    """As a `rider` the blow has found its mark already, and failing costs nothing."""
    grapples = kind is Manoeuvre.GRAPPLE
    own, target = clash.striking.sheet, _for_manoeuvre(clash.struck.sheet, "cmd", kind)
    changes = clash.struck.manoeuvre_defence(clash.no_dex)
    guard = attacks.manoeuvre_defence(target, clash.no_dex, changes)
    is_holding = grapples and holds(clash)
    bonuses = (
        Modifier(clash.approach.modifier),
        *clash.striking.manoeuvre(grapples),
        *[_STILL_GRAPPLING] * is_holding,
        *[_GRAB] * (rider == "grab" and kind not in own.cmb_by_manoeuvre),
    )
    bonus = _for_manoeuvre(own, "cmb", kind).need("cmb").value
    check = attacks.attack_roll(bonus, bonuses, guard, clash.table.dice)
    margin = (check.total or 0) - (check.target or 0)
    if kind in target.immune:
        check = replace(check, success=False, natural=False).because([Term("spared-immune")])
    elif clash.struck.is_helpless:
        check = replace(check, success=True, natural=False)
    clash.tell(Term(f"hazard-{rider}" if rider else f"choice-{kind}"), check)
    succeeds = bool(check.success and (rider or clash.finds_its_mark()))
    if succeeds and not is_holding:
        _bring_about(clash, kind, max(0, margin))
    elif not (check.success or rider) and kind is Manoeuvre.TRIP and margin <= _BACKFIRES:
        _inflict(clash, "prone", clash.attacker)
    return succeeds


def _bring_about(clash: Clash, kind: Manoeuvre, margin: int) -> None:
    rounds = 1 + margin // _STEP
    if kind is Manoeuvre.TRIP or (kind is Manoeuvre.OVERRUN and margin >= _STEP):
        _inflict(clash, "prone", clash.target)
    elif kind is Manoeuvre.GRAPPLE:
        _inflict(clash, "grappled", clash.attacker, clash.target)
    elif kind is Manoeuvre.DIRTY_TRICK and clash.extras.trick:
        _inflict(clash, clash.extras.trick, clash.target, rounds=rounds)
    elif kind is Manoeuvre.DIRTY_TRICK:
        clash.table.tell(TrickLeftOpen(rounds))


def _inflict(clash: Clash, key: str, *targets: Character, rounds: int = 0) -> None:
    duration = effect_clock.rounds(clash.table, rounds) if rounds else None
    inflict(clash.table, key, targets, clash.attacker, duration, clash.approach.is_early)


def _for_manoeuvre(sheet: Creature, key: str, kind: Manoeuvre) -> Creature:
    """With the figure that it gives for that one, as in `CMB +5 (+9 grapple)`."""
    special = sheet.cmb_by_manoeuvre if key == "cmb" else sheet.cmd_by_manoeuvre
    return sheet.with_value(key, special[kind]) if kind in special else sheet
