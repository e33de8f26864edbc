"""A thrown power has range increments, whether or not it splashes."""


async def test_a_tanglefoot_bag_loses_two_for_each_ten_feet_after_the_first(battle, game):
    await battle.start("A1, A2, H1")
    await battle('ana: /item add name:"tanglefoot bag"')
    throw = 'ana: /use name:"tanglefoot bag" targets:Brute'
    bonus, _ = await battle.bonus(throw)
    assert bonus == 6 + 2 - 2 * 3
    await battle.place(Brute="L1")
    await game.refused(throw, "50 ft")
