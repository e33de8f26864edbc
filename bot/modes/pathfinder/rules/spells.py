"""The table of common spells and channelled energy, with their dice, saves and effects."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import Enum, StrEnum, auto

from bot.modes.pathfinder.rules.creature_types import MIND_AFFECTING
from bot.modes.pathfinder.rules.hit_points import SECONDS_IN_A_ROUND as ROUND
from bot.modes.pathfinder.rules.riders import Span
from bot.rules.durations import MINUTE

POSITIVE, NEGATIVE = "positive-energy", "negative-energy"
CHANNELS = {POSITIVE: "channel-positive", NEGATIVE: "channel-negative"}


class Aim(StrEnum):
    """Whom a spell is meant for."""

    SELF = "self"
    ALLY = "ally"  # one, by default the caster
    ALLIES = "allies"  # by default the caster's side
    FOE = "foe"
    FOES = "foes"


class Saving(Enum):
    """What a successful save does to the damage. It always keeps the effect off."""

    NEGATES = auto()
    HALVES = auto()
    LEAVES = auto()


@dataclass(frozen=True)
class SpellRule:
    """What one spell does. Each field that is a function takes the caster level."""

    level: int
    aim: Aim
    dice: Callable[[int], str] | None = None
    types: tuple[str, ...] = ()
    cures: bool = False  # its energy heals whomever it does not damage
    temporary: bool = False  # its dice are temporary hit points
    touch: str = ""  # melee or ranged, if it takes an attack roll
    shots: Callable[[int], int] | None = None  # shared out among the targets
    area: bool = False
    resistible: bool = True  # by spell resistance
    save: str = ""
    saving: Saving = Saving.NEGATES
    effect: str = ""  # a buff or a condition
    lasts: Callable[[int], Span] | None = None  # else as long as that effect usually does
    if_saved: str = ""  # a lesser condition, for a round
    lingers: Callable[[int], int] | None = None  # rounds for which its dice come again
    hazards: tuple[str, ...] = ()  # an immunity to any of these stops it
    only: str = ""  # the one type of creature that it affects
    hit_dice: int | None = None  # the most that it affects, in all
    blocked_by: str = ""  # an effect that protects the target from it

    @property
    def is_hostile(self) -> bool:
        return self.aim in (Aim.FOE, Aim.FOES)


def _dice_per_level(sides: int, most: int, levels: int = 1) -> Callable[[int], str]:
    return lambda level: f"{max(1, min(most, level // levels))}d{sides}"


def _plus_level(dice: str, most: int) -> Callable[[int], str]:
    return lambda level: f"{dice}+{min(most, level)}"


def _for_each_level(seconds: int) -> Callable[[int], Span]:
    return lambda level: Span(str(level), seconds)


def _rounds(count: str) -> Callable[[int], Span]:
    return lambda _: Span(count, ROUND)


def _ray(level: int, dice: str, kind: str) -> SpellRule:
    return SpellRule(level, Aim.FOE, lambda _: dice, (kind,), touch="ranged")


def _blast(level: int, dice: Callable[[int], str], kind: str) -> SpellRule:
    return SpellRule(level, Aim.FOES, dice, (kind,), area=True, save="ref", saving=Saving.HALVES)


def _cure_or_inflict(level: int, energy: str) -> SpellRule:
    aim, dice = Aim.ALLY if energy == POSITIVE else Aim.FOE, _plus_level(f"{level}d8", 5 * level)
    rule = SpellRule(level, aim, dice, (energy,), cures=True, touch="melee")
    return replace(rule, save="will", saving=Saving.HALVES)


def _debuff(
    level: int, save: str, effect: str, lasts: Callable[[int], Span] | None, *hazards: str
) -> SpellRule:
    return SpellRule(level, Aim.FOE, save=save, effect=effect, lasts=lasts, hazards=hazards)


def _as_area(rule: SpellRule, resistible: bool = True) -> SpellRule:
    return replace(rule, aim=Aim.FOES, area=True, resistible=resistible)


_BY_THE_ROUND, _BY_THE_MINUTE = _for_each_level(ROUND), _for_each_level(MINUTE)
_FEAR = ("fear", MIND_AFFECTING)
_DAZE = _debuff(0, "will", "dazed", _rounds("1"), MIND_AFFECTING)
_HOLD = _debuff(2, "will", "paralysed", _BY_THE_ROUND, MIND_AFFECTING)
_SLEEP = _as_area(_debuff(1, "will", "unconscious", _BY_THE_MINUTE, "sleep", MIND_AFFECTING))
_CHANNEL = SpellRule(
    0, Aim.FOES, cures=True, area=True, resistible=False, save="will", saving=Saving.HALVES
)
_GRADES = ("light", "moderate", "serious", "critical")
# The buffs that are spells and take no save, by level.
_BUFF_LEVELS = {
    Aim.SELF: {"divine-favor": 1, "shield": 1},
    Aim.ALLIES: {"bless": 1, "good-hope": 3, "haste": 3, "prayer": 3},
    Aim.ALLY: {
        "resistance": 0,
        **dict.fromkeys(("enlarge-person", "mage-armor", "reduce-person", "shield-of-faith"), 1),
        **dict.fromkeys(("barkskin", "blur", "bears-endurance", "bulls-strength"), 2),
        **dict.fromkeys(("cats-grace", "eagles-splendor", "foxs-cunning", "owls-wisdom"), 2),
        **dict.fromkeys(("displacement", "heroism"), 3),
    },
}
SPELLS = {
    **{
        key: SpellRule(level, aim, effect=key)
        for aim, levels_by_key in _BUFF_LEVELS.items()
        for key, level in levels_by_key.items()
    },
    **{f"cure-{each}-wounds": _cure_or_inflict(n, POSITIVE) for n, each in enumerate(_GRADES, 1)},
    **{
        f"inflict-{each}-wounds": _cure_or_inflict(n, NEGATIVE) for n, each in enumerate(_GRADES, 1)
    },
    CHANNELS[POSITIVE]: replace(_CHANNEL, aim=Aim.ALLIES, types=(POSITIVE,)),
    CHANNELS[NEGATIVE]: replace(_CHANNEL, types=(NEGATIVE,)),
    "acid-splash": replace(_ray(0, "1d3", "acid"), resistible=False),
    "daze": replace(_DAZE, only="humanoid", hit_dice=4),
    "disrupt-undead": replace(_ray(0, "1d6", POSITIVE), only="undead"),
    "flare": _debuff(0, "fort", "dazzled", _rounds("10")),
    "ray-of-frost": _ray(0, "1d3", "cold"),
    "stabilize": SpellRule(0, Aim.ALLY),
    "touch-of-fatigue": replace(_debuff(0, "fort", "fatigued", _BY_THE_ROUND), touch="melee"),
    "bane": _as_area(_debuff(1, "will", "bane", None, *_FEAR)),
    "burning-hands": _blast(1, _dice_per_level(4, 5), "fire"),
    "cause-fear": replace(
        _debuff(1, "will", "frightened", _rounds("1d4"), *_FEAR), if_saved="shaken", hit_dice=5
    ),
    "doom": _debuff(1, "will", "shaken", _BY_THE_MINUTE, *_FEAR),
    "ear-piercing-scream": replace(
        _debuff(1, "fort", "dazed", _rounds("1")),
        dice=_dice_per_level(6, 5, levels=2),
        types=("sonic",),
        saving=Saving.HALVES,
    ),
    "entangle": _as_area(_debuff(1, "ref", "entangled", _BY_THE_MINUTE), resistible=False),
    "grease": _as_area(_debuff(1, "ref", "prone", None), resistible=False),
    "magic-missile": replace(
        _ray(1, "1d4+1", "force"),
        touch="",
        shots=lambda level: min(5, (level + 1) // 2),
        blocked_by="shield",
    ),
    "shocking-grasp": SpellRule(1, Aim.FOE, _dice_per_level(6, 5), ("electricity",), touch="melee"),
    "sleep": replace(_SLEEP, hit_dice=4),
    "acid-arrow": replace(
        _ray(2, "2d4", "acid"), resistible=False, lingers=lambda level: min(6, level // 3)
    ),
    "blindness": _debuff(2, "fort", "blinded", None),
    "daze-monster": replace(_DAZE, level=2, hit_dice=6),
    "false-life": SpellRule(2, Aim.SELF, _plus_level("1d10", 10), temporary=True),
    "glitterdust": _as_area(_debuff(2, "will", "blinded", _BY_THE_ROUND), resistible=False),
    "hold-person": replace(_HOLD, only="humanoid"),
    "invisibility": SpellRule(2, Aim.ALLY, effect="invisible", lasts=_BY_THE_MINUTE),
    "lesser-restoration": SpellRule(2, Aim.ALLY),
    "scorching-ray": replace(
        _ray(2, "4d6", "fire"), shots=lambda level: max(1, min(3, (level + 1) // 4))
    ),
    "sound-burst": replace(
        _as_area(_debuff(2, "fort", "stunned", _rounds("1"))),
        dice=lambda _: "1d8",
        types=("sonic",),
        saving=Saving.LEAVES,
    ),
    "web": _as_area(_debuff(2, "ref", "grappled", _for_each_level(10 * MINUTE)), resistible=False),
    "deep-slumber": replace(_SLEEP, level=3, hit_dice=10),
    "fireball": _blast(3, _dice_per_level(6, 10), "fire"),
    "lightning-bolt": _blast(3, _dice_per_level(6, 10), "electricity"),
    "slow": replace(_debuff(3, "will", "slow", None), aim=Aim.FOES),
    "stinking-cloud": _as_area(
        _debuff(3, "fort", "nauseated", _rounds("1d4+1"), "poison"), resistible=False
    ),
    "restoration": SpellRule(4, Aim.ALLY),
    "cone-of-cold": _blast(5, _dice_per_level(6, 15), "cold"),
    "hold-monster": replace(_HOLD, level=5),
    "heal": SpellRule(6, Aim.ALLY),
}
