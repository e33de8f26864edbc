import pytest

from bot.core.refusal import Refusal
from bot.modes.pathfinder.rules.attacks import damage_by_type, roll_damage
from bot.modes.pathfinder.rules.creature import Attack, Creature
from bot.modes.pathfinder.rules.damage import DamageDice, DamagePoints
from bot.modes.pathfinder.sheets.damage import read_parts, with_damage
from bot.practice.fakes import ScriptedDice
from bot.rules.sheet import Stat

SHEET = Creature("Mara", {"str": Stat(14), "dex": Stat(8)})
DAGGER = Attack(name="dagger", bonuses=(3,), damage="1d4", types=("piercing",))


@pytest.mark.parametrize(
    ("typed", "parts"),
    [
        ("2d6+str", [("2d6+2", ())]),
        ("2d6+Destreza", [("2d6-1", ())]),
        ("1d4+5 plus 2d6", [("1d4+5", ()), ("2d6", ())]),
        ("1d4+fue más 2d6 de fuego", [("1d4+2", ()), ("2d6", ("fire",))]),
        ("1d8+3 slashing + 2d6 fire", [("1d8+3", ("slashing",)), ("2d6", ("fire",))]),
        ("1d6 Str", [("1d6", ("str-damage",))]),
        ("1d4 Con drain", [("1d4", ("con-drain",))]),
        ("1d4 con fuego", [("1d4", ("fire",))]),
    ],
)
def test_damage_is_read_as_parts_with_their_types(typed, parts):
    assert read_parts(typed, SHEET) == tuple(DamageDice(*each) for each in parts)


@pytest.mark.parametrize("typed", ["1d4+wis", "fire"])
def test_a_part_that_cannot_be_rolled_is_refused(typed):
    with pytest.raises(Refusal):
        read_parts(typed, SHEET)


def test_a_critical_does_not_multiply_the_dice_after_plus():
    attack = with_damage(DAGGER, "1d4+5 plus 2d6 fire", SHEET)
    rolled = roll_damage(attack, True, (), ScriptedDice({4: [1, 2], 6: [3, 4]}))
    assert damage_by_type(attack, rolled) == (
        DamagePoints(13, ("piercing",)),
        DamagePoints(7, ("fire",)),
    )


def test_a_weapon_keeps_its_extra_dice_unless_their_type_is_given_again():
    flaming = with_damage(DAGGER, "1d4 plus 1d6 fire", SHEET)
    assert with_damage(flaming, "1d4 plus 2d6", SHEET).extra_damage == "1d6+2d6"
    assert with_damage(flaming, "1d4 plus 2d6 fire", SHEET).extra_damage == "2d6"
