import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.core.refusal import Refusal
from bot.dice.parser import parse
from bot.dice.roller import roll_request
from bot.dice.source import BudgetedDice, SystemDice


class InOrder:
    def __init__(self, faces):
        self.faces = list(faces)

    def roll(self, sides):
        assert self.faces[0] <= sides
        return self.faces.pop(0)


def rolled(text, faces):
    dice = InOrder(faces)
    series = [roll_request(request, dice) for request in parse(text)]
    assert dice.faces == []
    return series


def roll_for_real(text):
    dice = BudgetedDice(SystemDice())
    return [roll_request(request, dice) for request in parse(text)]


@pytest.mark.parametrize(
    ("text", "faces", "total"),
    [
        ("d20", [7], 7),
        ("1 d 20 + 4", [7], 11),
        ("1d20–1", [11], 10),
        ("1d20−1", [11], 10),
        ("1d20—1", [11], 10),
        ("\uff11\uff44\uff12\uff10\uff0b\uff14", [11], 15),
        ("1d6 + -1", [4], 3),
        ("1d6 - -1", [4], 5),
        ("1d6 - d4", [4, 1], 3),
        ("-1d4", [3], -3),
        ("2d20kh1 + 5", [16, 3], 21),
        ("2D20KL1", [16, 3], 3),
        ("4d6k3", [6, 2, 2, 5], 13),
        ("4d6kh3", [6, 2, 2, 5], 13),
        ("4d6 kh3", [6, 2, 2, 5], 13),
        ("4d6dl1", [6, 2, 2, 5], 13),
        ("4d6dh1", [6, 2, 2, 5], 9),
        ("4d6kh", [6, 2, 2, 5], 6),
        ("3d6kh2dl1", [4, 2, 2], 4),
        ("2d6kh5", [4, 2], 6),
        ("d%", [100], 100),
        ("4dF", [1, 2, 3, 3], 1),
        ("4df+2", [1, 1, 1, 2], -1),
        ("2d6r1", [1, 4, 1, 3], 7),
        ("1d6r1r2", [2, 1, 5], 5),
        ("1d6r<3", [2, 3], 3),
        ("4d6r1kh3", [1, 2, 3, 4, 6], 13),
        ("(1d4+1)*2", [3], 8),
        ("1d4+1*2", [3], 5),
        ("1d6 × 10", [3], 30),
        ("1d6x10", [3], 30),
        ("7/2", [], 3),
        ("7 ÷ 2", [], 3),
        ("-7/2", [], -4),
        ("10-3-2", [], 5),
        ("1d6!", [6, 6, 2], 14),
        ("5d10>=7", [7, 3, 10, 6, 8], 3),
        ("5d10 > 7", [7, 3, 10, 6, 8], 2),
        ("2d10!>=8", [10, 3, 9], 2),
        ("(" * 20 + "1" + ")" * 20, [], 1),
        ("1000000000", [], 1_000_000_000),
    ],
)
def test_notation_gives_the_total_worked_out_by_hand(text, faces, total):
    (series,) = rolled(text, faces)
    assert [result.total for result in series.results] == [total]
    assert series.label == ""


@pytest.mark.parametrize(
    ("text", "label", "target"),
    [
        ("1D20+4 Percepción", "Percepción", None),
        ("d20 @everyone", "@everyone", None),
        ("d20 <@123>", "<@123>", None),
        ("d20 **x", "**x", None),
        ("d20 *quietly*", "*quietly*", None),
        ("d20 dark room", "dark room", None),
        ("1d20+5 - sword attack", "sword attack", None),
        ("d20 kick", "kick", None),
        ("d20 2nd attack", "2nd attack", None),
        ("d20 # stealth", "stealth", None),
        ("1d20+5 vs 15", "", 15),
        ("1d20+5 contra CD 15 Sigilo", "Sigilo", 15),
        ("1d20+5 Stealth vs 15", "Stealth", 15),
        ("1d20+5>=15", "", 15),
    ],
)
def test_what_follows_the_dice_is_a_label_or_a_target(text, label, target):
    (series,) = rolled(text, [11])
    assert (series.label, series.target) == (label, target)


def test_one_command_makes_several_rolls():
    repeated, second = rolled("3x 1d20+5; 1d8+3", [1, 2, 3, 8])
    assert [result.total for result in repeated.results] == [6, 7, 8]
    assert second.results[0].total == 11


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1d1!", "endless-explosion"),
        ("d2r1r2", "endless-reroll"),
        ("d1000000r>0", "endless-reroll"),
        ("9999999d999999999", "too-many-dice"),
        ("1001d6", "too-many-dice"),
        ("600d6+600d6", "too-many-dice"),
        ("2x 501d6", "too-many-dice"),
        ("999999x (1)", "too-many-dice"),
        ("1000d1000000r>1", "too-many-dice"),
        ("1d0", "bad-sides"),
        ("1d1000001", "bad-sides"),
        ("0d6", "no-dice"),
        (" ; ", "no-dice"),
        ("1/0", "division-by-zero"),
        ("1/(1d1-1)", "division-by-zero"),
        ("9" * 400, "number-too-large"),
        ("1000000001", "number-too-large"),
        ("1000000*1000000", "number-too-large"),
        ("(" * 200 + "1" + ")" * 200, "brackets-too-deep"),
        ("(" * 21 + "1" + ")" * 21, "brackets-too-deep"),
        ("1+" * 250 + "1", "expression-too-long"),
        ("(1d6", "bracket-unclosed"),
        ("1d20+", "dice-unfinished"),
        ("1d20 5", "dice-unreadable"),
        ("1d20 1d6", "dice-unreadable"),
        ("2d6foo", "dice-unreadable"),
        ("1d6+1.5", "dice-unreadable"),
    ],
)
def test_a_bad_roll_is_refused_with_its_cause(text, cause):
    with pytest.raises(Refusal, match=cause):
        roll_for_real(text)


def test_a_thousand_dice_are_allowed():
    assert roll_for_real("1000d1")[0].results[0].total == 1000


@given(
    st.lists(st.sampled_from([*"0126d%F+-*/()!<>=xkhlr;. ", "vs", "20", "é", "²"])).map("".join)
    | st.text()
)
def test_any_text_is_rolled_or_refused(text):
    try:
        series = roll_for_real(text)
    except Refusal:
        return
    assert all(abs(result.total) <= 10**9 for each in series for result in each.results)
