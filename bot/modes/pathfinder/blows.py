"""One blow: the roll to hit, and the damage that it sends on its way."""

from dataclasses import dataclass, replace

from bot.core.wording import Term, Wording
from bot.features.characters import reporting
from bot.features.fights import consequences
from bot.features.fights.effects import Unaffected
from bot.modes.pathfinder.clash import Clash
from bot.modes.pathfinder.common import without_figures
from bot.modes.pathfinder.hits import Hit
from bot.rules.checks import Check, Modifier
from bot.rules.events import Event
from bot.rules.options import Defence
from bot.rules.pathfinder import attacks, defences
from bot.rules.pathfinder.creature import Attack
from bot.rules.pathfinder.damage import PHYSICAL, Harm
from bot.rules.pathfinder.defences import Blow, Origin

_NO_ROLL = Check(20, (), (), None, success=True)


@dataclass(frozen=True)
class SneakAttacked(Event, tag="sneak-attacked"):
    dice: str | None  # None if concealment spoilt it


def swing(clash: Clash, weapon: Attack) -> None:
    if (critical := aim(clash, weapon)) is None:
        return
    harms = roll_damage(clash, weapon, critical) if weapon.damage else ()
    # Damage reduction does not stop a touch, unless it cuts or crushes.
    is_uncanny = weapon.touch and set(weapon.types).isdisjoint(PHYSICAL)
    blow = Blow(harms, Origin.SPELL if is_uncanny else Origin.WEAPON, weapon.qualities)
    if harms or weapon.riders:
        hit = Hit(clash.attacker.id, (clash.target.id,), blow, weapon.riders)
        if not consequences.hold_if_early(clash.table, hit, clash.approach.is_early):
            hit.land(clash.table, [clash.table.character(clash.target.id)])


def aim(clash: Clash, weapon: Attack, label: Wording | None = None) -> bool | None:
    """Whether it is a critical, or None if it misses."""
    if weapon.automatic:
        clash.tell(label or weapon.name, _NO_ROLL)
        return False
    touch = weapon.touch or clash.approach.defence is Defence.TOUCH
    changes = clash.struck.armour(touch, clash.no_dex, weapon.ranged)
    guard = attacks.armour_class(clash.struck.sheet, touch, clash.no_dex, changes)
    bonuses = (Modifier(clash.approach.modifier), *clash.striking.attack(weapon))
    roll = (weapon.bonuses[0], bonuses, guard, clash.table.dice)
    hit = attacks.attack_roll(*roll)
    threatens = attacks.threatens(weapon, hit)
    is_wasted = threatens and defences.shrugs_off_criticals(clash.struck.sheet, weapon.qualities)
    confirmation = attacks.attack_roll(*roll) if threatens and not is_wasted else None
    clash.tell(label or weapon.name, hit, confirmation)
    if is_wasted:
        clash.table.tell(Unaffected(clash.target.name, Term("hazard-critical-hits")))
    if not (hit.success and clash.finds_its_mark()):
        return None
    return bool(confirmation and confirmation.success)


def roll_damage(
    clash: Clash, weapon: Attack, critical: bool, is_spell: bool = False
) -> tuple[Harm, ...]:
    table, sneak = clash.table, clash.extras.sneak
    weapon = clash.extras.arm(weapon, sneaks=clash.miss_chance is None)
    bonuses = () if is_spell else clash.striking.damage(weapon)
    damage = veiled = attacks.roll_damage(weapon, critical, bonuses, table.dice)
    if clash.attacker.is_npc:
        veiled = replace(damage, rolls=(), modifiers=(), note=without_figures(damage.note))
    reporting.tell_veiled(table, damage, veiled)
    if sneak:
        told = SneakAttacked(None if clash.miss_chance else sneak.dice)
        table.tell(told, reporting.audience_for(clash.attacker))
    return attacks.harms_of(weapon, damage)
