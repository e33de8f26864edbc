"""Defines riders, which are what a hit carries besides damage, and the afflictions they start."""

from bot.core.value import Value

AFFLICTIONS = ("poison", "disease")
MANOEUVRES = ("grab", "trip", "push", "pull")
KINDS = (
    *AFFLICTIONS,
    *MANOEUVRES,
    "curse",
    "paralysis",
    "stun",
    "distraction",
    "bleed",
    "burn",
    "energy-drain",
    "ability-damage",
    "ability-drain",
)
NEGATIVE_LEVEL = "negative-level"
# The condition that each hazard causes. Immunities name the hazard.
CONDITIONS = {
    "paralysis": "paralysed",
    "stun": "stunned",
    "sleep": "unconscious",
    "fatigue": "fatigued",
    "exhaustion": "exhausted",
    "confusion": "confused",
    "blindness": "blinded",
    "nausea": "nauseated",
    "sickness": "sickened",
    "stagger": "staggered",
    "daze": "dazed",
    "shaken": "shaken",
    "petrification": "petrified",
}


# The condition shown for the victim of each kind of affliction.
STATES = {
    "poison": "poisoned",
    "disease": "diseased",
    "curse": "cursed",
    "bleed": "bleeding",
    "burn": "burning",
}


class Span(Value):
    """A length of game time, which may be dice: `1d4+1` rounds."""

    amount: str
    unit_seconds: int

    def __post_init__(self) -> None:
        if self.unit_seconds < 1:
            raise ValueError("a span has no length")


class RiderEffect(Value):
    """One thing that a rider does: it deals points, or it causes a condition.

    `what` names the condition or the kind of points: `str-damage`, `negative-level`, `bleed`,
    `fire`.
    """

    what: str
    amount: str = ""
    lasts: Span | None = None


class Rider(Value, kw_only=True):
    """Something that a hit carries besides its damage, such as a poison, paralysis or a grab."""

    name: str  # as the stat block has it
    kind: str = ""  # one of KINDS, if it is one
    save: str = ""
    dc: int | None = None
    consequences: tuple[RiderEffect, ...] = ()
    onset: Span | None = None
    frequency: Span | None = None
    times: int | None = None  # how many times it takes effect before it has run its course
    cure: int | None = None  # saves that end it
    consecutive: bool = False
    largest: str = ""  # the size that a manoeuvre reaches, where it is not the usual
    spares: str = ""  # a race that is immune
    proviso: str = ""  # words that were not understood, for the GM
    is_certain: bool = False  # the save to avoid it has been failed already
    is_magic: bool | None = None  # supernatural or spell-like; None if its stat block has no mark

    @property
    def is_complete(self) -> bool:
        """Return whether the rider has every figure needed to resolve it."""
        if self.kind in MANOEUVRES:
            return True
        if self.kind not in KINDS:
            return False
        if self.kind in AFFLICTIONS and self.frequency is None:
            return False
        if self.kind == "energy-drain":  # its DC is for the day after, and no save avoids it
            return bool(self.consequences)
        return bool(self.consequences) and bool(self.save) == (self.dc is not None)


class Affliction(Value):
    """A rider that keeps affecting its victim, such as a poison running its course.

    The rider's `dc` and `times` hold their current values.
    """

    rider: Rider
    seconds_left: int  # until it next takes effect
    saves_made: int = 0
    is_incubating: bool = False  # it has yet to take effect, and only the GM knows of it
    last_damage: int = 0  # what it last dealt to hit points, if it does so every round

    @property
    def state(self) -> str:
        is_fireless = self.rider.kind == "burn" and self.rider.consequences[0].what != "fire"
        return "afflicted" if is_fireless else STATES.get(self.rider.kind, "afflicted")

    def __post_init__(self) -> None:
        if not (self.rider.frequency and self.rider.consequences and self.rider.kind in KINDS):
            raise ValueError(f"{self.rider.name} is no possible affliction")
