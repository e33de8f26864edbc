"""Powers whose numbers depend on who has them, or on when they are rolled."""

HOLD = "Spells Prepared (CL 5th)\\n2nd—hold person (DC 16)"
ALLY = "Init +0; AC 10; hp 9; Melee club +0 (1d6)"


async def test_a_held_enemy_saves_again_only_once_those_ahead_of_it_have_acted(duel):
    game = await duel("Medium humanoid", HOLD, fight=False)
    await game(*(f'{w}: /character create name:{w} sheet:"{ALLY}"' for w in ("bea", "cid")))
    await game("dice d20=20,18,2,10", "gm: /init start enemies:Foe")
    await game("dice d20=2,19", 'ana: /cast spell:"hold person" targets:Foe done:true')
    assert "paralysed" in await game.conditions("Foe")
    assert (await game("bea: /done")).pings == ["ana", "cid"]
    assert "paralysed" not in await game.conditions("Foe")


async def test_someone_who_is_no_monk_has_a_stunning_fist_for_each_four_levels(duel):
    game = await duel(hero="Fighter 4\\nFeats Stunning Fist", fight=False)
    assert await game.stat("Mara", "stunning-fist") == 1


async def test_a_celestial_beasts_smite_does_not_pass_damage_reduction(duel):
    game = await duel("NE Medium humanoid; DR 3/-", "N Medium animal\\nSpecial Attacks smite evil")
    await game('ana: /use name:"smite evil" targets:Foe', "dice d20=10 d6=1")
    await game("ana: /attack target:Foe")
    assert await game.stat("Foe", "hp") == 30 - (1 + 2 + 4 - 3)


async def test_power_attack_adds_no_damage_to_a_touch(duel):
    game = await duel(hero="Feats Power Attack")
    await game("dice d20=10 d6=1", 'ana: /attack target:Foe defence:Touch with:"Power Attack"')
    assert await game.stat("Foe", "hp") == 30 - 3


async def test_a_stomachs_hit_points_are_not_its_damage(duel):
    game = await duel("Special Attacks swallow whole (2d4+1 acid damage, AC 12, 9 hp)")
    shown = await game("gm: /power show name:Digestion character:Foe")
    assert "2d4+1 acid" in shown.private


async def test_an_unknown_rider_can_be_taught_from_the_sheets_reply(duel):
    game = await duel(fight=False)
    sheet = "AC 10; hp 9; Melee claw +5 (1d4 plus soul rot)"
    assert "Teach it" in (await game(f'gm: /npc create name:Ogre sheet:"{sheet}"')).buttons


async def test_a_players_area_may_catch_an_ally_only_along_with_an_enemy(duel):
    game = await duel(hero="Spells Known (CL 1st)\\n1st (3/day)—burning hands (DC 30)")
    await game(f'bea: /character create name:Bo sheet:"{ALLY}; Ref +0"', "gm: /init add party:Bo")
    await game.refused('ana: /cast spell:"burning hands" targets:Bo', "Bo")
    await game("dice d20=5,5 d4=3", 'ana: /cast spell:"burning hands" targets:"Foe, Bo"')
    assert await game.stat("Bo", "hp") == 6
