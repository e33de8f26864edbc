"""What a sheet implies is counted, and what the bot cannot apply is named in the post."""

import pytest

CAST = "ana: /cast using:none spell:"


async def test_a_sheet_that_gives_only_a_race_is_a_humanoids(duel):
    game = await duel(hero="Female elf wizard 4", fight=False)
    await game(f'{CAST}"Enlarge person"')
    assert await game.stat("Mara", "str") == 14 + 2


@pytest.mark.parametrize(
    "gear",
    [
        "cloak of resistance +1, belt of giant strength +2, +1 ring of protection",
        "capa de resistencia +1, cinturón de poderío físico +2 (Fue y Con), anillo de protección +1",
    ],
)
async def test_a_spell_adds_only_what_it_has_over_a_worn_item_of_its_type(duel, gear):
    game = await duel(hero=f"Gear: {gear}", fight=False)
    spells = ("Resistance", "Bull's strength", "Cat's grace", "Shield of faith")
    await game(*(f'{CAST}"{each}"' for each in spells))
    figures = [await game.stat("Mara", key) for key in ("will", "str", "dex", "ac")]
    assert figures == [3, 14 + 4 - 2, 14 + 4, 15 + 2 + 2 - 1]


@pytest.mark.parametrize(
    "gear",
    [
        "studded leather, full plate, cloak of elvenkind, charm (+1 luck bonus on saves)",
        "cuero tachonado, armadura completa, capa élfica, dije (+1 suerte a salvaciones)",
    ],
)
async def test_worn_armour_and_an_items_stated_bonus_do_not_stack_with_their_type(duel, gear):
    game = await duel(hero=f"Skills Stealth +9\\nGear: {gear}", fight=False)
    assert "❔" not in (await game(f'{CAST}"Mage armor"')).public
    await game(
        'gm: /effect add name:Luck targets:Mara bonuses:"+2 luck Will, +2 competence Stealth"'
    )
    # Her AC has 3 of armour, so the full plate is only carried.
    figures = [await game.stat("Mara", key) for key in ("ac", "will", "stealth")]
    assert figures == [15 + 4 - 3, 3 + 2 - 1, 9]


async def test_a_buff_says_when_the_sheet_may_already_have_a_bonus_of_its_type(duel):
    game = await duel(hero="Gear: gloves of the deft thief", fight=False)
    spells = ("Mage armor", "Guidance", "Heroism", "Shield of faith")
    doubts = ["same type" in (await game(f'{CAST}"{each}"')).public for each in spells]
    assert doubts == [True, True, False, False]  # no item gives morale, and her touch AC adds up


async def test_everyday_clothes_are_not_taken_for_magic_items(duel):
    game = await duel(hero="Gear: botas de invierno, capa de lana, necklace of teeth", fight=False)
    assert "same type" not in (await game(f"{CAST}Guidance")).public


async def test_an_effect_words_its_conditions_as_prose(duel):
    game = await duel(hero="Human cavalier 5\\nSpecial Attacks challenge 2/day")
    challenged = (await game("ana: /use name:Challenge targets:Foe")).public
    assert "against anyone else: \\-2 AC" in challenged
    assert "unless Haste applies" in (await game(f'{CAST}"Divine power" level:7')).public


@pytest.mark.parametrize("name", ["rage", "furia"])
async def test_a_barbarian_who_uses_rage_does_not_cast_the_spell(duel, name):
    game = await duel(hero="Human barbarian 5\\nSpecial Attacks rage (14 rounds/day)")
    await game(f"ana: /use name:{name}")
    assert await game.stat("Mara", "str") == 14 + 4


async def test_continuous_damage_calls_for_concentration_until_its_last_round(duel):
    game = await duel(foe="Base Atk +1")
    arrow = 'gm: /cast spell:"Acid arrow" targets:Mara level:6 using:none'
    await game("ana: /done", "dice d20=19 d4=1,1,4,3", arrow, "gm: /done")
    lost = (await game("dice d20=6", f"{CAST}Shield")).public.replace("*", "")
    # The DC is 10, half of the last 7 and the spell's level. She adds her level and Wis.
    assert "13 against 14 (continuous damage): failure" in lost
    await game("ana: /done", "gm: /done")
    assert "continuous" not in (await game(f"{CAST}Shield")).public


