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


async def test_a_one_round_hex_on_an_ally_who_has_acted_lasts_through_their_next_turn(duel):
    game = await duel(hero="Witch 4\\nSpecial Attacks hexes (fortune)", fight=False)
    await game(f'bea: /character create name:Bo sheet:"{ALLY}"')
    await game("dice d20=15,20,2", "gm: /init start enemies:Foe", "bea: /done")
    await game("ana: /use name:fortune targets:Bo done:true", "gm: /done", "ana: /done")
    reply = await game("dice d20=2,15 d6=4", "bea: /attack target:Foe done:true")
    assert await game.stat("Foe", "hp") == 26
    assert "**Fortune** ends" in reply.public


async def test_a_bonus_against_a_disguised_foes_kind_counts_but_is_not_shown(duel):
    game = await duel("CE Medium undead\\nKnown as: Nurse", "SQ favored enemy (undead +2)")
    await game('ana: /power add text:"Grudge: always; +1d4 fire damage against undead"')
    reply = await game("dice d20=3 d6=1 d4=4", "ana: /attack target:Nurse")
    assert "Favored" not in reply.public
    assert "Grudge" not in reply.public
    assert "= **8**" in reply.public  # and a 10 hits
    assert "= **3**" in reply.public
    assert await game.stat("Foe", "hp") == 30 - (1 + 2 + 2 + 4)


async def test_grab_helps_to_keep_a_hold_and_an_unknown_rider_is_named_once(duel):
    game = await duel("Melee bite +5 (1d6 plus grab)")
    await game("ana: /done", "dice d20=15,15 d6=1", "gm: /attack target:Mara")
    reply = await game("dice d20=11", "gm: /attack target:Mara manoeuvre:grapple")
    assert "**24** against" in reply.public  # CMB 4, 5 for holding and 4 for grab
    reply = await game('gm: /npc create name:Rot sheet:"hp 9; Melee bite +5 (1d6 plus soul rot)"')
    assert "Unknown, and so not applied: “soul rot”" in reply.private
    assert "left out" not in reply.private
