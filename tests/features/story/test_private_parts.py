"""Parts of a post that are for some of the party, and words that are taken back."""

import pytest


@pytest.mark.parametrize(
    "part",
    [
        "[private=Irene]Kraken.[/private]",
        "[privado=irene]Kraken.[/privado]",
        "[Private to Irene: Kraken.]",
        "[Solo para Irene: Kraken.]",
    ],
)
async def test_each_reader_sees_one_entry_their_own_way(pulp, part):
    reply = await pulp(f'gm: /post text:"It rains. {part} It stops."')
    assert ("It rains." in reply.public, "Kraken" in reply.seen_by("bea")) == (True, False)
    assert ("Kraken" in reply.seen_by("ana"), "Irene" in reply.private) == (True, True)
    logs = [(await pulp(f"{who}: /log")).private for who in ("ana", "bea")]
    assert ["Kraken" in each for each in logs] == [True, False]


@pytest.mark.parametrize(
    "text", ["Hi. [private=Nobody]Kraken[/private]", "Hi. [private=Irene]Kraken"]
)
async def test_an_unknown_name_or_an_open_tag_is_refused_and_the_text_comes_back(pulp, text):
    await pulp.refused(f'gm: /post text:"{text}"', text)


@pytest.mark.parametrize(
    "steps",
    [
        ["gm: delete Kraken"],
        ["stop", "gm: delete Kraken", "start"],
        ["gm: /undo words:5"],
    ],
)
async def test_withdrawn_words_and_files_leave_the_record_and_the_roll_stays(pulp, steps):
    file = pulp.attach("plan.txt", "Plan")
    await pulp("dice d20=17", f'gm: /post text:"Kraken [[d20]]" {file}', *steps)
    for step in ("/log", "/recap", "/transcript format:markdown"):
        seen = (await pulp(f"ana: {step}")).seen_by("ana")
        assert ("Kraken" in seen, "plan.txt" in seen) == (False, False)
    assert "17" in (await pulp("ana: /log")).private
    assert "Nothing" in (await pulp("ana: /search text:kraken")).private


async def test_an_undo_passes_over_a_players_own_plans_and_notes(fight):
    await fight("gm: /damage targets:Zoog amount:2", "ana: /note add text:Mine")
    await fight("bea: /orders set text:Wait", "gm: /undo")
    assert await fight.stat("Zoog", "hp") == 9
    assert "Mine" in (await fight("ana: /notebook")).private
    assert "Wait" in (await fight("bea: /orders show")).private


async def test_bbcode_goes_with_its_part_and_leaves_no_sign_of_a_private_one(pulp):
    text = "[b]Run [[1d6]][/b] [quote=Ghost][private=Irene][i]Psst[/i][/private][/quote] now"
    reply = await pulp(f'gm: /post text:"{text}"')
    assert "**Run 🎲** now" in reply.public
    assert "Ghost" not in (await pulp("bea: /log")).private + reply.public
    assert "Ghost:\n🔒 Psst" in (await pulp("ana: /log")).private
    await pulp.refused('gm: /post text:"[private=Irene][b]Psst[/private][/b]"', "private part")
