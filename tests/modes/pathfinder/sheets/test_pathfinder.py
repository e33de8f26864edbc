from fractions import Fraction

import pytest

from bot.modes.pathfinder.sheets.attacks import read_attacks
from bot.modes.pathfinder.sheets.reader import PathfinderReader

FIGURES = {
    "init": 2,
    "ac": 15,
    "touch": 12,
    "flat-footed": 13,
    "hp": 22,
    "level": 3,
    "fort": 3,
    "ref": 2,
    "will": 5,
    "str": 10,
    "dex": 14,
    "con": 12,
    "int": 10,
    "wis": 17,
    "cha": 15,
    "perception": 8,
}


def read(text):
    return PathfinderReader().read("Lena", text)


def values(text):
    return {key: stat.value for key, stat in read(text).sheet.stats.items()}


@pytest.mark.parametrize(
    "text",
    [
        "CR 1/2; Init +2; AC 15, touch 12, flat-footed 13; hp 22 (3d8+6); Fort +3, Ref +2, Will +5; "
        "Melee longsword +5 (1d8+2/19-20); Str 10, Dex 14, Con 12, Int 10, Wis 17, Cha 15; "
        "Skills Perception +8",
        "VD 1/2; Inic +2; CA 15, toque 12, desprevenido 13; pg 22 (3d8+6); Fort +3, Ref +2, Vol +5; "
        "Cuerpo a cuerpo longsword +5 (1d8+2/19-20); Fue 10, Des 14, Con 12, Int 10, Sab 17, Car 15; "
        "Habilidades Percepción +8",
        "[b]Lena[/b] CR ½\n**Init** +2; Senses Perception +8\nDEFENSE\nAC 15, touch 12, ﬂat-\nfooted 13"
        "\nhp\n22 (3d8+6)\nFort 3, Ref 2, Will 5\nOFFENSE\nMelee longsword +5\n(1d8+2/19–20)\n"
        "Str 10, Dex 14, Con 12, Int 10, Wis 17, Cha 15\nSkills Perception +8",
    ],
)
def test_a_stat_block_reads_the_same_in_either_language_and_from_a_pdf(text):
    reading = read(text)
    (sword,) = reading.sheet.weapons
    assert (values(text), reading.sheet.cr, reading.unread) == (FIGURES, Fraction(1, 2), ())
    assert (sword.name, sword.bonuses, sword.damage, sword.threat) == (
        "longsword",
        (5,),
        "1d8+2",
        19,
    )


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Fort –1, Ref 0", {"fort": -1, "ref": 0}),
        ("Will +9; +2 vs. charm", {"will": 9}),
        ("Aura fear (30 ft., Will DC 16); Will +4", {"will": 4}),
        ("Str 16/20", {"str": 16}),
        ("Speed 30 ft., fly 60 ft.", {"speed": 60}),
        ("ataca con 2 garras; Con 14", {"con": 14}),
        ("Melee bite +1 (1d4); CMB +2 (+6 trip); CMD 14", {"cmb": 2, "cmd": 14}),
        (
            "Skills Knowledge (arcana) +4, Craft (traps) +2",
            {"knowledge-arcana": 4, "craft-traps": 2},
        ),
    ],
)
def test_a_figure_is_not_confused_with_what_stands_near_it(text, expected):
    assert values(text) == expected


def test_a_dash_is_a_score_that_the_creature_lacks():
    sheet = read("Str 13, Con —, Int -").sheet
    assert (list(sheet.stats), sheet.lacks) == (["str"], ("con", "int"))


def test_attacks_are_grouped_into_routines():
    text = (
        "Melee +1 greataxe +9/+4 (1d12+7/×3) or bite +6 (1d6 plus 1d4 acid), 2 claws +4 (1d4–1/19–20)"
        "\nRanged ray +3 ranged touch (2d6)"
    )
    assert [
        (a.name, a.bonuses, a.damage, a.threat, a.multiplier, a.extra_damage, a.touch, a.routine)
        for a in read(text).sheet.weapons
    ] == [
        ("+1 greataxe", (9, 4), "1d12+7", 20, 3, "", False, 0),
        ("bite", (6,), "1d6", 20, 2, "1d4", False, 1),
        ("claws", (4, 4), "1d4-1", 19, 2, "", False, 1),
        ("ray", (3,), "2d6", 20, 2, "", True, 2),
    ]


@pytest.mark.parametrize(
    ("note", "extra"),
    [
        ("plus 1d6 fire", "1d6"),
        ("más 1d6 de fuego con veneno", "1d6"),
        ("plus 1d6 acid and 1 Con", "1d6"),
        ("plus 1d4 Str", ""),
        ("plus 1d10 Strength damage", ""),
        ("plus 1d4 Wisdom drain", ""),
        ("más 1d4 Fue", ""),
        ("más 1d4 de daño de Sabiduría", ""),
    ],
)
def test_dice_against_an_ability_score_are_no_extra_damage(note, extra):
    assert read_attacks(f"bite +4 (1d6 {note})")[0].extra_damage == extra
