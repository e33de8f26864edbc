import re

import pytest

LEDGER = (
    'gm: /clue plant ability:"Library Use, Occult" text:Ledger benefit:Marsh place:"The Archive"'
)
SECRET = "gm: /clue plant ability:Occult text:Uncle benefit:Alive private:true"


@pytest.mark.parametrize(("who", "ability"), [("ana", "Library Use"), ("bea", "Occult")])
async def test_any_of_a_clues_abilities_finds_it_and_pays_for_its_benefit(pulp, who, ability):
    await pulp(LEDGER, "gm: /scene open name:archive", "in archive")
    assert "Ledger" in (await pulp(f'{who}: /clue find ability:"{ability}"')).public
    bought = (await pulp(f"{who}: press Spend and get it")).public
    assert ("Marsh" in bought, f"spends 1 {ability}" in bought) == (True, True)
    assert re.findall("Ledger|Marsh", (await pulp("ana: /notebook")).private) == ["Ledger", "Marsh"]


async def test_a_places_clue_waits_through_other_scenes_and_its_own_until_it_is_found(pulp):
    find = "bea: /clue find ability:Occult"
    assert "Ledger" not in (await pulp(LEDGER, find)).public
    assert "One clue is planted for other" in (await pulp("gm: /clue list")).private
    await pulp("gm: /scene next name:Archive", "gm: /scene next", "gm: /scene next name:Archive")
    assert "Ledger" in (await pulp(find)).public
    await pulp("gm: /scene next")
    assert "No clues" in (await pulp("gm: /clue list")).private


async def test_brackets_after_a_prepared_clues_ability_are_its_specialities(game):
    text = (
        "## Crypt\n- Med. forense o Idiomas (copto o árabe): Cave.\n  - Si gasta 2 puntos: canem.\n"
    )
    text += "- Historia (si preguntan): Roma."
    await game("gm: /campaign create name:Test mode:pulp")
    reply = (await game(f"gm: /prep import {game.attach('case.md', text)}")).private
    assert ("has Historia (si preguntan)" in reply, "copto" in reply) == (True, False)
    await game('ana: /character create name:Cy sheet:"Health 5, Languages 2 (Arabic)"')
    await game("gm: /scene next name:Crypt", "ana: /clue find ability:Languages")
    bought = (await game("ana: press Spend and get it")).public
    assert ("> Canem." in bought, "2 → 0" in bought) == (True, True)


async def test_a_scene_ends_only_its_own_clues_and_offers(pulp):
    await pulp("gm: /clue plant ability:Occult text:Outside")
    await pulp("gm: /scene open name:Attic cast:Irene", "gm: /scene open name:Docks cast:Tomás")
    await pulp("in Attic", "gm: /clue plant ability:Library text:Upstairs")
    await pulp("gm: /clue offer ability:Library benefit:More text:Bought")
    await pulp("in Docks", "gm: /clue plant ability:Library text:Wet", "gm: /scene next")
    assert re.findall("Outside|Upstairs|Wet", (await pulp("gm: /clue list")).private) == [
        "Upstairs",
        "Outside",
    ]
    assert "Bought" in (await pulp("in Attic", "ana: press Spend and get it")).public
    await pulp.refused("gm: /clue plant ability:Occult text:x scene:3", "name a `place`")


async def test_nobody_searches_or_buys_in_a_scene_that_they_are_not_in(pulp):
    await pulp("gm: /scene open name:Attic cast:Irene", "in Attic")
    await pulp("gm: /clue offer ability:Occult benefit:More text:Bought")
    await pulp.refused("bea: /clue find ability:Occult", "somewhere else")
    assert "Bought" not in (await pulp("in main", "bea: /spend ability:Occult points:1")).public


async def test_a_private_clue_looks_to_the_table_like_no_clue(pulp):
    nothing = await pulp("bea: /clue find ability:Occult")
    found = await pulp("gm: /undo", SECRET, "bea: /clue find ability:Occult")
    assert re.sub(r"#\d+", "", found.seen_by("ana")) == re.sub(r"#\d+", "", nothing.seen_by("ana"))
    assert "Uncle" in found.seen_by("bea")
    bought = await pulp("bea: /spend ability:Occult points:1")
    assert ("Alive" in bought.seen_by("bea"), bought.seen_by("ana")) == (True, "")
    assert not re.search("Uncle|Alive", (await pulp("ana: /notebook")).private)


