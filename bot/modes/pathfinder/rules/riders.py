"""What a hit carries besides its damage."""

from dataclasses import dataclass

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
# By what a creature may be immune to, the condition that it brings.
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


# What each kind of affliction makes of its victim.
STATES = {
    "poison": "poisoned",
    "disease": "diseased",
    "curse": "cursed",
    "bleed": "bleeding",
    "burn": "burning",
}


@dataclass(frozen=True)
class Span:
    """A length of game time, which may be dice: `1d4+1` rounds."""

    amount: str
    unit_seconds: int

    def __post_init__(self) -> None:
        if self.unit_seconds < 1:
            raise ValueError("a span has no length")


@dataclass(frozen=True)
class RiderEffect:
    """Points of something (`str-damage`, `negative-level`, `bleed`, `fire`), or a condition."""

    what: str
    amount: str = ""
    lasts: Span | None = None


@dataclass(frozen=True, kw_only=True)
class Rider:
    name: str  # as the stat block has it
    kind: str = ""  # one of KINDS, if it is one
    save: str = ""
    dc: int | None = None
    consequences: tuple[RiderEffect, ...] = ()
    onset: Span | None = None
    frequency: Span | None = None
    times: int | None = None  # how often it strikes before it has run its course
    cure: int | None = None  # saves that end it
    consecutive: bool = False
    largest: str = ""  # the size that a manoeuvre reaches, where it is not the usual
    spares: str = ""  # a race that is immune
    proviso: str = ""  # words that were not understood, for the GM

    @property
    def is_complete(self) -> bool:
        """Whether it has every figure that settling it takes."""
        if self.kind in MANOEUVRES:
            return True
        if self.kind not in KINDS:
            return False
        if self.kind in AFFLICTIONS and self.frequency is None:
            return False
        if self.kind == "energy-drain":  # its DC is for the day after, and no save avoids it
            return bool(self.consequences)
        return bool(self.consequences) and bool(self.save) == (self.dc is not None)


@dataclass(frozen=True)
class Affliction:
    """A rider that has taken hold. Its `dc` and `times` are as they stand now."""

    rider: Rider
    seconds_left: int  # until it strikes again
    saves_made: int = 0
    is_incubating: bool = False  # it has yet to strike, and only the GM knows of it

    @property
    def state(self) -> str:
        return STATES.get(self.rider.kind, "afflicted")

    def __post_init__(self) -> None:
        if not (self.rider.frequency and self.rider.consequences and self.rider.kind in KINDS):
            raise ValueError(f"{self.rider.name} is no possible affliction")
