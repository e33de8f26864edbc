"""Damage through defences at the table, the GM's last word on it, and what heals by itself."""

import pytest

SKELETON = "NE Medium undead\\nDR 5/bludgeoning"
TROLL = "regeneration 5 (acid or fire)"
STAB = ("dice d20=10 d6=4", "ana: /attack target:Foe")
ROUND = ("ana: /done", "gm: /done")


async def test_players_read_that_a_blow_did_less_and_only_the_gm_reads_why(duel):
    game = await duel(SKELETON)
    reply = await game(*STAB)
    assert "less than it should" in reply.public
    assert "DR" not in reply.seen_by("ana")
    assert "DR −5" in (await game("gm: press For the GM")).private
    assert await game.stat("Foe", "hp") == 29


@pytest.mark.parametrize(
    ("foe", "amount", "left"),
    [
        (SKELETON, "8", 22),
        (SKELETON, "8 slashing + 2 fire", 25),
        ("DR 5/silver", "8 silver slashing", 22),
        ("Resist fire 5", "8 fuego", 27),
        ("Weaknesses vulnerable to cold", "8 cold - 2", 21),
    ],
)
async def test_typed_damage_meets_the_defences_and_untyped_lands_whole(duel, foe, amount, left):
    game = await duel(foe)
    await game(f'gm: /damage targets:Foe amount:"{amount}"')
    assert await game.stat("Foe", "hp") == left


async def test_a_defence_that_may_not_hold_is_applied_and_the_gm_is_told(duel):
    game = await duel("DR 5/silver")
    await game('gm: /damage targets:Foe amount:"8 slashing"')
    assert "may not hold" in (await game("gm: press For the GM")).private


async def test_the_gm_can_change_a_blow_as_often_as_they_like(duel):
    game = await duel(SKELETON)
    await game(*STAB, "gm: press For the GM")
    for button, left in (("Whole", 24), ("None", 30), ("Half", 27)):
        await game(f"gm: press {button}")
        assert await game.stat("Foe", "hp") == left
    await game.refused("gm: press Half", "would change nothing")


async def test_a_killing_blow_can_be_taken_back_with_the_temporary_points_that_it_took(duel):
    game = await duel()
    await game(
        "gm: /heal targets:Mara amount:5 temporary:true", "gm: /damage targets:Mara amount:60"
    )
    assert "dead" in await game.conditions("Mara")
    await game("gm: press For the GM", "gm: press Half")
    assert await game.stat("Mara", "hp") == 15
    await game("gm: press None")
    assert [await game.stat("Mara", key) for key in ("hp", "temp-hp")] == [40, 5]


async def test_a_blow_that_was_undone_cannot_be_changed(duel):
    game = await duel()
    await game(*STAB, "gm: press For the GM", "gm: /undo")
    await game.refused("gm: press None", "")


async def test_a_save_shows_a_players_evasion_but_not_an_enemys(duel):
    game = await duel("Defensive Abilities evasion", "Defensive Abilities evasion")
    save = 'gm: /save kind:Reflex targets:"Mara, Foe" dc:5 damage:"10 fire" half:true'
    reply = await game("dice d20=15,15", save)
    assert "Mara (0), Foe (5)" in reply.public
    assert [await game.stat(each, "hp") for each in ("Mara", "Foe")] == [40, 30]


async def test_a_regenerating_creature_is_not_beaten_and_takes_its_turn_once_it_is_up(duel):
    game = await duel(TROLL)
    reply = await game("gm: /damage targets:Foe amount:38")
    assert "End the fight" not in reply.buttons
    assert (await game("ana: /done")).pings == []  # at −3 it is passed over, and Mara is up again
    assert (await game("ana: /done")).pings == ["gm"]
    assert await game.stat("Foe", "hp") == 2


async def test_regeneration_keeps_death_off_until_its_listed_damage_stops_it(duel):
    game = await duel(TROLL)
    await game("gm: /damage targets:Foe amount:60")
    assert "dead" not in await game.conditions("Foe")
    reply = await game('gm: /damage targets:Foe amount:"1 fire"')
    assert "dead" in await game.conditions("Foe")
    assert "End the fight" in reply.buttons


async def test_listed_damage_stops_regeneration_for_one_turn(duel):
    game = await duel(TROLL)
    await game('gm: /damage targets:Foe amount:"20 acid"', *ROUND)
    assert await game.stat("Foe", "hp") == 10
    await game("ana: /done")
    assert await game.stat("Foe", "hp") == 15


async def test_fast_healing_goes_on_as_time_passes(duel):
    game = await duel(hero="fast healing 2", fight=False)
    await game("gm: /damage targets:Mara amount:30", "gm: /time pass duration:1m")
    assert await game.stat("Mara", "hp") == 30


async def test_an_ooze_takes_no_critical_flanking_or_sneak_attack(duel):
    game = await duel("N Medium ooze", "Special Attacks sneak attack +2d6")
    reply = await game("dice d20=19 d6=4,6,6", 'ana: /attack target:Foe with:"flank, sneak"')
    assert "+ 2 Flank" not in reply.public
    assert await game.stat("Foe", "hp") == 24


