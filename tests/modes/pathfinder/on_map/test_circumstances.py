"""What a map adds to an attack. Every hero's attack bonus starts at +6."""

from tests.support.battles import OGRE, SWORD

ROGUE = f"{SWORD}; Special Attacks sneak attack +2d6"
SHOOT = "ana: /attack target:Brute weapon:longbow"


async def test_flanking_brings_sneak_attack_unless_it_is_overruled(battle):
    await battle.start("D4, F4, E4", ada=ROGUE)
    strike, hit = "ana: /attack target:Brute", "dice d20=15 d8=1 d6=3,3"
    bonus, line = await battle.bonus(strike)
    assert bonus == 8
    assert "Flank" in line
    assert "= **9**" in await battle.tried(hit, strike)
    assert "= **3**" in await battle.tried(hit, f'{strike} with:"no sneak"')
    assert "= **3**" in await battle.tried(hit, f'{strike} with:"no flank"')
    assert (await battle.bonus(f"{strike} with:flank"))[0] == 8
    await battle.place(Bo="F5")
    assert (await battle.bonus(strike))[0] == 6
    assert (await battle.bonus(f"{strike} with:flank"))[0] == 8
    await battle.place(Bo="F4")
    await battle("gm: /effect add name:stunned targets:Bo")
    assert (await battle.bonus(strike))[0] == 6


async def test_a_shot_at_the_flat_footed_is_a_sneak_attack_within_30_feet(battle):
    await battle.start("A1, A12, G1", is_ready=False, ada=f"{ROGUE}; Feats Point-Blank Shot")
    hit = "dice d20=15 d8=1 d6=3,3"
    assert (await battle.bonus(SHOOT))[0] == 7
    assert "= **8**" in await battle.tried(hit, SHOOT)
    await battle.place(Brute="H1")
    assert (await battle.bonus(SHOOT))[0] == 6
    assert "= **1**" in await battle.tried(hit, SHOOT)


async def test_range_increments(battle, game):
    await battle.start("A1, A3, G1", ground="size:40x3")
    throw = "ana: /attack target:Brute weapon:javelin"
    for square, bonus in (("G1", 6), ("H1", 4), ("AE1", -2)):
        await battle.place(Brute=square)
        assert (await battle.bonus(throw))[0] == bonus
    assert "Range" in (await battle.bonus(throw))[1]
    await battle.place(Brute="AF1")
    await game.refused(throw, "155 ft")
    assert (await battle.bonus(SHOOT))[0] == 4
    assert (await battle.bonus(f'{throw} with:"no range"'))[0] == 6


async def test_cover_from_a_creature_or_an_obstacle(battle):
    await battle.start("A4, D4, H4")
    just_hits = "dice d20=10"  # AC 16
    post = await battle.tried(just_hits, SHOOT)
    assert "Cover" in post
    assert "failure" in post
    assert "success" in await battle.tried(just_hits, f'{SHOOT} with:"no cover"')
    await battle.place(Bo="A12")
    assert "success" in await battle.tried(just_hits, SHOOT)
    await battle("gm: /map mark squares:G3:G5 as:obstacle")
    assert "failure" in await battle.tried("dice d20=13", SHOOT)
    assert "success" in await battle.tried("dice d20=14", SHOOT)


async def test_shooting_into_melee(battle):
    await battle.start("A4, H5, H4", bo=f"{SWORD}; Feats Precise Shot")
    bonus, line = await battle.bonus(SHOOT)
    assert bonus == 2
    assert "Into melee" in line
    assert (await battle.bonus(f'{SHOOT} with:"no into melee"'))[0] == 6
    await battle.place(Ada="H5", Bo="A4")
    assert (await battle.bonus(SHOOT.replace("ana", "bea")))[0] == 6


async def test_a_large_target_has_a_square_to_aim_at_away_from_one_ally(battle):
    await battle.start("A4, J4, H4", foe=OGRE)
    assert (await battle.bonus(SHOOT))[0] == 6


async def test_a_target_two_sizes_above_the_ally_halves_the_penalty(battle):
    await battle.start("A4, H5, H4", bo=f"N Tiny fey; {SWORD}")
    assert (await battle.bonus(SHOOT))[0] == 4


async def test_a_companion_joins_on_its_square_and_walks_into_a_flank(battle):
    wolf = "animal companion; AC 14; hp 13; Speed 50 ft.; Melee bite +2 (1d6+1)"
    await battle.start("D4, A12, E4")
    await battle(f'ana: /character create name:Fang sheet:"{wolf}"')
    await battle.place(Fang="N4")
    await battle("gm: /init add party:Fang")
    await battle.next_round()
    assert (await battle.bonus("ana: /attack character:Fang target:Brute"))[0] == 4
