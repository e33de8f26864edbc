"""What a volley provokes, and what armour and a lost line do to a move."""

import pytest

BOW = "Ranged longbow +9/+4 (1d8)"
GUARD = "Melee club +20 (1d4); Feats Combat Reflexes; Dex 14"


@pytest.fixture
def on_a_map(duel):
    async def start(foe="", hero="", at="A1, B1"):
        game = await duel(foe, hero)
        await game("gm: /map new size:8x8", f'gm: /map place targets:"Mara, Foe" at:"{at}"')
        return game

    return start


async def test_each_shot_of_a_volley_provokes(on_a_map):
    game = await on_a_map(GUARD, BOW)
    await game("gm: /character set character:Foe stat:Dex value:14")
    await game("dice d20=10,1,10,1 d4=1,2", "ana: /attack target:Foe weapon:longbow full:true")
    assert await game.stat("Mara", "hp") == 40 - 1 - 2


async def test_nobody_tumbles_in_a_breastplate(on_a_map):
    game = await on_a_map(hero="Gear breastplate")
    await game.refused("ana: /move to:A3 how:Tumble", "too heavy")


async def test_a_queued_charge_that_has_lost_its_line_becomes_a_move_and_an_attack(on_a_map):
    game = await on_a_map(at="A1, F1")
    await game("ana: /done", "ana: /attack target:Foe with:charge queue:true")
    await game("gm: /map mark squares:C1 as:Difficult", "dice d20=5 d6=1")
    assert "Charge" not in (await game("gm: /done")).public
    assert await game.stat("Foe", "hp") == 30 - 3


async def test_an_enemy_in_a_web_that_cannot_reach_tries_to_break_free(on_a_map):
    game = await on_a_map(hero="Spells Prepared (CL 3rd)\\n2nd—web (DC 15)", at="A1, H8")
    await game("dice d20=2", "ana: /cast spell:web at:Foe done:true")
    await game('gm: /character set character:Foe stat:Attacks value:"club +1 (1d4)"')
    await game("dice d20=11", "gm: /attack target:Mara")  # 11 + 4 meets the DC
    assert "grappled" not in await game.conditions("Foe")


async def test_a_charger_is_struck_on_the_way_at_two_less_ac(on_a_map):
    game = await on_a_map("Melee longspear +0 (1d8)", at="A1, E1")
    await game("ana: /done", "gm: /done")
    await game("dice d20=13,1 d8=3", "ana: /attack target:Foe with:charge")  # AC 15, less 2
    assert await game.stat("Mara", "hp") == 37


async def test_a_threatened_caster_casts_defensively_whatever_pays_for_the_spell(on_a_map):
    game = await on_a_map("Melee club +0 (1d4)", at="A1, B1")
    await game("ana: /done", "gm: /done")
    cast = (await game("ana: /cast spell:Shield using:none")).public
    assert ("Defensively" in cast, "opportunity" in cast) == (True, False)
