"""Tests, fights and sheets at a table whose GM has described the game."""

import pytest

WREN = "HP 9/12, AC 14, DEX 16 (+3), Stealth +5, Luck 4/4\\nAttacks: sword +5 (1d6+DEX); net +2"


@pytest.fixture
async def free(game):
    await game.opening.play(
        "gm: /campaign create name:Keep mode:free",
        f'ana: /character create name:Wren sheet:"{WREN}"',
        'bea: /character create name:Bo sheet:"Heridas 5, DEX 2"',
        'gm: /npc create name:Rat sheet:"PV 7, CA 15, Stealth 3\\nAttacks: bite +4 (1d4)"',
    )
    return game


async def test_the_checklist_sets_the_formula_and_a_pool_adds_figures(free):
    await free("gm: press Nd10>=6f1", "dice d10=7,1,8,9,3,6,2,2")
    called = (await free('gm: /call ability:"dex + stealth" difficulty:3')).public
    assert "8d10\\>=6f1 (7, 1, 8, 9, 3, 6, 2, 2) = **3** successes against 3: success" in called
    assert "2d10" in called.partition("Bo")[2]
    assert "has no Stealth on the sheet, so it counted as 0" in called
    assert await free.suggestions("ana", "check", "ability", "dex + st") == ["DEX + Stealth"]
    await free('bea: /character set stat:Attacks value:"fists (DEX + Brawl) 1d2"', "dice d10=2,2")
    punch = (await free("gm: /attack character:Bo target:Rat")).public
    assert ("2d10" in punch, "has no Brawl" in punch) == (True, True)
    await free.refused('ana: /check ability:"DEX + 2"', "`modifier`")
    odds = await free("locale bea es-ES", "bea: /odds ability:DEX difficulty:1")
    assert "**65%**" in odds.private  # two successes, 25%; or one beside a 2 to 5, 40%


async def test_a_figure_is_found_under_its_usual_names_and_a_save_prefers_its_own(free):
    await free(
        'cid: /character create name:Pell sheet:"Destreza 17 (+3), WIS 14\\nSaves: Dex +5"',
        "dice d20=10,10,10",
    )
    called = (await free("gm: /call ability:Dexterity")).public
    assert [total in called for total in ("**12**", "**13**", "**15**")] == [True, True, False]
    assert called.count("1d20") == 3
    assert "+ 5 = " in (await free("gm: /save kind:DEX targets:Pell")).public
    assert "❔ Pell has no bonus for WIS" in (await free("cid: /check ability:Wisdom")).public
    assert "Stealth" in (await free("gm: /save kind:Stealth targets:Bo,Wren")).public.split("Bo")[1]


async def test_a_pool_is_spent_like_a_counter(free):
    await free("ana: /use name:luck amount:2", "ana: /act", "ana: press Use…", "ana: press Use")
    assert await free.stat("Wren", "luck") == 1
    await free.refused("ana: /use name:Luck amount:2", "Luck")
    await free.refused("ana: /use name:HP", "HP")
    await free("ana: /character set stat:+Hope value:3")
    assert "Hope 3 → 2/3" in (await free("ana: /use name:hope")).public


async def test_what_cannot_be_applied_is_said(free):
    await free('gm: /campaign rule name:initiative value:"1d20 + DEX"', "dice d20=1,20,9")
    start = await free("gm: /init start enemies:Rat")
    assert "Rat has no DEX" not in start.public
    assert "❔ Rat has no DEX" in (await free("gm: press For the GM")).private
    await free("gm: /init end", "dice d20=19 d4=3")
    assert "❔ Bo has no defence" in (await free("gm: /attack character:Rat target:Bo")).public
    await free('gm: /campaign rule name:test value:"1d20<=N"')
    assert "❔" in (await free("ana: /check ability:Stealth difficulty:15")).public
    await free.refused("gm: /call ability:Stealth against:Rat", "no total to beat")


async def test_a_bare_score_or_an_unknown_bracket_is_said_wherever_it_is_rolled(free):
    sheet = "HP 5, DEX 15, Aim 5(7)\\nAttacks: bow (Aim) 1d4+DEX"
    await free(f'cid: /character create name:Pell sheet:"{sheet}"', "dice d20=1,1,10,1,10 d4=1")
    assert "Aim **5** (7)" in (await free("cid: /character show")).private
    await free("gm: /campaign rule name:initiative value:1d20+DEX")
    start = (await free("gm: /init start enemies:Rat")).post.text
    assert start.index("Initiative") < start.index("❔ Pell has no bonus for DEX")
    shot = (await free("cid: /attack target:Rat")).public
    assert ("bracket in Aim (7)" in shot, "no bonus for DEX" in shot) == (True, True)
    await free("cid: /character set stat:Aim value:7")
    assert "❔" not in (await free("cid: /check ability:Aim")).public


async def test_house_rules_name_the_figures_of_an_attack(free):
    await free("dice d20=20,2,1", "gm: /init start enemies:Rat", "dice d20=10 d6=2")
    hit = await free("ana: /attack target:Rat")
    assert await free.stat("Rat", "pv") == 7 - (2 + 3)
    assert "against 15" not in hit.public
    assert "HP 9/12" in (await free("gm: press Show all")).private
    await free("gm: /campaign rule name:health value:Heridas", "gm: /damage targets:Bo amount:9")
    assert (await free.stat("Bo", "heridas"), await free.conditions("Bo")) == (0, {"unconscious"})
    await free("gm: /heal targets:Bo amount:9")
    assert (await free.stat("Bo", "heridas"), await free.conditions("Bo")) == (5, set())


