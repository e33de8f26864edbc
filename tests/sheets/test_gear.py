import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.rules.belongings import Counter, Item
from bot.sheets.gear import Coins, read_gear


@pytest.mark.parametrize(
    ("text", "thing"),
    [
        ("2 torches", Item("torches", 2)),
        ("torches x2", Item("torches", 2)),
        ("flechas (20)", Item("flechas", 20)),
        ("2 potions (heal 1d8+1)", Item("potions", 2, "heal 1d8+1")),
        ("rope (50 ft., silk)", Item("rope", 1, "50 ft., silk")),
        ("50 ft. rope", Item("50 ft. rope")),
        ("15 m de cuerda", Item("15 m de cuerda")),
        ("Colt 45", Item("Colt 45")),
        ("+1 longsword", Item("+1 longsword")),
        ("wand of light (43 charges)", Counter("wand of light", 43, 43)),
        ("wand (CL 3rd, 20 charges)", Counter("wand", 20, 20, does="CL 3rd")),
        ("Varita 43/50", Counter("Varita", 43, 50)),
        ("1,200 gp", Coins(1200)),
    ],
)
def test_a_piece_of_gear_is_an_item_a_counter_or_gold(text, thing):
    assert read_gear(f"lamp, {text}; map") == [Item("lamp"), thing, Item("map")]


@given(st.lists(st.sampled_from(["a", "x", "gp", "charges", "0", "12", *" (),;/."])).map("".join))
def test_any_gear_line_gives_things_with_names(line):
    assert all(each.name.strip() for each in read_gear(line))
