"""Damage as a list of parts, each with its type."""

from dataclasses import dataclass

from bot.modes.pathfinder.rules.figures import ABILITY_DAMAGE, ABILITY_DRAIN, ENERGY

PHYSICAL = ("bludgeoning", "piercing", "slashing")
PRECISION = "precision"
NONLETHAL = "nonlethal"
FORCE = "force"
TO_A_SCORE = (*ABILITY_DAMAGE, *ABILITY_DRAIN)  # these take no hit points
TYPES = (*PHYSICAL, *ENERGY, FORCE, "negative-energy", "positive-energy", PRECISION, NONLETHAL)

MATERIALS = ("silver", "cold-iron", "adamantine", "wood")
ALIGNMENTS = ("good", "evil", "lawful", "chaotic")
QUALITIES = ("magic", "epic", *MATERIALS, *ALIGNMENTS, "ghost-touch")


@dataclass(frozen=True)
class DamageDice:
    """Dice yet to be rolled."""

    dice: str
    types: tuple[str, ...] = ()


@dataclass(frozen=True)
class DamagePoints:
    """Points rolled. With several physical types, whichever serves the attacker counts."""

    amount: int
    types: tuple[str, ...] = ()


@dataclass(frozen=True)
class Reduction:
    """Damage reduction. Each way past it lists what a blow must have, all at once."""

    amount: int
    bypassed_by: tuple[tuple[str, ...], ...] = ()
