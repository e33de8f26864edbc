"""An investigator's or an enemy's sheet."""

from dataclasses import dataclass, replace
from typing import Self

from bot.core.wording import Term
from bot.rules.checks import Modifier, Modifiers
from bot.rules.gumshoe.abilities import HEALTH, SANITY, STABILITY
from bot.rules.sheet import Sheet, Stat, Weapon

# Health and Stability share their bands: the first begins at 0.
SECOND_BAND = -6
LOWEST_POOL = -11
HIGHEST_CAPPED_RATING = 12
_BANDS = {
    HEALTH: ("hurt", "seriously-wounded", "dead"),
    STABILITY: ("shaken", "blasted", "incurably-insane"),
}


@dataclass(frozen=True, kw_only=True)
class Arm(Weapon):
    ability: str
    damage: int

    @property
    def notation(self) -> str:
        return f"{self.damage:+}"


@dataclass(frozen=True)
class Investigator(Sheet, tag="gumshoe-sheet"):
    weapons: tuple[Arm, ...] = ()

    stops_fighting = Sheet.stops_fighting | {"seriously-wounded", "incurably-insane"}
    ends_play = Sheet.ends_play | {"incurably-insane", "lost"}

    def pool(self, ability: str) -> int:
        return self.value(ability)

    def rating(self, ability: str) -> int:
        return self.stats.get(ability, Stat(0)).max or 0

    def bonus(self, key: str) -> int:
        return self.pool(key)

    def band(self, ability: str) -> int:
        """For Health or Stability: 0 while above 0, then 1, 2 and 3 as it falls."""
        if ability not in self.stats:
            return 0
        pool = self.pool(ability)
        return (pool <= 0) + (pool <= SECOND_BAND) + (pool < LOWEST_POOL)

    def conditions(self) -> tuple[str, ...]:
        bands = [names[band - 1] for key, names in _BANDS.items() if (band := self.band(key))]
        lost = ["lost"] if SANITY in self.stats and self.pool(SANITY) <= 0 else []
        return tuple(dict.fromkeys((*bands, *lost, *self.marks)))

    def strains(self) -> Modifiers:
        """Hurt and Shaken each raise every difficulty by 1, and go on in the worse bands."""
        return tuple(
            Modifier(1, Term(f"condition-{names[band - 1]}"))
            for key, names in _BANDS.items()
            if (band := self.band(key))
        )

    def less(self, ability: str, points: int) -> Self:
        return self.with_value(ability, self.pool(ability) - points) if points else self

    def with_rating(self, ability: str, rating: int) -> Self:
        stat = self.need(ability)
        return self.with_stat(ability, replace(stat, value=min(stat.value, rating), max=rating))


def with_capped_ratings(sheet: Investigator) -> Investigator:
    for ability in (HEALTH, STABILITY):
        if sheet.rating(ability) > HIGHEST_CAPPED_RATING:
            sheet = sheet.with_rating(ability, HIGHEST_CAPPED_RATING)
    return sheet
