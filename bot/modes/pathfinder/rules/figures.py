"""The keys of the figures on a Pathfinder sheet, in groups, and the ability modifier."""

LEVEL = "level"
SCORES = ("str", "dex", "con", "int", "wis", "cha")
MENTAL_SCORES = ("int", "wis", "cha")
SAVES = ("fort", "ref", "will")
SIZES = ("fine", "diminutive", "tiny", "small", "medium", "large", "huge", "gargantuan", "colossal")
SIZE_MODIFIERS = dict(zip(SIZES, (8, 4, 2, 1, 0, -1, -2, -4, -8), strict=True))  # to attack
DEFENCES = ("ac", "touch", "flat-footed", "cmd")
BONUSES = ("init", "bab", "cmb", *SAVES)
HIT_POINTS = ("hp", "temp-hp", "nonlethal")
SANITY_FIGURES = ("sanity", "sanity-threshold", "sanity-limit")
ENERGY = ("acid", "cold", "electricity", "fire", "sonic")
RESISTANCES = tuple(f"resist-{energy}" for energy in ENERGY)
PROTECTIONS = (
    "dr",
    "sr",
    "regeneration",
    "fast-healing",
    "channel-resistance",
    "concealment",  # the chance in a hundred that a hit misses
    *RESISTANCES,
)
LENGTHS = ("speed", "space", "reach")  # in feet, for a map
TRAP_DCS = ("notice-dc", "disable-dc")
FEATURES = ("xp", "rage-rounds", *TRAP_DCS, "sneak-attack")  # the last counts d6

ABILITY_DAMAGE = tuple(f"{score}-damage" for score in SCORES)
ABILITY_DRAIN = tuple(f"{score}-drain" for score in SCORES)
NEGATIVE_LEVELS = "negative-levels"
TALLIES = (*ABILITY_DAMAGE, *ABILITY_DRAIN, NEGATIVE_LEVELS)  # absent from a sheet until suffered

# Each skill, and the ability that stands in for it on a sheet that does not list it.
SKILLS = {
    "acrobatics": "dex",
    "appraise": "int",
    "bluff": "cha",
    "climb": "str",
    "craft": "int",
    "diplomacy": "cha",
    "disable-device": "dex",
    "disguise": "cha",
    "escape-artist": "dex",
    "fly": "dex",
    "handle-animal": "cha",
    "heal": "wis",
    "intimidate": "cha",
    "knowledge-arcana": "int",
    "knowledge-dungeoneering": "int",
    "knowledge-engineering": "int",
    "knowledge-geography": "int",
    "knowledge-history": "int",
    "knowledge-local": "int",
    "knowledge-nature": "int",
    "knowledge-nobility": "int",
    "knowledge-planes": "int",
    "knowledge-religion": "int",
    "linguistics": "int",
    "perception": "wis",
    "perform": "cha",
    "profession": "wis",
    "ride": "dex",
    "sense-motive": "wis",
    "sleight-of-hand": "dex",
    "spellcraft": "int",
    "stealth": "dex",
    "survival": "wis",
    "swim": "str",
    "use-magic-device": "cha",
}


def ability_modifier(score: int) -> int:
    return (score - 10) // 2
