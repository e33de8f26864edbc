"""Defines the one model for spells, class features, feats, special attacks, auras and items."""

from collections.abc import Collection, Iterable, Iterator
from enum import StrEnum, auto

from bot.core.value import Value
from bot.modes.pathfinder.rules.amounts import Amount, Figures, Time
from bot.modes.pathfinder.rules.conditions import CONDITIONS
from bot.modes.pathfinder.rules.figures import TALLIES
from bot.rules.turns.effects import Requirement

NEGATIVE = "negative-energy"
CHOSEN = "chosen"  # stands for the choice made on use, or for what a sheet gives in brackets
MARKED = "marked"  # the creature that a power such as smite evil was used on


USUAL_CRITICAL = 20, 2


class Trigger(StrEnum):
    """When a power takes effect."""

    USE = "use"
    ALWAYS = "always"
    STANCE = "stance"
    WITH_ATTACK = "with-attack"  # named in an attack's `with`
    WITH_SPELL = "with-spell"
    AURA = "aura"
    GAZE = "gaze"
    ON_HIT = "on-hit"
    ON_GRAPPLE = "on-grapple"
    WHILE_GRAPPLING = "while-grappling"
    AFTER_ATTACKING = "after-attacking"
    LIST = "list"  # its brackets on a sheet name other powers
    COUNTED = "counted"  # the sheet's figures include it
    STORY = "story"  # it has no number to apply
    UNKNOWN = "unknown"


class Aim(StrEnum):
    """Whom a power is meant for."""

    SELF = "self"
    ALLY = "ally"  # one, by default its user
    ALLIES = "allies"  # by default its user's side
    FOE = "foe"
    FOES = "foes"


class Saving(StrEnum):
    """What a successful save does to the damage. It always keeps off what would last."""

    NEGATES = "negates"
    HALF = "half"
    PARTIAL = "partial"


class Rule(StrEnum):
    """The rules that a power's line can switch on, each with one phrase."""

    ANYONE = "anyone"  # it need not be on the sheet
    ITEM = "item"
    NO_SR = "no-sr"
    HEALS_OR_HARMS = "heals-or-harms"  # its energy heals whomever it does not damage
    SPLASH = "splash"
    THROWN = "thrown"  # its range is an increment, as a splash weapon's is
    DRAINS = "drains"  # the damage becomes its user's temporary hit points
    REPLACES_DAMAGE = "replaces-damage"
    MARKS = "marks"  # its bonuses go on its user, and hold against its target
    HINDERS_FOES = "hinders-foes"  # by as much as it helps allies
    UPKEEP = "upkeep"  # it spends a use each round
    TIRES = "tires"  # it leaves its user fatigued for twice as long as it lasted
    NO_SPELLS = "no-spells"
    ONE_AT_A_TIME = "one-at-a-time"  # a new choice replaces the one that is running
    FIRST_BY_DEFAULT = "first-by-default"  # with no choice made, it takes the first
    REUSABLE = "reusable"  # using it again while it runs is free
    ONCE_PER_TARGET = "once-per-target"
    SAVE_AGAIN = "save-again"
    ESCAPABLE = "escapable"
    ONE_ROLL = "one-roll"
    ONCE_A_ROUND = "once-a-round"
    ENDS_ON_ATTACK = "ends-on-attack"
    ENDS_ON_DAMAGE = "ends-on-damage"
    UNTIL_REST = "until-rest"
    UNTIL_FIGHT_ENDS = "until-fight-ends"
    SPREADS = "spreads"  # its burst goes round corners
    DIFFICULT = "difficult"  # its lasting area slows movement
    OBSCURES = "obscures"  # its lasting area gives concealment
    SUMMONS = "summons"
    DISPELS = "dispels"
    ESCAPES = "escapes"
    MENDS_SANITY = "mends-sanity"


class OutcomeKind(StrEnum):
    DAMAGE = auto()  # `what` has its types
    HEAL = auto()  # `what` is hit points, or a kind of ability loss
    CONDITION = auto()
    GRANT = auto()  # `what` has all that the bonus applies to
    END = auto()  # `what` has conditions, kinds of affliction or powers
    CANCEL = auto()
    EXTEND = auto()


LASTING = (OutcomeKind.CONDITION, OutcomeKind.GRANT)


class Bounds(Value):
    """A range of levels or of Hit Dice. A bound of 0 is no bound."""

    lowest: int = 0
    highest: int = 0

    def __contains__(self, number: int) -> bool:
        return self.lowest <= number <= (self.highest or number)

    def __bool__(self) -> bool:
        return bool(self.lowest or self.highest)


class Outcome(Value):
    """One thing that a power does, and when it does so."""

    kind: OutcomeKind
    what: tuple[str, ...] = ()
    amount: Amount | None = None  # damage with none takes the dice that a sheet prints
    type: str = ""  # of a bonus
    about: str = ""  # the energy that a bonus resists, the hazard that it wards off, and the like
    lasts: Time | None = None  # else as long as the power does
    follows_on: bool = False  # its time starts when that of the outcome before it is up
    each_round: bool = False
    halved: bool = False
    when: tuple[Requirement, ...] = ()
    choice: str = ""
    levels: Bounds = Bounds()
    hit_dice: Bounds = Bounds()  # of the target
    on_save: bool | None = None  # None follows the power's own kind of save

    @property
    def is_harmful(self) -> bool:
        if self.kind is OutcomeKind.CONDITION:
            return any(
                CONDITIONS[c].is_harmful if c in CONDITIONS else c == "dead" for c in self.what
            )
        if self.kind is OutcomeKind.GRANT and "extra-attack" not in self.what:
            is_penalty = self.amount is not None and self.amount.addends[0].count < 0
            return is_penalty or "worse-of-two" in self.what
        return self.kind is OutcomeKind.DAMAGE

    @property
    def is_to_hit_points(self) -> bool:
        """Return whether this damage comes off hit points, and only once."""
        return not self.each_round and set(self.what).isdisjoint((*TALLIES, "bleed"))


