import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.core.refusal import Refusal
from bot.dice.labels import inline_rolls
from bot.dice.parser import parse
from bot.dice.roller import roll_request
from bot.dice.source import BudgetedDice, SystemDice
from bot.render.dice import roll_with_total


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
        ("2d6ro<3", [1, 5, 2], 7),
        ("1d6ro1ro2", [1, 2], 2),
        ("1d6rr1", [1, 1, 4], 4),
        ("4d6mi2", [1, 2, 1, 6], 12),
        ("2d6max4kh1", [6, 3], 4),
        ("1d4 dagger + 1d6 sneak", [2, 5], 7),
        ("1d6[fire]+2", [4], 6),
        ("1d20+6 [bow] + 1 [bless]", [8], 15),
        ("1d20 +5 BAB +3 Str -2 cover", [8], 14),
        ("1d20+5(Str)+2(flank)", [8], 15),
        ("2d6 más 3 menos 1", [1, 2], 5),
        ("1d20+5 adv", [4, 16], 21),
        ("1d20+5 con ventaja", [4, 16], 21),
        ("1d4+1d20 (advantage)", [1, 4, 16], 17),
        ("1d20+5 dis", [4, 16], 9),
        ("1d20 desventaja + 5", [4, 16], 9),
        ("2d20kh1 adv", [4, 16], 16),
        ("1d20 adv dis", [4], 4),
        ("/r 1d20+5", [4], 9),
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
        ("5d10>=6f1", [7, 1, 10, 6, 2], 2),
        ("3d10>=6f<3", [2, 1, 6], -1),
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
        ("1d20+5 vs AC 15", "", 15),
        ("1d20+5 contra CA 15", "", 15),
        ("1d20+5 Climb (DC 15)", "Climb", 15),
        ("1d20+5 vs Goblin 2", "vs Goblin 2", None),
        ("1d20 Goblin B2, half-elf - 2nd try", "Goblin B2, half-elf - 2nd try", None),
        ("1d20 sin ventaja", "sin ventaja", None),
        ("1d20 take advantage of him", "take advantage of him", None),
        ("1d20+5 # adv", "adv", None),
        ("1d20+5 ! attack", "attack", None),
        ("Climb: 1d20 + 6", "Climb", None),
        ("Sword +1: 1d20+6 vs 12", "Sword +1", 12),
        ("[dice=Climb]1d20+6[/dice]", "Climb", None),
        ("[1d20+6 Climb]", "Climb", None),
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
    ("text", "totals"),
    [
        ("3#1d4+1", [2, 3, 4]),
        ("1d20+11/+6/-1 sword", [12, 8, 2]),
        ("Hit: 1d20+7/+2; Damage: 1d8", [8, 4, 3]),
        ("[dice=Hit]1d20+7[/dice] [dice]2d6[/dice]", [8, 5]),
        ("[1d20+7 hit; 2d6 damage]", [8, 5]),
    ],
)
def test_other_ways_to_ask_for_several_rolls(text, totals):
    assert [r.total for each in rolled(text, [1, 2, 3]) for r in each.results] == totals


@pytest.mark.parametrize(
    ("theirs", "ours"),
    [
        ("6d10 t7", "6d10>=7"),
        ("6d10 e10 t7", "6d10!>=7"),
        ("3d6 e6", "3d6!"),
        ("6d10 t7 f1", "6d10>=7 f1"),
        ("5d10cs>=7", "5d10>=7"),
        ("4d6 d1", "4d6dl1"),
        ("4d6 drop lowest", "4d6dl1"),
        ("4d6 keep highest 3", "4d6kh3"),
        ("6 4d6", "6x 4d6"),
        ("1d20 3 veces", "3x 1d20"),
        ("15 // 2", "15 / 2"),
    ],
)
def test_another_bots_operator_is_refused_with_our_spelling(theirs, ours):
    with pytest.raises(Refusal, match="dice-spelt-otherwise") as refused:
        parse(theirs)
    assert refused.value.details == {"spelling": ours}


def test_prose_splits_at_inline_rolls_of_both_forms():
    prose = "I [sic] climb [dice=Climb]1d20+5[/dice], and burn [[1d6[fire]]]. [dice]"
    assert [(prose[each.start : each.end], each.notation) for each in inline_rolls(prose)] == [
        ("[dice=Climb]1d20+5[/dice]", "[dice=Climb]1d20+5[/dice]"),
        ("[[1d6[fire]]]", "1d6[fire]"),
    ]


def test_a_terms_words_are_shown_as_mere_text():
    (series,) = rolled("1d6 [@everyone **x] + 2 cold iron - 1", [4])
    shown = "1d6 (4) @\u200beveryone \\*\\*x + 2 cold iron − 1 = **5**"
    assert roll_with_total(series.results[0]) == shown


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
        ("1d6²", "dice-unreadable"),
        ("1d20 vs 15 vs 16", "dice-unreadable"),
        ("[dice]1d20[/dice] + 2", "dice-unreadable"),
        ("1d20+5, 1d8+3", "label-holds-dice"),
        ("Hit: 1d20+5 Damage: 1d8", "label-holds-dice"),
        ("1d100 % 10", "label-holds-arithmetic"),
        ("1d20 vs 15 + 2", "label-holds-arithmetic"),
        ("1d20 (+2)", "label-holds-arithmetic"),
        ("1d20 # flanking +2", "label-holds-arithmetic"),
        ("1d20 attack -str", "label-holds-arithmetic"),
        ("3d6 e5", "dice-operator-unknown"),
        ("6d10 f1", "dice-operator-unknown"),
        ("+2d20", "dice-sign-or-edge"),
        ("-2d20+5", "dice-sign-or-edge"),
        ("2d6 adv", "edge-needs-one-die"),
        ("1d20+5 x3", "dice-times-what"),
        ("1d20+7 longsword +1", "dice-bonus-or-name"),
        ("2d6>=7", "successes-foregone"),
        ("3d6<=10", "successes-foregone"),
        ("3d6min8", "face-not-on-die"),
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
