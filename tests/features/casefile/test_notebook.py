import re

from bot.features.casefile import notes


async def notebook(game, person, options=""):
    return (await game(f"{person}: /notebook {options}")).private


async def test_a_players_note_is_read_by_them_and_the_gm_alone(du):
    assert (await du("ana: /note add text:Suspicious about:Captain")).seen_by("bea") == ""
    seen = {who: "Suspicious" in await notebook(du, who) for who in ("ana", "bea", "gm")}
    assert seen == {"ana": True, "bea": False, "gm": True}
    assert await du.suggestions("bea", "notebook", "about") == []
    await du.refused("bea: /notebook character:Dirk", "not your character")
    assert "Suspicious" in await notebook(du, "ana", "about:captain")


async def test_the_gms_notes_and_their_subjects_reach_no_player(pulp):
    await pulp("gm: /note add text:Liar about:Cultist", "gm: /note add text:Rain")
    about = await notebook(pulp, "gm", "about:cult")
    assert ("Liar" in about, "Rain" in about) == (True, False)
    assert await pulp.suggestions("gm", "note add", "about") == ["Cultist"]
    for command, option in (("note add", "about"), ("note remove", "text"), ("notebook", "about")):
        assert await pulp.suggestions("ana", command, option) == []
    await pulp.refused("ana: /notebook about:Cultist", "no notes")
    await pulp.refused("ana: /note remove text:Liar", "no note")


async def test_a_removed_note_leaves_the_notebook_and_undo_brings_back_the_gms(pulp):
    for who in ("ana", "gm"):
        await pulp(f"{who}: /note add text:{who}-idea", f"{who}: /note remove text:{who}")
        assert f"{who}-idea" not in await notebook(pulp, who)
    await pulp("gm: /undo")
    assert "gm-idea" in await notebook(pulp, "gm")


async def test_notes_stop_at_their_limits(pulp, monkeypatch):
    monkeypatch.setattr(notes, "MAX_GM_NOTES", 1)
    monkeypatch.setattr(notes, "MAX_CHARACTER_NOTES", 1)
    for who in ("ana", "gm"):
        await pulp(f"{who}: /note add text:one")
        await pulp.refused(f"{who}: /note add text:two", "at most 1")


async def test_private_posts_are_in_the_notebook_and_public_ones_are_not(pathfinder):
    await pathfinder(
        "gm: /post text:Public", "gm: /post to:Lena text:Hush", "bea: /whisper text:Psst"
    )
    found = {
        who: re.findall("Public|Hush|Psst", await notebook(pathfinder, who))
        for who in ("ana", "bea", "gm")
    }
    assert found == {"ana": ["Hush"], "bea": ["Psst"], "gm": ["Hush", "Psst"]}


async def test_what_a_secret_test_tells_a_player_is_in_their_notebook(pulp):
    call = "gm: /call ability:Athletics difficulty:4 secret:true success:Footsteps"
    await pulp("dice d6=6,1", call)
    assert ["Footsteps" in await notebook(pulp, who) for who in ("ana", "bea")] == [True, False]


async def test_a_notebook_goes_by_scene_and_holds_only_what_its_character_was_there_for(pulp):
    await pulp(*(f"gm: /handout add name:{name} text:x" for name in ("Key", "Ring", "Coin")))
    await pulp("gm: /handout give name:Key", "gm: /scene open name:Attic cast:Irene")
    await pulp("gm: /handout give name:Coin", "in Attic", "gm: /handout give name:Ring")
    words = "Scene 1|Attic|Key|Ring|Coin"
    assert re.findall(words, await notebook(pulp, "ana")) == ["Scene 1", "Key", "Attic", "Ring"]
    assert re.findall(words, await notebook(pulp, "bea")) == ["Scene 1", "Key", "Coin"]
    known = re.findall("Known to (.*)", await notebook(pulp, "gm"))
    assert known == ["Irene, Tomás", "Tomás", "Irene"]


async def test_a_secret_sent_from_a_private_scene_does_not_name_it(pulp):
    await pulp("gm: /scene open name:Lair cast:Tomás private:true", "in Lair")
    await pulp("gm: /post to:Irene text:Dream", "in main")
    seen = await notebook(pulp, "ana")
    assert ("Dream" in seen, "Lair" in seen) == (True, False)


async def test_what_is_found_in_a_side_channel_is_unknown_to_those_who_never_played_there(pulp):
    await pulp("gm: /campaign link channel:#side", "in #side")
    await pulp("gm: /clue plant ability:Occult text:Sigil", "bea: /clue find ability:Occult")
    await pulp("in main")
    assert ["Sigil" in await notebook(pulp, who) for who in ("ana", "bea")] == [False, True]


async def test_the_pages_hold_every_entry_once_and_none_that_was_undone(pulp):
    for number in range(20):
        given = f"gm: /whisper to:Irene text:n{number}."
        handed = [
            f"gm: /handout add name:H text:n{number}.",
            "gm: /handout give name:H",
            "gm: /undo",
        ]
        await pulp(*(handed if number % 7 == 3 else [given]))
    pages = [await pulp("ana: /notebook")]
    while pages[-1].buttons:
        pages.append(await pulp("ana: press Earlier"))
    numbers = [list(map(int, re.findall(r"n(\d+)\.", each.private))) for each in pages]
    assert numbers == [[11, 12, 13, 14, 15, 16, 18, 19], [1, 2, 4, 5, 6, 7, 8, 9], [0]]


async def test_the_gms_pages_hold_all_that_is_prepared(pulp):
    await pulp(*(f"gm: /note add text:n{number}." for number in range(14)))
    seen = await notebook(pulp, "gm") + (await pulp("gm: press More")).private
    assert re.findall(r"n(\d+)\.", seen) == [str(number) for number in range(14)]


async def test_a_long_text_is_cut_and_opens_in_full(pulp):
    await pulp(f'gm: /post to:Irene text:"Long {"word " * 200}END"')
    reply = await pulp("ana: /notebook")
    assert "END" not in reply.private
    [[option]] = reply.messages[0].menus.values()
    assert "END" in (await pulp(f"ana: choose {option}")).private


async def test_the_case_file_travels_in_an_export(pulp):
    await pulp(f"gm: /handout add name:Map {pulp.attach('map.png', b'map')}")
    await pulp("gm: /handout give name:Map to:Irene", "ana: /note add text:Mine")
    await pulp("gm: /note add text:Plot", "gm: /clue plant ability:Occult text:Sigil place:Crypt")
    before = [await notebook(pulp, who) for who in ("gm", "ana", "bea")]
    exported = pulp.uploads(await pulp("gm: /campaign export"))
    await pulp("in #new", f"gm: /campaign import {pulp.attach(*exported.popitem())}")
    assert [await notebook(pulp, who) for who in ("gm", "ana", "bea")] == before
    assert pulp.uploads(await pulp("ana: /handout show name:Map")) == {"map.png": b"map"}


async def test_the_gm_looks_up_what_a_file_said_of_an_npc(pulp):
    text = b"## NPC: Mrs Pell\n\nShe fears the sea."
    await pulp(f"gm: /prep import {pulp.attach('case.md', text)}")
    assert "fears the sea" in (await pulp("gm: /notebook about:Pell")).private
    assert await pulp.suggestions("ana", "notebook", "about") == []
