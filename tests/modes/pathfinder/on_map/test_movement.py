"""What a turn allows on a map, and the ways that the bot picks."""

import pytest

from tests.support.battles import DOOR, OGRE, SWORD

STRUCK = "attack of opportunity"


async def test_a_turn_holds_two_moves_or_a_move_and_an_action(battle, game):
    await battle.start("A1, A12, T1")
    assert "That is 65 ft, and Ada has 60 ft" in await game.refused("ana: /move to:N1", "65 ft")
    assert "moves to D4 · 20 ft" in await battle("ana: /move to:D4")
    assert "moves to E5 · 10 ft" in await battle("ana: /move to:E5")  # the fourth diagonal
    shoot = "ana: /attack target:Brute weapon:longbow"
    await game.refused(f"{shoot} full:true", "has used a move")
    await battle(shoot)
    await game.refused("ana: /move to:G5", "no movement left")
    await battle("gm: /undo", "ana: /move to:G5")
    await game.refused(shoot, "no action left")

    assert "steps to B12" in await battle("bea: /move to:B12")
    await game.refused("bea: /move to:C12", "no movement left")
    await battle("gm: /undo", "bea: /attack target:Brute weapon:longbow")
    await game.refused("bea: /move to:H12", "35 ft")
    await battle("gm: /undo", "bea: /attack target:Brute weapon:longbow full:true")
    await game.refused("bea: /move to:C12", "no movement left")
    await battle("gm: /campaign rule name:enforce-rules value:off", "bea: /move to:T12")
    assert await battle.square("Bo") == "T12"


async def test_withdrawing_running_and_tumbling(battle, game):
    await battle.start("D4, A12, E4")
    assert STRUCK in await battle.tried("ana: /move to:A4")
    assert STRUCK not in await battle.tried("ana: /move to:C4")
    assert STRUCK not in await battle("ana: /move to:A4 how:withdraw")
    await game.refused("ana: /attack target:Brute weapon:longbow", "no action left")
    assert "withdraws" in await battle.tried("gm: /undo", "ana: /move to:away")
    # The DC is the CMD, 15.
    assert STRUCK not in await battle.tried("dice d20=10", "ana: /move to:A4 how:tumble")
    assert STRUCK in await battle.tried("dice d20=9", "ana: /move to:A4 how:tumble")
    await game.refused("ana: /move to:D11 how:tumble", "35 ft")
    # Running loses Dex, so 13 hits.
    await battle("dice d20=8 d6=1", "ana: /move to:A4 how:run")
    assert await battle.hp("Ada") == 57
    ran = await battle.tried("bea: /move to:T12 how:run")
    assert ran.index("runs to T12 · 95 ft") < ran.index("Flat-footed")
    assert "first turn" not in ran
    await battle("bea: /move to:C12")
    await game.refused("bea: /move to:T12 how:run", "whole turn")


async def test_away_is_a_step_once_a_withdrawal_is_not_possible(battle):
    await battle.start("D4, A12, E4")
    post = await battle("ana: /attack target:Brute", "ana: /move to:away")
    assert "steps to C" in post
    assert STRUCK not in post


async def test_standing_up_is_a_move_that_provokes_and_leaves_a_step(battle, game):
    await battle.start("D4, A12, E4")
    await battle("gm: /effect add name:prone targets:Ada")
    await game.refused("ana: /move to:D11", "30 ft left")
    post = await battle("dice d20=2", "ana: /move to:D4")
    assert STRUCK in post
    assert "**Prone** ends" in post
    await game.refused("ana: /attack target:Brute full:true", "one attack")
    assert "steps to D5" in await battle("ana: /move to:D5")
    assert "longsword →" in await battle("ana: /attack target:Brute")

    await battle.place(Bo="G4")
    post = await battle("gm: /effect add name:prone targets:Bo", "bea: /attack target:Brute")
    assert "**Prone** ends" in post
    assert "steps to F" in post
    assert "longsword →" in post


