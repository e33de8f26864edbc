"""What lasts from one turn to the next, and what a post says has happened."""

import pytest

RAGE = "Special Attacks rage (12 rounds/day), sneak attack +2d6"
CLERIC = "Cleric Spells Prepared (CL 3rd) 1st-cure light wounds, shield of faith"


async def test_the_last_blow_opens_no_further_round(duel):
    game = await duel(hero=RAGE, fight=False)
    await game("dice d20=5,15", "gm: /init start enemies:Foe", "gm: /damage targets:Foe amount:29")
    await game("gm: /done", "ana: /stance name:Rage", "dice d20=15 d6=6")
    reply = await game("ana: /attack target:Foe done:true")
    assert (reply.pings, "Round 2" in reply.public) == (["gm"], False)
    assert await game.stat("Mara", "rage-rounds") == 11
    await game("gm: press Play on")
    assert await game.stat("Mara", "rage-rounds") == 10


async def test_a_readied_action_moves_its_owner_and_replaces_the_turn(fight):
    await fight('ana: /init ready text:"when it bites"', "bea: /done", "dice d20=1")
    reply = await fight("ana: /attack target:Zoog reaction:true")
    assert "just before Zoog" in reply.public
    assert (await fight("gm: /done")).pings == ["ana", "bea"]
    tracker = (await fight("gm: /init show")).seen_by("gm")
    assert tracker.index("Bruno") < tracker.index("Lena") < tracker.index("Zoog")


@pytest.mark.parametrize(
    "extra", ["with:charge", "with:flank", 'with:"flank and sneak attack"', "with:carga"]
)
async def test_again_does_not_carry_what_held_for_one_attack(duel, extra):
    game = await duel(hero=RAGE)
    await game("dice d20=1", f"ana: /attack target:Foe {extra} done:true", "gm: /done")
    await game("ana: /act", "dice d20=10 d6=3,6,6")
    assert "**15**" in (await game("ana: press Again")).public
    assert await game.stat("Foe", "hp") == 30 - (3 + 2)


async def test_again_does_not_carry_cover(duel):
    game = await duel()
    await game("dice d20=1", "ana: /attack target:Foe with:cover done:true", "gm: /done")
    await game("ana: /act", "dice d20=5 d6=3", "ana: press Again")
    assert await game.stat("Foe", "hp") == 25


@pytest.mark.parametrize("condition", ["fatigued", "exhausted"])
async def test_the_fatigued_cannot_charge(duel, condition):
    game = await duel()
    await game(f"gm: /effect add name:{condition} targets:Mara")
    await game.refused("ana: /attack target:Foe with:charge", "charge")


@pytest.mark.parametrize(("blow", "left"), [(25, -3 + 4 + 3), (60, -38)])
async def test_a_queued_cure_is_dropped_only_if_its_target_is_dead(pathfinder, blow, left):
    sheet = f"Level 3; Init +0; AC 12; hp 20; Wis 14; {CLERIC}"
    await pathfinder(f'cid: /character create name:Cy sheet:"{sheet}"')
    await pathfinder("dice d20=2,1,10,20", "gm: /init start enemies:Zoog")
    await pathfinder('cid: /cast spell:"cure light wounds" targets:Lena queue:true')
    await pathfinder(f"gm: /damage targets:Lena amount:{blow}", "dice d8=4", "gm: /done")
    assert await pathfinder.stat("Lena", "hp") == left


@pytest.mark.parametrize("name", ["sickened", "Gloom"])
@pytest.mark.parametrize("doses", [(3, 1), (1, 3)])
async def test_of_two_doses_the_longer_holds(duel, name, doses):
    game = await duel()
    for rounds in doses:
        await game(f"gm: /effect add name:{name} targets:Foe rounds:{rounds}")
    ends = []
    for _ in range(4):
        replies = [await game("ana: /done"), await game("gm: /done")]
        ends.append(any(" ends" in each.public or "no longer" in each.public for each in replies))
    assert ends == [False, False, True, False]


async def test_a_post_gives_the_damage_taken_and_the_type_typed(duel):
    game = await duel(hero="DR 5/bludgeoning", foe="Melee claw +5 (1d6 slashing)")
    await game("ana: /done", "dice d20=15 d8=8")
    reply = await game('gm: /attack target:Mara damage:"1d8 piercing"')
    assert ("piercing" in reply.public, "slashing" in reply.public) == (True, False)
    assert "**3** in all\nhp 40 → 37" in reply.public


@pytest.mark.parametrize(
    ("typed", "taken"), [("1d8 silver", 8), ("1d8 de plata", 8), ("1d8 cold iron", 3), ("1d8", 3)]
)
async def test_a_typed_material_counts_against_damage_reduction(duel, typed, taken):
    game = await duel(foe="DR 5/silver")
    await game("dice d20=15 d8=8", f'ana: /attack target:Foe damage:"{typed}"')
    assert await game.stat("Foe", "hp") == 30 - taken


async def test_only_nonlethal_staggering_says_that_more_damage_knocks_out(duel):
    game = await duel()
    assert "knocks out" not in (await game("gm: /effect add name:staggered targets:Mara")).public
    await game("gm: /effect remove name:staggered")
    assert "knocks out" in (await game("gm: /damage targets:Mara amount:40 nonlethal:true")).public


async def test_the_tracker_marks_the_dead_apart_from_the_helpless(fight):
    await fight("gm: /damage targets:Lena amount:60")
    lines = (await fight("gm: /damage targets:Bruno amount:32")).tracker.splitlines()
    marks = [line.split()[0] for name in ("Lena", "Bruno") for line in lines if f" {name} " in line]
    assert marks == ["💀", "✖️"]


@pytest.mark.parametrize(
    "item",
    ['"wand of cure light wounds (12 charges)"', '"varita de curar heridas leves (12 cargas)"'],
)
async def test_an_added_wand_has_its_charges(duel, item):
    game = await duel(fight=False)
    await game(f"ana: /item add name:{item}", "gm: /damage targets:Mara amount:10", "dice d8=5")
    await game(f"ana: /use name:{item[1:].split()[0]}")
    export = await game.export("Mara")
    assert export["stats"]["hp"]["value"] == 36
    assert [each["left"] for each in export["belongings"]["counters"]] == [11]


@pytest.mark.parametrize("name", ["potion of moonlight", "wand of wonder (3 charges)"])
async def test_what_cannot_be_applied_is_not_used_up(duel, name):
    game = await duel(fight=False)
    await game(f'ana: /item add name:"{name}"')
    before = (await game.export("Mara"))["belongings"]
    await game(f"ana: /use name:{name.split()[0]}")
    assert (await game.export("Mara"))["belongings"] == before


async def test_a_missing_flat_footed_ac_is_worked_out_for_the_first_attack(pathfinder):
    reply = await pathfinder('gm: /npc create name:Imp sheet:"Init +0; AC 17; hp 20; Dex 16"')
    assert "Flat-footed" in reply.private
    await pathfinder("dice d20=15,12,5", "gm: /init start enemies:Imp", "dice d20=5 d8=4")
    await pathfinder("ana: /attack target:Imp")  # 5 + 9 reaches 17 - 3
    assert await pathfinder.stat("Imp", "hp") == 14
