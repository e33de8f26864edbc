"""The keys of the abilities, and which abilities are tested, buy benefits or refresh daily."""

HEALTH = "health"
STABILITY = "stability"
SANITY = "sanity"
ATHLETICS = "athletics"
SCUFFLING = "scuffling"
WEAPONS = "weapons"
FIREARMS = "firearms"
FLEEING = "fleeing"
HYPNOSIS = "hypnosis"
FIRST_AID = "first-aid"
PSYCHOANALYSIS = "psychoanalysis"
MYTHOS = "cthulhu-mythos"
SENSE_TROUBLE = "sense-trouble"
HIT_THRESHOLD = "hit-threshold"
ARMOR = "armor"
LANGUAGES = "languages"

FIGHTING = (SCUFFLING, WEAPONS, FIREARMS)
REFRESH_DAILY = (*FIGHTING, ATHLETICS, "driving", FLEEING, "piloting", "riding")
WITH_SPECIALITIES = (LANGUAGES, "art", "craft")
WITH_OWN_RULES = (HEALTH, STABILITY, SANITY)
# A creature's modifiers, each with the ability that it adds to when the creature opposes a test.
MODIFIERS = {"alertness-modifier": SENSE_TROUBLE, "stealth-modifier": "stealth"}
FIXED_FIGURES = (HIT_THRESHOLD, ARMOR, *MODIFIERS)

# fmt: off
ACADEMIC = (
    "accounting", "anthropology", "archaeology", "architecture", "art-history", "biology",
    "cryptography", "cthulhu-mythos", "geology", "history", "languages", "law", "library-use",
    "medicine", "occult", "physics", "theology",
)
PRACTICAL = (  # the interpersonal and the technical
    "assess-honesty", "bargain", "bureaucracy", "cop-talk", "credit-rating", "flattery",
    "interrogation", "intimidation", "oral-history", "reassurance", "streetwise",
    "art", "astronomy", "chemistry", "craft", "evidence-collection", "forensics", "locksmith",
    "outdoorsman", "pharmacy", "photography",
)
GENERAL = (
    HEALTH, STABILITY, SANITY, ATHLETICS, "conceal", "disguise", "driving", "electrical-repair",
    "explosives", "filch", FIREARMS, "first-aid", FLEEING, HYPNOSIS, "mechanical-repair",
    "piloting", "preparedness", "psychoanalysis", "riding", SCUFFLING, "sense-trouble",
    "shadowing", "stealth", WEAPONS,
)
COMMON_LANGUAGES = (
    "latin", "greek", "french", "german", "arabic", "hebrew", "italian", "russian", "chinese",
    "egyptian",
)
# fmt: on
INVESTIGATIVE = (*ACADEMIC, *PRACTICAL)
GROUPS = {"academic": ACADEMIC, "practical": PRACTICAL, "general": GENERAL}  # each fits in a menu
ALSO_FIND_CLUES = ("disguise", "electrical-repair", "explosives", "mechanical-repair")


def buys_benefits(key: str) -> bool:
    """Return whether the ability can find clues and pay for benefits.

    An ability that only a sheet defines may be general or investigative, so it serves as both.
    """
    return key in ALSO_FIND_CLUES or key not in (*GENERAL, *FIXED_FIGURES)


def can_be_tested(key: str) -> bool:
    return key not in (*INVESTIGATIVE, *FIXED_FIGURES, HEALTH, SANITY)


def is_ordinary(key: str) -> bool:
    """Return whether this is a general ability with no rules of its own.

    Such an ability is tested at will, and refreshed in a haven.
    """
    return can_be_tested(key) and key != STABILITY
