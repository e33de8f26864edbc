from bot.modes.gumshoe.specialities import Field, pool_for, trained_in
from bot.rules.gumshoe.investigator import Investigator
from bot.rules.sheet import Stat

LINGUIST = Investigator("Inés", {"languages": Stat(2, 2)}, {"languages": "Latín, Greek"})


def test_specialities_listed_under_an_ability_are_each_tried_and_share_its_pool():
    tried = trained_in(LINGUIST, Field("languages"))
    assert [each.speciality for each in tried] == [None, "latin", "greek"]
    assert trained_in(LINGUIST, Field("languages", "arabic")) == {}
    assert pool_for(LINGUIST, "idiomas-latin", "Idiomas (Latin)", 1) == "languages"
