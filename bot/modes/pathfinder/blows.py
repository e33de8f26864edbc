"""One blow or manoeuvre, between two creatures as their effects leave them."""

from dataclasses import dataclass, replace

from bot.core.wording import Term
from bot.features.characters import reporting
from bot.features.fights import effect_clock, effects
from bot.features.fights.attack_sequence import AttackSequence
from bot.features.fights.parts import AttackRequest
from bot.modes.pathfinder.common import is_flat_footed, sheet_of
from bot.modes.pathfinder.effects import inflict
from bot.modes.pathfinder.extras import Extras
from bot.rules.checks import Check, Modifier
from bot.rules.events import Attacked, Event, Kind
from bot.rules.options import Defence, Manoeuvre
from bot.rules.pathfinder import attacks
from bot.rules.pathfinder.affected import Affected
from bot.rules.pathfinder.creature import Attack, Creature
from bot.table.state import Character
from bot.table.table import Table

_NO_ROLL = Check(20, (), (), None, success=True)
_STEP = 5  # by which a manoeuvre beats its mark to do more
_BACKFIRES = -10
_STILL_GRAPPLING = Modifier(5, Term("modifier-holding"))


@dataclass(frozen=True)
class MissChanceRolled(Event, tag="miss-chance-rolled"):
    chance: Modifier
    d100: int

    logged_as = Kind.ROLLS

    @property
    def misses(self) -> bool:
        return self.d100 <= self.chance.amount


@dataclass(frozen=True)
class SneakAttacked(Event, tag="sneak-attacked"):
    dice: str | None  # None if concealment spoilt it


@dataclass(frozen=True)
class TrickLeftOpen(Event, tag="trick-left-open"):
    rounds: int


