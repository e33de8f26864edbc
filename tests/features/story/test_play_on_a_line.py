"""What is simply typed or rolled in a private line's thread."""

import pytest

LINE = "in 🔒 Tomás"


@pytest.fixture
async def whispered(pulp):
    await pulp("gm: /campaign rule name:speak-in-character value:on", "bea: /whisper text:May")
    await pulp(LINE, "bea: say I take his wallet.", "gm: say Inside is a photograph.")
    await pulp("bea: /check ability:Athletics spend:1", "in main")
    return pulp


async def test_it_is_not_in_the_gms_copy_for_the_players(whispered):
    words = ("wallet", "photograph", "Athletics")
    theirs = await whispered.file("gm: /transcript format:bbcode secrets:false")
    own = await whispered.file("bea: /transcript format:bbcode secrets:true")
    assert [(each in theirs, each in own) for each in words] == [(False, True)] * 3


async def test_it_is_in_the_characters_notebook_for_whoever_plays_them_next(whispered):
    assert "https://" in (await whispered("bea: /search text:photograph")).private
    await whispered("eva: /help", "gm: /character give user:eva character:Tomás")
    notebook = (await whispered("eva: /notebook")).private
    assert ("wallet. 🔒" in notebook, "photograph. 🔒" in notebook) == (True, True)
    found = (await whispered("eva: /search text:photograph")).private
    assert ("Inside" in found, "https://" in found) == (True, False)
    assert "Inside" not in (await whispered("ana: /search text:photograph")).private


async def test_its_undoing_is_told_there_alone(whispered):
    reply = await whispered("gm: /undo")
    assert (reply.seen_by("ana"), "Athletics 2 → 3" in reply.seen_by("bea")) == ("", True)
    assert "Athletics" not in await whispered.file("gm: /transcript format:bbcode secrets:false")


async def test_a_handout_given_there_is_for_that_character_alone(whispered):
    await whispered("gm: /handout add name:Photo text:Sepia", LINE)
    assert (await whispered("gm: /handout give name:Photo")).pings == ["bea"]
    assert "Sepia" not in (await whispered("in main", "ana: /notebook")).private
