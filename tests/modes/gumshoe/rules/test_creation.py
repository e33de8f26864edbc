"""The budgets of a new investigator, and improvement."""

from math import ceil

import pytest

from bot.modes.gumshoe.rules import creation, improvement
from bot.modes.gumshoe.rules.abilities import GENERAL, INVESTIGATIVE
from bot.modes.gumshoe.rules.investigator import Investigator
from bot.rules.sheet import Stat


def paid(ratings, occupational):
    free = {"health": 1, "stability": 1, "sanity": 4}
    return sum(ceil(n / 2) if k in occupational else n - free.get(k, 0) for k, n in ratings.items())


def test_fewer_players_get_more_investigative_points():
    assert [creation.investigative_points(n) for n in range(1, 7)] == [24, 24, 18, 16, 16, 16]


@pytest.mark.parametrize("suggested", [*creation.OCCUPATIONS.values(), ""])
def test_one_tap_spends_every_point_on_a_legal_and_playable_investigator(suggested):
    own = suggested.split()
    assert len(own) in (0, 8)
    assert set(own) <= {*GENERAL, *INVESTIGATIVE}
    budget = creation.investigative_budget(16, own)
    knows = budget.spend_rest({}, creation.investigative_wishes(own))
    budget = creation.general_budget(65, own, is_capped=True, has_hypnosis=False)
    does = budget.spend_rest({}, creation.general_wishes(own))
    assert (paid(knows, own), paid(does, own)) == (16, 65)
    assert not {"cthulhu-mythos", "hypnosis"} & {*knows, *does}
    assert all({**knows, **does}[key] >= 2 for key in own)
    assert all(8 <= does[key] <= 12 for key in ("health", "stability", "sanity"))


def test_a_pasted_sheet_is_costed_as_if_its_best_abilities_were_occupational():
    ratings = {"health": 12, "sanity": 4, "athletics": 10, "firearms": 7, "stealth": 3}
    assert creation.least_costs(ratings, (20, 16), occupational=2) == (11 + 0 + 5 + 4 + 3, 0)


def test_the_two_budgets_share_one_allowance_of_occupational_abilities():
    ratings = {"athletics": 10, "firearms": 10, "law": 6, "occult": 6}
    assert creation.least_costs(ratings, (10, 6), occupational=2) == (5 + 10, 3 + 6)
    assert creation.least_costs(ratings, (20, 6), occupational=2) == (10 + 10, 3 + 3)


def test_improvement_heals_no_wound_and_buys_neither_sanity_nor_health_past_its_cap():
    sheet = Investigator("Irene", {"health": Stat(5, 11), "xp": Stat(2)})
    better = improvement.improve(sheet, "health")
    assert (better.stats["health"], better.value("xp")) == (Stat(5, 12), 1)
    general = improvement.improvable(better, is_capped=True, has_hypnosis=False)["general"]
    assert set(GENERAL) - set(general) == {"health", "sanity", "hypnosis"}


async def test_only_the_gm_is_told_of_a_sheet_that_is_far_over_both_budgets_together(pulp):
    general = "Health 12, Stability 12, Sanity 10, Athletics 20, Firearms 20, Stealth 20, Filch 20"
    knows = "Law 6, Occult 6, Physics 6, Geology 6, Biology 6, Bargain 6, Flattery 6"
    joined = await pulp(f'cid: /character create name:Cy sheet:"{general}, {knows}"')
    # The best fit has two general abilities and six investigative ones as occupational.
    assert f"{108 - 2 * 10} of 65" in joined.seen_by("gm")
    assert f"{42 - 6 * 3} of 18" in joined.seen_by("gm")
    assert "budget" not in joined.seen_by("cid") + joined.seen_by("ana")
