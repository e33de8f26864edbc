"""The rules for initiative, weapons, damage, armour and staying conscious."""

from dataclasses import replace

from bot.core.wording import Term
from bot.dice.results import Die, Result, RolledPool
from bot.dice.source import Dice
from bot.modes.gumshoe.rules.abilities import (
    ARMOR,
    ATHLETICS,
    FIGHTING,
    FIREARMS,
    HEALTH,
    HIT_THRESHOLD,
    SCUFFLING,
    WEAPONS,
)
from bot.modes.gumshoe.rules.investigator import SECOND_BAND, GumshoeWeapon, Investigator
from bot.modes.gumshoe.rules.spends import SPENT, pay
from bot.rules.checks import Check, Modifier, Modifiers, check_against, nonzero, total_of
from bot.rules.events import DamageRolled
from bot.rules.turns.order import InitiativeResult


def _weapons(*rows: tuple[str, str, int]) -> dict[str, GumshoeWeapon]:
    return {
        name: GumshoeWeapon(name=name, ability=ability, damage=damage)
        for name, ability, damage in rows
    }


# One weapon of each kind, which the panel offers to a sheet that lists none.
COMMON_WEAPONS = _weapons(
    ("fist", SCUFFLING, -2),
    ("kick", SCUFFLING, -2),
    ("knife", WEAPONS, -1),
    ("baton", WEAPONS, -1),
    ("machete", WEAPONS, 0),
    ("heavy-club", WEAPONS, 0),
    ("sword", WEAPONS, 1),
    ("light-firearm", FIREARMS, 0),
    ("heavy-firearm", FIREARMS, 1),
)
# Every weapon that can be named. These come first, as a `puño americano` is no `puño`.
NAMED_WEAPONS = (
    _weapons(
        ("brass-knuckles", SCUFFLING, -1),
        *((name, WEAPONS, 0) for name in ("axe", "crowbar", "hammer", "bat", "shovel", "poker")),
        *((name, WEAPONS, 1) for name in ("sabre", "spear")),
        *((name, WEAPONS, -1) for name in ("cane", "dagger", "razor", "blackjack", "whip")),
        ("derringer", FIREARMS, 0),
        *((name, FIREARMS, 1) for name in ("rifle", "submachine-gun")),
    )
    | COMMON_WEAPONS
)
POINT_BLANK = Modifier(2, Term("modifier-point-blank"))
ANOTHER_TARGET = Modifier(2, Term("modifier-another-target"))
TWO_PISTOLS_RATING = 5
_UNTRAINED = Modifier(-2, Term("modifier-untrained"))


def placing(
    sheet: Investigator, ability: str | None, aggressor: bool, player: bool, created: int
) -> InitiativeResult:
    """Return a combatant's place in the order: the aggressor first, then by current pool.

    Ties go to players, and then to the character who was created first.
    """
    abilities = (ability,) if ability else tuple(FIGHTING)
    pool = max(map(sheet.pool, abilities))
    rank = int(aggressor), pool, int(player), -created
    return InitiativeResult(rank, score=pool, figures=abilities)


def default_weapon(sheet: Investigator) -> GumshoeWeapon:
    """Return the sheet's first weapon, or else a common one for its best fighting ability."""
    best = max(FIGHTING, key=sheet.rating)
    return next(iter(sheet.weapons), None) or next(
        arm for arm in COMMON_WEAPONS.values() if arm.ability == best
    )


def hit_threshold(target: Investigator) -> int:
    if HIT_THRESHOLD in target.stats:
        return target.value(HIT_THRESHOLD)
    return 4 if target.rating(ATHLETICS) >= 8 else 3


def roll_damage(
    attacker: Investigator, arm: GumshoeWeapon, extra: Modifiers, dice: Dice
) -> DamageRolled:
    untrained = () if attacker.rating(arm.ability) else (_UNTRAINED,)
    modifiers = nonzero(Modifier(arm.damage), *untrained, *extra)
    face = dice.roll(6)
    die = Result((RolledPool("d6", (Die(face),)),), face)
    return DamageRolled(max(0, face + total_of(modifiers)), (die,), modifiers)


def less_armour(damage: DamageRolled, target: Investigator) -> DamageRolled:
    """Return the damage with the target's armour subtracted."""
    armour = nonzero(Modifier(-target.value(ARMOR), Term(f"stat-{ARMOR}")))
    total = max(0, damage.total + total_of(armour))
    return replace(damage, total=total, modifiers=(*damage.modifiers, *armour))


def misfires(attacker: Investigator, arm: GumshoeWeapon, check: Check) -> bool:
    """Return whether an untrained shooter rolled a 1, and so hits their own side."""
    return arm.ability == FIREARMS and not attacker.rating(FIREARMS) and check.faces[0] == 1


def consciousness_difficulty(sheet: Investigator) -> int | None:
    """Return the difficulty of staying conscious after taking damage.

    Return None if no roll is due: Health is 0 or more, or the character is dead or unconscious.
    """
    out = not {"dead", "unconscious"}.isdisjoint(sheet.conditions())
    return None if out or sheet.pool(HEALTH) >= 0 else -sheet.pool(HEALTH)


def must_roll_again(before: Investigator, after: Investigator) -> bool:
    """Return whether spending Health to stay conscious has made them seriously wounded."""
    return before.pool(HEALTH) > SECOND_BAND >= after.pool(HEALTH)


def stay_conscious(
    sheet: Investigator, difficulty: int, burned: int, dice: Dice
) -> tuple[Investigator, Check]:
    """Roll to stay conscious, spending `burned` points of Health to add to the die."""
    sheet = pay(sheet, HEALTH, burned)
    check = check_against(6, dice.roll(6), (Modifier(burned, SPENT),), difficulty)
    return (sheet if check.success else sheet.with_mark("unconscious")), check
