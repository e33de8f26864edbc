import pytest

from tests.support.taps import Thumb, opened


@pytest.mark.parametrize("mode", ["purist", "pulp"])
async def test_an_investigator_spends_on_a_shot_and_again_spends_what_is_left(campaign, mode):
    game = await campaign(mode)
    await game("gm: /init start enemies:Cultist", "dice d6=1,1")
    ana = await Thumb(game, "ana")("Act", "Attack", "4", "Point-blank", "Attack and end turn")
    assert (ana.taps, await game.stat("Irene", "firearms")) == (5, 2)
    assert await game.stat("Cultist", "health") == 7 - (1 + 2 - 1)
    await game("gm: /done", "bea: /done", "dice d6=1")
    ana = await Thumb(game, "ana")("Act")
    assert "spend 2" in ana.text
    await ana("Again")
    assert await game.stat("Irene", "firearms") == 0


async def test_one_kind_of_cover_unpicks_the_other(pulp):
    await pulp("gm: /init start enemies:Cultist")
    ana = await Thumb(pulp, "ana")("Act", "Attack", "Exposed", "Full cover")
    assert "Situation: **Full cover**" in ana.text


async def test_searching_offers_the_same_whether_or_not_there_is_a_clue(pulp):
    bare = (await (await opened(pulp, "ana"))("Search")).panel
    await pulp('gm: /clue plant ability:"Library Use" text:"A torn page"')
    ana = await (await opened(pulp, "ana"))("Search")
    assert ana.panel == bare
    assert "A torn page" in (await ana("Search")).public


async def test_a_test_takes_a_spend_and_remembers_the_ability_but_not_the_spend(pulp):
    await pulp("dice d6=1")
    ana = await (await opened(pulp, "ana"))("Test", "Stealth", "1", "Roll")
    await pulp("restart")
    await ana("Test")
    assert ("**Stealth**" in ana.text, "Spend: **0**" in ana.text) == (True, True)
    assert (await ana("Back", "Retry: Stealth")).buttons[:2] == ["2", "3"]


async def test_a_question_comes_first_with_its_chances(pulp):
    await pulp("gm: /call ability:Athletics difficulty:5 targets:Irene", "dice d6=3")
    ana = await opened(pulp, "ana")
    assert ana.buttons[0] == "Answer: Athletics…"
    assert "2: 67%" in (await ana("Answer: Athletics")).text
    assert "success" in (await ana("2", "Roll")).public
    assert await pulp.stat("Irene", "athletics") == 6


async def test_first_aid_is_offered_only_with_someone_to_treat(pulp):
    assert "First Aid…" not in (await opened(pulp, "bea")).buttons
    await pulp("gm: /damage targets:Irene amount:5")
    await (await opened(pulp, "bea"))("First Aid", "2", "Treat")
    assert await pulp.stat("Irene", "health") == 10 - 5 + 2 * 2


async def test_a_benefit_is_bought_with_what_the_pool_has(pulp):
    bea = await (await opened(pulp, "bea"))("Spend", "Spend")
    assert (await pulp.stat("Tomás", "occult"), "Spend…" in bea.buttons) == (0, False)


async def test_a_scene_is_played_from_the_ping_by_posting_or_passing(pulp):
    await pulp("gm: /turn wait repeat:true")
    await Thumb(pulp, "ana")("Act", "Post")
    assert "I open the door" in (await pulp('ana: fill text:"I open the door"')).public
    bea = await Thumb(pulp, "bea")("Act")
    assert "waiting for your post" in bea.text
    assert (await bea("Nothing to add")).reply.pings == ["gm"]
    assert "Nothing to add" not in bea.buttons
    await Thumb(pulp, "gm")("Act", "Post")
    assert (await pulp('gm: fill text:"It creaks"')).pings == ["ana", "bea"]


async def test_a_survivor_attacks_with_an_edge_and_the_unarmed_are_told_why_not(du):
    await du("dice d20=15,15", "gm: /init start enemies:Drone", "dice d20=20,1 d8=4")
    await Thumb(du, "ana")("Act", "Attack", "Advantage", "Attack and end turn")
    assert await du.stat("Drone", "health") == 9 - 4
    bea = await Thumb(du, "bea")("Act")
    assert ("Attack…" in bea.buttons, "🚫" in bea.text) == (False, True)


async def test_a_survivor_rolls_a_usage_die_and_hacks_or_drifts_only_where_that_is_possible(du):
    ana = await opened(du, "ana")
    assert ana.buttons == ["Test…", "Post…"]
    await du("dice d8=1")
    await ana("Test", "Essence", "Roll")
    assert await du.stat("Dirk", "essence") == 6
    await du("gm: /hazard zero-g", "gm: /hack device name:Door levels:1,1,1")
    ana = await opened(du, "ana")
    assert ana.buttons == ["Move in zero-g", "Hack…", "Test…", "Post…"]
    assert "Door" in (await ana("Hack", "Hack")).public


async def test_more_reaches_every_option_of_a_long_menu(pathfinder):
    ana = await (await opened(pathfinder, "ana"))("Test")
    assert "Swim" not in ana.panel.menus["Ability"]
    await ana("More…")
    assert "Spellcraft" not in ana.panel.menus["Ability"]  # it takes training
    assert "Swim" in (await ana("Swim", "Roll")).public


async def test_the_largest_block_and_the_longest_names_fit_a_message(pathfinder):
    name = "_" * 40
    await pathfinder(
        f'gm: /npc create name:"Z{name}" sheet:"Init -30; AC 9, touch 9, flat-footed 9; hp 5; Melee b{name} +0 (1d2)"',
        f'gm: /init start enemies:"Z{name} x40"',
    )
    gm = await (await opened(pathfinder, "gm"))("Attack")
    assert ("and 28 more" in gm.text, "Queue it" in gm.buttons) == (True, True)
    ana = await (await opened(pathfinder, "ana"))("Attack", "More…")
    assert f"Z{name} 40" in ana.panel.menus["Target"]
