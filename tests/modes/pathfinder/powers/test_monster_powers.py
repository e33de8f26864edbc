"""Monsters' special attacks in play. Mara and Foe are the `duel` fixture's."""

import pytest

GRABBER = "N Large animal\\nMelee bite +9 (1d6+2 plus grab)\\nSpecial Attacks %s"
BITE = "gm: /attack target:Mara"
MAINTAIN = "gm: /attack target:Mara manoeuvre:Grapple with:damage"


@pytest.fixture
def grabbed(duel):
    """Foe has bitten Mara for 3 and grabbed her, and is still up."""

    async def start(attacks="pounce"):
        game = await duel(GRABBER % attacks)
        await game("ana: /done", "dice d20=15,15 d6=1 d4=1", BITE)
        return game

    return start


async def test_constrict_follows_the_grab_and_each_check_that_keeps_it(grabbed):
    game = await grabbed("constrict (1d4+2)")
    reply = await game("gm: /done", "ana: /done", "dice d20=10 d6=2 d4=2", MAINTAIN)
    assert await game.stat("Mara", "hp") == 40 - 3 - 3 - 4 - 4
    assert "plus grab" not in reply.public


async def test_a_hold_that_no_check_keeps_is_pointed_out_to_the_gm_alone(grabbed):
    game = await grabbed()
    await game("gm: /done", "ana: /done", "dice d20=15", MAINTAIN, "gm: /done")
    assert "❔" not in (await game("gm: press For the GM")).private
    assert "❔" not in (await game("ana: /done", "gm: /done")).public
    assert "made no grapple check" in (await game("gm: press For the GM")).private


async def test_a_grapple_ends_with_the_fight(grabbed):
    game = await grabbed()
    await game("gm: /init end")
    assert await game.stat("Mara", "ac") == 15


async def test_a_pin_ends_with_the_fight_for_the_one_who_holds_it(duel):
    game = await duel()
    grapple = "ana: /attack target:Foe manoeuvre:Grapple"
    reply = await game("dice d20=15,15", grapple, f"{grapple} with:pin")
    assert "while holding the pin" in reply.public
    await game("gm: /init end")
    assert await game.stat("Mara", "ac") == 15


async def test_one_who_is_swallowed_takes_the_damage_each_round_until_free(grabbed):
    game = await grabbed("swallow whole (2d4+1 acid damage, AC 12)")
    await game("gm: /done", "ana: /done", "dice d20=15")
    await game('gm: /use name:"swallow whole" targets:Mara', "dice d4=1,2", "gm: /done")
    assert await game.stat("Mara", "hp") == 40 - 3 - 4
    assert "Swallow whole" in (await game("dice d20=20", "ana: /use name:escape")).public


async def test_a_rake_is_headed_once_for_each_claw(grabbed):
    game = await grabbed("rake (2 claws +9, 1d4+1)")
    reply = await game("gm: /done", "ana: /done", "dice d20=15,15,2 d6=1 d4=3", MAINTAIN)
    assert reply.public.count("Rake") == 2
    assert await game.stat("Mara", "hp") == 40 - 3 - 3 - 4


async def test_a_breath_hides_its_dc_and_waits_to_recharge(duel):
    game = await duel("Special Attacks breath weapon (30-ft. cone, DC 17, 2d6 cold)")
    breathe = 'gm: /use name:"breath weapon" targets:Mara'
    reply = await game("ana: /done", "dice d4=2 d20=14 d6=4,5", breathe)
    assert await game.stat("Mara", "hp") == 40 - 9 // 2
    assert "DC" not in reply.public
    await game("gm: /done", "ana: /done")
    await game.refused(breathe, "not ready")
    await game("gm: /done", "ana: /done", breathe)


@pytest.mark.parametrize("is_before_the_fight", [True, False])
async def test_a_recharge_runs_on_across_the_edge_of_a_fight(duel, is_before_the_fight):
    game = await duel(fight=False)
    await game('ana: /power add text:"Puff: every 2 rounds; self; +1 AC; 1 round"')
    steps = ["ana: /use name:Puff"], ["dice d20=15,5", "gm: /init start enemies:Foe"]
    await game(*(steps[0] + steps[1] if is_before_the_fight else steps[1] + steps[0]))
    await game.refused("ana: /use name:Puff", "not ready")
    await game(*(["ana: /done", "gm: /done"] * 2 if is_before_the_fight else ["gm: /init end"]))
    await game("ana: /use name:Puff")


async def test_an_enemys_second_arrow_does_not_name_its_feat(duel):
    game = await duel("Ranged longbow +9 (1d8)\\nFeats Manyshot")
    reply = await game("ana: /done", "dice d20=15 d8=2,3", f"{BITE} full:true")
    assert await game.stat("Mara", "hp") == 35
    assert "Manyshot" not in reply.public


async def test_hardness_is_shown_with_the_defences(duel):
    game = await duel("Defensive Abilities hardness 8", fight=False)
    assert "🛡️ Hardness 8" in (await game("gm: /character show character:Foe")).private


async def test_an_unknown_rider_is_applied_once_it_is_taught(duel):
    game = await duel("Melee claw +9 (1d4 plus soul rot), bite +9 (1d4)")
    await game('gm: /power add text:"Soul rot: on a hit; Will DC 13 or shaken for 1 round"')
    reply = await game("ana: /done", "dice d20=15,2,15 d4=1,1", f"{BITE} full:true")
    assert (reply.public.count("Will"), "Shaken" in reply.public) == (1, True)
    assert "❔" not in reply.public


@pytest.mark.parametrize(("d20", "is_held"), [(10, True), (11, False)])
async def test_a_monsters_web_is_burst_by_strength_with_a_penalty(duel, d20, is_held):
    game = await duel(foe="Special Attacks web (+5 ranged, DC 12)")
    await game("ana: /character set stat:Str value:20", "dice d20=19")
    await game("gm: /use character:Foe name:web targets:Mara")
    await game(f"dice d20={d20}", "ana: /use name:escape")  # +5 Str - 4
    assert ("entangled" in await game.conditions("Mara")) == is_held
