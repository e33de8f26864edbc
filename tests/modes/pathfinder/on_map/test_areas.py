"""Areas, ranges and auras on a map."""

import pytest

from tests.support.battles import BRUTE, SWORD, TWO_ROOMS

FAILED_SAVES = "dice d20=2,2,2,2 d6=2,2,2,2,2 d4=2,2,2,2,2"


async def hurt(battle, *names):
    return [name for name in names if await battle.hp(name) < (60 if name == "Bo" else 50)]


async def test_a_burst_and_a_cone_follow_their_templates(battle):
    brutes = ("Brute 1", "Brute 2", "Brute 3")
    await battle.start("A1, A12, F5, F4, J9")
    await battle(FAILED_SAVES, "ana: /cast spell:fireball at:J6")
    assert await hurt(battle, *brutes) == ["Brute 1", "Brute 3"]
    await battle("gm: /undo", FAILED_SAVES, 'ana: /cast spell:fireball targets:"Brute 2"')
    assert await hurt(battle, *brutes) == ["Brute 2"]
    await battle("gm: /undo")
    await battle.place(Brute_1="C3", Brute_2="D2", Brute_3="D3")
    await battle(FAILED_SAVES, 'ana: /cast spell:"burning hands" at:D4')
    assert await hurt(battle, *brutes) == ["Brute 1", "Brute 2"]


async def test_a_name_spares_allies_first_and_a_square_asks_about_them(battle, game):
    everyone = ("Bo", "Brute 1", "Brute 2", "Brute 3")
    await battle.start("A1, I6, J6, O6, H6")
    await battle(FAILED_SAVES, 'ana: /cast spell:fireball at:"Brute 1"')
    assert await hurt(battle, *everyone) == ["Brute 1", "Brute 2"]
    asked = await game("gm: /undo", "ana: /cast spell:fireball at:J6")
    assert "would also catch Bo" in asked.private
    assert not asked.public
    await battle(FAILED_SAVES, "ana: press Go ahead")
    assert await hurt(battle, *everyone) == ["Bo", "Brute 1", "Brute 3"]


async def test_a_queued_area_that_would_catch_an_ally_is_dropped(battle, game):
    await battle.start("A1, A12, J6")
    await battle.to_the_enemies()
    await battle("ana: /cast spell:fireball at:J6 queue:true")
    await battle.place(Bo="J7")
    assert "Bo" in (await game("gm: /done")).seen_by("ana")
    assert not await hurt(battle, "Bo", "Brute")


async def test_spells_have_their_range(battle, game):
    await battle.start("A1, T12, I1")  # close range is 35 ft at level 5
    await game.refused('ana: /cast spell:"acid splash" targets:Brute', "40 ft away")
    await battle.tried('ana: /cast spell:"acid splash" targets:Brute with:"no range"')
    assert "On Ada for" in await battle("ana: /cast spell:haste")


async def test_a_splash_takes_those_beside_its_target(battle):
    await battle.start("A4, A12, D4, E5, F4")
    throw = """ana: /use name:"alchemist's fire" targets:"Brute 1\""""
    assert "Range" in await battle("dice d20=15 d6=3", throw)
    assert [await battle.hp(f"Brute {n}") for n in (1, 2, 3)] == [47, 49, 50]
    await battle("gm: /undo")
    # A miss from 15 feet is two increments, and a 5 sends it beyond the target.
    assert "lands at F4" in await battle("dice d20=2 d8=5", throw)
    assert [await battle.hp(f"Brute {n}") for n in (1, 2, 3)] == [50, 49, 49]


async def test_a_web_holds_whoever_enters_in_a_fight_or_after_it(battle):
    await battle.start("A1, A12, R6")
    await battle("ana: /cast spell:web at:J6")  # row 6 has it from F to M
    await battle("gm: /map mark squares:A5:T5 as:wall", "gm: /map mark squares:A7:T7 as:wall")
    await battle.place(Bo="A6")
    await battle.to_the_enemies()
    assert "Grappled" in await battle("dice d20=2", "gm: /move to:K6")
    assert await battle.square("Brute") == "M6"
    assert "Grappled" in await battle("gm: /init end", "dice d20=2", "bea: /move to:H6")
    assert await battle.square("Bo") == "F6"
    await battle("gm: /map place targets:Brute at:N6")
    assert "❔ Brute" in await battle("gm: /move character:Brute to:L6")
    await battle("gm: /effect remove name:Web targets:Ada")
    assert "grappled" not in await battle.game.conditions("Bo")


