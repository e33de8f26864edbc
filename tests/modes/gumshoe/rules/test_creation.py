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
    assert creation.least_cost(ratings, GENERAL, occupational=2) == 11 + 0 + 5 + 4 + 3


def test_improvement_heals_no_wound_and_buys_neither_sanity_nor_health_past_its_cap():
    sheet = Investigator("Irene", {"health": Stat(5, 11), "xp": Stat(2)})
    better = improvement.improve(sheet, "health")
    assert (better.stats["health"], better.value("xp")) == (Stat(5, 12), 1)
    general = improvement.improvable(better, is_capped=True, has_hypnosis=False)["general"]
    assert set(GENERAL) - set(general) == {"health", "sanity", "hypnosis"}
