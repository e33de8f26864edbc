"""The vocabularies of the notation, each a set of keys with their words in every language."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property

from bot.core.text import fold
from bot.core.wording import Gender
from bot.locales import catalogue
from bot.locales.catalogue import Language
from bot.locales.vocabulary import written_forms
from bot.modes.pathfinder.rules import bonuses, conditions, creature_types, damage, riders
from bot.modes.pathfinder.rules.amounts import CASTING, HIT_DICE
from bot.modes.pathfinder.rules.figures import LEVEL, NEGATIVE_LEVELS, SAVES, SCORES, SIZES, SKILLS
from bot.modes.pathfinder.rules.powers import CHOSEN, MARKED, Aim, Rule, Saving, Trigger
from bot.rules.options import Manoeuvre

Lines = Mapping[str, tuple[str, str]]  # by key, the group and the name of its catalogue line

_LONGEST_PHRASE = 9


def stem(word: str) -> str:
    """Return a folded word without its plural ending, so that both forms compare as equal."""
    return word.removesuffix("s").removesuffix("e") if len(word) > 3 else word


def group(name: str, keys: Iterable[str]) -> Lines:
    return {str(key): (name, str(key)) for key in keys}


class Vocabulary:
    """A set of keys, found by their phrases. Where two share a phrase, the first has it.

    `in_context` is a group of lines that word some of the keys for their place in a sentence.
    """

    def __init__(self, *groups: Lines, in_context: str = "") -> None:
        self._in_context = in_context
        self.lines: dict[str, tuple[str, str]] = {}
        for each in groups:
            self.lines |= {key: line for key, line in each.items() if key not in self.lines}

    @cached_property
    def _phrases(self) -> dict[tuple[str, ...], str]:
        written = [
            (k, each) for k, line in self.lines.items() for each in written_forms("-".join(line))
        ]
        worded = ((key, self.line_in_context(key)) for key in self.lines if self._in_context)
        written += [(key, each) for key, line in worded if line for each in written_forms(line)]
        # A key stands for itself too, unless that is another key's phrase.
        spelt = (*written, *((key, key) for key in self.lines))
        return {tuple(map(stem, fold(each).split())): key for key, each in reversed(spelt)}

    def line_in_context(self, key: str) -> str | None:
        line = f"{self._in_context}-{key}"
        return line if catalogue.has(Language.ENGLISH, line) else None

    def match(self, stems: Sequence[str], at: int) -> tuple[str, int] | None:
        """Return the key and the length of the longest phrase that begins at that word."""
        for length in range(min(_LONGEST_PHRASE, len(stems) - at), 0, -1):
            if key := self._phrases.get(tuple(stems[at : at + length])):
                return key, length
        return None

    def word(self, key: str, language: Language) -> str:
        """Return a key's word. A condition's is the plain adjective, which is the masculine one."""
        return catalogue.line(language, "-".join(self.lines[key]), gender=Gender.MASCULINE)


def keywords(*keys: str) -> Vocabulary:
    return Vocabulary(group("notation", keys))


SCHOOLS = (
    *("abjuration", "conjuration", "divination", "enchantment"),
    *("evocation", "illusion", "transmutation"),
)
CLASS_KEYS = (
    *("alchemist", "antipaladin", "barbarian", "bard", "cavalier", "cleric", "druid", "fighter"),
    *("inquisitor", "investigator", "magus", "monk", "paladin", "ranger", "rogue", "witch"),
    "summoner",
)
ATTACK_KEYS = ("melee-touch", "ranged-touch", "melee-attack", "ranged-attack")
_BARRING = (
    *("mind-affecting", "charm", "compulsion", "fear", "sleep", "poison", "disease", "curse"),
    *("death", "polymorph", "necromancy"),
)
_OTHER_HAZARDS = (
    *riders.CONDITIONS,
    *("bleed", "energy-drain", "ability-damage", "ability-drain", "critical-hits", "flanking"),
    *("grapple", "trip", "bull-rush"),
)
_SITUATIONS = (
    *("melee", "ranged", "two-handed", "natural", "unarmed", "bow", "thrown-splash"),
    *("full-attack", "single-attack", "first-attack", "first-hit", "grappling", "pouncing"),
)

_CONDITIONS = {
    key: ("condition", conditions.term(key).key.removeprefix("condition-"))
    for key in conditions.CONDITIONS
}
_DESCRIPTORS = {
    **group("hazard", _BARRING),
    **group("notation", (*SCHOOLS, "channel", "trap", "supernatural")),
}
_CREATURES = {
    **group("creature", (*creature_types.TYPES, *creature_types.SUBTYPES)),
    **group("race", creature_types.RACES),
}
_ENERGIES = group("damage-type", damage.TYPES)
_MANOEUVRES = group("choice", Manoeuvre)
_CHOSEN = group("notation", [CHOSEN])
_ROLLS = {
    **group("reach", bonuses.APPLIES_TO),
    **group("stat", ("ac", "init", "cmb", "cmd", *SAVES, *SCORES, *SKILLS)),
}

LEVELS = Vocabulary(
    group("notation", (LEVEL, "bab", CASTING, "sneak-attack")), group("block", [HIT_DICE])
)
FIGURES = Vocabulary(LEVELS.lines, group("stat", SCORES))
PERIODS = Vocabulary(group("period", ("round", "minute", "hour", "day")))
TIMES = Vocabulary(group("times", map(str, range(1, 6))))  # such as `twice`
TRIGGERS = keywords(*(each for each in Trigger if each not in (Trigger.USE, Trigger.UNKNOWN)))
RULES = Vocabulary(group("rule", Rule))
AIMS = keywords(*Aim)
SAVINGS = keywords(*Saving)
ACTIONS = keywords("standard", "move", "swift", "free", "immediate", "full-round", "slow")
RANGES = keywords("touch", "close", "medium", "long")
SHAPES = keywords("cone", "line", "burst")
GATES = Vocabulary(
    group("block", ["against"]),
    group("notation", ("except-against", "if", "unless", "with", "for")),
    group("notation", ("from-level", "below-level", "each-round", "halved")),
    group("notation", ("on-success", "on-failure")),
)
CLASSES = Vocabulary(group("class", CLASS_KEYS), group("notation", ["caster"]))
DESCRIPTORS = Vocabulary(_DESCRIPTORS)
SAVE_KINDS = Vocabulary(group("stat", SAVES))
ATTACKS = Vocabulary(group("notation", ATTACK_KEYS), _MANOEUVRES)
CHECKS = Vocabulary(group("stat", (*SKILLS, *SCORES)), group("reach", ["attack"]))
CONDITIONS = Vocabulary(_CONDITIONS, group("condition", ("dead", "stabilised")))
AFFLICTIONS = Vocabulary(group("hazard", riders.STATES))
DAMAGE_TYPES = Vocabulary(group("stat", [NEGATIVE_LEVELS]), _ENERGIES, group("hazard", ["bleed"]))
POOLS = Vocabulary(group("stat", ["rage-rounds"]))  # the figures that a power can spend
SCORE_NAMES = Vocabulary(group("stat", SCORES))
HEALED = Vocabulary(
    group("hazard", ("ability-damage", "ability-drain")), group("stat", (NEGATIVE_LEVELS, "hp"))
)
BONUS_TYPES = Vocabulary(group("bonus", bonuses.TYPES))
GRANTED = Vocabulary(
    group("grant", (*bonuses.ADJUSTED, *bonuses.QUANTITIES, *bonuses.QUALITIES)), _ROLLS, _CHOSEN
)
BONUS_WORDS = Vocabulary(BONUS_TYPES.lines, GRANTED.lines)
ABOUT = Vocabulary(
    _ENERGIES,
    group("quality", damage.QUALITIES),
    group("hazard", (*_BARRING, *_OTHER_HAZARDS)),
    _CHOSEN,
)
OWN_TAGS = Vocabulary(group("situation", _SITUATIONS), _CONDITIONS, in_context="if")
OPPOSING_TAGS = Vocabulary(
    _CREATURES,
    _DESCRIPTORS,
    _MANOEUVRES,
    _CONDITIONS,
    group("hazard", _OTHER_HAZARDS),
    _ENERGIES,
    group("size", SIZES),
    group(
        "situation", (MARKED, "living", "smaller", "weaker", "spell", "melee", "ranged", "dying")
    ),
    _CHOSEN,
    in_context="against",
)
# The tags that name a kind of creature. Any others beside one of these describe it.
NOUNS = frozenset((*creature_types.TYPES, *creature_types.RACES, "demon", "devil", "giant"))
CHOICES = Vocabulary(
    _ROLLS,
    _ENERGIES,
    _CREATURES,
    _CONDITIONS,
    group(
        "pick",
        ("destruction", "healing", "justice", "protection", "purity", "speed", "dodge", "rolls"),
    ),
)
