"""A map adds no hand-over: whatever played a whole turn with none still does."""

from tests.support.battles import DOOR, TWO_ROOMS, opening


async def test_again_is_two_taps_and_forgets_what_was_overruled(battle):
    await battle.start("D4, A12, E4")
    await battle('ana: /attack target:Brute full:true with:"no move"')
    await battle.next_round()
    await battle.place(Brute="J4")
    post = await battle("ana: press Act", "ana: press Again")
    assert "moves to I4" in post
    assert post.count("longsword →") == 1
    assert "**Ada** is done" in post


async def test_queued_turns_and_orders_walk_or_come_as_near_as_they_can(battle):
    await battle.start("A4, A8, T4, F8")
    await battle.to_the_enemies()
    await battle('ana: /attack target:"Brute 1" queue:true')
    await battle("bea: /orders set weapon:longsword after:24h")
    assert "cannot reach, and moves to M4 · 60 ft" in await battle("gm: /done character:enemies")
    assert "longsword → **Brute 2**" in await battle("wait 25h")  # the nearer one


async def test_the_enemy_block_walks_shoots_and_turns_to_a_spare_target(battle):
    await battle.start("B2, B5, F2, J5, S2", ground=f'layout:"{TWO_ROOMS}"')
    await battle.to_the_enemies()
    block = "gm: /attack character:enemies done:true"
    post = await battle.tried("dice d20=2,2,2", f"{block} target:Bo weapon:shortbow")
    assert post.count("shortbow →") >= 2
    assert "Round 3" in post
    await battle.place(Brute_2="G5", Brute_3="G4")
    await battle("gm: /damage targets:Ada amount:59", "dice d20=15,2,2")
    post = await battle(f'{block} target:"Ada, Ada, Bo" full:true')
    assert post.count("club → **Bo**") == 2


async def test_a_planned_spell_walks_into_range(battle):
    await battle.start("A1, A12, K1")  # 50 ft, and close range is 35
    await battle.to_the_enemies()
    await battle('ana: /cast spell:"acid splash" targets:Brute queue:true')
    post = await battle("gm: /done")
    assert "moves to D1 · 15 ft" in post
    assert "Acid splash" in post


async def test_an_early_move_and_attack_wait_for_their_place(battle):
    await battle.start("A4, A8, F4")
    await battle.to_the_enemies()
    await battle("wait 49h", "ana: /attack target:Brute done:true", "bea: /move to:D8 done:true")
    assert [await battle.square(each) for each in ("Ada", "Bo")] == ["A4", "A8"]
    await battle("gm: /move to:G4", "dice d20=15 d8=4", "gm: /done")
    assert [await battle.square(each) for each in ("Ada", "Bo")] == ["F4", "D8"]
    assert await battle.hp("Brute") == 44


async def test_an_early_area_takes_whoever_is_there_when_its_place_comes(battle):
    await battle.start("A1, A12, J6, T6")
    await battle.to_the_enemies()
    assert "Brute" not in await battle("wait 49h", "ana: /cast spell:fireball at:J6 done:true")
    assert "will move to D12" in await battle("bea: /move to:D12")
    await battle.place(Brute_1="T7", Brute_2="J6")
    await battle("dice d20=2 d6=2,2,2,2,2", "gm: /done character:enemies")
    assert [await battle.hp(f"Brute {n}") for n in (1, 2)] == [50, 40]


async def test_a_queued_attack_turns_to_another_foe_if_its_own_falls_by_provoking(battle):
    await battle.start("D4, D8, E4, F6")
    await battle.to_the_enemies()
    await battle('gm: /damage targets:"Brute 1" amount:49')
    await battle('bea: /attack target:"Brute 1" queue:true')
    await battle("dice d20=15 d8=4", 'gm: /move character:"Brute 1" to:H4')
    assert "longsword → **Brute 2**" in await battle('gm: /done character:"Brute 2"')


async def test_planned_turns_look_for_a_foe_where_it_was_last_seen(battle):
    await battle.start("B2, B3, G5", ground=f'layout:"{TWO_ROOMS}"')
    await battle.to_the_enemies()
    await battle('bea: /cast spell:"magic missile" targets:Brute queue:true')
    await battle("ana: /orders set weapon:longbow after:0h", "gm: /move to:K3")
    await battle.place(Brute="S2")  # they do not know this, and it must not guide them
    post = await battle("gm: /done")
    assert "**Ada** is done" in post
    assert "**Bo** is done" in post
    assert "dropped" not in post
    assert "Ada cannot see the target" in post
    assert "longbow" not in post  # she comes upon it only in her second move
    assert "Magic missile" in post  # he then knows where it is


async def test_an_archer_who_cannot_shoot_this_turn_stops_where_it_can_the_next(battle):
    await battle.start("B2, I6, K3", ground=f'layout:"{TWO_ROOMS}"')
    await battle("gm: /attack character:Ada target:Brute weapon:longbow")
    assert await battle.square("Ada") == "G6"


async def test_orders_wait_a_turn_if_no_foe_has_been_seen(battle):
    await battle(*opening(ground=f'layout:"{DOOR}"'), 'gm: /map place targets:"Ada, Bo" at:B2')
    await battle("gm: /map place targets:Brute at:G3", "ana: /orders set weapon:longsword after:0h")
    post = await battle("dice d20=20,19,2", "gm: /init start enemies:Brute")
    assert "Ada sees no foe, and waits" in post
    assert "**Ada** is done" in post


async def test_a_queued_area_walks_to_where_it_can_be_placed(battle):
    await battle.start("A1, A12, C1")
    await battle.to_the_enemies()
    await battle('ana: /cast spell:"burning hands" at:Brute queue:true')
    await battle.place(Brute="T1")
    post = await battle.tried("gm: /done")
    assert "cannot reach, and moves to M1 · 60 ft" in post
    assert "Burning hands" not in post
    await battle("gm: /undo")
    await battle.place(Brute="H1")
    post = await battle("dice d20=2 d4=1,1,1,1,1", "gm: /done")
    assert "moves to E1 · 20 ft" in post  # the cone is 15 feet long
    assert await battle.hp("Brute") == 45
