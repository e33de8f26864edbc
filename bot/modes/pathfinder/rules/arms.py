"""The table of common weapons and natural attacks, and what an enhancement bonus counts as.

Weapons that are alike in every property share a row.
"""

from bot.core.value import Value
from bot.modes.pathfinder.rules.damage import ALIGNMENTS, PHYSICAL

_B, _P, _S = PHYSICAL


class WeaponKind(Value):
    types: tuple[str, ...]
    hands: int  # 0 if it is light or natural
    natural: bool = False
    secondary: bool = False
    finesse: bool = False  # Weapon Finesse applies to it, though it is not light
    reach: bool = False
    ranged: bool = False
    thrown: bool = False


WEAPON_KINDS = {
    "bite": WeaponKind((_B, _P, _S), 0, natural=True),
    "claw": WeaponKind((_B, _S), 0, natural=True),
    "talon": WeaponKind((_S,), 0, natural=True),
    "gore": WeaponKind((_P,), 0, natural=True),
    "slam": WeaponKind((_B,), 0, natural=True),
    "sting": WeaponKind((_P,), 0, natural=True),
    "hoof": WeaponKind((_B,), 0, natural=True, secondary=True),
    "tentacle": WeaponKind((_B,), 0, natural=True, secondary=True),
    "wing": WeaponKind((_B,), 0, natural=True, secondary=True),
    "pincer": WeaponKind((_B,), 0, natural=True, secondary=True),
    "tail": WeaponKind((_B,), 0, natural=True, secondary=True),
    "unarmed": WeaponKind((_B,), 0),
    "dagger": WeaponKind((_P, _S), 0, thrown=True),
    "short-sword": WeaponKind((_P,), 0),
    "starknife": WeaponKind((_P,), 0, thrown=True),
    "handaxe": WeaponKind((_S,), 0, thrown=True),
    "sickle": WeaponKind((_S,), 0),
    "light-mace": WeaponKind((_B,), 0, thrown=True),
    "club": WeaponKind((_B,), 1, thrown=True),
    "mace": WeaponKind((_B,), 1),
    "morningstar": WeaponKind((_B, _P), 1),
    "sword": WeaponKind((_S,), 1),
    "axe": WeaponKind((_S,), 1),
    "rapier": WeaponKind((_P,), 1, finesse=True),
    "pick": WeaponKind((_P,), 1),
    "shortspear": WeaponKind((_P,), 1, thrown=True),
    "whip": WeaponKind((_S,), 1, finesse=True, reach=True),
    "staff": WeaponKind((_B,), 2),
    "greatsword": WeaponKind((_S,), 2),
    "curve-blade": WeaponKind((_S,), 2, finesse=True),
    "scythe": WeaponKind((_P, _S), 2),
    "spear": WeaponKind((_P,), 2, thrown=True),
    "spiked-chain": WeaponKind((_P,), 2, finesse=True),
    "longspear": WeaponKind((_P,), 2, reach=True),
    "glaive": WeaponKind((_S,), 2, reach=True),
    "lucerne-hammer": WeaponKind((_B, _P), 2, reach=True),
    "bow": WeaponKind((_P,), 2, ranged=True),
    "crossbow": WeaponKind((_P,), 2, ranged=True),
    "sling": WeaponKind((_B,), 1, ranged=True, thrown=True),
    "javelin": WeaponKind((_P,), 1, ranged=True, thrown=True),
    "pistol": WeaponKind((_B, _P), 1, ranged=True),
    "musket": WeaponKind((_B, _P), 2, ranged=True),
}

# What a weapon counts as, from each enhancement bonus upwards.
_ENHANCEMENT = {
    1: ("magic",),
    3: ("silver", "cold-iron"),
    4: ("adamantine",),
    5: ALIGNMENTS,
    6: ("epic",),
}


def enhancement_qualities(bonus: int) -> tuple[str, ...]:
    """Return what a weapon with this enhancement bonus counts as against damage reduction."""
    return tuple(each for least, gains in _ENHANCEMENT.items() if bonus >= least for each in gains)