async def test_each_finder_of_a_private_clue_has_an_offer_of_their_own(pulp):
    await pulp(SECRET, "ana: /character set stat:Occult value:2", "bea: /clue find ability:Occult")
    assert "Alive" not in (await pulp("ana: /spend ability:Occult points:1")).seen_by("ana")
    assert "Uncle" in (await pulp("ana: /clue find ability:Occult")).seen_by("ana")
    bought = await pulp("ana: press Spend and get it")
    assert ("Alive" in bought.seen_by("ana"), bought.seen_by("bea")) == (True, "")


async def test_a_shared_clue_comes_with_its_file_and_enters_the_others_notebooks(pulp):
    await pulp(f"{SECRET} {pulp.attach('ring.png', b'ring')}", "bea: /clue find ability:Occult")
    assert await pulp.suggestions("ana", "clue share", "text") == []
    await pulp.refused("ana: /clue share text:Uncle", "no clue")
    shared = await pulp("bea: /clue share text:Uncle")
    assert ("Uncle" in shared.public, pulp.uploads(shared)) == (True, {"ring.png": b"ring"})
    assert "Uncle" in (await pulp("ana: /notebook")).private
    await pulp.refused("bea: /clue share", "no clue that is news")


async def test_a_clue_is_shared_after_its_scene_and_with_one_character_alone(pulp):
    await pulp('cid: /character create name:Cy sheet:"Health 5"', LEDGER)
    await pulp("gm: /scene open name:Archive cast:Tomás", "in Archive")
    await pulp("bea: /clue find ability:Occult")
    await pulp.refused("bea: /clue share", "nobody else")
    await pulp("gm: /scene close", "in main")
    told = await pulp("bea: /clue share text:led to:Irene")
    assert ("Ledger" in told.seen_by("ana"), told.seen_by("cid")) == (True, "")
    assert "Known to Tomás, Irene" in (await pulp("gm: /notebook")).private


async def test_one_command_shares_a_scenes_clues_and_lets_no_secret_slip(pulp):
    await pulp("gm: /scene open name:Archive cast:Tomás", "in Archive", SECRET)
    for text in ("Candles", "Chalk"):
        await pulp(f"gm: /clue plant ability:Occult text:{text}", "bea: /clue find ability:Occult")
    await pulp("gm: /scene open name:Cellar cast:Tomás private:true", "in Cellar")
    await pulp("gm: /clue plant ability:Occult text:Bones", "bea: /clue find ability:Occult")
    assert "Bones 🔒" in (await pulp("bea: /notebook")).private
    shared = (await pulp("gm: /scene close", "in main", "bea: /clue share")).public
    assert shared.count("shares") == 1
    assert [w in shared for w in ("Candles", "Chalk", "Uncle", "Bones")] == [1, 1, 0, 0]
    await pulp.refused("bea: /clue share", "pick it")


async def test_an_earlier_page_of_the_gms_notebook_counts_those_told_since(pulp):
    await pulp(SECRET, "bea: /clue find ability:Occult")
    await pulp(*(f"ana: /note add text:Note{n}" for n in range(8)), "bea: /clue share text:Uncle")
    earlier = (await pulp("gm: /notebook", "gm: press Earlier")).private
    assert "Known to Tomás, Irene" in earlier


@pytest.mark.parametrize("beside", [(), ("gm: /clue plant ability:Cthulhu text:Open sanity:0",)])
@pytest.mark.parametrize("cost", ["sanity:2", ""])
async def test_the_sanity_that_a_private_clue_costs_is_lost_in_private(pulp, beside, cost):
    await pulp('bea: /character set stat:"Cthulhu Mythos" value:1', *beside)
    find = "bea: /clue find ability:Cthulhu"
    nothing = await pulp(find)
    await pulp("gm: /undo", f"gm: /clue plant ability:Cthulhu text:Uncle private:true {cost}")
    charged = found = await pulp(find)
    assert re.sub(r"#\d+", "", found.seen_by("ana")) == re.sub(r"#\d+", "", nothing.seen_by("ana"))
    if not cost:
        charged = await pulp("gm: press 2 Sanity")
        assert charged.seen_by("ana") == ""
    assert "Sanity 7 → 5" in charged.seen_by("bea")