async def test_acid_sets_nobody_alight_and_does_not_put_out_a_fire(duel):
    game = await duel(hero="Gear: alchemist's fire")
    await game("dice d20=19 d4=1,1", f'{CAST}"Acid arrow" targets:Foe')
    assert "burning" not in await game.conditions("Foe")
    await game("dice d20=19 d6=1", 'ana: /use name:"alchemist\'s fire" targets:Foe')
    await game("dice d4=2,2 d6=5", "ana: /done")
    assert await game.stat("Foe", "hp") == 30 - (2 + 1) - (4 + 5)


async def test_a_pasted_spells_long_casting_time_is_named_in_a_fight(duel):
    game = await duel()
    text = (
        "Slow ward\\nSchool abjuration; Level wizard 1\\nCasting Time 1 round\\nRange personal\\n"
        "Target you\\nDuration 1 minute\\nYou gain a +1 morale bonus on saves."
    )
    await game(f'ana: /power add text:"{text}"')
    assert "casting time" in (await game(f'{CAST}"Slow ward"')).public


async def test_a_weapons_enchantment_does_nothing_for_a_flask(duel):
    game = await duel(hero="Gear: acid")
    assert "one weapon only" in (await game(f'{CAST}"Magic weapon"')).public
    await game("dice d20=15 d6=3", "ana: /use name:acid targets:Foe")
    assert await game.stat("Foe", "hp") == 30 - 3


async def test_a_post_names_the_rule_of_an_action_that_it_has_not_applied(duel):
    game = await duel(hero="Gear: greatsword, potion of enlarge person")

    async def left(*steps):
        return "".join(each for each in (await game(*steps)).public.splitlines() if "❔" in each)

    await game("dice d20=1,1,1,1")
    assert await left("ana: /attack target:Foe") == ""
    assert "not proficient" in await left("ana: /attack target:Foe weapon:greatsword")
    assert "casting time" in await left(f'{CAST}"Reduce person"')
    assert "casting time" not in await left('ana: /use name:"potion of enlarge person"')
    assert "20%" in await left("gm: /effect add name:Deafened targets:Mara", f"{CAST}Shield")
    assert "hit point" in await left(
        "gm: /damage targets:Mara amount:40", "ana: /attack target:Foe"
    )


async def test_a_shot_on_a_map_says_that_its_weapons_range_is_not_known(duel):
    game = await duel(hero="Ranged thorn spitter +5 (1d4)")
    await game("gm: /map new size:9x3", "gm: /map place targets:Mara at:A1")
    await game("gm: /map place targets:Foe at:H1")
    assert "penalty for range" in (await game("ana: /attack target:Foe weapon:thorn")).public


async def test_the_gm_alone_is_told_of_a_bonus_that_a_disguise_keeps_from_a_check(duel):
    game = await duel(foe="CE Medium undead\\nKnown as: The nurse")
    await game('ana: /power add text:"Grave lore: always; +2 Perception against undead"')
    reply = await game("dice d20=10", 'ana: /check ability:Perception foe:"The nurse"')
    assert ("Grave lore" in reply.seen_by("ana"), "Grave lore" in reply.seen_by("gm")) == (
        False,
        True,
    )


async def test_a_rest_says_that_it_heals_nobody_whose_sheet_has_no_level(pathfinder):
    await pathfinder("gm: /damage targets:Lena amount:1")
    rested = await pathfinder("gm: /time pass duration:8h resting:party")
    assert rested.public.count("the sheet gives no level") == 1


async def test_the_gm_is_reminded_once_of_unknown_abilities_when_an_enemy_hits(duel):
    game = await duel(foe="Melee claw +5 (1d4)\\nSpecial Attacks marrow sip\\nFeats Odd Knack")
    assert (
        "marrow" not in (await game("dice d20=2", "gm: /attack character:Foe target:Mara")).private
    )
    hit = await game("dice d20=15", "gm: /attack character:Foe target:Mara")
    assert "do not apply: marrow sip ·" in hit.private
    assert "marrow" not in hit.public
    assert (
        "marrow" not in (await game("dice d20=15", "gm: /attack character:Foe target:Mara")).private
    )


async def test_the_gm_is_reminded_of_unknown_abilities_when_a_power_hits_or_an_enemy_falls(duel):
    game = await duel(foe="Special Attacks last gasp, web (+5 ranged, DC 12)")
    hit = await game("dice d20=19", "gm: /use character:Foe name:web targets:Mara")
    assert "last gasp" in hit.private
    assert "gasp" not in (await game("gm: /damage targets:Foe amount:99")).public
    assert "last gasp" in (await game("gm: press For the GM")).private


