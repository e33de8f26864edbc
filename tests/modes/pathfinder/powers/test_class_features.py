"""Class features and feats in play. Mara and Foe are the `duel` fixture's."""

import pytest

ARCHER = "Ranged longbow +8/+3 (1d8/x3)\\nFeats Manyshot, Rapid Shot\\nGear arrows (%d)"
VOLLEY = "ana: /attack target:Foe weapon:longbow full:true"
BOMBER = "Ranged bomb +9 touch (2d6+3 fire)\\nSpecial Attacks bomb 5/day (2d6+3 fire, DC 15)"
BARD = "Special Attacks bardic performance 9 rounds/day (move action; inspire courage +1)"
DOG = "Summoned; N Small animal; Init +1; AC 13, flat-footed 12; hp 6; Melee bite +2 (1d4)"
CHANNEL = "Special Attacks channel positive energy 2/day (DC 14, 2d6)\\nSQ lay on hands 5/day (2d6)"


async def test_a_volley_spends_its_arrows_in_one_line(duel):
    game = await duel(hero=ARCHER % 20)
    reply = await game('ana: /stance name:"Rapid Shot"', "dice d20=10,10,1 d8=1,2,3", VOLLEY)
    assert await game.stat("Foe", "hp") == 30 - 1 - 2 - 3
    assert await game.stat("Mara", "arrows") == 16
    assert reply.public.count("arrows") == 1
    assert "The second arrow hits too · Manyshot" in reply.public


async def test_a_volley_stops_when_the_arrows_run_out(duel):
    game = await duel(hero=ARCHER % 2)
    await game("dice d20=10,10 d8=1,2,3", VOLLEY)
    assert (await game.stat("Foe", "hp"), await game.stat("Mara", "arrows")) == (27, 0)
    await game.refused(VOLLEY, "arrows")


async def test_no_more_is_shot_at_a_fallen_enemy_once_it_is_dead(duel):
    game = await duel(hero=ARCHER % 20)
    await game('gm: /npc create name:Other sheet:"Init +0; hp 5"')
    await game("gm: /init add enemies:Other", "gm: /damage targets:Foe amount:39")
    await game("dice d20=10,10 d8=4,4,4", VOLLEY)
    assert (await game.stat("Foe", "hp"), await game.stat("Mara", "arrows")) == (-13, 18)


async def test_a_charge_is_one_attack_without_pounce(duel):
    game = await duel()
    await game.refused("ana: /attack target:Foe with:charge full:true", "no pounce")


async def test_a_coup_de_grace_is_named_in_its_post(duel):
    game = await duel()
    await game("gm: /effect add name:Paralysed targets:Foe", "dice d6=1,1 d20=20")
    reply = await game('ana: /attack target:Foe with:"coup de grace"')
    assert "Coup de grace" in reply.public
    assert await game.stat("Foe", "hp") == 30 - 2 * (1 + 2)


async def test_one_who_dies_outright_is_no_longer_dying(duel):
    game = await duel(foe="Melee claw +5 (1d4)")
    await game("gm: /damage targets:Mara amount:41", "dice d20=1 d4=1,1")
    await game('gm: /attack character:Foe target:Mara with:"coup de grace"')
    assert await game.conditions("Mara") & {"dead", "dying"} == {"dead"}


@pytest.mark.parametrize("command", ["/use name:bomb targets", "/attack weapon:bomb target"])
async def test_a_bomb_has_the_sheets_attack_bonus_and_follows_int(duel, command):
    game = await duel(hero=BOMBER)
    await game('gm: /effect add name:Wits targets:Mara bonuses:"+4 Int"', "dice d20=2 d6=1,1")
    assert "(2) + 9 = **11**" in (await game(f"ana: {command}:Foe")).public
    assert await game.stat("Foe", "hp") == 30 - (2 + 3 + 2)


async def test_a_missed_bomb_says_where_it_lands_and_what_it_splashes(duel):
    game = await duel(hero=BOMBER)
    reply = await game("dice d20=1 d8=5", "ana: /use name:bomb targets:Foe")
    assert "❔ The miss lands beyond" in reply.public
    assert "splash of **5**" in reply.public


async def test_an_alchemist_adds_int_to_a_flask_and_its_splash_but_once_to_a_bomb(duel):
    game = await duel(hero="SQ alchemy\\nSpecial Attacks bomb 5/day\\nGear acid (2)", fight=False)
    await game("ana: /character set stat:Int value:16")
    await game("dice d20=15,5,4", 'gm: /init start enemies:"Foe x2"', "dice d20=15 d6=2")
    await game('ana: /use name:acid targets:"Foe 1, Foe 2"')
    assert [await game.stat(f"Foe {n}", "hp") for n in (1, 2)] == [30 - 2 - 3, 30 - 1 - 3]
    await game("dice d20=15 d6=1,1", 'ana: /use name:bomb targets:"Foe 1"')
    assert await game.stat("Foe 1", "hp") == 25 - 2 - 3


