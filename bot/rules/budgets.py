"""These rules spend a budget of points on the ratings of a new character."""

from collections.abc import Callable, Iterable, Mapping

from bot.core.value import Value

Ratings = Mapping[str, int]


class Budget(Value):
    """A number of points, the figures that they buy, and what each rating costs."""

    points: int
    ranges: Mapping[str, range]  # the ratings that each figure may have
    cost: Callable[[str, int], int]  # of a figure's whole rating

    def own(self, ratings: Ratings) -> dict[str, int]:
        """Return the rating of each of this budget's figures, brought within its range."""
        return {
            key: min(max(ratings.get(key, 0), allowed[0]), allowed[-1])
            for key, allowed in self.ranges.items()
        }

    def left(self, ratings: Ratings) -> int:
        """Return the points that are unspent, which is negative if too many are spent."""
        return self.points - sum(self.cost(*each) for each in self.own(ratings).items())

    def affordable(self, ratings: Ratings, key: str) -> list[int]:
        """Return the ratings that a figure can be given. It can always be lowered."""
        most = self.cost(key, self.own(ratings)[key]) + max(0, self.left(ratings))
        return [each for each in self.ranges[key] if self.cost(key, each) <= most]

    def spend_rest(self, ratings: Ratings, wishes: Iterable[tuple[str, int]]) -> dict[str, int]:
        """Return the ratings with the points that are left spent, and none of them lowered.

        Each wish, in order, raises a figure towards a rating. Any points that remain go to the
        lowest of the figures that have a rating.
        """
        own = self.own(ratings)
        for key, wished in wishes:
            if key in own:
                own[key] = max(own[key], min(wished, self.affordable(own, key)[-1]))
        while rising := [key for key in own if own[key] + 1 in self.affordable(own, key)]:
            own[min(rising, key=lambda key: (not own[key], own[key]))] += 1
        return own
