"""Enemies in disguise, enemies that are unseen, and what the players learn of their magic."""

import pytest

from tests.support.game import LENA, ZOOG

FEVER = "Fort DC 14; onset 1 day; frequency 1/day; effect 1d3 Con; cure 2 saves"


@pytest.mark.parametrize(
    "line", ["\\nKnown as: The nurse", "; **Known as:** The nurse.", "\\nConocida como The nurse"]
)
@pytest.mark.parametrize("mode", ["pulp", "pathfinder", "du"])
async def test_players_know_only_the_disguise_until_it_is_revealed(campaign, mode, line):
    game = await campaign(mode)
    sheet = ZOOG if mode == "pathfinder" else "Level 2, Health 9"
    await game(f'gm: /npc create name:Mimic sheet:"{sheet}{line}"')
    started = await game("gm: /init start enemies:Mimic")
    assert ("The nurse" in started.public, "Mimic" in started.public) == (True, False)
    assert "Mimic" not in await game.suggestions("ana", "attack", "target")
    assert "nurse" not in (await game.refused("ana: /log character:Mimic", "Mimic")).split(".")[0]
    revealed = await game("gm: press Reveal")
    assert "**The nurse** is really **Mimic**" in revealed.public
    assert "Mimic" in revealed.tracker


async def test_copies_in_disguise_are_numbered_and_revealed_one_by_one(pathfinder):
    await pathfinder('gm: /character set character:Zoog stat:"Known as" value:Cat')
    await pathfinder('gm: /init start enemies:"Zoog x2"', 'gm: /damage targets:"Zoog 2" amount:1')
    tracker = (await pathfinder("gm: press Reveal Zoog 2")).tracker
    assert ["Cat 1" in tracker, "Zoog 2" in tracker, "Zoog 1" in tracker] == [True, True, False]


@pytest.fixture
async def ambush(pathfinder):
    """The order is Lena, the unseen Lurker, Bruno, Zoog."""
    await pathfinder(f'gm: /npc create name:Lurker sheet:"{ZOOG}"', "dice d20=18,10,2,12")
    return pathfinder, await pathfinder("gm: /init start enemies:Zoog unseen:Lurker")


async def test_the_players_block_joins_across_it_and_the_gm_is_called_in_private(ambush):
    _, started = ambush
    assert (started.pings, "Lurker" in started.public) == (["ana", "bea"], False)
    assert "**Lurker** is up" in started.private


async def test_its_next_turn_reaches_the_gms_line_when_a_player_moves_the_order_on(ambush):
    game, _ = ambush
    await game("gm: /done", "ana: /done", "bea: /done", "gm: /init move name:Lurker after:Zoog")
    await game("gm: /done", "ana: /done")
    assert "Lurker" not in (await game("bea: /done")).seen_by("bea")


@pytest.mark.parametrize(
    "steps",
    [
        ["gm: /attack character:Lurker target:Lena"],
        ["gm: press Show"],
        ["gm: /effect add name:Invisible targets:Lurker", "gm: /effect remove name:Invisible"],
    ],
)
async def test_it_is_in_the_tracker_once_it_attacks_or_is_seen(ambush, steps):
    game, _ = ambush
    await game.refused("ana: /attack target:Lurker", "Lurker")
    reply = await game(*steps)
    assert "**Lurker** appears" in reply.public
    assert "Lurker" in reply.tracker


@pytest.mark.parametrize(("face", "is_named"), [(10, False), (11, True)])
async def test_an_enemys_spell_is_named_if_spellcraft_reaches_15_plus_its_level(
    pathfinder, face, is_named
):
    await pathfinder(f'cid: /character create name:Cy sheet:"{LENA}, Spellcraft +5"')
    await pathfinder("dice d20=5,6,7,20", "gm: /init start enemies:Zoog", f"dice d20={face}")
    cast = await pathfinder("gm: /cast spell:shield level:3")  # of level 1, so DC 16
    assert ("Shield" in cast.public, "a spell" in cast.tracker) == (is_named, not is_named)
    assert "Spellcraft" not in cast.public
    assert "Shield" in (await pathfinder("gm: /init show")).private


async def test_the_house_rule_names_every_spell(pathfinder):
    await pathfinder("gm: /campaign rule name:name-enemy-spells value:on")
    assert "Shield" in (await pathfinder("gm: /cast character:Zoog spell:shield level:3")).public


async def test_a_disease_is_the_gms_secret_until_it_strikes(pathfinder):
    await pathfinder("dice d20=2")
    caught = await pathfinder(f'gm: /afflict targets:Lena name:Fever details:"Disease; {FEVER}"')
    sheet = await pathfinder("ana: /character show")
    assert (caught.public, "Fever" in sheet.private) == ("", False)
    assert "Fever" not in await pathfinder.file("ana: /character export")
    resisted = await pathfinder("dice d20=19", "gm: /time pass duration:1d")
    assert ("Fever" in resisted.public, resisted.buttons) == (False, [])
    assert "Fever" in (await pathfinder("dice d20=2", "gm: /time pass duration:1d")).public
    assert "Fever" in (await pathfinder("ana: /character show")).private


async def test_a_contest_against_an_unmet_name_asks_the_gm_either_way(pulp):
    start = "ana: /contest start ability:Athletics opponent:"
    real, unreal = [await pulp(start + name) for name in ("Cultish", "Cultist")]
    assert real.post.text.replace("Cultish", "Cultist")[:-1] == unreal.post.text[:-1]
    assert real.pings == unreal.pings == ["gm"]
    assert "Cultist" in (await pulp("gm: press Start the contest")).public


async def test_undoing_its_attack_is_told_and_hides_it_again(ambush):
    game, _ = ambush
    undone = await game("gm: /attack character:Lurker target:Lena", "gm: /undo")
    assert ("↩️" in undone.public, "Lurker" in undone.public) == (True, False)


async def test_a_disguise_hides_an_enemys_gender_until_it_is_revealed(pulp):
    await pulp('gm: /npc create name:Bruja sheet:"Salud 9\\nConocida como El ama\\nSexo: Mujer"')
    await pulp("gm: /init start enemies:Bruja", "gm: /campaign set language:es")
    assert "herida" not in (await pulp("gm: /damage targets:Bruja amount:1")).public.split()
    assert "herida" in (await pulp("gm: press Reveal")).messages[-1].text.split()
