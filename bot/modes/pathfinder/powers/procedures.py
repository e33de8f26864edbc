"""Runs the few things that a power may do which are no damage, healing, condition or bonus."""

from collections.abc import Sequence
from dataclasses import replace

from bot.core.refusal import Refusal
from bot.core.wording import Term, Wording
from bot.features.characters import reporting
from bot.features.fights import effects, ongoing
from bot.features.fights.effects import Unaffected
from bot.modes.pathfinder import recovery
from bot.modes.pathfinder.combat import manoeuvres
from bot.modes.pathfinder.powers import summoning
from bot.modes.pathfinder.powers.power_use import PowerUse
from bot.modes.pathfinder.rules.hit_points import SECONDS_IN_A_ROUND
from bot.modes.pathfinder.rules.lasting import source_of
from bot.modes.pathfinder.rules.powers import OutcomeKind, Rule
from bot.modes.pathfinder.rules.recovery import RecoverySpell
from bot.rules.checks import Modifier, check_against
from bot.rules.events import Event
from bot.rules.turns.effects import Effect
from bot.table.state import Character

_DISPEL_DC = 11
_NO_USE = ("spell-does-nothing", "spell-used-today", "figure-missing")


def run(use: PowerUse, targets: Sequence[Character]) -> None:
    """Summon, dispel, escape, mend sanity or extend other powers, as the power's line says."""
    if use.follows(Rule.SUMMONS):
        summoning.summon(use)
    if use.follows(Rule.ESCAPES):
        manoeuvres.escape(use.table, use.user, use.modifier)
    for target in targets:
        if use.follows(Rule.DISPELS):
            _dispel(use, target)
        if use.follows(Rule.MENDS_SANITY):
            _mend_sanity(use, target)
    for each in (outcome for outcome in use.power.outcomes if outcome.kind is OutcomeKind.EXTEND):
        _extend(use, each.what)


def _dispel(use: PowerUse, target: Character) -> None:
    """Roll once, and end the spell of the highest caster level that the roll beats."""
    table = use.table
    check = check_against(20, table.dice.roll(20), (Modifier(use.level),), None)
    reporting.emit_test(table, use.user, Term("dispelling"), check)
    spells = (source_of(each) for each in ongoing.effects_on(table, target.id))
    beaten = [e for e in spells if 0 < e.caster_level <= (check.total or 0) - _DISPEL_DC]
    if best := max(beaten, key=lambda each: each.caster_level, default=None):
        effects.end(table, lambda each: source_of(each) == best, {target.id})
    else:
        table.emit(Unaffected(target.name, use.label))


def _mend_sanity(use: PowerUse, target: Character) -> None:
    known = use.own.key in tuple(RecoverySpell)
    spell = RecoverySpell(use.own.key) if known else RecoverySpell.LESSER_RESTORATION
    try:
        recovery.apply_spell(use.table, use.table.character(target.id), spell, use.level)
    except Refusal as refusal:
        if refusal.key not in _NO_USE:
            raise


class EffectsExtended(Event, tag="effects-extended"):
    """A power made these effects last a round longer."""

    what: tuple[Wording, ...]


def _extend(use: PowerUse, keys: Sequence[str]) -> None:
    def is_own(effect: Effect) -> bool:
        return effect.cause == use.user.id and source_of(effect).key in keys

    def longer(effect: Effect) -> Effect:
        rounds, seconds = effect.ends_in_round, effect.ends_at_second
        return replace(
            effect,
            ends_in_round=None if rounds is None else rounds + 1,
            ends_at_second=None if seconds is None else seconds + SECONDS_IN_A_ROUND,
        )

    labels = dict.fromkeys(each.label for each in ongoing.all_effects(use.table) if is_own(each))
    if not labels:
        raise Refusal("nothing-to-extend", spell=use.label)
    for home in ongoing.holders(use.table):
        ongoing.set_effects(use.table, home, (longer(e) if is_own(e) else e for e in home.effects))
    use.table.emit(EffectsExtended(tuple(labels)))
