"""Casting from the sheet."""

import pytest

WIZARD = (
    "Wizard Spells Prepared (CL 7th)\\n3rd-fireball (DC 16), fly\\n"
    "2nd-scorching ray, acid arrow, hold person, lesser restoration (2)\\n"
    "1st-magic missile (2), sleep, cure light wounds, bless, cause fear\\n0 (at will)-daze"
)
SORCERER = "Sorcerer Spells Known (CL 4th)\\n1st (2/day)-burning hands (DC 14), shield"
CLERIC = "Special Attacks channel positive energy 2/day (DC 14, 2d6)"
UNDEAD = "NE Medium undead\\nDefensive Abilities channel resistance +4"
AFFINITY = ", negative energy affinity"
FIREBALL = "ana: /cast spell:Fireball targets:Foe"


async def test_a_prepared_spell_is_spent_until_eight_hours_of_rest(duel):
    game = await duel(hero=WIZARD)
    reply = await game("dice d20=16 d6=1,1,1,1,1,1,3", FIREBALL)
    assert "Reflex DC 16 · half damage if saved" in reply.public
    assert await game.stat("Foe", "hp") == 26
    await game.refused(FIREBALL, "no Fireball left")
    assert "Fireball" not in await game.suggestions("ana", "cast", "spell")
    await game("gm: /init end", "gm: /time pass duration:8h resting:true")
    assert await game.stat("Mara", "fireball") == 1


async def test_known_spells_share_the_slots_of_their_level(duel):
    game = await duel(hero=SORCERER)
    await game("ana: /cast spell:Escudo", 'ana: /cast spell:"Manos ardientes" targets:Foe')
    assert await game.stat("Mara", "ac") == 19
    await game.refused("ana: /cast spell:Shield", "left")


async def test_another_counter_or_none_may_pay_for_a_spell_that_is_not_on_the_sheet(duel):
    game = await duel(hero=WIZARD)
    await game.refused("ana: /cast spell:Haste", "not on the sheet")
    await game("ana: /counter add name:Wand max:50", "ana: /cast spell:Haste using:Wand level:5")
    await game("ana: /cast spell:Shield using:none")
    assert [await game.stat("Mara", key) for key in ("wand", "ac")] == [49, 20]


@pytest.mark.parametrize(("d20", "left"), [(7, 30), (8, 23)])
async def test_spell_resistance_is_beaten_by_the_caster_level_and_stays_secret(duel, d20, left):
    game = await duel("SR 15", WIZARD)
    reply = await game(f"dice d20={d20},2 d6=1,1,1,1,1,1,1", FIREBALL)
    assert "against 15" not in reply.public
    assert await game.stat("Foe", "hp") == left


async def test_each_ray_is_a_touch_attack(duel):
    game = await duel("DR 10/-", WIZARD)
    await game("dice d20=4,5 d6=1,2,3,4", 'ana: /cast spell:"Scorching ray" targets:Foe')
    assert await game.stat("Foe", "hp") == 20  # +5 against 10: the second hits


async def test_a_ray_takes_its_casters_bonuses_to_damage_but_not_a_weapons(duel):
    game = await duel(hero=f"{WIZARD}\\nFeats Point-Blank Shot, Arcane Strike")
    await game('ana: /stance name:"Arcane Strike"', "dice d20=1,15 d6=1,2,3,4")
    await game('ana: /cast spell:"Scorching ray" targets:Foe with:point-blank')
    assert await game.stat("Foe", "hp") == 30 - (10 + 1)
    await game('gm: /effect add name:Zeal targets:Mara bonuses:"+3 damage, +4 Str"')
    await game("dice d20=15 d8=1")
    await game('ana: /cast spell:"Spiritual weapon" targets:Foe using:none level:6')
    assert await game.stat("Foe", "hp") == 19 - (1 + 2 + 3)


async def test_an_acid_arrow_burns_on_for_a_round_for_each_three_levels(duel):
    game = await duel(hero=WIZARD)
    await game("dice d20=10 d4=1,1,2,2,3,3", 'ana: /cast spell:"Acid arrow" targets:Foe')
    await game(*["ana: /done", "gm: /done"] * 3)
    assert await game.stat("Foe", "hp") == 18


async def test_a_shield_stops_magic_missiles(duel):
    game = await duel(hero=WIZARD)
    await game("gm: /effect add name:Shield targets:Foe level:1")
    await game('ana: /cast spell:"Magic missile" targets:Foe')
    assert await game.stat("Foe", "hp") == 30


