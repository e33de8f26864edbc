from fractions import Fraction

import pytest

from bot.modes.pathfinder.rules.creature import Creature
from bot.modes.pathfinder.rules.experience import worth
from bot.rules.sheet import Stat


@pytest.mark.parametrize(
    ("cr", "xp"),
    [("1/8", 50), ("1/3", 135), (1, 400), (2, 600), (3, 800), (20, 307_200), (25, 1_638_400)],
)
def test_a_creature_is_worth_its_crs_experience_unless_its_block_says_otherwise(cr, xp):
    creature = Creature("Zoog", cr=Fraction(cr))
    assert (worth(creature), worth(creature.with_stat("xp", Stat(7)))) == (xp, 7)
