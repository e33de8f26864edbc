"""Part of a name is never taken for another thing."""

import pytest

from bot.core.refusal import Refusal
from bot.features.campaigns.time_zones import time_zones
from tests.support.game import LENA


@pytest.mark.parametrize(
    ("typed", "zone"),
    [
        ("España", "Europe/Madrid"),
        ("spain", "Europe/Madrid"),
        ("Barcelona", "Europe/Madrid"),
        ("Canarias", "Atlantic/Canary"),
        ("Londres", "Europe/London"),
        ("Reino Unido", "Europe/London"),
        ("Alemania", "Europe/Berlin"),
        ("Argentina", "America/Argentina/Buenos_Aires"),
        ("Perú", "America/Lima"),
        ("India", "Asia/Kolkata"),
        ("Japón", "Asia/Tokyo"),
        ("Nueva York", "America/New_York"),
        ("Seattle", "America/Los_Angeles"),
        ("Port of Spain", "America/Port_of_Spain"),
    ],
)
def test_a_country_or_a_city_gives_its_zone(typed, zone):
    assert time_zones().pick(typed) == zone


@pytest.mark.parametrize("typed", ["México", "United States", "EEUU", "Brasil", "Valencia"])
def test_one_with_several_zones_is_asked_about(typed):
    with pytest.raises(Refusal) as refused:
        time_zones().pick(typed)
    assert refused.value.key == "name-ambiguous"


@pytest.mark.parametrize(
    ("typed", "cause"),
    [("fear", "Fear"), ("light", "Light"), ("miedo", "Fear"), ("missile", "no spell called")],
)
async def test_part_of_a_spells_name_casts_nothing(game, typed, cause):
    spells = "Spells Prepared (CL 5th) 3rd-lightning bolt; 1st-cause fear, magic missile"
    await game("gm: /campaign create name:Test mode:pathfinder")
    await game(f'ana: /character create name:Lena sheet:"{LENA}\\n{spells}"')
    await game.refused(f"ana: /cast spell:{typed} targets:Lena", cause)


@pytest.mark.parametrize("typed", ["Perform", "Interpretar"])
async def test_a_skill_means_the_sheets_only_kind_of_it(pathfinder, typed):
    await pathfinder('cid: /character create name:Cy sheet:"Cha 14; Skills Perform (sing) +9"')
    assert "**19**" in (await pathfinder("dice d20=10", f"cid: /check ability:{typed}")).public


async def test_a_skill_of_two_kinds_is_asked_about(pathfinder):
    sheet = "Cha 14; Skills Perform (sing) +9, Perform (dance) +5"
    await pathfinder(f'cid: /character create name:Cy sheet:"{sheet}"')
    assert "dance" in await pathfinder.refused("cid: /check ability:Perform", "sing")


@pytest.mark.parametrize(
    ("written", "typed"),
    [("Sørensen", "sorensen"), ("Łódź", "lodz"), ("Straße", "strasse"), ("Sorensen", "Sørensen")],
)
async def test_search_ignores_strokes_and_ligatures(pulp, written, typed):
    await pulp(f'ana: /post text:"We ask about {written} at the inn."')
    assert "at the inn" in (await pulp(f"bea: /search text:{typed}")).private


@pytest.mark.parametrize("joint", [" y ", " and ", ", and ", " e "])
async def test_lists_take_and(pulp, joint):
    await pulp(f'gm: /damage targets:"Tomás{joint}Irene" amount:2')
    assert [await pulp.stat(each, "health") for each in ("Irene", "Tomás")] == [8, 6]
    await pulp('gm: /npc create name:Hound sheet:"Health 5"')
    reply = await pulp(f'gm: /init start enemies:"Cultist x2{joint}Hound"')
    assert ("Cultist 2" in reply.tracker, "Hound" in reply.tracker) == (True, True)
    await pulp("gm: /init end", "dice d6=6,6", "ana: /check ability:Stealth spend:2")
    await pulp("ana: /check ability:Firearms spend:2", "gm: /haven open")
    await pulp(f'ana: /haven refresh abilities:"Stealth{joint}Firearms"')
    assert [await pulp.stat("Irene", each) for each in ("stealth", "firearms")] == [4, 6]


async def test_a_name_with_and_in_it_is_one_name(pulp):
    await pulp('gm: /npc create name:"Ortega y Gasset" sheet:"Health 5"')
    await pulp('gm: /damage targets:"Ortega y Gasset" amount:2')
    assert await pulp.stat("Ortega y Gasset", "health") == 3


async def test_a_real_word_is_not_offered_as_another(pulp):
    reply = await pulp('cid: /character create name:Cy sheet:"Salud 9, Psicología 2, Mitología 1"')
    assert not [each for each in reply.buttons if "orrect" in each]


@pytest.mark.parametrize("value", [0, 3])
async def test_a_corrected_rating_says_that_a_refresh_would_undo_it(pulp, value):
    reply = await pulp(f"ana: /character set stat:Firearms value:{value}")
    button = next(each for each in reply.buttons if f"{value}/{value}" in each)
    assert "it will be refilled" in reply.private
    await pulp(f"ana: press {button}", "gm: /case end")
    assert await pulp.stat("Irene", "firearms") == value
