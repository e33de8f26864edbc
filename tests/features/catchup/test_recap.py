import re

import pytest


def quoted(reply):
    return re.findall(r"(?m)^> (.*)", reply.private)


async def test_it_quotes_what_came_after_their_last_post_with_a_link_to_each(pulp):
    await pulp(
        *("gm: /post text:Old", "gm: /damage targets:Irene amount:1", "ana: /post text:Mine"),
        'gm: /post text:"The *bell* tolls."',
        "bea: /post text:Hers",
        "gm: /clue plant ability:Occult text:Sign",
        "bea: /clue find ability:Occult",
        *("gm: /handout add name:Letter text:Tide", "gm: /handout give name:Letter to:Irene"),
        *("gm: /handout add name:Will text:Heirs", "gm: /handout give name:Will to:Tomás"),
        *("gm: /damage targets:Irene amount:2", "gm: /damage targets:party amount:3"),
        'ana: /whisper text:"Back"',
        "gm: /turn wait",
    )
    reply = await pulp("ana: /recap")
    assert quoted(reply) == ["The bell tolls.", "Hers", "Back", "Sign", "Tide"]
    assert "**Irene** · Health 9 → 4 · https://" in reply.private
    assert re.search(r"Waiting on you\*\*\n.*#main.*\nIrene · due", reply.private)
    assert (reply.private.count("https://discord.com/channels/"), reply.public) == (6, "")


@pytest.mark.parametrize("mode", ["purist", "pathfinder", "du"])
async def test_changes_that_cancel_out_or_are_undone_are_no_news(campaign, mode):
    game = await campaign(mode)
    await game("gm: /post text:Dusk", "ana: /post text:Mine", "gm: /damage targets:party amount:2")
    assert "On your sheet" in (await game("ana: /recap")).private
    reply = await game("gm: /undo", "ana: /recap")
    assert (quoted(reply), "On your sheet" in reply.private) == (["Dusk"], False)
    assert "Nothing new" in reply.private


async def test_it_tells_every_scene_that_a_case_ended_and_leaves_out_erased_posts(pulp):
    await pulp("gm: /scene open name:Docks cast:party", "in Docks", "ana: /post text:Mine")
    await pulp('bea: /post text:"Hers [[1d6]] too"', "bea: /post text:Again", "gm: /case end")
    assert "Case 1 is closed" in (await pulp("ana: /recap")).private
    assert "Case 1" not in (await pulp("gm: /undo", "ana: /recap")).private
    await pulp("bea: /privacy erase", "bea: press Erase my data for good", "wait 5m")
    assert quoted(await pulp("ana: /recap")) == []


async def test_it_is_of_the_scene_that_their_character_is_in_wherever_they_ask(pulp):
    await pulp(
        *("gm: /scene open name:Archive cast:Irene", "gm: /scene open name:Docks cast:Tomás"),
        *("in Archive", "gm: /post text:Dust", "in Docks", "gm: /post text:Fog"),
        *("bea: /post text:Splash", "gm: /post text:Waves", "bea: /post text:Swim"),
    )
    assert quoted(await pulp("ana: /recap")) == ["Dust"]
    assert quoted(await pulp("gm: /recap")) == ["Swim"]
    await pulp("gm: /scene move targets:Irene to:Docks")
    assert quoted(await pulp("in main", "ana: /recap")) == [
        "Waves",
        "Dust",
        "Fog",
        "Splash",
        "Swim",
    ]


async def test_since_takes_a_span_or_a_past_day_in_the_campaigns_time_zone(pulp):
    await pulp("gm: /campaign set timezone:Pacific/Honolulu")  # where it is 23:00 on the 3rd
    await pulp("bea: /post text:Sunday", "wait 2h", "bea: /post text:Monday", "wait 2d")
    await pulp("bea: /post text:Wednesday", "ana: /post text:Mine")
    for typed, days in {"1d": 1, "today": 1, "monday": 2, "4 Jan": 2, "hace 3 días": 3}.items():
        expected = [*["Sunday", "Monday", "Wednesday"][-days:], "Mine"]
        assert quoted(await pulp(f'ana: /recap since:"{typed}"')) == expected, typed
    await pulp.refused("ana: /recap since:tomorrow", "not come yet")
    await pulp.refused("ana: /recap since:whenever", "as a date")


async def test_however_much_was_missed_it_is_one_message_and_keeps_a_private_post(pulp):
    long = "word " * 300
    await pulp("gm: /post to:Irene text:Psst", *[f'bea: /post text:"{long}"'] * 9)
    for n in range(7):
        await pulp(f'gm: /handout add name:H{n} text:"{long}"', f"gm: /handout give name:H{n}")
    reply = await pulp(f'gm: /post text:"{long}"', "locale ana es-ES", "ana: /resumen")
    assert len(reply.messages) == 1
    assert all(each in reply.private for each in ("Psst", "H6", "/registro", "/cuaderno"))


async def test_a_reminder_has_a_button_that_gives_the_pressers_own_recap(pulp):
    await pulp("gm: /post to:Irene text:Psst", "gm: /turn wait")
    assert "Catch up" in (await pulp("wait 48h")).buttons
    assert quoted(await pulp("ana: press Catch up")) == ["Psst"]
    assert quoted(await pulp("bea: press Catch up")) == []


async def test_it_gives_their_own_rolls_that_stand_and_leads_to_what_they_owe(pulp):
    await pulp("ana: /post text:Mine", "dice d6=5,2,6,1")
    await pulp("gm: /call ability:Athletics difficulty:4 targets:Irene", "gm: press Roll the rest")
    await pulp("bea: /roll dice:d6", "ana: /check ability:Athletics", "gm: /undo")
    await pulp("gm: /call ability:Athletics targets:Irene secret:true")
    await pulp("gm: /call ability:Athletics targets:Irene")
    recap = (await pulp("ana: /recap")).private
    rolls, owed = recap.split("Waiting on you")
    assert re.findall(r"d6 \((\d)\)", rolls) == ["5"]
    assert "success" in rolls
    assert "https://discord.com/channels/" in owed
    assert "Irene" in (await pulp("ana: press Act")).private


async def test_it_names_each_public_place_where_play_went_on_and_no_private_one(pulp):
    await pulp("ana: /post text:Mine", "gm: /scene open name:Docks cast:Tomás")
    assert "Docks" not in (await pulp("ana: /recap")).private
    await pulp("in Docks", "bea: /roll dice:d6", "gm: /scene close", "in main")
    before = (await pulp("ana: /recap")).private
    assert ("**Docks**" in before, "Nothing new" in before) == (True, False)
    await pulp("gm: /scene open name:Crypt cast:Tomás private:true", "in Crypt")
    await pulp("gm: /post text:Bones", "in main")
    assert (await pulp("ana: /recap")).private == before
    assert "Outside the scenes" in (await pulp("bea: /recap")).private


async def test_a_button_goes_back_to_what_came_before_their_latest_posts(pulp):
    await pulp("bea: /post text:Oldest", "ana: /post text:Bye", "gm: /post text:Missed")
    await pulp("ana: /post text:Back", "ana: /post text:Sorry", "gm: /post text:Welcome")
    assert quoted(await pulp("ana: /recap")) == ["Welcome"]
    assert quoted(await pulp("ana: press Before my post")) == ["Missed"]
    first = await pulp("ana: press Before my post")
    assert (quoted(first), first.buttons) == (["Oldest"], ["Act"])
