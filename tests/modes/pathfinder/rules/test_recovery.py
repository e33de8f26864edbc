from dataclasses import replace

import pytest

from bot.core.refusal import Refusal
from bot.modes.pathfinder.rules import recovery
from bot.modes.pathfinder.rules.creature import Disorder, Severity
from bot.modes.pathfinder.rules.recovery import RecoverySpell
from bot.modes.pathfinder.sheets.reader import PathfinderReader
from bot.practice.fakes import ScriptedDice

PHOBIA, FUGUE = Disorder("phobia", Severity.MINOR, 14), Disorder("fugue", Severity.MINOR, 18)
AMNESIA, BLOCK = (
    Disorder("amnesia", Severity.MAJOR, 22),
    Disorder("cognitive-block", Severity.MAJOR, 20),
)
COUNSELLOR = PathfinderReader().read("Cy", "Will +2; Int 18, Wis 10, Cha 12").sheet


def patient(sanity, *disorders, scores="Int 10, Wis 16, Cha 14"):
    """Unless other scores are given: pool 40, threshold 3, limit 20."""
    sheet = PathfinderReader().read("Lena", f"Will +5; {scores}; Sanity {sanity}").sheet
    return replace(sheet, disorders=disorders)


def state(sheet):
    return sheet.need("sanity").value, {each.name: each.dc for each in sheet.disorders}


def rest(sheet, d20s, counsellor=None, named=None):
    return state(recovery.rest_a_week(sheet, counsellor, named, ScriptedDice({20: d20s}))[0])


def cast(sheet, spell, level=None, named=None):
    dice = ScriptedDice({2: [2], 4: [1, 2, 3]})
    return recovery.cast(sheet, RecoverySpell(spell), level, named, dice)[0]


def test_a_week_gives_back_the_threshold_at_least_one_and_at_most_the_pool():
    assert rest(patient(10), []) == (13, {})
    assert rest(patient(39), []) == (40, {})
    assert rest(patient(10, scores="Int 9, Wis 9, Cha 9"), []) == (11, {})


@pytest.mark.parametrize(
    ("sanity", "face", "after"), [(21, 11, 28), (21, 10, 24), (20, 15, 23), (20, 16, 27)]
)
def test_a_counsellor_needs_fifteen_above_the_limit_or_else_twenty(sanity, face, after):
    assert rest(patient(sanity), [face], COUNSELLOR) == (after, {})


@pytest.mark.parametrize(
    ("saves", "dc"), [([8, 11], 14), ([9, 11], 13), ([8, 12], 12), ([9, 12], 11)]
)
def test_each_successful_save_lowers_the_dc_by_half_that_rollers_threshold(saves, dc):
    assert rest(patient(10, PHOBIA), [1, *saves], COUNSELLOR)[1] == {"phobia": dc}


def test_one_disorder_is_treated_a_week_the_highest_unless_one_is_named():
    assert rest(patient(10, PHOBIA, AMNESIA), [20])[1] == {"phobia": 14, "amnesia": 21}
    assert rest(patient(10, PHOBIA, AMNESIA), [20], named="phobia")[1] == {
        "phobia": 13,
        "amnesia": 22,
    }


def test_at_dc_zero_a_disorder_is_gone():
    assert rest(patient(10, replace(PHOBIA, dc=1)), [10])[1] == {}


@pytest.mark.parametrize(
    ("spell", "named", "after"),
    [
        ("lesser-restoration", None, (12, {"phobia": 12, "amnesia": 22})),
        ("restoration", None, (13, {"phobia": 14, "amnesia": 20})),
        ("restoration", "phobia", (13, {"phobia": 9, "amnesia": 22})),
        ("heal", None, (16, {"phobia": 14, "amnesia": 20})),
        ("heal", "phobia", (16, {"phobia": 9, "amnesia": 22})),
    ],
)
def test_a_lesser_spell_gives_its_dice_and_lowers_one_disorder_once_a_day(spell, named, after):
    healed = cast(patient(10, PHOBIA, AMNESIA), spell, named=named)
    assert state(healed) == after
    with pytest.raises(Refusal, match="spell-used-today"):
        cast(healed, spell)


@pytest.mark.parametrize("spell", ["greater-restoration", "psychic-surgery", "limited-wish"])
@pytest.mark.parametrize(
    ("sanity", "after"), [(21, 40), (20, 20), (19, 19), (18, 19), (1, 19), (-5, 19)]
)
def test_a_greater_spell_restores_all_above_the_limit_and_to_one_below_it_otherwise(
    spell, sanity, after
):
    healed = cast(patient(sanity, PHOBIA, FUGUE, BLOCK, AMNESIA), spell, level=13)
    assert state(healed) == (after, {"cognitive-block": 20, "amnesia": 9})


@pytest.mark.parametrize("spell", ["miracle", "wish"])
def test_a_miracle_or_wish_restores_all_and_removes_a_major_disorder(spell):
    assert state(cast(patient(1, PHOBIA, BLOCK, AMNESIA), spell)) == (40, {"cognitive-block": 20})


@pytest.mark.parametrize(
    ("sheet", "spell", "named", "cause"),
    [
        (patient(20), "limited-wish", None, "spell-does-nothing"),
        (patient(19), "limited-wish", None, "spell-does-nothing"),
        (patient(40), "wish", None, "spell-does-nothing"),
        (patient(40, AMNESIA), "lesser-restoration", None, "spell-does-nothing"),
        (patient(10, AMNESIA), "lesser-restoration", "amnesia", "spell-too-weak"),
        (patient(10, AMNESIA), "greater-restoration", None, "spell-needs-level"),
    ],
)
def test_a_spell_that_would_be_wasted_is_not_spent(sheet, spell, named, cause):
    with pytest.raises(Refusal, match=cause):
        cast(sheet, spell, named=named)
