"""Months of play through every kind of failure. CRONISTA_DAYS and CRONISTA_SEED ask for more."""

import os

from tests.support.game import CASTS
from tests.support.year import Year

DAYS = int(os.environ.get("CRONISTA_DAYS", "40"))
SEED = int(os.environ.get("CRONISTA_SEED", "1"))


async def test_nothing_is_lost_doubled_or_leaked_and_nobody_who_posted_is_chased(game):
    year = Year(game, SEED)
    for mode, ((_, sheet), *_) in CASTS.items():
        await year.found(mode, sheet)
    await year.start_the_fight()
    for _ in range(DAYS):
        await year.day()
    tally = await year.finish()
    print(dict(sorted(tally.items())))  # noqa: T201
    happened = ("restarts", "posts while down", "repeated interactions", "deleted threads")
    happened += ("reminders", "secrets", "given_back", "refused direct messages", "rounds")
    assert all(tally[each] for each in happened)
