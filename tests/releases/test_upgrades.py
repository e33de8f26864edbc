"""What earlier releases stored in another form is brought up to date once."""

import pytest

from bot.core.stored import Stored, dump, load
from bot.features.archive.upgrades import DocumentUpgrade
from bot.modes.pathfinder.rules.creature import Creature
from bot.modes.pathfinder.rules.damage import DamageDice


def character(own_id, owner, **sheet):
    fields = {"type": "gumshoe-sheet", "version": 1, "name": f"C{own_id}", **sheet}
    return {"type": "character", "version": 1, "id": own_id, "owner": owner, "sheet": fields}


@pytest.mark.parametrize(
    ("stored", "extras"),
    [
        ({"extra_damage": "1d6+2"}, (DamageDice("1d6+2"),)),
        (
            {"extra_damage": "1d6", "extras": [{"dice": "1d6", "types": ["fire"]}]},
            (DamageDice("1d6", ("fire",)),),
        ),
        ({"extra_damage": ""}, ()),
    ],
)
def test_an_attacks_extra_damage_is_kept_in_one_place(stored, extras):
    attack = {"name": "bite", "bonuses": [4], "damage": "1d4", **stored}
    old = {"type": Creature.tag, "version": 1, "name": "Imp", "weapons": [attack]}
    assert load(old, Creature).weapons[0].extras == extras


@pytest.mark.parametrize(("marked", "words"), [({}, r"a \*b\*"), ({"is_markdown": True}, "a *b*")])
def test_a_plain_post_keeps_its_asterisks(marked, words):
    old = {"type": "posted", "version": 1, "who": "Ada", "portrait": None, "parts": ["a *b*"]}
    assert dump(load(old | marked, Stored))["parts"] == [words]


def test_an_illness_shown_to_a_player_is_known_to_their_only_character():
    ill = character(1, 10, illnesses=[{"kind": "phobia", "shown_to": [20, 30]}])
    party = [ill, character(2, 20), character(3, 30), character(4, 30)]
    assert DocumentUpgrade(party).of(ill)["sheet"]["illnesses"][0]["confidants"] == [2]


@pytest.mark.parametrize(
    ("mode", "effect"),
    [
        ("pathfinder", {"changes": {}, "bonuses": [{"amount": -2, "to": "attack"}]}),
        ("pulp", {"changes": {"attack": -2}}),
    ],
)
def test_only_pathfinders_plain_effects_become_bonuses(mode, effect):
    fight = {"type": "fight", "effects": [{"changes": {"attack": -2}}]}
    assert DocumentUpgrade([{"type": "settings", "mode": mode}]).of(fight)["effects"] == [effect]


def test_a_wand_that_was_a_plain_item_gets_its_charges():
    items = [{"name": "wand of light (12 charges)", "count": 1}, {"name": "rope", "count": 1}]
    old = character(1, 10, belongings={"items": items})
    now = DocumentUpgrade([old]).of(old)["sheet"]["belongings"]
    assert [each["name"] for each in now["items"]] == ["rope"]
    assert [(each["name"], each["left"]) for each in now["counters"]] == [("wand of light", 12)]
