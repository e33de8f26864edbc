"""The damage types and weapon qualities, and the values for typed damage and its reduction."""

from bot.core.value import Value
from bot.modes.pathfinder.rules.figures import ABILITY_DAMAGE, ABILITY_DRAIN, ENERGY

PHYSICAL = ("bludgeoning", "piercing", "slashing")
PRECISION = "precision"
NONLETHAL = "nonlethal"
FORCE = "force"
TO_A_SCORE = (*ABILITY_DAMAGE, *ABILITY_DRAIN)  # these take no hit points
TYPES = (
    *PHYSICAL,
    *ENERGY,
    FORCE,
    "negative-energy",
    "positive-energy",
    "divine",
    PRECISION,
    NONLETHAL,
)

MATERIALS = ("silver", "cold-iron", "adamantine", "wood")
ALIGNMENTS = ("good", "evil", "lawful", "chaotic")
QUALITIES = ("magic", "epic", *MATERIALS, *ALIGNMENTS, "ghost-touch")


class DamageDice(Value):
    """One part of some damage before it is rolled: its dice and its types."""

    dice: str
    types: tuple[str, ...] = ()


class DamagePoints(Value):
    """One part of some damage after it is rolled: its points and its types.

    With several physical types, the one that is best for the attacker counts.
    """

    amount: int
    types: tuple[str, ...] = ()


class Reduction(Value):
    """An amount of damage reduction, and the ways to bypass it.

    Each way lists the types and qualities that a hit must have, all at once.
    """

    amount: int
    bypassed_by: tuple[tuple[str, ...], ...] = ()