async def test_a_sheet_names_the_weapons_and_weapon_powers_that_are_not_known(duel):
    game = await duel(fight=False)
    melee = "Melee zorblat +5 (1d8), grib +5 (1d8 slashing), +1 wounding spear +5 (1d8 plus trip)"
    reply = await game(f'gm: /npc create name:Other sheet:"hp 9\\n{melee}"')
    assert "is known for: zorblat." in reply.private
    assert "not applied: “wounding”" in reply.private


async def test_barkskin_adds_to_magic_armour_but_not_to_an_amulet_and_needs_no_note(duel):
    game = await duel(fight=False, hero="Gear +1 padded armor, amulet of natural armor +1")
    reply = await game("ana: /cast spell:barkskin level:6 using:none")
    assert "❔" not in reply.public
    assert "AC **17**" in (await game("ana: /character show")).private  # 15 + 3 - 1


@pytest.mark.parametrize(("mark", "counts"), [("Su", True), ("Ex", False)])
async def test_superstition_counts_against_a_rider_that_is_marked_supernatural(duel, mark, counts):
    foe = (
        "Melee claw +5 (1d4 plus paralysis)\\nSPECIAL ABILITIES\\n"
        f"Paralysis ({mark}) The victim must make a DC 13 Fortitude save or be paralyzed for 1 round."
    )
    game = await duel(foe=foe, hero="Special Attacks rage (9 rounds/day), superstition")
    await game("ana: /use name:rage")
    reply = await game("dice d20=15,10", "gm: /attack character:Foe target:Mara")
    assert "Fortitude" in reply.public
    assert ("+ 3 Superstition" in reply.public) is counts


async def test_a_judgment_of_protection_counts_double_against_confirming_from_level_10(duel):
    game = await duel(foe="Melee claw +5 (1d4)", hero="Special Attacks judgment")
    await game("ana: /character set stat:level value:10")
    used = await game('ana: /use name:judgment with:"protection"')
    assert "❔" not in used.public
    reply = await game("dice d20=20,15", "gm: /attack character:Foe target:Mara")
    assert "25 against 18" in reply.public.replace("*", "")
    assert "20 against 21" in reply.public.replace("*", "")


async def test_an_unknown_aura_is_named_once_to_the_gm_alone_as_its_owners_join(pathfinder):
    sheet = "Init +0; Aura grave chill (10 ft.); AC 12; hp 9; Melee slam +2 (1d4)"
    await pathfinder(f'gm: /npc create name:Shade sheet:"{sheet}"')
    started = await pathfinder('gm: /init start enemies:"Shade x2"')
    assert started.private.lower().count("grave chill") == 1
    assert "chill" not in started.seen_by("ana").lower()
    assert "chill" not in (await pathfinder("gm: /init add enemies:Zoog")).private.lower()
    assert "chill" in (await pathfinder("gm: /init add enemies:Shade")).private.lower()


async def test_a_swarms_hit_says_that_it_needs_no_roll(duel):
    game = await duel("Melee swarm (1d6)")
    post = (await game("gm: /attack character:Foe target:Mara")).public
    assert ("Hits automatically" in post, "success" in post) == (True, False)


async def test_standing_orders_stop_once_a_hit_has_shown_the_weapon_to_be_useless(duel):
    game = await duel("Immune weapon damage\\nMelee swarm (1d6)")
    await game("dice d20=2", "ana: /orders set after:0h")
    next_round = "gm: /attack character:Foe target:Mara damage:1 done:true"
    await game("dice d20=15")
    assert "takes no harm" in (await game(next_round)).public  # a miss gave nothing away
    assert "Their attack does nothing to Foe" in (await game(next_round)).public


@pytest.mark.parametrize(
    ("about", "is_counted", "is_noted"),
    [
        ("", False, True),
        ("Special Abilities\\nParalysis (Ex) A grip.", False, False),
        ("Special Abilities\\nParalysis (Su) A chill.", True, False),
    ],
)
async def test_superstition_is_named_if_a_riders_nature_is_unknown(
    duel, about, is_counted, is_noted
):
    game = await duel(
        f"Melee claw +9 (1d4 plus paralysis)\\nSpecial Attacks paralysis (1 round, DC 19)\\n{about}",
        "Special Attacks rage (9 rounds/day), rage powers (superstition)",
    )
    await game("ana: /stance name:Rage", "dice d20=15,2")
    post = (await game("gm: /attack character:Foe target:Mara")).public
    assert ("+ 3 Superstition" in post, "of Superstition" in post) == (is_counted, is_noted)


