"""Companions and summoned creatures, which share their master's turn."""

WOLF = "animal companion; Init +9; AC 14; hp 13; Melee bite +3 (1d6+1); Str 13, Dex 15, Con 15"
DOG = "Init +1; AC 13; hp 6; Melee bite +2 (1d4+1); Str 13, Dex 13, Con 15"
SUMMONER = "Spells Known (CL 2nd)\\n1st (3/day)—summon monster I"
SUMMON = 'ana: /cast spell:"summon monster I"'


async def test_a_companion_shares_its_masters_turn_and_takes_no_experience(duel):
    game = await duel(fight=False)
    made = await game(f'ana: /character create name:Fang sheet:"{WOLF}"')
    assert "companion of **Mara**" in made.public
    await game("dice d20=15,5", "gm: /init start enemies:Foe")
    await game("dice d20=10 d6=4", "ana: /attack character:Fang target:Foe")
    assert await game.stat("Foe", "hp") == 25
    assert (await game("ana: /done")).pings == ["gm"]
    await game("gm: /award xp:600")
    assert await game.stat("Mara", "xp") == 600
    assert "xp" not in (await game.export("Fang"))["stats"]


async def test_a_summoned_creature_comes_next_turn_and_stays_a_round_for_each_level(duel):
    game = await duel(hero=SUMMONER)
    await game(SUMMON, "ana: press New creature…")
    cast = await game(f'ana: fill name:Dog sheet:"{DOG}"')
    assert "joins the party" not in cast.public
    await game.refused("ana: /attack character:Dog target:Foe", "Dog")
    for _ in range(2):
        assert (await game("ana: /done", "gm: /done")).pings == ["ana"]
        await game("dice d20=10 d4=1", "ana: /attack character:Dog target:Foe")
    assert await game.stat("Foe", "hp") == 30 - 2 * 2
    await game("ana: /done", "gm: /done")
    await game.refused("ana: /attack character:Dog target:Foe", "Dog")


async def test_a_summoning_waits_for_its_casters_turn(duel):
    game = await duel(hero=SUMMONER)
    await game(f'ana: /character create name:Dog sheet:"Summoned; {DOG}"', "ana: /done")
    await game.refused(f"{SUMMON} with:Dog", "Foe")


async def test_a_summoners_own_ability_brings_its_creature_at_once_for_a_minute_a_level(duel):
    game = await duel(hero="Summoner 4\\nSpell-Like Abilities (CL 4th)\\n5/day—summon monster II")
    await game(f'ana: /character create name:Dog sheet:"Summoned; {DOG}"')
    assert "For 40 rounds" in (await game('ana: /cast spell:"summon monster II" with:Dog')).public
    await game("dice d20=10 d4=1", "ana: /attack character:Dog target:Foe")
    assert await game.stat("Foe", "hp") == 28