async def test_the_way_provokes_least_and_then_flanks(battle):
    await battle.start("A4, E3, E4, A12")
    await battle.place(Ada="A5")  # D3, D4 and D5 are no flanks, and are the nearest
    assert "moves to D5 · 15 ft" in await battle.tried('ana: /move to:"Brute 1"')
    post = await battle.tried('ana: /move to:"flank Brute 1"')
    assert "moves to E5" in post
    assert STRUCK not in post
    await battle.place(Ada="E9")  # D5, E5 and F5 are all 20 ft away
    assert "moves to E5 · 20 ft" in await battle.tried('ana: /move to:"Brute 1"')
    await battle.place(Ada="B5", Bo="T1")
    assert STRUCK not in await battle.tried("ana: /move to:H5")


async def test_an_attack_walks_or_charges(battle, game):
    await battle.start("A4, A12, H4")
    post = await battle.tried("ana: /attack target:Brute")
    assert "moves to G4 · 30 ft" in post
    assert "longsword →" in post
    await game.refused("ana: /attack target:Brute full:true", "only a step")
    await battle.place(Brute="I4")
    await game.refused("ana: /attack target:Brute", "35 ft")
    assert (await battle.bonus("ana: /attack target:Brute with:charge"))[0] == 8
    await battle.place(Bo="D4")
    await game.refused("ana: /attack target:Brute with:charge", "straight line")
    await battle.place(Bo="A12", Brute="O4")
    await game.refused("ana: /attack target:Brute with:charge", "65 ft")
    assert "moves to" not in await battle('ana: /attack target:Brute with:"no move"')


async def test_a_full_attack_steps_between_its_targets_or_says_what_it_lost(battle):
    await battle.start("D4, A12, E4, B4, L4")
    post = await battle.tried('ana: /attack target:"Brute 1, Brute 2" full:true')
    assert "steps to C" in post
    assert post.count("longsword →") == 2
    post = await battle('ana: /attack target:"Brute 1, Brute 3" full:true')
    assert post.count("longsword →") == 1
    assert "does not reach Brute 3" in post


async def test_reach_comes_from_size_and_weapon(battle):
    await battle.start("A4, A9, G4", bo="Melee glaive +6 (1d10+3)", foe=OGRE)  # it fills G4:H5
    post = await battle("dice d20=2,2", "ana: /attack target:Brute")
    assert "moves to F4 · 25 ft" in post
    assert STRUCK in post
    await battle.place(Bo="I5")
    assert "steps to J" in await battle("bea: /attack target:Brute")
    await battle.to_the_enemies()
    await battle.place(Ada="E2")  # on the second diagonal
    assert " to " not in (await battle("gm: /attack target:Ada")).splitlines()[0]


async def test_a_tiny_creature_provokes_as_it_closes_and_threatens_nobody(battle):
    rat = "N Tiny animal; Speed 15 ft., climb 15 ft.; Melee bite +4 (1d3-4); "
    await battle.start("D4, A12, E4", foe=rat + "Space 2-1/2 ft.; Reach 0 ft.")
    assert STRUCK not in await battle("ana: /move to:A4")
    await battle.to_the_enemies()
    post = await battle("dice d20=2,2", "gm: /attack target:Ada")
    assert "moves to B4 · 15 ft" in post
    assert f"**Ada** takes an {STRUCK}" in post


async def test_difficult_ground_doubles_and_bars_a_step_and_the_helpless_bar_nobody(battle, game):
    await battle.start("A1, B1, D1", ground=r'layout:"..~.....\n########"')
    assert "moves to C1 · 10 ft" in await battle.tried("dice d20=2", "bea: /move to:C1")
    await game.refused("ana: /move to:E1", "no way")
    await battle("gm: /effect add name:paralyzed targets:Brute")
    assert "moves to E1 · 25 ft" in await battle("ana: /move to:E1")