async def test_superstition_is_named_against_a_taught_power_of_unknown_nature(duel):
    game = await duel(hero="Special Attacks rage (9 rounds/day), rage powers (superstition)")
    await game('gm: /power add character:Foe text:"Dread: Will DC 19 or shaken"')
    await game("ana: /stance name:Rage", "dice d20=2")
    assert (
        "of Superstition" in (await game("gm: /use name:Dread character:Foe targets:Mara")).public
    )


@pytest.mark.parametrize(
    ("gear", "gain"),
    [("leather armor", 2), ("+1 leather armor", 1), ("+1 padded armor, buckler", 2)],
)
async def test_magic_vestment_adds_what_it_has_over_the_armours_own_enhancement(duel, gear, gain):
    game = await duel("Melee claw +0 (1d4)", f"Gear {gear}")
    cast = await game('gm: /cast spell:"magic vestment" character:Mara level:8 using:none')
    attack = await game("dice d20=2", "gm: /attack character:Foe target:Mara")
    assert ("❔" in cast.public, f"(+{gain} Magic vestment" in attack.public) == (False, True)


async def test_the_gm_is_not_reminded_of_abilities_with_no_bearing_on_a_fight(duel):
    game = await duel("SQ snake empathy, speak with sharks, death throes", fight=False)
    reminder = (await game("gm: /init start enemies:Foe")).private
    assert [word in reminder for word in ("throes", "empathy", "sharks")] == [True, False, False]


async def test_the_staggered_have_one_attack_whether_it_is_typed_or_ordered(duel):
    game = await duel(hero="Ranged sling +6/+1 (1d4)")
    await game("gm: /effect add name:staggered targets:Mara")
    await game.refused("ana: /attack target:Foe weapon:sling full:true", "only one action")
    post = (await game("ana: /orders set weapon:sling full:true after:0h")).public
    assert post.count("sling →") == 1


async def test_a_rider_that_shares_an_auras_name_is_listed_as_unknown(pathfinder):
    sheet = "Init +0; AC 12; hp 9; Melee slam +2 (1d4 plus fear)"
    assert "“fear”" in (await pathfinder(f'gm: /npc create name:Effigy sheet:"{sheet}"')).private


async def test_what_a_ki_strike_counts_as_is_not_left_to_the_table(duel):
    game = await duel(hero="SQ ki pool (5 points, cold iron/lawful, magic)")
    assert "❔" not in (await game('ana: /use name:"ki pool" with:dodge')).public


async def test_an_enlarged_target_is_too_big_to_grab(duel):
    game = await duel("N Medium ooze\\nMelee slam +9 (1d4 plus grab)", "N Medium humanoid")
    await game('gm: /effect add name:"enlarge person" targets:Mara level:1', "dice d20=15,19")
    assert "unaffected by grab" in (await game("gm: /attack character:Foe target:Mara")).public


async def test_a_spell_taught_to_a_sorcerer_spends_a_slot(duel):
    game = await duel(hero="Spells Known (CL 4)\\n1st (5/day) - shield")
    await game('ana: /power add character:Mara text:"Spit: spell 1; one foe; 1d4 fire"')
    assert "5 → 4/5" in (await game("ana: /cast spell:Spit targets:Foe")).public


async def test_the_casting_time_is_noted_for_the_first_bolt_alone(duel):
    game = await duel()
    bolt = 'ana: /cast spell:"call lightning" targets:Foe dc:15'
    assert ["casting time" in (await game(bolt)).public for _ in range(2)] == [True, False]


async def test_a_spell_taught_to_a_wizard_is_not_free_unless_prepared(duel):
    game = await duel(hero="Spells Prepared (CL 4)\\n1st - shield")
    await game('ana: /power add character:Mara text:"Spit: spell 1; one foe; 1d4 fire"')
    await game.refused("ana: /cast spell:Spit targets:Foe", "has not prepared")
    assert "1 → 0/1" in (await game("ana: /cast spell:Spit targets:Foe using:shield")).public


