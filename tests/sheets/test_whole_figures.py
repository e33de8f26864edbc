"""A figure is read whole or not at all."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.modes.gumshoe.sheets.reader import GumshoeReader
from bot.modes.pathfinder.sheets.reader import PathfinderReader
from bot.modes.usage_die.sheets import UsageDieReader
from bot.rules.sheet import Stat
from bot.sheets import files, tables

PATHFINDER, GUMSHOE, USAGE_DIE = PathfinderReader(), GumshoeReader(), UsageDieReader()


def values(reader, text):
    return {key: stat.value for key, stat in reader.read("Ada", text).sheet.stats.items()}


@pytest.mark.parametrize(
    ("reader", "text", "expected"),
    [
        (PATHFINDER, "AC: 10+4+2=16", {"ac": 16}),
        (PATHFINDER, "CA 10 + 3 armadura + 2 Des = 15", {"ac": 15}),
        (PATHFINDER, "AC 17 = 10 + 5 + 2", {"ac": 17}),
        (PATHFINDER, "Fort +4+2, Ref +1, Will +3-1", {"fort": 6, "ref": 1, "will": 2}),
        (PATHFINDER, "Init: +2 (Dex) + 4 (feat) = +6", {"init": 6}),
        (PATHFINDER, "| Str | Dex | Con |\n|---|---|---|\n| 14 | 12 | 9 |", {"str": 14, "dex": 12, "con": 9}),
        (PATHFINDER, "| Stat | Value |\n|:--|--:|\n| **AC** | 18 |\n| HP | 25 |", {"ac": 18, "hp": 25}),
        (PATHFINDER, "AC 16²", {"ac": 16}),
        (GUMSHOE, "Tengo Salud 10, Estabilidad 8 y Cordura 7", {"health": 10, "stability": 8, "sanity": 7}),
        (GUMSHOE, "I have Health 9 and Stability 6.", {"health": 9, "stability": 6}),
        (GUMSHOE, "9 de salud, 7 de cordura y 4 de atletismo", {"health": 9, "sanity": 7, "athletics": 4}),
        (GUMSHOE, "Athletics 4+2", {"athletics": 6}),
        (USAGE_DIE, "Salud 12+8=20, Mente 10", {"health": 20, "mind": 10}),
    ],
)  # fmt: skip
def test_sums_tables_and_sentences_give_the_whole_figure(reader, text, expected):
    assert (values(reader, text), reader.read("Ada", text).unread) == (expected, ())


@pytest.mark.parametrize(
    ("reader", "text"),
    [
        (PATHFINDER, "AC: 10+4+2=17"),
        (PATHFINDER, "AC 15 or 19"),
        (PATHFINDER, "AC 15 -> 17"),
        (PATHFINDER, "Current HP: 3"),
        (PATHFINDER, "AC 15 now 17"),
        (PATHFINDER, "Fort +3/+5"),
        (PATHFINDER, "Will 3/5"),
        (GUMSHOE, "Health 10-12"),
        (GUMSHOE, "Salud 10 ahora 4"),
        (GUMSHOE, "Salud 8 o 10"),
        (GUMSHOE, "Athletics 4 x2"),
        (USAGE_DIE, "Health 12+8=21"),
    ],
)
def test_a_figure_in_doubt_is_reported_and_its_first_number_is_not_kept(reader, text):
    assert (values(reader, text), len(reader.read("Ada", text).unread)) == ({}, 1)


@pytest.mark.parametrize(
    ("reader", "key", "text"),
    [
        (PATHFINDER, "hp", "Current HP: 3\nMax HP: 24"),
        (PATHFINDER, "hp", "HP: 24\nCurrent HP: 3"),
        (PATHFINDER, "hp", "PG máximos 24, PG actuales 3"),
        (GUMSHOE, "health", "Salud actual: 3\nSalud: 24"),
        (GUMSHOE, "health", "Salud: 3 de 24"),
        (USAGE_DIE, "health", "Health (max) 24; Health (current) 3"),
    ],
)
def test_what_is_left_of_a_pool_never_becomes_its_maximum(reader, key, text):
    assert reader.read("Ada", text).sheet.stats == {key: Stat(3, 24)}


@pytest.mark.parametrize("text", ["Weapon +1", "Weapon: +1", "Arma: +1", "Arma: +1 (garra)"])
def test_a_creatures_bare_weapon_modifier_is_its_damage(text):
    reading = GUMSHOE.read("Hound", f"Health 6, Scuffling 7\n{text}")
    assert ([each.damage for each in reading.sheet.weapons], reading.unread) == ([1], ())


@pytest.mark.parametrize(
    "text",
    [
        "Name,Health,Sanity\nEdith,8,7\nVillains,,\nHugo,10,6\nTotal,18,13",
        ";Pools;\r\nNombre;Salud;Cordura\r\nEdith;8;7\r\n;;\r\nHugo;10;6\r\n",
        "Name\tEdith\tHugo\nHealth\t8\t10\nSanity\t7\t6",
    ],
)
def test_a_spreadsheet_may_have_a_row_or_a_column_for_each_character(text):
    found = tables.characters_in(text.replace("\r", ""), GUMSHOE, is_csv=True)
    assert {name: values(GUMSHOE, sheet) for name, sheet in found} == {
        "Edith": {"health": 8, "sanity": 7},
        "Hugo": {"health": 10, "sanity": 6},
    }


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("AC 17; Dex 16", {"flat-footed": 14, "touch": 13}),
        ("AC 12; Dex 8", {"flat-footed": 12, "touch": 9}),
        ("AC 18, touch 12", {"flat-footed": 16}),
        ("AC 19 (+5 armor, +2 Dex, +1 dodge, +1 natural)", {"flat-footed": 16, "touch": 13}),
        ("N Small humanoid; Str 12, Dex 14; Base Atk +3", {"cmb": 3, "cmd": 15}),
        ("AC 17, touch 11, flat-footed 10; Dex 16", {}),
    ],
)
def test_missing_defences_are_worked_out_from_the_others(text, expected):
    found = PATHFINDER.read("Ada", text).sheet.worked_out()
    assert {key: stat.value for key, stat in found.items()} == expected


FIGURES = [
    (PATHFINDER, "AC", "ac"),
    (PATHFINDER, "HP", "hp"),
    (PATHFINDER, "Fort", "fort"),
    (PATHFINDER, "Init", "init"),
    (PATHFINDER, "Fue", "str"),
    (PATHFINDER, "CMD", "cmd"),
    (PATHFINDER, "Perception", "perception"),
    (GUMSHOE, "Health", "health"),
    (GUMSHOE, "Atletismo", "athletics"),
    (GUMSHOE, "Hit Threshold", "hit-threshold"),
    (USAGE_DIE, "Salud", "health"),
    (USAGE_DIE, "Mind", "mind"),
]
JOINTS = ["+", " + ", "-", " - ", "=", " = ", "/", " / ", " or ", " o ", " x", "*", " -> ", ", ", " ",
          ".", ",", " to ", " y ", " de ", " now ", " ~", ": ", " | ", "; "]  # fmt: skip


@settings(max_examples=600)
@given(
    figure=st.sampled_from(FIGURES),
    after_label=st.sampled_from([" ", ": ", " = "]),
    numbers=st.lists(st.integers(11, 49), min_size=2, max_size=4, unique=True),
    joints=st.lists(st.sampled_from(JOINTS), min_size=3, max_size=3),
)
def test_no_number_on_a_figures_line_is_passed_over_unreported(
    figure, after_label, numbers, joints
):
    reader, label, _ = figure
    typed = str(numbers[0]) + "".join(f"{a}{b}" for a, b in zip(joints, numbers[1:], strict=False))
    reading = reader.read("Ada", label + after_label + typed)
    stats = reading.sheet.stats
    kept = {n for stat in stats.values() for n in (stat.value, stat.max)}
    told = {int(n) for n in re.findall(r"\d+", " ".join((*reading.unread, *reading.minor)))}
    for terms in re.findall(r"\d+(?: ?[+-] ?\d+)+", typed):
        signed = [int(n.replace(" ", "")) for n in re.findall(r"(?:[+-] ?)?\d+", terms)]
        kept |= set(map(abs, signed)) if sum(signed) in kept else set()
    assert set(numbers) <= kept | told


@pytest.mark.parametrize(
    ("reader", "line", "weapons", "figures"),
    [
        (GUMSHOE, "- Garras +1\n- Navaja (-1)", [(1, "scuffling"), (-1, "weapons")], {}),
        (GUMSHOE, "Colt 45, damage d6+1, Typing 2", [(1, "firearms")], {"typing": 2}),
        (GUMSHOE, "Red +0 (Armas), Icy breath +2", [(0, "weapons")], {}),
        (
            GUMSHOE,
            "|Armas|Daño|\n|-|-|\n|Abrazo|+2|\n|Hoz|-1|",
            [(2, "scuffling"), (-1, "weapons")],
            {},
        ),
        (USAGE_DIE, "|Attack|Damage|Ability|\n|-|-|-|\n|Howl|1d4|Mind|", [("1d4", "mind")], {}),
        (USAGE_DIE, "Shiv 1d4+1\nGear: O2 tank d6", [("1d4+1", "strength")], {"o2-tank": 6}),
        (USAGE_DIE, "Pistola: 1d8 de daño\nCola d4", [("1d8", "agility"), ("d4", "strength")], {}),
        (USAGE_DIE, "Laser charges d6, Flares 1d4", [], {"laser-charges": 6, "flares": 4}),
    ],
)
def test_a_weapon_under_no_label_is_an_attack_and_no_figure(reader, line, weapons, figures):
    sheet = reader.read("Ada", f"Health 6\n{line}").sheet
    assert [(each.damage, each.ability) for each in sheet.weapons] == weapons
    assert values(reader, line) == figures


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.csv", 'Health,8\nSecret,"She lied.\n\nTwice."\nGear,"- rope\n- lamp"\nTyping,2'),
        ("a.csv", 'Name,Health,Secret,Gear\nAda,8,"She lied.\r\n\r\nTwice.","rope\nlamp"'),
        ("a.md", "|Health|8|\n|-|-|\n|Secret|She lied.<br><br>Twice.|\n|Gear|rope<br>lamp|"),
    ],
)
def test_a_cells_lines_are_paragraphs_of_prose_or_items_of_a_list(name, text):
    sheet = files.read_text(GUMSHOE, name, text.encode(), None).sheet
    assert (sheet.prose, sheet.details) == (
        {"Secret": "She lied.\n\nTwice."},
        {"gear": "rope, lamp"},
    )


@pytest.mark.parametrize(
    ("text", "unread"),
    [
        ("Ada,Name\n10,Health\n8,Athletics\nNurse,Occupation", ()),
        ("Name,Ada,Remarks\nHealth,10,hurt\nAthletics,8,\nOccupation,Nurse,", ("Health hurt",)),
    ],
)
def test_a_csv_may_put_its_values_first_or_have_a_column_of_remarks(text, unread):
    reading = files.read_text(GUMSHOE, "a.csv", text.encode(), None)
    sheet = reading.sheet
    assert (sheet.name, sheet.details, reading.unread) == ("Ada", {"occupation": "Nurse"}, unread)
    assert sheet.stats == {"health": Stat(10, 10), "athletics": Stat(8, 8)}


@pytest.mark.parametrize("label", ["", "Attacks:\n"])
def test_the_numbers_of_a_list_are_no_part_of_its_items(label):
    reading = GUMSHOE.read("Ada", f"Health 6\n{label}1. Claws +1\n2) Bite +2")
    assert ([each.name for each in reading.sheet.weapons], reading.unread) == (
        ["Claws", "Bite"],
        (),
    )


@pytest.mark.parametrize("between", "|·/,")
def test_a_mark_is_read_between_any_separators(between):
    sheet = USAGE_DIE.read("Ada", f"Lv 3 {between} needs no air {between} HP 10").sheet
    assert (set(sheet.marks), sheet.value("level")) == ({"needs-no-air"}, 3)
