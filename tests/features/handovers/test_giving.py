import json

import pytest

GIVE = "gm: /character give user:eva character:Tomás"


async def test_a_character_given_for_good_is_the_new_players_and_no_longer_the_old_ones(pulp):
    reply = await pulp("eva: /help", GIVE)
    assert "**Tomás** now belongs to @eva" in reply.public
    assert reply.pings == ["eva"]
    assert "**Tomás** · Athletics" in (await pulp("eva: /check ability:Athletics")).public
    await pulp.refused("bea: /character export character:Tomás", "not your")


async def test_what_the_character_was_told_follows_them_and_nothing_else_does(pulp):
    await pulp(
        'gm: /post to:Tomás text:"The priest lies."',
        'gm: /post to:Irene text:"The maid lies."',
        "dice d6=6,6",
        'gm: /call ability:Athletics success:"A loose rung."',
        "bea: /check ability:Athletics secret:true",
        "eva: /help",
        GIVE,
    )
    log = (await pulp("eva: /log")).private
    assert "The priest lies" in log
    assert log.count("A loose rung") == 1
    assert "maid" not in log
    assert "d6" not in log
    later = await pulp('gm: /post to:Tomás text:"He knows."')
    assert ("He knows" in later.seen_by("eva"), later.seen_by("bea")) == (True, "")


async def test_an_illness_is_shown_to_the_new_player_only_if_it_was_to_the_old(pulp):
    illness = "gm: /sanity illness kind:{} target:{} text:{}"
    await pulp(
        illness.format("delusion", "Tomás", "Moon"),
        illness.format("phobia", "Tomás", "Spiders shown-to:Tomás"),
        "eva: /help",
        GIVE,
    )
    shown = (await pulp("eva: /character show")).private
    assert ("Spiders" in shown, "Moon" in shown) == (True, False)


async def test_receiving_a_confidant_does_not_show_a_player_their_own_secret_illness(pulp):
    await pulp(
        "gm: /sanity illness kind:delusion target:Irene text:Moon shown-to:Tomás",
        "gm: /character give user:ana character:Tomás",
    )
    shown = (await pulp("ana: /character show")).private
    assert shown.startswith("**Irene**")
    assert "Moon" not in shown


async def test_an_open_question_is_put_to_the_new_player(pulp):
    await pulp("eva: /help", "gm: /call ability:Athletics", GIVE)
    await pulp.refused("bea: /answer spend:0", "")
    assert "Athletics 3 → 2" in (await pulp("eva: /answer spend:1")).public


async def test_an_open_turn_passes_on_with_a_whole_new_period(fight):
    await fight("eva: /help", "wait 47h", "gm: /character give user:eva character:Bruno")
    assert (await fight("wait 2h")).pings == []
    assert "Bruno" in (await fight("eva: /attack target:Zoog")).public


async def test_a_wait_for_posts_passes_on_round_after_round(pulp):
    await pulp("eva: /help", "gm: /turn wait repeat:true", "ana: /post text:Ready", GIVE)
    assert (await pulp("eva: /post text:Here")).pings == ["gm"]
    assert (await pulp("gm: /post text:Onward")).pings == ["ana", "eva"]


async def test_a_player_with_another_character_still_owes_their_post(pulp):
    await pulp("eva: /help", 'bea: /character create name:Luz sheet:"Health 5"', "gm: /turn wait")
    await pulp(GIVE, "ana: /post text:Ready")
    assert (await pulp("eva: /post text:Here")).pings == []
    assert (await pulp("bea: /post text:Here")).pings == ["gm"]


async def test_a_loan_ends_by_itself_even_across_a_restart(pulp):
    await pulp("eva: /help", f"{GIVE} until:3d", "restart")
    assert "@bea · on loan to @eva until" in (await pulp("ana: /character list")).private
    assert (await pulp("wait 71h")).public == ""
    back = await pulp("wait 2h")
    assert ("**Tomás** goes back to @bea" in back.public, back.pings) == (True, ["bea"])
    await pulp.refused("eva: /character export character:Tomás", "not your")


async def test_a_borrower_keeps_their_own_character_until_they_choose_the_other(pulp):
    await pulp("gm: /character give user:bea character:Irene until:3d")
    assert (await pulp("bea: /character show")).private.startswith("**Tomás**")
    await pulp("bea: /character use character:Irene")
    assert (await pulp("bea: /character show")).private.startswith("**Irene**")
    assert "goes back" in (await pulp("gm: /character give user:ana character:Irene")).public
    assert (await pulp("bea: /character show")).private.startswith("**Tomás**")
    assert (await pulp("wait 4d")).public == ""


async def test_undo_takes_a_gift_back_but_never_revives_a_loan_that_has_run_out(pulp):
    await pulp("eva: /help", GIVE, "gm: /undo", "bea: /character show")
    await pulp(f"{GIVE} until:1d", "gm: /damage targets:Tomás amount:2", "wait 2d", "gm: /undo")
    assert await pulp.stat("Tomás", "health") == 8
    await pulp.refused("eva: /character export character:Tomás", "not your")


async def test_an_npc_becomes_a_players_character_without_the_gms_description(pulp):
    await pulp('gm: /npc create name:Vera sheet:"Health 6\\nShe serves the cult in secret."')
    await pulp("eva: /help", "gm: /character give user:eva character:Vera")
    shown = (await pulp("eva: /character show")).private
    assert ("Health **6/6**" in shown, "cult" in shown) == (True, False)


async def test_a_gift_that_cannot_be_made_is_refused(fight):
    give = "/character give user:ana character:"
    await fight.refused(f"ana: {give}Bruno", "GM alone")
    await fight.refused(f"gm: {give}Lena", "already")
    await fight.refused(f"gm: {give}Zoog", "in a fight")
    await fight.refused(f"gm: {give}Bruno until:soonish", "soonish")
    await fight.refused("gm: /character give user:ana", "`character`")
    await fight("gm: /init end")
    await fight.refused(f"gm: {give}Zoog until:3d", "only be given for good")


async def test_a_private_scene_follows_the_character_there_and_back(pulp):
    await pulp("eva: /help", "gm: /scene open name:Docks cast:Tomás private:true", GIVE, "in Docks")
    knock = await pulp("gm: /post text:Knock")
    assert ("Knock" in knock.seen_by("eva"), knock.seen_by("bea")) == (True, "")
    knock = await pulp("in main", "gm: /undo", "in Docks", "gm: /post text:Again")
    assert ("Again" in knock.seen_by("bea"), knock.seen_by("eva")) == (True, "")


@pytest.mark.parametrize(("given", "is_shown"), [("Tomás", True), ("Spare", False)])
async def test_a_secret_illness_follows_the_confidant_of_a_player_with_two(pulp, given, is_shown):
    await pulp(
        'bea: /character create name:Spare sheet:"Health 5"',
        "gm: /sanity illness kind:phobia target:Tomás text:Spiders shown-to:Tomás",
        "eva: /help",
        f"gm: /character give user:eva character:{given}",
    )
    (illness,) = json.loads(
        pulp.query("SELECT body FROM documents WHERE body LIKE '%Spiders%'")[0][0]
    )["sheet"]["illnesses"]
    assert (pulp.table.discord.person("eva").id in illness["shown_to"]) is is_shown
