import pytest

from bot.features.casefile import handouts

LETTER = 'gm: /handout add name:Letter text:"Come at *low* tide."'
PICTURE = b"\x89PNG a map"


@pytest.mark.parametrize("mode", ["pulp", "pathfinder", "du"])
async def test_a_handout_is_unseen_until_given_and_then_pings_the_party(campaign, mode):
    game = await campaign(mode)
    assert (await game(LETTER)).seen_by("ana") == ""
    assert await game.suggestions("ana", "handout show", "name") == []
    assert "Letter" not in await game.refused("ana: /handout show name:x", "no handout")
    reply = await game("gm: /handout give name:let")
    assert ("Come at *low* tide." in reply.public, reply.pings) == (True, ["ana", "bea"])
    assert "tide" in (await game("bea: /handout show name:Letter")).private


async def test_a_handout_for_one_character_reaches_no_other_until_they_pass_it_on(pulp):
    reply = await pulp(LETTER, "gm: /handout give name:Letter to:Irene")
    assert ("tide" in reply.seen_by("ana"), reply.seen_by("bea")) == (True, "")
    await pulp.refused("bea: /handout give name:Letter", "no handout")
    assert "Letter" not in (await pulp("bea: /notebook")).private
    reply = await pulp("ana: /handout give name:Letter")
    assert ("Irene" in reply.public, reply.pings) == (True, ["bea"])
    assert "Letter" in (await pulp("bea: /notebook")).private


async def test_a_corrected_handout_stays_with_its_holders_and_the_notebook_keeps_what_was_given(
    pulp,
):
    await pulp(LETTER, "gm: /handout give name:Letter", "gm: /handout add name:letter text:Forged")
    assert "Forged" in (await pulp("ana: /handout show name:Letter")).private
    seen = (await pulp("gm: /handout remove name:Letter", "ana: /notebook")).private
    assert ("tide" in seen, "Forged" in seen) == (True, False)


async def test_a_file_joins_a_handouts_text_and_opens_from_the_notebook_after_a_restart(pulp):
    await pulp(LETTER, f"gm: /handout add name:Letter {pulp.attach('map.png', PICTURE)}")
    await pulp("gm: /handout give name:Letter", "restart", "ana: /notebook")
    reply = await pulp("ana: choose Letter")
    assert ("tide" in reply.private, pulp.uploads(reply)) == (True, {"map.png": PICTURE})


async def test_with_no_text_or_file_a_form_takes_paragraphs(pulp):
    await pulp("gm: /handout add name:Poem", r'gm: fill name:Poem text:"One\n\nTwo"')
    assert "One\n\nTwo" in (await pulp("gm: /handout give name:Poem")).public
    await pulp.refused("ana: /handout add name:Poem", "GM alone")


async def test_a_handout_pings_nobody_that_its_text_names(pulp):
    await pulp('gm: /handout add name:@everyone text:"@everyone @here"')
    assert (await pulp("gm: /handout give name:@everyone to:Irene")).pings == ["ana"]


async def test_undoing_a_gift_takes_it_out_of_the_notebook(pulp):
    await pulp(LETTER, "gm: /handout give name:Letter to:Irene")
    assert "Letter" not in (await pulp("gm: /undo")).seen_by("bea")
    assert "Letter" not in (await pulp("ana: /notebook")).private
    await pulp.refused("ana: /handout show name:Letter", "no handout")


async def test_a_handout_needs_a_player_to_read_it_and_room_to_keep_it(pulp, monkeypatch):
    await pulp(LETTER)
    await pulp.refused("gm: /handout give name:Letter to:Cultist", "Nobody plays")
    monkeypatch.setattr(handouts, "MAX_HANDOUTS", 1)
    await pulp.refused("gm: /handout add name:Other text:x", "at most 1")
    await pulp("gm: /handout add name:Letter text:x")


async def test_a_picture_given_in_a_fight_is_its_map_until_it_ends(fight):
    await fight(f"gm: /handout add name:Crypt {fight.attach('crypt.png', PICTURE)}", LETTER)
    assert (await fight("gm: /handout give name:Letter")).buttons == []
    await fight("gm: /handout give name:Crypt")
    await fight.refused("ana: press Pin as the map", "GM alone")
    assert "🗺️ Crypt" in (await fight("gm: press Pin as the map")).buttons
    assert fight.uploads(await fight("ana: press 🗺️ Crypt")) == {"crypt.png": PICTURE}
    await fight("gm: /init end")
    assert fight.query("select * from documents where kind = 'map'") == []
    assert "🗺️ Crypt" in (await fight("gm: /undo")).buttons


async def test_a_link_can_be_the_map(fight):
    await fight(
        "gm: /handout add name:Crypt text:https://example.com/m", "gm: /handout give name:C"
    )
    await fight("gm: press Pin as the map")
    assert "https://example.com/m" in (await fight("bea: press 🗺️ Crypt")).private