@pytest.mark.parametrize(
    ("foe", "spell", "d20", "gained"),
    [
        ("N Medium humanoid", "Hold person", 14, {"paralysed"}),  # DC 15, from that of fireball
        ("N Medium humanoid", "Hold person", 15, set()),
        ("N Medium animal", "Hold person", 2, set()),
        ("N Medium animal", "Sleep", 2, {"unconscious"}),
        (UNDEAD, "Sleep", 2, set()),
        ("N Medium animal", "Cause fear", 19, {"shaken"}),
    ],
)
async def test_a_spell_brings_its_condition_on_those_whom_it_reaches(duel, foe, spell, d20, gained):
    game = await duel(foe, WIZARD)
    await game(f"dice d20={d20}", f'ana: /cast spell:"{spell}" targets:Foe')
    assert await game.conditions("Foe") - {"flat-footed", "immune-to-mind-affecting"} == gained


@pytest.mark.parametrize("foe", [UNDEAD, UNDEAD.replace("undead", "humanoid") + AFFINITY])
async def test_positive_energy_heals_the_living_or_harms_the_undead(duel, foe):
    game = await duel(foe, CLERIC)
    await game("gm: /damage targets:Mara amount:10", "dice d6=1,2", "ana: /cast spell:Channel")
    await game("dice d20=10 d6=3,4", 'ana: /cast spell:Channel targets:"Foe, Mara"')
    assert [await game.stat(each, "hp") for each in ("Mara", "Foe")] == [33, 27]
    await game.refused("ana: /cast spell:Channel", "left")


async def test_an_unknown_spell_spends_its_slot_and_takes_its_figures_as_options(duel):
    game = await duel("Resist cold 2", "Spells Prepared (CL 5th)\\n3rd-ice spears (2, DC 16)")
    assert "GM to settle" in (await game('ana: /cast spell:"ice spears"')).public
    options = 'damage:"2d6 cold" save:Reflex half:true effect:Prone'
    await game("dice d20=15 d6=3,4", f'ana: /cast spell:"ice spears" targets:Foe {options}')
    assert [await game.stat("Foe", "hp"), await game.stat("Mara", "ice-spears")] == [25, 0]
    assert "prone" in await game.conditions("Foe")


async def test_a_caster_mends_mind_and_body_and_is_refused_where_it_would_do_nothing(duel):
    game = await duel(hero=WIZARD, fight=False)
    restore = 'ana: /cast spell:"Lesser restoration"'
    await game.refused(restore, "would do nothing")
    await game("gm: /sanity save loss:3", 'gm: /damage targets:Mara amount:"4 Str"')
    await game("dice d4=3 d2=2", restore)
    assert [await game.stat("Mara", key) for key in ("str-damage", "sanity")] == [1, 35]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("spell:Fireball", "cast at"),
        ('spell:"Hold person" targets:"Foe, Mara"', "at most"),
        ("spell:Firebal1 targets:Foe", "Fireball"),
        ("spell:Bless damage:1d6", "no use for"),
        ("spell:fly dc:12", "no save"),
        ("spell:Shield using:none targets:Foe", "only on its caster"),
    ],
)
async def test_a_casting_that_makes_no_sense_is_refused(duel, options, cause):
    game = await duel(hero=WIZARD)
    await game.refused(f"ana: /cast {options}", cause)


async def test_a_hostile_spell_waits_for_its_casters_turn_or_is_queued_for_it(duel):
    game = await duel(hero=WIZARD)
    await game("ana: /done")
    await game.refused(FIREBALL, "Foe")
    assert (await game(f"{FIREBALL} queue:true")).public == ""
    assert await game.stat("Mara", "fireball") == 1
    await game("dice d20=2 d6=1,1,1,1,1,1,1", "gm: /done")
    assert [await game.stat("Foe", "hp"), await game.stat("Mara", "fireball")] == [23, 0]


async def test_a_spell_cast_early_lands_at_its_casters_place(duel):
    game = await duel(hero=WIZARD)
    await game("ana: /done", "wait 48h", "dice d20=2 d6=1,1,1,1,1,1,1", FIREBALL)
    assert await game.stat("Foe", "hp") == 30
    await game("gm: /done")
    assert await game.stat("Foe", "hp") == 23


async def test_an_enemys_spell_keeps_its_dc_level_and_uses_from_the_players(duel):
    game = await duel("Spell-Like Abilities (CL 3rd)\\n2/day-burning hands (DC 17)")
    await game("ana: /done", "dice d20=2 d4=1,1,2")
    seen = (await game('gm: /cast spell:"Burning hands" targets:Mara')).seen_by("ana")
    assert not [each for each in ("against 17", "DC", "level", "1/2", "3d4") if each in seen]
    assert await game.stat("Mara", "hp") == 36


async def test_a_sanity_save_takes_a_modifier(duel):
    game = await duel(fight=False)
    await game("dice d20=5", "gm: /sanity save dc:10 loss:1/3 modifier:2")
    assert await game.stat("Mara", "sanity") == 35
