"""The creature types and subtypes, and the defences that each of them gives."""

from dataclasses import replace

from bot.modes.pathfinder.rules.creature import MINDLESS, Attack, Creature
from bot.modes.pathfinder.rules.damage import ALIGNMENTS, NONLETHAL, PRECISION

TYPES = (
    "aberration",
    "animal",
    "construct",
    "dragon",
    "fey",
    "humanoid",
    "magical-beast",
    "monstrous-humanoid",
    "ooze",
    "outsider",
    "plant",
    "undead",
    "vermin",
)
SUBTYPES = (
    *("elemental", "swarm", "incorporeal", "fire", "cold", *ALIGNMENTS),
    *("aquatic", "demon", "devil", "giant", "gnoll", "goblinoid", "reptilian", "shapechanger"),
)
RACES = ("dwarf", "elf", "gnome", "halfling", "human", "orc")  # subtypes too
MIND_AFFECTING = "mind-affecting"

_BODILY_IMMUNITIES = ("paralysis", "poison", "sleep", "stun")
_ANATOMY_IMMUNITIES = ("critical-hits", "flanking", PRECISION)
_NONLIVING_IMMUNITIES = (
    *_BODILY_IMMUNITIES,
    *(MIND_AFFECTING, "bleed", "death", "disease", NONLETHAL, "ability-drain", "energy-drain"),
    *("fatigue", "exhaustion", "fortitude"),
)
# By type, subtype or trait.
IMMUNITIES = {
    "undead": (*_NONLIVING_IMMUNITIES, "physical-ability-damage", "negative-energy"),
    "construct": (*_NONLIVING_IMMUNITIES, "ability-damage", "necromancy"),
    "ooze": (*_BODILY_IMMUNITIES, *_ANATOMY_IMMUNITIES, "polymorph"),
    "elemental": (*_BODILY_IMMUNITIES, *_ANATOMY_IMMUNITIES, "bleed"),
    "plant": (*_BODILY_IMMUNITIES, MIND_AFFECTING, "polymorph"),
    "dragon": ("paralysis", "sleep"),
    "swarm": ("critical-hits", "flanking", "trip", "grapple", "bull-rush"),
    "incorporeal": ("trip", "grapple"),
    "amorphous": ("critical-hits", PRECISION),
    "fire": ("fire",),
    "cold": ("cold",),
}
_VULNERABILITIES = {"fire": "cold", "cold": "fire"}
_MINDLESS_TYPES = ("ooze", "vermin")  # unless the sheet gives an Int score


def with_type_defences(sheet: Creature, kind: str) -> Creature:
    """Return the sheet with the defences that a type, a subtype or a trait gives."""
    immune = IMMUNITIES.get(kind, ())
    if kind in _MINDLESS_TYPES and "int" not in sheet.stats:
        immune = (*immune, MIND_AFFECTING)
    if kind in _VULNERABILITIES:
        sheet = replace(sheet, vulnerable=joined(sheet.vulnerable, (_VULNERABILITIES[kind],)))
    if kind in ("swarm", "incorporeal"):
        sheet = replace(sheet, traits=joined(sheet.traits, (kind,)))
    return with_immunities(sheet, immune)


def with_immunities(sheet: Creature, immune: tuple[str, ...]) -> Creature:
    sheet = sheet.with_mark(MINDLESS) if MIND_AFFECTING in immune else sheet
    return replace(sheet, immune=joined(sheet.immune, immune))


def is_race_known(sheet: Creature) -> bool:
    """Return whether the sheet says enough to tell its race: a subtype or a non-humanoid type."""
    return bool(sheet.subtypes) or sheet.creature_type not in ("", "humanoid")


def qualities_from_owner(attack: Attack, sheet: Creature) -> tuple[str, ...]:
    """Return the qualities, such as magic or evil, that an attack gets from its owner."""
    lent = [each for each in sheet.subtypes if each in ALIGNMENTS]
    if attack.natural:
        needed = {need for each in sheet.reductions for way in each.bypassed_by for need in way}
        lent += ["magic"] * bool(needed & {"magic", "epic"}) + ["epic"] * ("epic" in needed)
        lent += ["ghost-touch"] * ("incorporeal" in sheet.traits)
    return tuple(lent)


def joined(first: tuple[str, ...], second: tuple[str, ...]) -> tuple[str, ...]:
    """Concatenate two tuples, dropping duplicates."""
    return tuple(dict.fromkeys((*first, *second)))