async def test_a_height_leaves_the_rules_to_the_gm(battle):
    await battle.start("A1, A12, J6")
    await battle.place(Brute="J6 20 ft")
    post = await battle.tried("ana: /attack target:Brute")
    assert "❔ Brute has a height" in post
    assert "moves to" not in post
    assert "❔ Brute has a height" in await battle("ana: /cast spell:fireball at:J6")
    assert await battle.hp("Brute") == 50
    assert "❔ Brute has a height" in await battle("gm: /move character:Brute to:T1")


async def test_spanish_posts_give_metres_and_sheets_may_too(battle, game):
    await battle.start("A4, A12, H4", ada=f"{SWORD}", foe="Velocidad 6 m; Melee club +5 (1d6)")
    await battle("gm: /campaign set language:es")
    assert "**Ada** · da un paso a B4 · 1,5 m" in await battle.tried("ana: /move to:B4")
    await battle("ana: /move to:Brute")
    assert "se mueve a" in await battle('bea: /move to:"flanquear a Brute"')
    await battle.place(Brute="T4")
    await battle.to_the_enemies()
    assert "no llega, y avanza hasta L4 · 12 m" in await battle("gm: /attack target:Ada")


async def test_someone_with_no_square_plays_as_with_no_map(battle):
    await battle.start("B2, B4, D3", ground=f'layout:"{DOOR}"')
    await battle("gm: /map place targets:Ada at:none")
    assert "longsword →" in (await battle("ana: /attack target:Brute")).splitlines()[0]


async def test_a_swarm_moves_onto_its_target_with_up_to_two_moves(battle):
    rats = "N Tiny animal (swarm); Speed 15 ft.; Melee swarm (1d6); Space 10 ft.; Reach 0 ft."
    await battle.start("B2, B3, G1", foe=rats)
    await battle.to_the_enemies()
    post = await battle("dice d20=2,2 d6=4", "gm: /attack target:Ada")
    assert STRUCK in post
    assert (await battle.square("Brute"), await battle.hp("Ada")) == ("B1", 60 - 4)
    await battle("gm: /done character:enemies")
    await battle("dice d20=19 d8=4", "ana: /attack target:Brute")
    assert await battle.hp("Brute") == 50 - (4 + 2) // 2
    await battle.to_the_enemies()
    await battle.place(Brute="C3")
    assert "also covers" in await battle("dice d20=2,2 d6=4", "gm: /attack target:Ada")


async def test_ending_the_partys_turn_passes_over_those_who_have_played(battle):
    await battle.start("B2, B3, G2")
    assert "**Bo** is done" in await battle("ana: /done", "gm: /done character:party")


@pytest.mark.parametrize(("bo", "square"), [("B4", "C2"), ("C3", "D2")])
async def test_one_who_grows_beside_a_wall_stays_on_this_side_of_it(battle, bo, square):
    await battle.start(f"D2, {bo}, B2", ground=f'layout:"{DOOR}"')
    await battle('ana: /cast spell:"enlarge person" targets:Ada')
    assert await battle.square("Ada") == square
    _, shot = await battle.bonus("ana: /attack target:Brute weapon:longbow")
    assert ("Squeez" in shot) == (bo == "C3")


async def test_a_longer_weapon_strikes_where_the_first_cannot_get_near(battle, game):
    beast = "Reach 5 ft. (15 ft. with tentacle); Melee bite +7 (1d8), 2 tentacles +3 (1d6)"
    await battle.start("A1, A12, D1", foe=f"N Medium aberration; Speed 0 ft.; {beast}")
    await battle("bea: /move to:D12", 'bea: /character create name:Dog sheet:"Summoned; hp 6"')
    await game.refused('bea: /cast spell:"summon monster I" with:Dog', "whole turn")
    await battle.to_the_enemies()
    post = await battle("dice d20=2,2", "gm: /attack target:Ada full:true")
    assert (post.count("tentacles →"), "bite →" in post) == (2, False)
