from fractions import Fraction

import pytest

from bot.modes.pathfinder.rules import sanity
from bot.modes.pathfinder.rules.creature import Severity
from bot.modes.pathfinder.rules.sanity import Preset
from bot.modes.pathfinder.sheets.reader import PathfinderReader

MINOR, MAJOR = Severity.MINOR, Severity.MAJOR


def sheet(text="Int 10, Wis 17, Cha 15"):
    return PathfinderReader().read("Lena", text).sheet


def three_figures(creature):
    return [creature.need(key).value for key in ("sanity", "sanity-threshold", "sanity-limit")]


@pytest.mark.parametrize(
    ("scores", "figures"),
    [
        ("Int 10, Wis 17, Cha 15", [42, 3, 21]),
        ("Int 18, Wis 11, Cha 12", [41, 4, 21]),
        ("Int 7, Wis 8, Cha 6", [21, 0, 11]),
    ],
)
def test_pool_threshold_and_limit_come_from_the_mental_scores(scores, figures):
    assert three_figures(sheet(scores)) == figures


def test_a_lowered_score_lowers_all_three_and_the_damage_stays():
    damaged, _ = sanity.lose_sanity(sheet(), 2)
    assert three_figures(damaged.with_value("wis", 11)) == [34, 2, 18]


@pytest.mark.parametrize(
    ("cr", "preset", "numbers"),
    [
        ("4", None, (14, 1, 2)),
        ("1", None, (11, 0, 1)),
        ("1/2", None, (10, 0, 1)),
        ("7", None, (17, 1, 3)),
        ("9", Preset.HORRIFIC, (19, 4, 9)),
        ("30", Preset.GREAT_OLD_ONE, (45, 30, 60)),
    ],
)
def test_a_creature_gives_its_dc_and_losses(cr, preset, numbers):
    attack = sanity.from_creature(Fraction(cr), preset)
    assert (attack.dc, attack.on_success.value, attack.on_failure.value) == numbers
    assert attack.every_time == (preset is not None)


@pytest.mark.parametrize(
    ("loss", "severity"), [(0, None), (3, None), (4, MINOR), (20, MINOR), (21, MAJOR), (22, MAJOR)]
)
def test_a_loss_over_the_threshold_brings_a_disorder_major_from_the_limit_down(loss, severity):
    assert sanity.lose_sanity(sheet(), loss)[1] is severity


def test_with_threshold_zero_any_loss_brings_a_disorder():
    assert sanity.lose_sanity(sheet("Int 10, Wis 10, Cha 8"), 1)[1] is MINOR


@pytest.mark.parametrize(
    ("severity", "lowest", "highest", "name", "dc"),
    [
        (MINOR, 1, 10, "delirium", 16),
        (MINOR, 11, 22, "delusion", 16),
        (MINOR, 23, 32, "fugue", 18),
        (MINOR, 33, 42, "hallucination", 14),
        (MINOR, 43, 54, "mania", 14),
        (MINOR, 55, 66, "melancholia", 14),
        (MINOR, 67, 76, "night-terrors", 16),
        (MINOR, 77, 86, "paranoia", 17),
        (MINOR, 87, 100, "phobia", 14),
        (MAJOR, 1, 18, "amnesia", 22),
        (MAJOR, 19, 30, "catatonia", 24),
        (MAJOR, 31, 48, "cognitive-block", 20),
        (MAJOR, 49, 66, "dissociated-identity", 20),
        (MAJOR, 67, 78, "moral-insanity", 22),
        (MAJOR, 79, 85, "psychosomatic-loss", 20),
        (MAJOR, 86, 100, "schizophrenia", 22),
    ],
)
def test_each_row_of_the_disorder_tables(severity, lowest, highest, name, dc):
    for d100 in (lowest, highest):
        found = sanity.disorder_for_roll(severity, d100)
        assert (found.name, found.dc, found.severity) == (name, dc, severity)


def test_gaining_a_disorder_again_adds_five_and_taking_that_back_removes_them():
    once, _ = sanity.gain(sheet(), sanity.LISTED["phobia"], 1)
    twice, phobia = sanity.gain(once, sanity.LISTED["phobia"], 2)
    assert [each.dc for each in twice.disorders] == [19]
    assert sanity.take_back(twice, phobia, 2) == once


@pytest.mark.parametrize(
    ("loss", "dormant"),
    [(0, [True, True]), (1, [True, False]), (21, [True, False]), (22, [False, False])],
)
def test_a_dormant_major_disorder_wakes_at_once_and_a_minor_one_below_the_limit(loss, dormant):
    ill, _ = sanity.gain(sheet(), sanity.LISTED["phobia"], 1)
    ill, _ = sanity.gain(ill, sanity.LISTED["amnesia"], 2)
    after, _ = sanity.lose_sanity(sanity.with_sanity_damage(ill, 0), loss)
    assert [each.dormant for each in after.disorders] == dormant


@pytest.mark.parametrize(("loss", "conditions"), [(41, ()), (42, ("insane",)), (50, ("insane",))])
def test_at_zero_sanity_a_character_is_insane(loss, conditions):
    assert sanity.lose_sanity(sheet(), loss)[0].conditions() == conditions