class Blow:
    def __init__(
        self,
        table: Table,
        sequence: AttackSequence,
        target: Character,
        request: AttackRequest,
        extras: Extras,
    ) -> None:
        self._table, self._sequence, self._request, self._extras = table, sequence, request, extras
        self._attacker, self._target = sequence.attacker, target
        own = effects.felt_by(table, self._attacker, in_own_turn=True)
        self._striking = Affected(sheet_of(self._attacker), [*own, *extras.on_attacker])
        theirs = effects.felt_by(table, target)
        self._struck = Affected(sheet_of(target), [*theirs, *extras.on_target])
        self._no_dex = (
            request.defence is Defence.FLAT_FOOTED
            or is_flat_footed(table, target)
            or self._struck.is_denied_dex
            or self._striking.has("invisible")
        )
        self._miss_chance = self._struck.miss_chance(self._striking)

    def swing(self, weapon: Attack) -> None:
        hit, confirmation = (_NO_ROLL, None) if weapon.automatic else self._aim(weapon)
        self._tell(Attacked(self._attacker.name, self._target.name, weapon.name, hit, confirmation))
        if not (hit.success and (weapon.automatic or self._finds_its_mark()) and weapon.damage):
            return
        table, sneak = self._table, self._extras.sneak
        critical = bool(confirmation and confirmation.success)
        weapon = self._extras.arm(weapon, sneaks=self._miss_chance is None)
        damage = attacks.roll_damage(weapon, critical, self._striking.damage(weapon), table.dice)
        reporting.tell_damage(table, self._attacker, damage)
        if sneak:
            told = SneakAttacked(None if self._miss_chance else sneak.dice)
            table.tell(told, reporting.audience_for(self._attacker))
        self._sequence.land(self._target, damage.total, damage.nonlethal)

    def manoeuvre(self, kind: Manoeuvre) -> None:
        grapples = kind is Manoeuvre.GRAPPLE
        target = _for_manoeuvre(self._struck.sheet, "cmd", kind)
        changes = self._struck.manoeuvre_defence(self._no_dex)
        guard = attacks.manoeuvre_defence(target, self._no_dex, changes)
        holds = grapples and any(
            (each.key, each.cause) == ("grappled", self._attacker.id)
            for each in effects.felt_by(self._table, self._target)
        )
        bonuses = (
            Modifier(self._request.modifier),
            *self._striking.manoeuvre(grapples),
            *((_STILL_GRAPPLING,) if holds else ()),
        )
        bonus = _for_manoeuvre(self._striking.sheet, "cmb", kind).need("cmb").value
        check = attacks.attack_roll(bonus, bonuses, guard, self._table.dice)
        margin = (check.total or 0) - (check.target or 0)
        if kind in target.immune:
            check = replace(check, success=False, natural=False).because([Term("spared-immune")])
        elif self._struck.is_helpless:
            check = replace(check, success=True, natural=False)
        self._tell(Attacked(self._attacker.name, self._target.name, Term(f"choice-{kind}"), check))
        if check.success and self._finds_its_mark() and not holds:
            self._bring_about(kind, max(0, margin))
        elif not check.success and kind is Manoeuvre.TRIP and margin <= _BACKFIRES:
            self._inflict("prone", self._attacker)

    def _aim(self, weapon: Attack) -> tuple[Check, Check | None]:
        touch = weapon.touch or self._request.defence is Defence.TOUCH
        changes = self._struck.armour(touch, self._no_dex, weapon.ranged)
        guard = attacks.armour_class(self._struck.sheet, touch, self._no_dex, changes)
        bonuses = (Modifier(self._request.modifier), *self._striking.attack(weapon))
        aim = (weapon.bonuses[0], bonuses, guard, self._table.dice)
        hit = attacks.attack_roll(*aim)
        return hit, attacks.attack_roll(*aim) if attacks.threatens(weapon, hit) else None

    def _finds_its_mark(self) -> bool:
        if self._miss_chance is None:
            return True
        rolled = MissChanceRolled(self._miss_chance, self._table.dice.roll(100))
        self._table.tell(rolled)
        return not rolled.misses

    def _bring_about(self, kind: Manoeuvre, margin: int) -> None:
        rounds = 1 + margin // _STEP
        if kind is Manoeuvre.TRIP or (kind is Manoeuvre.OVERRUN and margin >= _STEP):
            self._inflict("prone", self._target)
        elif kind is Manoeuvre.GRAPPLE:
            self._inflict("grappled", self._attacker, self._target)
        elif kind is Manoeuvre.DIRTY_TRICK and self._extras.trick:
            self._inflict(self._extras.trick, self._target, rounds=rounds)
        elif kind is Manoeuvre.DIRTY_TRICK:
            self._table.tell(TrickLeftOpen(rounds))

    def _inflict(self, key: str, *targets: Character, rounds: int = 0) -> None:
        duration = effect_clock.rounds(self._table, rounds) if rounds else None
        inflict(self._table, key, targets, self._attacker, duration, self._sequence.is_early)

    def _tell(self, attacked: Attacked) -> None:
        """What moves an enemy's defence is named, but by how much would give its sheet away."""
        own = {each.term for each in self._extras.on_target}

        def veil(check: Check) -> Check:
            check = check.without_dice() if self._attacker.is_npc else check
            if not self._target.is_npc:
                return check
            named = (
                m if m.source in own else Modifier(0, m.source) for m in check.target_modifiers
            )
            return replace(check.without_target(), target_modifiers=tuple(named))

        confirmation = attacked.confirmation and veil(attacked.confirmation)
        veiled = replace(attacked, check=veil(attacked.check), confirmation=confirmation)
        reporting.tell_veiled(self._table, attacked, veiled)


def _for_manoeuvre(sheet: Creature, key: str, kind: Manoeuvre) -> Creature:
    """With the figure that it gives for that one, as in `CMB +5 (+9 grapple)`."""
    special = sheet.cmb_by_manoeuvre if key == "cmb" else sheet.cmd_by_manoeuvre
    return sheet.with_value(key, special[kind]) if kind in special else sheet