def of_kind(outcomes: Iterable[Outcome], *kinds: OutcomeKind) -> tuple[Outcome, ...]:
    return tuple(each for each in outcomes if each.kind in kinds)


class Power(Value):
    """Anything on a sheet that changes a roll or does something."""

    name: str
    key: str = ""
    trigger: Trigger = Trigger.USE
    spell_level: int | None = None
    class_name: str = ""  # the class whose level it goes by
    descriptors: tuple[str, ...] = ()  # an immunity to any of these stops it
    uses: Amount | None = None  # a day
    spends: str = ""  # the key of the power, counter or figure that pays for it instead
    cost: int = 1
    recharge: Time | None = None
    action: str = ""
    range: int | str = 0  # in feet, or a word such as `close`
    area: tuple[str, int] | None = None  # its shape and its size in feet
    aim: Aim | None = None
    most_targets: Amount | None = None
    hit_dice_in_all: Amount | None = None
    when: tuple[Requirement, ...] = ()
    hit_dice: Bounds = Bounds()
    weapon: str = ""  # the attack that it goes with
    hits: int = 0  # with that weapon, which it needs first
    attack: str = ""  # such as `ranged-touch`, or a manoeuvre
    attack_bonus: Amount | None = None
    critical: tuple[int, int] = USUAL_CRITICAL  # its lowest threat, and its multiplier
    shots: Amount | None = None  # shared out among the targets
    check: str = ""  # what its user must roll against its DC
    save: str = ""
    saving: Saving = Saving.NEGATES
    second_save: str = ""  # rolled by those who fail the first
    dc: Amount | None = None
    choices: tuple[str, ...] = ()
    most_choices: Amount | None = None
    outcomes: tuple[Outcome, ...] = ()
    lasts: Time | None = None
    lasts_if_saved: Time | None = None
    area_lasts: Time | None = None  # on a map, where it acts on whoever enters
    rules: frozenset[Rule] = frozenset()
    includes: tuple[str, ...] = ()  # the keys of the powers that come with it
    notes: tuple[str, ...] = ()  # the clauses that are left to the table
    printed: tuple[tuple[str, int], ...] = ()  # figures as a sheet gives them for this power

    @property
    def strikes_from_afar(self) -> bool:
        """Return whether it makes a melee attack at a range of its own, as a spiritual weapon."""
        return self.attack in ("melee-touch", "melee-attack") and self.range not in (0, "touch")

    @property
    def takes_a_round(self) -> bool:
        """Return whether using the power takes the whole of a turn, or longer."""
        return self.action in ("full-round", "slow")

    @property
    def is_spell(self) -> bool:
        return self.spell_level is not None

    @property
    def is_hostile(self) -> bool:
        return self.target in (Aim.FOE, Aim.FOES)

    @property
    def target(self) -> Aim:
        """Return whom the power is meant for, going by what it does if its line does not say."""
        if self.aim:
            return self.aim
        if self.save or self.attack or (self.outcomes and self.outcomes[0].is_harmful):
            return Aim.FOES if self.area or self.most_targets else Aim.FOE
        if self.trigger is Trigger.AURA or self.area or self.most_targets:
            return Aim.ALLIES
        return Aim.ALLY

    @property
    def radius(self) -> int:
        """Return how many feet an aura or a gaze reaches, or 0 if its line does not say."""
        return self.area[1] if self.area else self.range if isinstance(self.range, int) else 0

    @property
    def needs_targets(self) -> bool:
        """Return whether using the power rolls or applies anything on someone."""
        return (
            bool(self.outcomes or self.attack or (self.save and self.aim))
            or Rule.DISPELS in self.rules
        )

    @property
    def halves_penalties(self) -> bool:
        """Return whether a save halves the power's penalties, as it has no damage to halve."""
        return self.saving is Saving.HALF and {e.kind for e in self.outcomes} == {OutcomeKind.GRANT}

    @property
    def goes_with(self) -> str:
        """Return the key of the power whose every use also cures as this one does, like a mercy."""
        return self.spends if self.trigger is Trigger.ALWAYS and self.has(OutcomeKind.END) else ""

    def has(self, *kinds: OutcomeKind) -> bool:
        return any(each.kind in kinds for each in self.outcomes)

    def outcomes_at(self, figures: Figures, choices: Collection[str] = ()) -> list[Outcome]:
        """Return the outcomes that hold at the user's level, given the choices made."""
        level = figures.get("level", 0)
        return [o for o in self.outcomes if level in o.levels and o.choice in ("", *choices)]

    def amounts(self) -> Iterator[Amount]:
        """Yield every amount that using the power may work out."""
        times = (self.lasts, self.lasts_if_saved, *(each.lasts for each in self.outcomes))
        own = (self.dc, self.attack_bonus, self.shots, *(each.amount for each in self.outcomes))
        yield from filter(None, (*own, *(each.amount for each in times if each)))