@pytest.mark.parametrize(
    ("spell", "foe", "stops"),
    [
        ("ray of frost", "Immune cold", True),
        ("ray of frost", "Resist cold 10", False),
        ("daze", "Immune mind-affecting effects", True),
        ("daze", "Immune mind-affecting effects\\nKnown as: Nurse", False),
    ],
)
async def test_standing_orders_stop_once_a_power_has_proved_useless(duel, spell, foe, stops):
    game = await duel(
        f"Melee claw +0 (1d4)\\n{foe}", "Spells Known (CL 4)\\n0 - ray of frost, daze (DC 12)"
    )
    await game("dice d20=15", f'ana: /orders set weapon:"{spell}" after:0h')
    post = (await game("gm: /attack character:Foe target:Mara damage:1 done:true")).public
    assert ("attack does nothing" in post, "casts" in post) == (stops, not stops)


async def test_an_aura_that_is_listed_and_described_is_one_ability(duel):
    game = await duel("Aura woe (10 ft.)\\nSpecial Abilities\\nAura of Woe (Su) Sad.", fight=False)
    assert (await game("gm: /init start enemies:Foe")).private.lower().count("woe") == 1


async def test_an_unknown_feature_is_not_a_spell(duel):
    game = await duel("SR 30", "Special Attacks grave whisper")
    post = (await game('ana: /cast spell:"grave whisper" targets:Foe damage:1')).public
    assert ("casts" in post, "resistance" in post, "whisper" in post) == (False, False, True)


@pytest.mark.parametrize("ending", ['"corrosive touch" targets:Foe', "light"])
async def test_a_missed_touch_is_held_until_it_hits_or_another_spell_is_cast(duel, ending):
    game = await duel("SR 30", "Spells Prepared (CL 4)\\n1st - corrosive touch\\n0 - light")
    touch = 'ana: /cast spell:"corrosive touch" targets:Foe'
    await game("dice d20=1,1,19,2", touch, touch, f"ana: /cast spell:{ending}")
    await game.refused(touch, "Corrosive touch")


async def test_what_was_read_of_a_new_sheet_counts_no_running_spell(duel):
    game = await duel(fight=False)
    await game(f"{CAST}Bless")
    read = await game('ana: /character update sheet:"hp 30; Melee axe +9 (1d8)"')
    assert "axe +9" in read.private


@pytest.mark.parametrize(
    ("kind", "power", "lost"),
    [("outsider", "channel negative", 8), ("undead", "cure light wounds", 4)],
)
async def test_only_channelled_energy_harms_the_incorporeal_in_full(duel, kind, power, lost):
    game = await duel(f"NE Medium {kind} (incorporeal)", "channel negative energy (2d6, DC 30)")
    before = await game.stat("Foe", "hp")
    await game("dice d20=19,1" if "cure" in power else "dice d20=1")
    await game(f'ana: /cast spell:"{power}" targets:Foe damage:8 dc:30')
    assert before - await game.stat("Foe", "hp") == lost


async def test_an_enemys_extra_dice_do_not_read_as_still_to_be_rolled(duel):
    game = await duel("Melee claw +9 (1d4 plus 1d6 cold)")
    post = await game("dice d20=15 d4=1 d6=2", "gm: /attack character:Foe target:Mara")
    assert ("Damage: **3**" in post.public, "1d6" in post.public) == (True, False)


async def test_weapon_finesse_aims_a_touch_spell_with_dex(duel):
    game = await duel(hero="Feats Weapon Finesse")
    await game('ana: /character update sheet:"Str 8, Dex 18; BAB +3"', "dice d20=10")
    assert "= **17**" in (await game(f'{CAST}"corrosive touch" targets:Foe')).public


async def test_a_splash_of_holy_water_does_not_list_the_living_party(duel):
    game = await duel("NE Medium undead", "LG Medium humanoid")
    await game("dice d20=19")
    post = await game('gm: /cast spell:"holy water" character:Mara targets:"Foe, Mara" using:none')
    assert "unaffected" not in post.public


async def test_a_class_line_after_the_name_and_a_colon_gives_the_level(pathfinder):
    sheet = "Kit: human ranger 5 (NG)\\nHP 43, AC 19, Init +3"
    read = await pathfinder(f'gm: /npc create name:Kit sheet:"{sheet}"')
    assert "Level **5**" in read.private
