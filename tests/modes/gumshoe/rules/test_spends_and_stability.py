import pytest

from bot.core.refusal import Refusal
from bot.modes.gumshoe.rules import spends
from bot.modes.gumshoe.rules.stability import Incident, face_incident, reaction_to
from bot.modes.gumshoe.sheets.reader import GumshoeReader
from bot.practice.fakes import ScriptedDice


def sheet(text):
    return GumshoeReader().read("Irene", text).sheet


def d6(*faces):
    return ScriptedDice({6: faces})


@pytest.mark.parametrize(("face", "success"), [(2, False), (3, True)])
def test_equalling_the_difficulty_succeeds_and_the_spend_is_gone_either_way(face, success):
    after, check = spends.make_test(sheet("Athletics 8"), "athletics", 5, 2, d6(face))
    assert (check.success, after.pool("athletics")) == (success, 6)


def test_an_ability_that_the_sheet_lacks_can_roll_but_not_spend():
    assert spends.make_test(sheet(""), "stealth", 4, 0, d6(4))[1].success
    with pytest.raises(Refusal, match="pool-short"):
        spends.make_test(sheet(""), "stealth", 4, 1, d6(4))


@pytest.mark.parametrize(
    ("health", "stability", "difficulty"),
    [(1, 1, 4), (0, 1, 5), (1, 0, 5), (1, -5, 5), (1, -6, 5), (0, 0, 6), (-11, -11, 6)],
)
def test_hurt_and_shaken_each_add_one_to_the_difficulty(health, stability, difficulty):
    strained = sheet(f"Health {health}/8, Stability {stability}/8")
    assert spends.make_test(strained, "athletics", 4, 0, d6(1))[1].target == difficulty


@pytest.mark.parametrize(
    ("pool", "health", "stability"),
    [
        (1, (), ()),
        (0, ("hurt",), ("shaken",)),
        (-5, ("hurt",), ("shaken",)),
        (-6, ("seriously-wounded",), ("blasted",)),
        (-11, ("seriously-wounded",), ("blasted",)),
        (-12, ("dead",), ("incurably-insane",)),
    ],
)
def test_the_bands_of_health_and_stability(pool, health, stability):
    assert sheet(f"Health {pool}/8").conditions() == health
    assert sheet(f"Stability {pool}/8").conditions() == stability


@pytest.mark.parametrize(
    ("text", "ability", "points", "cause"),
    [
        ("Occult 3", "occult", 0, "out-of-range"),
        ("Occult 3", "occult", 3, "out-of-range"),
        ("Occult 1/3", "occult", 2, "pool-short"),
        ("Occult 3, Stability 0/8", "occult", 1, "too-strained"),
        ("Occult 3, Stability -6/8", "occult", 1, "too-strained"),
        ("Occult 3, Health 0/8", "occult", 1, "too-strained"),
        ("Athletics 3", "athletics", 1, "not-investigative"),
    ],
)
def test_a_benefit_is_refused(text, ability, points, cause):
    with pytest.raises(Refusal, match=cause):
        spends.buy_benefit(sheet(text), ability, points)


@pytest.mark.parametrize(("face", "left"), [(1, 3), (2, 6)])
def test_a_failure_costs_the_spend_and_the_loss_and_a_success_the_spend(face, left):
    after, _ = face_incident(sheet("Stability 8"), Incident(3, 4), 2, d6(face))
    assert after.pool("stability") == left


def test_the_difficulty_is_fixed_before_a_spend_makes_one_shaken():
    after, check = face_incident(sheet("Stability 2/8"), Incident(3, 4), 2, d6(2))
    assert (check.target, check.success, after.conditions()) == (4, True, ("shaken",))


def test_stability_can_be_spent_down_to_minus_eleven():
    assert spends.pay(sheet("Stability 2"), "stability", 13).pool("stability") == -11
    with pytest.raises(Refusal, match="pool-short"):
        spends.pay(sheet("Stability 2"), "stability", 14)


@pytest.mark.parametrize(
    ("stability", "loss", "mythos", "sanity", "rating"),
    [
        (3, 2, True, 7, 8),
        (3, 3, True, 6, 8),
        (0, 5, True, 7, 8),
        (0, 6, True, 5, 7),
        (1, 7, True, 5, 7),
        (-6, 1, True, 7, 8),
        (-6, 6, True, 5, 8),
        (1, 7, False, 7, 7),
    ],
)
def test_entering_a_worse_band_costs_sanity_if_mythos_and_a_rating_if_blasted(
    stability, loss, mythos, sanity, rating
):
    before = sheet(f"Stability {stability}/8, Sanity 7")
    after, _ = face_incident(before, Incident(loss, 4, mythos), 0, d6(1))
    assert (after.pool("sanity"), after.rating("stability")) == (sanity, rating)


def test_each_two_points_of_loss_suggest_a_worse_reaction():
    expected = ["tic", "tic", "sweat", "sweat", "fugue", "fugue", "shock", "shock", "shock"]
    assert [reaction_to(loss) for loss in range(1, 10)] == expected
