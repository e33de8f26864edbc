"""A thrown power has range increments, whether or not it splashes."""


async def test_a_tanglefoot_bag_loses_two_for_each_ten_feet_after_the_first(battle, game):
    await battle.start("A1, A2, H1")
    await battle('ana: /item add name:"tanglefoot bag"')
    throw = 'ana: /use name:"tanglefoot bag" targets:Brute'
    bonus, _ = await battle.bonus(throw)
    assert bonus == 6 + 2 - 2 * 3
    await battle.place(Brute="L1")
    await game.refused(throw, "50 ft")


async def test_an_alchemist_adds_int_to_a_flask_and_only_once_to_a_bomb(battle):
    alchemist = "alchemist 5; Feats Throw Anything; Special Attacks bomb 9/day; Gear acid"
    await battle.start("A1, A12, C1, D1", ada=alchemist)
    await battle("dice d20=15 d6=1", 'ana: /use name:acid targets:"Brute 1"')
    assert (await battle.hp("Brute 1"), await battle.hp("Brute 2")) == (50 - (1 + 4), 50 - (1 + 4))
    await battle("dice d20=15,2 d6=1,1,1", 'ana: /use name:bomb targets:"Brute 1"')
    assert await battle.hp("Brute 1") == 45 - (3 + 4)


async def test_a_bomb_among_the_attacks_has_its_powers_increment_and_no_note(battle):
    await battle.start("A1, A2, H1", ada="alchemist 5; Ranged bomb +7 (3d6+4 fire)")
    post = await battle("dice d20=2", "ana: /attack target:Brute weapon:bomb")
    assert ("− 2 Range" in post, "increment" in post) == (True, False)
