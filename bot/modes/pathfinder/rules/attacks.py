"""The rules for attack rolls, AC and CMD, critical threats and damage rolls.

Damage that a user types is parsed by `with_damage`, in `bot.modes.pathfinder.sheets.damage`.
"""

from bot.core.value import Value
from bot.core.wording import Term
from bot.dice.parser import parse_amount
from bot.dice.roller import roll
from bot.dice.source import Dice
from bot.modes.pathfinder.rules.creature import Attack, Creature
from bot.modes.pathfinder.rules.damage import NONLETHAL, TO_A_SCORE, DamagePoints
from bot.modes.pathfinder.rules.rolls import with_naturals
from bot.rules.checks import Check, Modifier, Modifiers, check_against, total_of
from bot.rules.events import DamageRolled

_TOUCH = Term("modifier-touch")


class TargetNumber(Value):
    """The AC or CMD that an attack roll must reach.

    Its reasons carry no amount, which would give an enemy's sheet away.
    """

    value: int
    effects: Modifiers = ()
    reasons: tuple[Term, ...] = ()

    @property
    def total(self) -> int:
        return self.value + total_of(self.effects)


def armour_class(
    target: Creature, touch: bool, flat_footed: bool, effects: Modifiers
) -> TargetNumber:
    if touch and flat_footed:
        agility = target.need("ac").value - target.need("flat-footed").value
        return TargetNumber(
            target.need("touch").value - agility, effects, (_TOUCH, _flat_footed_term(target))
        )
    if touch:
        return TargetNumber(target.need("touch").value, effects, (_TOUCH,))
    if flat_footed:
        return TargetNumber(target.need("flat-footed").value, effects, (_flat_footed_term(target),))
    return TargetNumber(target.need("ac").value, effects)


def manoeuvre_defence(target: Creature, flat_footed: bool, effects: Modifiers) -> TargetNumber:
    cmd = target.need("cmd").value
    if flat_footed:
        return TargetNumber(
            cmd - max(0, target.bonus("dex")), effects, (_flat_footed_term(target),)
        )
    return TargetNumber(cmd, effects)


def _flat_footed_term(target: Creature) -> Term:
    return target.condition_name("flat-footed")


def attack_roll(bonus: int, extra: Modifiers, guard: TargetNumber, dice: Dice) -> Check:
    rolled = check_against(20, dice.roll(20), (Modifier(bonus), *extra), guard.value, guard.effects)
    return with_naturals(rolled).because(guard.reasons)


def threatens(attack: Attack, check: Check) -> bool:
    """Return whether the attack roll threatens a critical hit."""
    return bool(check.success and attack.damage) and check.faces[0] >= attack.threat


def roll_damage(attack: Attack, critical: bool, extra: Modifiers, dice: Dice) -> DamageRolled:
    """Roll an attack's damage, repeating its own dice and bonuses for a critical.

    A total below 1 becomes 1 point, which is nonlethal unless it is ability damage or drain.
    """
    times = attack.multiplier if critical else 1
    expressions = [attack.damage] * times + [part.dice for part in attack.extras]
    rolls = tuple(roll(parse_amount(expression), dice) for expression in expressions)
    is_to_a_score = not set(attack.types).isdisjoint(TO_A_SCORE)  # which takes no damage bonus
    bonuses = (
        () if is_to_a_score else tuple(Modifier(each.amount * times, each.source) for each in extra)
    )
    total = sum(result.total for result in rolls) + total_of(bonuses)
    nonlethal = (total < 1 and not is_to_a_score) or NONLETHAL in attack.types
    return DamageRolled(max(1, total), rolls, bonuses, nonlethal, attack.note)


def damage_by_type(attack: Attack, rolled: DamageRolled) -> tuple[DamagePoints, ...]:
    """Split the result of `roll_damage` by damage type. Bonuses go with the weapon's own dice."""
    parts = attack.extras
    results = rolled.rolls[len(rolled.rolls) - len(parts) :]
    left, extras = rolled.total, []
    for part, result in zip(parts, results, strict=True):
        extras.append(DamagePoints(max(0, min(left, result.total)), part.types))
        left -= extras[-1].amount
    is_minimum_damage = rolled.nonlethal and NONLETHAL not in attack.types
    return (DamagePoints(left, (*attack.types, *[NONLETHAL] * is_minimum_damage)), *extras)