async def test_a_performance_is_stopped_as_a_stance_is(duel):
    game = await duel(hero=BARD)
    assert "a use each round" in (await game('ana: /use name:"inspire courage"')).public
    await game('ana: /stance name:"infundir valor" off:true', "ana: /done", "gm: /done")
    assert await game.stat("Mara", "bardic-performance") == 8


async def test_a_performance_left_running_does_not_cost_the_next_days_rounds(duel):
    game = await duel(hero=BARD, fight=False)
    await game('ana: /use name:"inspire courage"')
    reply = await game("gm: /time pass duration:8h resting:party")
    assert "Inspire courage ends" in reply.public.replace("*", "")
    assert await game.stat("Mara", "bardic-performance") == 9


async def test_a_performance_reaches_a_creature_summoned_during_it(duel):
    game = await duel(hero=BARD, fight=False)
    await game(
        f'ana: /character create name:Dog sheet:"{DOG}"', "ana: /character use character:Mara"
    )
    await game("dice d20=15,5", "gm: /init start enemies:Foe", 'ana: /use name:"inspire courage"')
    await game('ana: /cast spell:"summon monster I" with:Dog done:true', "gm: /done")
    await game("dice d20=7 d4=2", "ana: /attack character:Dog target:Foe")
    assert await game.stat("Foe", "hp") == 27


async def test_smite_says_once_whom_it_holds_against(duel):
    game = await duel("NE Medium humanoid", "Special Attacks smite evil 1/day (+2 attack and AC)")
    text = (await game('ana: /use name:"smite evil" targets:Foe')).public
    assert (text.count("against that target"), text.count("marked")) == (1, 0)
    assert "a night's rest" in text


@pytest.mark.parametrize("mercies", ["mercies (sickened, poisoned)", "merced (indispuesto)"])
async def test_lay_on_hands_cures_what_the_mercies_name_and_no_more(duel, mercies):
    game = await duel(hero=f"SQ lay on hands 5/day (2d6), {mercies}", fight=False)
    await game(*(f"gm: /effect add name:{each} targets:Mara" for each in ("Sickened", "Shaken")))
    reply = await game('ana: /use name:"lay on hands"')
    assert "❔" not in reply.public
    effects = (await game("ana: /effect list")).private
    assert ("Sickened" in effects, "Shaken" in effects) == (False, True)
    assert await game.stat("Mara", "lay-on-hands") == 4


@pytest.mark.parametrize(("classes", "left"), [("paladin 4", 3), ("cleric 3/paladin 2", 5)])
async def test_a_paladin_channels_with_two_uses_of_lay_on_hands(duel, classes, left):
    game = await duel(hero=f"Human {classes}\\n{CHANNEL}", fight=False)
    await game('ana: /use name:"channel positive energy"')
    assert await game.stat("Mara", "lay-on-hands") == left


async def test_a_save_bonus_is_kept_beside_one_that_cannot_be_read(duel):
    game = await duel(hero="+2 vs. fear, +4 vs. tall tales", fight=False)
    reply = await game("dice d20=10", "gm: /save kind:Will targets:Mara dc:15 against:fear")
    assert "= **15**" in reply.public


async def test_ce_heads_the_special_qualities_of_a_spanish_sheet(duel):
    game = await duel(hero="Dotes Dureza\\nCE mutágeno, alquimia", fight=False)
    await game("ana: /use name:mutágeno with:Des")
    assert await game.stat("Mara", "dex") == 18


async def test_a_monk_has_only_the_fists_of_her_level(duel):
    game = await duel(hero="Monk 4\\nSpecial Attacks stunning fist (4/day, DC 15)")
    await game.refused('ana: /attack target:Foe with:"sickening fist"', "sickening fist")
    await game("dice d20=15,2", 'ana: /attack target:Foe with:"fatiguing fist"')
    assert await game.stat("Mara", "stunning-fist") == 3


async def test_a_stance_says_what_it_leaves_to_the_table(duel):
    game = await duel()
    await game('ana: /power add text:"Crane: stance; +1 dodge AC; parries a blow somehow"')
    assert "parries a blow somehow" in (await game("ana: /stance name:Crane")).public
