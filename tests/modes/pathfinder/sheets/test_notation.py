"""The notation of powers: what is printed reads back, and no line is half read."""

import random
from contextlib import suppress
from dataclasses import replace
from functools import cache

import pytest

from bot.core.refusal import Refusal
from bot.locales.catalogue import Language
from bot.modes.pathfinder.sheets import power_names
from bot.modes.pathfinder.sheets.notation.reading import read_power
from bot.modes.pathfinder.sheets.notation.writing import PowerWriter
from bot.modes.pathfinder.sheets.repertoire import built_in

ODD = (
    *("0", "-1", "9999", "10000", "0d6", "1d0", "101d6", "d", "1/0", "²", "٣", "1.5", "1,000"),
    *("+", "-", "/", "*", "(", ")", ",", ":", "%", "@", "~", "❔", "@everyone", "\u202e", "\x00"),
)


@cache
def built_ins():
    return [built_in(key) for spells in (True, False) for key in power_names.lines(spells)]


@cache
def clauses(language):
    lines = (PowerWriter(language).line(each, "X") for each in built_ins())
    return sorted({each for line in lines for each in line.removeprefix("X: ").split("; ")})


def garbled_line(dice, language):
    """Return a few real clauses, with some of their words dropped, swapped or replaced."""
    chosen = [dice.choice(clauses(language)).split() for _ in range(dice.randint(1, 5))]
    for words in dice.choices(chosen, k=dice.randint(0, 4)):
        start = dice.randint(0, len(words))
        other = dice.choice(clauses(language)).split()
        new = dice.choice([[], [dice.choice(ODD)], [dice.choice(other)], other])
        words[start : start + dice.randint(0, 1)] = new
    return "X: " + "; ".join(" ".join(words) for words in chosen)


@pytest.mark.parametrize("language", Language)
def test_every_built_in_power_prints_to_a_line_that_reads_back_the_same(language):
    assert len(built_ins()) > 400
    for power in built_ins():
        assert not power.notes, power.name
        assert replace(read_power(PowerWriter(language).line(power)), key=power.key) == power


@pytest.mark.parametrize("language", Language)
def test_whatever_is_read_prints_to_a_line_that_reads_back_the_same(language):
    dice, read = random.Random(25), 0
    for _ in range(400):
        with suppress(Refusal):
            power = read_power(line := garbled_line(dice, language))
            assert read_power(PowerWriter(dice.choice(list(Language))).line(power)) == power, line
            read += 1
    assert read > 350


@pytest.mark.parametrize("language", Language)
def test_a_clause_with_an_unknown_word_is_left_whole_to_the_table(language):
    dice = random.Random(25)
    for clause in dice.sample(clauses(language), 300):
        words = clause.split()
        words.insert(dice.randint(0, len(words)), "zorble?")
        typed = " ".join(words).removesuffix(".")
        power = read_power(f"X: 3/day; {typed}")
        assert power == replace(read_power("X: 3/day"), notes=(typed,))


@pytest.mark.parametrize(
    ("english", "spanish"),
    [
        (
            "1/day; 15-ft. cone; 3d6 fire; Reflex DC 14 half",
            "1/día; cono de 15 pies; 3d6 de fuego; Reflejos CD 14 mitad",
        ),
        (
            "always; +2 attack and damage against undead",
            "siempre; +2 al ataque y al daño contra muertos vivientes",
        ),
        (
            "every 1d4 rounds; ranged touch; 60 ft.; 1d6 cold per level (max 3d6)",
            "cada 1d4 asaltos; toque a distancia; 60 pies; 1d6 de frío por nivel (máx. 3d6)",
        ),
    ],
)
def test_both_languages_give_the_same_power(english, spanish):
    power = read_power(f"X: {english}")
    assert not power.notes
    assert read_power(f"X: {spanish}") == power


@pytest.mark.parametrize(
    "typed",
    [
        "**X**: 2/Day; RANGED TOUCH; 2D6 Fire; reflex dc 14 half.",
        "X:2/day;ranged touch;2d6 fire;Ref DC14 half;",
        "X: 2/day, ranged touch, 2d6 fire damage, Reflex DC 14 for half",
        "X: 2 times per day; ranged touch attack; 2d6 points of fire damage; DC 14 Reflex half",
        "X:\u00a02/day; ranged\u00a0touch; 2d6 fire; Reflex save (DC 14) half",
    ],
)
def test_a_line_as_people_type_it_reads_like_a_clean_one(typed):
    assert read_power(typed) == read_power("X: 2/day; ranged touch; 2d6 fire; Reflex DC 14 half")


@pytest.mark.parametrize(
    ("typed", "plain"),
    [
        ("once per day", "1/day"),
        ("dos veces al día", "2/day"),
        ("5 rounds/day", "5/day; a use each round"),
        ("1/hour", "every 1 hour"),
        ("ray +5", "ranged touch +5"),
        ("aura 10 ft.", "aura; 10 ft."),
        ("cono de 4,5 metros", "15-ft. cone"),
        ("aliados a 9 m", "allies; 30 ft."),
        ("one creature; heals 1d8", "one ally; heals 1d8"),
        ("one creature; 1d8 acid", "one foe; 1d8 acid"),
        ("Will DC 10 + half your level + Wis mod negates", "Will DC 10+level/2+Wis negates"),
        ("Voluntad CD 10 + mitad del nivel + Car", "Will DC 10+level/2+Cha negates"),
        ("2d6 sonic and deafened 1 round", "2d6 sonic; deafened for 1 round"),
        (
            "Will DC 16 or frightened, shaken on a success",
            "Will DC 16 partial; frightened; shaken if saved",
        ),
        ("+1 attack and +2 damage vs undead", "+1 attack vs undead; +2 damage vs undead"),
        ("+1 attack and +1 saves vs fear", "+1 attack; +1 saves vs fear"),
        ("+1 AC and +1 Will for 3 rounds", "+1 AC for 3 rounds; +1 Will for 3 rounds"),
    ],
)
def test_a_clause_in_other_words_means_the_same(typed, plain):
    power = read_power(f"X: {typed}")
    assert not power.notes
    assert power == read_power(f"X: {plain}")


@pytest.mark.parametrize(
    "second",
    [
        *("3/day", "Will DC 12", "101d6 fire", "1d6 fire per 0 levels", "+2", "0 rounds"),
        *("+2 AC and DR", "shaken for 1 round for 2 rounds", "1d6 per level (max 3d6) (max 5d6)"),
    ],
)
def test_a_clause_that_contradicts_another_or_has_no_sense_is_not_applied(second):
    first = "X: 2/day; Reflex DC 14 half"
    assert read_power(f"{first}; {second}") == replace(read_power(first), notes=(second,))


@pytest.mark.parametrize("line", ["", "2d6 fire", ": 2d6 fire", "X; Y: 2d6", "X: " + "1+" * 600])
def test_a_line_with_no_name_or_past_the_limit_is_refused(line):
    with pytest.raises(Refusal):
        read_power(line)
