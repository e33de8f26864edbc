"""Tumbling through a foe, crawling, squeezing, and being moved by someone else."""

from tests.support.battles import OGRE

STRUCK = "attack of opportunity"
# Two rooms, B2:D4 and K2:M4, that are joined by a corridor along row 3.
CORRIDOR = r"##############\n#...######...#\n#............#\n#...######...#\n##############"


async def test_tumbling_through_a_foe_is_five_harder_and_failing_loses_the_move(battle, game):
    await battle.start("F3, B2, G3", ground=f'layout:"{CORRIDOR}"')
    await game.refused("ana: /move to:H3", "no way")
    # Acrobatics +5 against a CMD of 15, and 5 more.
    post = await battle.tried("dice d20=15", "ana: /move to:H3 how:tumble")
    assert "tumbles to H3" in post
    assert STRUCK not in post
    assert STRUCK in await battle("dice d20=14,2", "ana: /move to:H3 how:tumble")
    assert await battle.square("Ada") == "F3"
    await game.refused("ana: /attack target:Brute full:true", "one attack")


async def test_a_crawl_is_a_move_for_each_square_and_provokes(battle, game):
    await battle.start("D4, A12, E4")
    await battle("gm: /effect add name:prone targets:Ada")
    await game.refused("ana: /move to:A4 how:crawl", "10 ft left")
    post = await battle("dice d20=2", "ana: /move to:B4 how:crawl")
    assert "crawls to B4" in post
    assert STRUCK in post
    assert "ends" not in post
    await game.refused("ana: /attack target:Brute weapon:javelin", "no action left")


async def test_a_large_creature_squeezes_at_double_cost_and_with_four_less_to_hit_and_ac(battle):
    await battle.start("I3, B2, K2", foe=OGRE, ground=f'layout:"{CORRIDOR}"')
    await battle.place(Ada="G3")
    await battle.to_the_enemies()
    post = await battle("dice d20=11", "gm: /attack target:Ada")
    assert "moves to I3 · 20 ft" in post
    assert "**14** against 15" in post  # 11 + 7 - 4
    await battle("gm: /done")
    # 6 + 6 against an AC of 16 - 4
    assert "success" in await battle.tried("dice d20=6 d8=1", "ana: /attack target:Brute")
    await battle.to_the_enemies()
    await battle("gm: /move to:K2")
    await battle("gm: /done")
    assert "failure" in await battle("dice d20=6", "ana: /attack target:Brute weapon:longbow")


async def test_a_manoeuvre_moves_its_target_a_square_and_one_more_for_each_five_over(battle):
    await battle.start("D4, A12, E4, H4")
    attack = 'ana: /attack target:"Brute 1" with:"no opportunity{}" manoeuvre:"{}"'.format
    # CMB +6 against a CMD of 15.
    for roll, more, kind, ada, brute in (
        (9, "", "Bull rush", "D4", "F4"),
        (19, "", "Bull rush", "D4", "G4"),  # the other Brute is in the way of a third
        (14, "", "Drag", "B4", "C4"),
        (14, ", C5", "Reposition", "D4", "C5"),
        (9, ", C5", "Reposition", "D4", "D5"),
    ):
        assert STRUCK not in await battle(f"dice d20={roll}", attack(more, kind))
        assert [await battle.square(each) for each in ("Ada", "Brute 1")] == [ada, brute]
        await battle("gm: /undo")
    assert "❔ I have not moved Brute 1" in await battle("dice d20=9", attack("", "Reposition"))


async def test_a_grapple_at_reach_draws_its_target_in(battle):
    await battle.start("A1, A9, C1", foe="Medium; Melee claw +5 (1d4); Reach 10 ft.")
    await battle.to_the_enemies()
    await battle("dice d20=19,19", "gm: /attack target:Ada manoeuvre:Grapple")
    assert await battle.square("Ada") == "B1"
