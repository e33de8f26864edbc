"""What happens in the middle of a turn does not cost anyone the rest of theirs."""

from tests.support.battles import TWO_ROOMS, opening


async def test_a_move_that_is_cut_short_leaves_the_turn_open(battle):
    text = await battle(
        *opening(ground=f'layout:"{TWO_ROOMS}"'),
        'gm: /map place targets:"Ada, Bo, Brute x2" at:"E2, B6, B2, I2"',
        "dice d20=20,19,2",
        "gm: /init start",
        "ana: /move to:K6 done:true",
    )
    assert "still open" in text
    assert "is done" not in text
    assert "is done" in await battle("ana: /done")


async def test_a_planned_full_attack_goes_on_to_the_next_foe_when_its_target_falls(battle, game):
    await battle.start("C3, J9, D3, C4")
    await battle('gm: /damage targets:"Brute 1" amount:49', "gm: /done character:party")
    await battle('ana: /attack target:"Brute 1" full:true queue:true')
    await battle("dice d20=15,15 d8=4,4", "gm: /done character:enemies")
    assert await battle.hp("Brute 2") == 50 - (4 + 2)


async def test_a_trip_is_made_at_the_reach_of_a_polearm(battle):
    await battle.start("C3, J9, E3", ada="Melee guisarme +6 (2d4+3)")
    assert "Prone" in await battle("dice d20=15", "ana: /attack target:Brute manoeuvre:Trip")
    assert await battle.square("Ada") == "C3"


async def test_someone_freed_by_an_ally_ahead_of_them_gets_their_turn(battle):
    await battle(
        *opening(),
        'cy: /character create name:Cy sheet:"Init +0; AC 10; hp 10"',
        "dice d20=20,19,18,2",
        "gm: /init start enemies:Brute",
        "gm: /done character:party",
        "gm: /effect add name:Paralysed targets:Bo",
    )
    assert "loses the turn" in await battle("gm: /done")
    assert "Bo @bea" in await battle("gm: /effect remove name:Paralysed")
    await battle("gm: /done character:party", "gm: /effect add name:Paralysed targets:Bo")
    await battle("gm: /done", "ana: /done")
    assert "@bea" not in await battle("gm: /effect remove name:Paralysed")  # his place has gone by


async def test_a_prone_character_who_walks_outside_a_fight_stands_up(game):
    await game(
        *opening(),
        "gm: /map place targets:Ada at:B2",
        "gm: /effect add name:Prone targets:Ada",
        "ana: /move to:D2",
    )
    assert "prone" not in await game.conditions("Ada")


async def test_someone_disabled_on_the_way_has_no_action_left_to_attack(battle):
    await battle.start("C3, J9, G3", ada="Melee longspear +6 (1d8+2)")
    await battle("gm: /damage targets:Brute amount:44", "gm: /done character:party")
    await battle("dice d20=15,19 d8=4", "gm: /attack target:Ada")
    assert (await battle.hp("Brute"), await battle.hp("Ada")) == (0, 60)


async def test_a_cleave_goes_on_only_to_a_named_foe_beside_the_first(battle):
    await battle.start("C3, J9, D3, D4, B3", ada="Feats Cleave; Melee longsword +6 (1d8+2)")
    for more, blows in ((", Brute 2", 2), (", Brute 3", 1), ("", 1)):
        step = f'ana: /attack target:"Brute 1{more}" with:cleave'
        text = await battle.tried("dice d20=15,15", step)
        assert (text.count("Damage"), "❔" in text) == (blows, blows == 1)
