"""`/odds` and `/macro`."""

import pytest


async def test_a_macro_belongs_to_one_character_and_follows_the_sheet(pathfinder):
    await pathfinder('ana: /macro save name:"Sneak a look" dice:1d20+perception', "dice d20=1,2,3")
    assert await pathfinder.suggestions("ana", "macro roll", "name") == ["Sneak a look"]
    assert await pathfinder.suggestions("bea", "macro roll", "name", character="Lena") == []
    assert (
        "Sneak a look · #5\n1d20 (1) + 8" in (await pathfinder("ana: /macro roll name:sne")).public
    )
    await pathfinder("ana: /character set stat:Perception value:9")
    assert "**11**" in (await pathfinder('ana: /roll dice:"sneak a look"')).public
    assert "**12**" in (await pathfinder('ana: /post text:"[[Sneak a look]]"')).public
    await pathfinder.refused("ana: /macro save name:Bad dice:1d0", "sides")
    await pathfinder("ana: /macro remove name:sneak")
    assert "no macros yet" in (await pathfinder("ana: /macro list")).private


async def test_odds_need_no_campaign(game):
    assert "15 or more: **55%**" in (await game('ana: /odds dice:"1d20+5 vs 15"')).private
    assert "2 to 12, average 7\n" in (await game("ana: /odds dice:2d6")).private
    assert "**< 0.01%**" in (await game("ana: /odds dice:10d6 difficulty:60")).private
    assert "4 to 4" in (await game("ana: /odds dice:4")).private
    await game.refused("ana: /odds dice:500d100", "budget of 500000")
    await game.refused("ana: /odds", "Give either")


async def test_the_odds_of_a_test_at_each_spend(pulp):
    await pulp("gm: /damage targets:Tomás amount:8")
    lines = (await pulp("bea: /odds ability:Athletics difficulty:6")).private.splitlines()[1:]
    assert [line.split(" ", 1)[1] for line in lines] == [
        f"Spend {spend}: **{chance}%**" for spend, chance in enumerate((0, 16.67, 33.33, 50))
    ]


@pytest.mark.parametrize(
    ("mode", "options", "chance"),
    [
        ("pathfinder", "ability:Perception difficulty:15", "70%"),
        ("pathfinder", "ability:Will difficulty:40", "5%"),
        ("du", "ability:Mind", "55%"),
        ("du", "ability:Mind edge:advantage", "79.75%"),
        ("pulp", "ability:Stability", "50%"),
    ],
)
async def test_the_odds_of_a_check_in_each_mode(campaign, mode, options, chance):
    assert f"**{chance}**" in (await (await campaign(mode))(f"ana: /odds {options}")).private


async def test_a_question_shows_the_odds_unless_its_difficulty_is_hidden(pulp):
    shown = (
        await pulp(
            "bea: /character set stat:Stealth value:1", "gm: /call ability:Stealth difficulty:5"
        )
    ).public
    shown = shown.replace("\xa0", " ")
    assert "Irene (has 4): 0 → 33% · 1 → 50% · 2 → 67% · 3 → 83%\n" in shown
    assert "Tomás (has 1): 0 → 33% · 1 → 50%\n" in shown
    assert "%" not in (await pulp("gm: /call ability:Athletics difficulty:5 hidden:true")).public