async def test_mist_conceals_until_it_ends(battle):
    await battle.start("D4, A12, E4")
    await battle.place(Brute="F4")
    post = await battle('ana: /cast spell:"obscuring mist"')
    assert "On the map for 5 minutes" in post
    assert "❔" not in post
    shoot = "bea: /attack target:Brute weapon:longbow"
    assert "otal concealment" in await battle.tried("dice d20=15", shoot)
    await battle('gm: /effect remove name:"obscuring mist"')
    assert "oncealment" not in await battle("dice d20=15", shoot)


async def test_a_cloud_stays_though_its_caster_is_immune_to_it(battle):
    await battle.start("A1, A12, T1", ada=f"{SWORD}; Immune poison")
    assert "On the map for 5 rounds" in await battle('ana: /cast spell:"stinking cloud" at:K6')


@pytest.mark.parametrize("spell", ["fireball at:H3", "prayer"])
async def test_an_invisible_foes_spell_resistance_is_rolled_in_secret(battle, game, spell):
    await battle.start("A1, A2, H3", foe=f"{BRUTE}; SR 20")
    await battle("gm: /effect add name:Invisible targets:Brute")
    reply = await game("dice d20=2", f"ana: /cast spell:{spell}")
    assert "resistance" not in reply.public
    assert any("resistance" in each.text for each in reply.messages)
    assert await battle.hp("Brute") == 50


async def test_a_spiritual_weapon_strikes_from_where_its_caster_stands(battle):
    await battle.start("A1, B1, P1")
    post = await battle('ana: /cast spell:"spiritual weapon" targets:Brute')
    assert (await battle.square("Ada"), "Cover" in post) == ("A1", False)


@pytest.mark.parametrize(("roll", "is_lost"), [(15, True), (16, False)])
async def test_a_spell_cast_in_a_swarm_needs_a_caster_level_check(battle, roll, is_lost):
    await battle.start("B2, A12, A1", foe="N Tiny animal (swarm); Space 10 ft.; Melee swarm (1d6)")
    post = await battle(f"dice d20={roll}", "ana: /cast spell:shield")  # +5 against 20 + 1
    assert ("is lost" in post) == is_lost


async def test_an_aura_and_a_channel_go_by_distance(battle):
    stench = f"{BRUTE}; Aura stench (10 ft., DC 15, 10 rounds)"
    cleric = f"{SWORD}; Special Attacks channel positive energy 5/day (DC 13, 3d6)"
    await battle.start("B2, I2, S2", ada=cleric, foe=stench, ground=f'layout:"{TWO_ROOMS}"')
    assert "tench" not in await battle("bea: /move to:P2")
    assert "tench" in await battle("dice d20=2", "bea: /move to:Q2")
    await battle("gm: /damage targets:party amount:20", "dice d6=1,1,1", "ana: /use name:channel")
    assert (await battle.hp("Ada"), await battle.hp("Bo")) == (43, 40)


@pytest.mark.parametrize(("feats", "healed"), [("Dodge", 6), ("Selective Channeling", 3)])
async def test_a_channel_heals_living_foes_too(battle, feats, healed):
    cleric = f"Feats {feats}; Special Attacks channel positive energy 5/day (DC 13, 3d6)"
    await battle.start("B2, B3, D2, D3", ada=cleric)
    await battle("ana: /character set stat:Cha value:12", "gm: /damage targets:enemies amount:20")
    await battle("dice d6=1,1,1", "ana: /use name:channel")
    assert await battle.hp("Brute 1") + await battle.hp("Brute 2") == 60 + healed


@pytest.mark.parametrize(("roll", "comes"), [(8, False), (9, True)])
async def test_a_summoner_who_is_hurt_must_concentrate(battle, roll, comes):
    await battle.start("A1, A12, F2")
    await battle('bea: /character create name:Dog sheet:"Summoned; hp 6"')
    await battle('bea: /cast spell:"summon monster II" with:Dog', "gm: /done character:party")
    await battle(f"dice d20={roll}", "gm: /damage targets:Bo amount:6")  # +5 + 4 against 10 + 6 + 2
    assert ("appears" in await battle("gm: /done")) == comes


async def test_a_summoned_creature_appears_beside_its_summoner_and_walks(battle, game):
    await battle.start("A1, A12, F2")
    wolf = "N Medium animal; AC 14; hp 13; Speed 50 ft.; Melee bite +2 (1d6+1)"
    await game('ana: /cast spell:"summon monster II"', "ana: press New creature")
    await battle(f'ana: fill name:Wolf sheet:"{wolf}"')
    await battle.next_round()  # the casting takes a round
    assert await battle.square("Wolf") in ("B1", "A2")
    assert "moves to E" in await battle("ana: /attack character:Wolf target:Brute")
