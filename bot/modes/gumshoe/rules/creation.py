"""The rules for making an investigator: budgets, occupations, and a sensible way to spend."""

from collections.abc import Collection, Iterator, Sequence

from bot.modes.gumshoe.rules.abilities import (
    GENERAL,
    HEALTH,
    HYPNOSIS,
    INVESTIGATIVE,
    LANGUAGES,
    MYTHOS,
    SANITY,
    STABILITY,
    WITH_OWN_RULES,
)
from bot.modes.gumshoe.rules.investigator import HIGHEST_CAPPED_RATING
from bot.rules.budgets import Budget, Ratings

FREE = {HEALTH: 1, STABILITY: 1, SANITY: 4}
POINTS_BY_PLAYERS = {2: 24, 3: 18, 4: 16}
FRAIL_BELOW = 4  # in Health or Stability
_HIGHEST_INVESTIGATIVE, _HIGHEST_GENERAL, _HIGHEST_SANITY = 6, 14, 10

# The abilities that each occupation suggests, the most typical first.
OCCUPATIONS = {
    "alienist": "psychoanalysis assess-honesty medicine reassurance pharmacy interrogation "
    "library-use sense-trouble",
    "antique-dealer": "art-history bargain history occult craft library-use flattery conceal",
    "archaeologist": "archaeology history languages architecture geology outdoorsman athletics "
    "riding",
    "artist": "art art-history flattery photography streetwise assess-honesty craft disguise",
    "cleric": "theology reassurance psychoanalysis languages oral-history assess-honesty occult "
    "first-aid",
    "detective": "evidence-collection streetwise assess-honesty locksmith photography shadowing "
    "scuffling firearms",
    "doctor": "medicine first-aid forensics pharmacy biology reassurance chemistry driving",
    "heir": "credit-rating flattery art-history bureaucracy occult driving riding weapons",
    "journalist": "oral-history assess-honesty photography library-use cop-talk flattery "
    "shadowing fleeing",
    "police": "cop-talk interrogation evidence-collection law intimidation firearms driving "
    "sense-trouble",
    "professor": "library-use history anthropology languages occult cryptography bureaucracy "
    "preparedness",
    "scientist": "physics chemistry biology astronomy evidence-collection library-use "
    "electrical-repair mechanical-repair",
    "soldier": "firearms outdoorsman intimidation bureaucracy athletics weapons scuffling "
    "explosives",
    "thief": "locksmith streetwise bargain accounting stealth filch conceal sense-trouble",
}
_EVERYDAY = ("library-use", "evidence-collection", "assess-honesty", "reassurance", "credit-rating")
_STAYING_ALIVE = {HEALTH: 8, STABILITY: 8, SANITY: 8}
_GETTING_BY = (
    ("athletics", 8),  # which makes them harder to hit
    ("sense-trouble", 5),
    ("scuffling", 4),
    ("first-aid", 4),
    ("stealth", 4),
    ("firearms", 4),
    ("preparedness", 4),
    ("driving", 2),
    (STABILITY, 10),
    (HEALTH, 10),
    ("fleeing", 6),
)


def investigative_points(players: int) -> int:
    return POINTS_BY_PLAYERS[min(max(players, 2), 4)]


def cost(key: str, rating: int, occupational: Collection[str]) -> int:
    """Return what a rating costs. An occupational ability costs half, rounded up."""
    bought = max(0, rating - FREE.get(key, 0))
    return (bought + 1) // 2 if key in occupational else bought


def can_be_occupational(key: str) -> bool:
    return key not in (*WITH_OWN_RULES, MYTHOS)


def investigative_budget(points: int, occupational: Collection[str]) -> Budget:
    ranges = {key: range(_HIGHEST_INVESTIGATIVE + 1) for key in INVESTIGATIVE if key != MYTHOS}
    return Budget(points, ranges, lambda key, rating: cost(key, rating, occupational))


def general_budget(
    points: int, occupational: Collection[str], is_capped: bool, has_hypnosis: bool
) -> Budget:
    highest = {key: _HIGHEST_GENERAL for key in GENERAL if has_hypnosis or key != HYPNOSIS}
    highest[SANITY] = _HIGHEST_SANITY
    if is_capped:
        highest |= dict.fromkeys((HEALTH, STABILITY), HIGHEST_CAPPED_RATING)
    ranges = {key: range(FREE.get(key, 0), most + 1) for key, most in highest.items()}
    return Budget(points, ranges, lambda key, rating: cost(key, rating, occupational))


def investigative_wishes(occupational: Sequence[str]) -> Iterator[tuple[str, int]]:
    """Yield the ratings to aim for: the occupation's, and then many others at 1.

    One point finds every clue of an ability, so breadth is worth most. The others start at a place
    that depends on the occupation, so that different investigators cover different abilities.
    """
    own = [key for key in occupational if key in INVESTIGATIVE]
    yield from ((key, 2) for key in own)
    yield from ((key, 1) for key in _EVERYDAY)
    yield from ((key, 4) for key in own[:2])
    start = sum(map(INVESTIGATIVE.index, own))
    others = (
        INVESTIGATIVE[(start + 7 * n) % len(INVESTIGATIVE)] for n in range(len(INVESTIGATIVE))
    )
    yield from ((key, 1) for key in others if key != LANGUAGES)


def general_wishes(occupational: Sequence[str]) -> Iterator[tuple[str, int]]:
    """Yield the ratings to aim for: body and mind, the occupation's, and then the most tested."""
    yield from _STAYING_ALIVE.items()
    yield from ((key, 8) for key in occupational)
    yield from _GETTING_BY


def least_costs(ratings: Ratings, points: tuple[int, int], occupational: int) -> tuple[int, int]:
    """Return what the general and the investigative ratings cost, given the points for each.

    The occupational abilities are shared between the two so as to fit those points best.
    """
    splits = (
        (_least_cost(ratings, GENERAL, n), _least_cost(ratings, INVESTIGATIVE, occupational - n))
        for n in range(occupational + 1)
    )
    return min(splits, key=lambda costs: max(costs[0] * points[1], costs[1] * points[0]))


def _least_cost(ratings: Ratings, keys: Collection[str], occupational: int) -> int:
    """Return the fewest points that buy these abilities' ratings, if the best are occupational."""
    rated = sorted(keys, key=lambda key: -ratings.get(key, 0))
    best = [key for key in rated if can_be_occupational(key)][:occupational]
    return sum(cost(key, ratings.get(key, 0), best) for key in keys)