async def test_an_attribute_is_never_taken_for_the_start_of_another_figure(free):
    sheet = "Melee 2, Streetwise 5\\nAttacks: club (Melee + STR) 1d6"
    await free(f'cid: /character create name:Pell sheet:"{sheet}"', "dice d20=10")
    assert "(10) + 2 = " in (await free("gm: /attack character:Pell target:Wren")).public


async def test_an_npc_opposes_a_secret_test_with_a_sum(free):
    await free("gm: /character set character:Rat stat:+DEX value:2", "dice d20=10")
    called = await free('gm: /call ability:DEX secret:true against:"Rat\'s Stealth + DEX"')
    assert "against 15" in called.private


async def test_a_percentage_is_rolled_on_a_d100_in_a_d20_game(free):
    await free("ana: /character set stat:+Climb value:88%", "dice d100=89")
    assert "**89** against 88: failure" in (await free("ana: /check ability:Climb")).public


async def test_a_figure_that_is_a_die_is_rolled(free):
    sheet = "HP 5, Strength d12+2, Fighting d8\\nAttacks: axe (Fighting) Str+d6"
    await free(f'cid: /character create name:Pell sheet:"{sheet}"')
    assert "❔ Fighting is a die" in (await free("cid: /check ability:Fighting")).public
    await free("gm: /campaign rule name:test value:1dN!", "dice d12=5 d8=3")
    assert "= **10**" in (await free('cid: /check ability:"Strength + Fighting"')).public
    await free("dice d20=1,1,20,1 d8=8,7 d12=1 d6=2", "gm: /init start enemies:Rat")
    await free("cid: /attack target:Rat")
    assert await free.stat("Rat", "pv") == 7 - (1 + 2 + 2)


async def test_a_pool_that_changed_in_private_is_rolled_for_its_player_and_the_gm(free):
    await free(
        "gm: /campaign rule name:players-deal-damage value:on",
        'ana: /character set stat:Luck value:"40/40"',
        'ana: /character set stat:Attacks value:"hex (Luck) 1d4+Luck"',
        "gm: /campaign rule name:initiative value:Luck",
        "gm: /scene open name:cellar cast:Wren private:true",
        "in cellar",
        "ana: /use name:Luck amount:3",
        "gm: /scene close",
        "in main",
    )
    for step in ("gm: /call ability:Luck difficulty:99 hidden:true", "gm: /init start enemies:Rat"):
        assert "37" not in (await free(step)).public
        own = (await free("ana: press For the GM and who rolled")).private
        assert ("37" in own, "99" in own) == (True, False)
    await free.refused("bea: press For the GM and who rolled", "GM")
    for step in (
        "ana: /roll dice:1d2+Luck",
        'ana: /post text:"I pray [[1d2+Luck]]."',
        "ana: /heal targets:Wren amount:1d2+Luck",
        "ana: /damage targets:Rat amount:1d2+Luck-37",
        "ana: /save kind:DEX targets:Wren dc:1 damage:Luck",
        "ana: /attack target:Rat",
    ):
        played = await free(step)
        assert ("37" in played.public, "37" in played.private) == (False, True)
    assert "against 15" not in played.private


async def test_an_enemys_attack_says_what_its_number_is(free):
    bite = "gm: /attack character:Rat target:Bo"
    assert "\nRolls **11**\n" in (await free("dice d20=7", bite)).public
    await free("gm: press Nd10>=6f1", "dice d10=7,8,2,2")
    assert "\nRolls **2** successes: success\n" in (await free(bite)).public


async def test_a_sheet_comes_back_whole_from_its_export(free):
    await free('ana: /character set stat:+Listen value:"55% (70)"')
    await free.refused("ana: /character set stat:DEX value:18", "both numbers")
    await free("ana: /character set stat:+Wits value:-1", "dice d6=4")
    assert "(4) − 1 Wits = **3**" in (await free("ana: /roll dice:1d6+Wits")).public
    text = await free.file("ana: /character export")
    await free(f"cid: /character import {free.attach('wren.json', text)} name:Twin")
    assert await free.export("Twin") == await free.export("Wren") | {"name": "Twin"}
    assert "+ 3 = " in (await free("cid: /check ability:DEX")).public


async def test_an_imported_campaign_keeps_its_formula_for_standing_orders(free):
    await free('gm: /campaign rule name:test value:"2d6 + n"')
    exported = await free.file("gm: /campaign export")
    await free("in #new", f"gm: /campaign import {free.attach('keep.json', exported)}")
    await free("ana: /orders set after:1h", "dice d20=20,2,9", "gm: /init start enemies:Rat")
    played = await free("dice d6=5,5,1", "wait 2h")
    assert "2d6 (5, 5) + 5 = **15**: success" in played.public
    assert await free.stat("Rat", "pv") == 7 - (1 + 3)


async def test_spanish_odds_have_a_decimal_comma(game):
    odds = await game("locale ana es-ES", "ana: /odds dice:1d6 difficulty:3")
    assert ("media 3,5" in odds.private, "**66,67%**" in odds.private) == (True, True)
