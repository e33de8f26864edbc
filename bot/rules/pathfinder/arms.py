"""The common weapons and natural attacks. Those that are alike in all of this share a row."""

from dataclasses import dataclass

from bot.rules.pathfinder.damage import ALIGNMENTS, PHYSICAL

_B, _P, _S = PHYSICAL


@dataclass(frozen=True)
class Arm:
    types: tuple[str, ...]
    hands: int  # 0 if it is light or natural
    natural: bool = False
    secondary: bool = False
    finesse: bool = False  # Weapon Finesse serves it, though it is not light
    reach: bool = False
    ranged: bool = False
    thrown: bool = False


ARMS = {
    "bite": Arm((_B, _P, _S), 0, natural=True),
    "claw": Arm((_B, _S), 0, natural=True),
    "talon": Arm((_S,), 0, natural=True),
    "gore": Arm((_P,), 0, natural=True),
    "slam": Arm((_B,), 0, natural=True),
    "sting": Arm((_P,), 0, natural=True),
    "hoof": Arm((_B,), 0, natural=True, secondary=True),
    "tentacle": Arm((_B,), 0, natural=True, secondary=True),
    "wing": Arm((_B,), 0, natural=True, secondary=True),
    "pincer": Arm((_B,), 0, natural=True, secondary=True),
    "tail": Arm((_B,), 0, natural=True, secondary=True),
    "unarmed": Arm((_B,), 0),
    "dagger": Arm((_P, _S), 0, thrown=True),
    "short-sword": Arm((_P,), 0),
    "starknife": Arm((_P,), 0, thrown=True),
    "handaxe": Arm((_S,), 0, thrown=True),
    "sickle": Arm((_S,), 0),
    "light-mace": Arm((_B,), 0, thrown=True),
    "club": Arm((_B,), 1, thrown=True),
    "mace": Arm((_B,), 1),
    "morningstar": Arm((_B, _P), 1),
    "sword": Arm((_S,), 1),
    "axe": Arm((_S,), 1),
    "rapier": Arm((_P,), 1, finesse=True),
    "pick": Arm((_P,), 1),
    "shortspear": Arm((_P,), 1, thrown=True),
    "whip": Arm((_S,), 1, finesse=True, reach=True),
    "staff": Arm((_B,), 2),
    "greatsword": Arm((_S,), 2),
    "curve-blade": Arm((_S,), 2, finesse=True),
    "scythe": Arm((_P, _S), 2),
    "spear": Arm((_P,), 2, thrown=True),
    "spiked-chain": Arm((_P,), 2, finesse=True),
    "longspear": Arm((_P,), 2, reach=True),
    "glaive": Arm((_S,), 2, reach=True),
    "bow": Arm((_P,), 2, ranged=True),
    "crossbow": Arm((_P,), 2, ranged=True),
    "sling": Arm((_B,), 1, ranged=True, thrown=True),
    "javelin": Arm((_P,), 1, ranged=True, thrown=True),
    "pistol": Arm((_B, _P), 1, ranged=True),
    "musket": Arm((_B, _P), 2, ranged=True),
}

# What a weapon counts as, from each enhancement bonus upwards.
_ENHANCEMENT = {
    1: ("magic",),
    3: ("silver", "cold-iron"),
    4: ("adamantine",),
    5: ALIGNMENTS,
    6: ("epic",),
}


def enhanced(bonus: int) -> tuple[str, ...]:
    return tuple(each for least, gains in _ENHANCEMENT.items() if bonus >= least for each in gains)