async def test_uncanny_dodge_keeps_dex_before_the_first_turn(duel):
    game = await duel("Melee claw +0 (1d4)", "Defensive Abilities uncanny dodge")
    await game("dice d20=14 d4=1", "gm: /attack character:Foe target:Mara reaction:true")
    assert await game.stat("Mara", "hp") == 40


async def test_a_sheets_own_concealment_makes_a_hit_miss(duel):
    game = await duel("Defensive Abilities blur")
    await game("dice d20=10 d100=20", "ana: /attack target:Foe")
    assert await game.stat("Foe", "hp") == 30


async def test_a_condition_does_not_take_on_the_immune(duel):
    game = await duel(SKELETON)
    reply = await game('gm: /effect add name:Shaken targets:"Foe, Mara"')
    assert "unaffected by Shaken" in reply.public
    assert ["shaken" in await game.conditions(each) for each in ("Foe", "Mara")] == [False, True]


async def test_ability_damage_lowers_what_hangs_on_the_score_and_not_the_score(duel):
    game = await duel(fight=False)
    await game('gm: /damage targets:Mara amount:"3 Wis + 1 Dex + 5 Con"')
    stats = (await game.export("Mara"))["stats"]
    found = [stats[key]["value"] for key in ("con", "hp", "fort", "will", "ac", "sanity")]
    assert found == [12, 32, 1, 2, 15, 33]
    await game("gm: /time pass duration:2d resting:true", 'gm: /heal targets:Mara amount:"2 Con"')
    assert await game.stat("Mara", "con-damage") == 1
    assert await game.stat("Mara", "hp", "max") == 40


async def test_a_sheet_with_ability_damage_comes_back_from_its_export_as_it_was(duel):
    game = await duel(fight=False)
    await game('gm: /damage targets:Mara amount:"2 Str drain + 4 Con"')
    file = game.attach("mara.json", await game.file("ana: /character export"))
    await game(f"bea: /character import {file} name:Twin")
    assert (await game.export("Twin"))["stats"] == (await game.export("Mara"))["stats"]
    assert [await game.stat("Twin", key) for key in ("str", "cmb", "hp")] == [12, 4, 32]


@pytest.mark.parametrize(("amount", "state"), [("14 Str", "unconscious"), ("12 Con", "dead")])
async def test_a_score_that_is_all_gone_fells_its_owner(duel, amount, state):
    game = await duel(fight=False)
    await game(f'gm: /damage targets:Mara amount:"{amount}"')
    assert state in await game.conditions("Mara")


async def test_nonlethal_damage_past_the_maximum_is_lethal_and_the_rest_heals_hourly(duel):
    game = await duel(fight=False)
    await game("gm: /damage targets:Mara amount:43 nonlethal:true")
    await game("gm: /time pass duration:30m", "gm: /time pass duration:90m")
    assert [await game.stat("Mara", key) for key in ("hp", "nonlethal")] == [37, 32]


async def test_the_end_of_a_fight_offers_the_experience_of_its_cr(duel):
    game = await duel("CR 3")
    reply = await game("gm: /damage targets:Foe amount:50", "gm: /init end")
    assert "Award 800 XP" in reply.buttons


async def test_a_swarm_takes_more_from_an_area_and_disperses_at_no_hit_points(duel):
    game = await duel("N Diminutive vermin (swarm)")
    await game("dice d20=2", 'gm: /save kind:Reflex targets:Foe dc:15 damage:"20 fire" half:true')
    assert "dead" in await game.conditions("Foe")


@pytest.mark.parametrize("amount", ["5 Con + 3 Wis", "5 con + 3 wis", "5 Con +3 Sab"])
async def test_con_before_another_term_is_the_score(duel, amount):
    game = await duel()
    await game(f'gm: /damage targets:Mara amount:"{amount}"')
    assert [await game.stat("Mara", key) for key in ("con-damage", "wis-damage")] == [5, 3]


async def test_con_before_an_items_bonus_is_still_doubted(duel):
    game = await duel()
    await game.refused('gm: /damage targets:Mara amount:"1d8 con +1 daga"', "bonus or part of")


async def test_a_called_roll_does_not_say_that_the_gm_acted_for_anyone(duel):
    game = await duel(fight=False)
    reply = await game("dice d20=9", "gm: /call ability:Will")
    assert ("**12**" in reply.public, "acted for" in reply.public) == (True, False)


async def test_a_tally_that_has_healed_leaves_the_sheet(duel):
    game = await duel(fight=False)
    await game('gm: /damage targets:Mara amount:"2 Str + 1 Dex"')
    assert "Str damage 2 → 0" in (
        await game('gm: /heal targets:Mara amount:"2 Str"')
    ).public.replace("*", "")
    sheet = (await game("ana: /character show")).private
    assert ("Str damage" in sheet, "Dex damage" in sheet) == (False, True)


@pytest.mark.parametrize(
    ("foe", "word"), [("N Tiny vermin (swarm)", "dispersed"), (SKELETON, "destroyed"), ("", "dead")]
)
async def test_a_beaten_swarm_disperses_and_the_undead_are_destroyed(duel, foe, word):
    game = await duel(foe)
    assert f"**Foe** · {word}" in (await game("gm: /damage targets:Foe amount:40")).public
