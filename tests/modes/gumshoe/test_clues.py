import pytest

PLANT = 'gm: /clue plant ability:Library text:"The ledger skips March." benefit:"It names Marsh." cost:2'


async def test_a_planted_clue_is_found_at_once_with_no_cost_even_on_an_empty_pool(pulp):
    assert (await pulp(PLANT)).public == ""
    reply = await pulp(
        "ana: /character set stat:Library value:0", "ana: /clue find ability:Library"
    )
    assert ("skips March" in reply.public, "Marsh" in reply.public, reply.pings) == (
        True,
        False,
        [],
    )
    await pulp.refused("ana: press Spend and get it", "at most 0")


async def test_spending_the_price_of_a_benefit_buys_it_as_its_button_would(pulp):
    await pulp(PLANT, "ana: /clue find ability:Library")
    assert "It names Marsh." in (await pulp("ana: /spend ability:Library points:2")).public
    again = await pulp("ana: /clue find ability:Library")
    assert ("skips March" in again.public, again.buttons) == (True, [])


async def test_lacking_the_ability_gets_the_same_answer_whether_or_not_a_clue_is_there(pulp):
    nothing = await pulp("bea: /clue find ability:Library")
    something = await pulp(PLANT, "bea: /clue find ability:Library")
    assert something.public == nothing.public.replace("#5", "#7")
    assert (something.pings, something.buttons) == ([], [])


async def test_with_nothing_planted_the_gm_is_asked_and_chased_until_they_post(pulp):
    assert (await pulp("bea: /clue find ability:Occult")).pings == ["gm"]
    assert (await pulp("wait 48h")).pings == ["gm"]
    assert (await pulp("gm: say A sigil.", "wait 30d")).messages == []
    await pulp("gm: /turn wait")
    assert (await pulp("bea: /clue find ability:Occult")).pings == ["gm"]


async def test_a_clue_belongs_to_its_scene_and_the_gm_is_told_what_was_missed(pulp):
    await pulp(PLANT, "gm: /clue plant ability:Occult text:Later scene:2")
    assert "Later" not in (await pulp("bea: /clue find ability:Occult")).public
    reply = await pulp("gm: /scene next")
    assert ("skips March" in reply.private, "March" in reply.public) == (True, False)
    assert "Later" in (await pulp("bea: /clue find ability:Occult")).public
    await pulp.refused("gm: /clue plant ability:Occult text:Earlier scene:1", "at least 2")


async def test_a_speciality_finds_the_clues_of_its_ability_but_not_of_another_speciality(pulp):
    await pulp('ana: /character set stat:"Languages (Latin)" value:1')
    await pulp('bea: /character set stat:"Languages (Greek)" value:1')
    await pulp('gm: /clue plant ability:"Languages (Latin)" text:Cave')
    assert "Cave" not in (await pulp("bea: /clue find ability:Languages")).public
    assert "Cave" in (await pulp("ana: /clue find ability:Languages")).public


async def test_four_general_abilities_also_find_clues(pulp):
    await pulp(
        "ana: /character set stat:Explosives value:1",
        "gm: /clue plant ability:Explosives text:Fuse",
    )
    assert "Fuse" in (await pulp("ana: /clue find ability:Explosives")).public
    await pulp.refused("ana: /clue find ability:Athletics", "finds no clues")


async def test_planted_clues_are_the_gms_alone(pulp):
    await pulp(PLANT)
    assert await pulp.suggestions("ana", "clue remove", "text") == []
    await pulp.refused("ana: /clue list", "GM alone")
    assert "Marsh" in (await pulp("gm: /clue list")).private
    assert (await pulp('gm: /clue remove text:"the ledger"')).public == ""
    assert "ledger" not in (await pulp("gm: /undo")).public
    assert "nobody can find it" in (await pulp("gm: /clue plant ability:Geology text:Rock")).private
    await pulp.refused("gm: /clue plant ability:Occult text:x benefit:y cost:3", "from 1 to 2")


async def test_a_clue_planted_in_a_thread_is_found_only_there(pulp):
    find = 'ana: /clue find ability:"Library Use"'
    await pulp("in cellar", 'gm: /clue plant ability:"Library Use" text:"A damp diary"')
    assert "diary" not in (await pulp("in roof", find)).public
    assert "diary" in (await pulp("in cellar", find)).public
    await pulp("in main", 'gm: /clue plant ability:"Library Use" text:"A rumour"')
    assert "rumour" in (await pulp("in roof", find)).public


async def test_a_long_clue_is_removed_by_its_whole_text(pulp):
    text = "The ledger skips March. " * 5
    await pulp(f'gm: /clue plant ability:Occult text:"{text}"', f'gm: /clue remove text:"{text}"')
    assert "ledger" not in (await pulp("gm: /clue list")).private


@pytest.mark.parametrize("own", ["Idiomas (Latín)", "Languages (Latin)"])
@pytest.mark.parametrize("typed", ["Languages", "Idiomas (latin)"])
async def test_a_speciality_is_the_same_in_either_language_and_pays_for_its_benefit(
    pulp, own, typed
):
    await pulp(f'cid: /character create name:Cy sheet:"Health 5, {own} 2"')
    await pulp('gm: /clue plant ability:"Languages (Latin)" text:Cave benefit:Canem')
    assert "Cave" in (await pulp(f'cid: /clue find ability:"{typed}"')).public
    bought = (await pulp(f'cid: /spend ability:"{typed}" points:1')).public
    assert ("Canem" in bought, "2 → 1" in bought) == (True, True)


@pytest.mark.parametrize(
    ("own", "planted", "typed"),
    [
        ("gaélico", "Languages (Gaelico)", "gaélico"),
        ("griego", "Languages (Greek)", "Languages"),
        ("latín", "Languages", "Languages"),
        ("Pottery", "Craft (Pottery)", "Craft"),
    ],
)
async def test_a_speciality_listed_alone_on_a_sheet_finds_and_pays_for_its_clues(
    pulp, own, planted, typed
):
    await pulp(f'cid: /character create name:Cy sheet:"Health 5, Sailing 3, {own} 2"')
    await pulp(f'gm: /clue plant ability:"{planted}" text:Cave benefit:Canem')
    found = (await pulp(f"cid: /clue find ability:{typed}")).public
    assert "Cave" in found
    bought = (await pulp(f"cid: /spend ability:{typed} points:1")).public
    assert ("Canem" in bought, "2 → 1" in bought) == (True, True)


async def test_the_gm_is_asked_whether_an_unknown_ability_is_a_language(pulp):
    await pulp('cid: /character create name:Cy sheet:"Health 5, Sailing 3"')
    await pulp("gm: /clue plant ability:Languages text:Cave")
    reply = await pulp("cid: /clue find ability:Languages")
    assert ("Cave" in reply.public, reply.pings) == (False, ["gm"])


async def test_lacking_a_speciality_or_a_companions_own_ability_is_an_ordinary_answer(pulp):
    await pulp("bea: /character set stat:+Sailing value:1")
    for ability in ("Sailing", "Languages (Greek)"):
        assert "no training" in (await pulp(f'ana: /clue find ability:"{ability}"')).public
    await pulp.refused('ana: /spend ability:"Languages (Greek)" points:1', "0 Languages")


@pytest.fixture
async def scholars(pulp):
    await pulp(*(f'{who}: /character set stat:"Cthulhu Mythos" value:1' for who in ("ana", "bea")))
    return pulp


async def test_a_mythos_clue_costs_each_finder_its_sanity_once(scholars):
    await scholars("gm: /clue plant ability:Mythos text:Dagon sanity:2")
    for who in ("ana", "ana", "bea"):
        reply = await scholars(f"{who}: /clue find ability:Mythos")
        assert ("Dagon" in reply.public, reply.buttons, reply.pings) == (True, [], [])
    assert [await scholars.stat(name, "sanity") for name in ("Irene", "Tomás")] == [6, 5]
    await scholars.refused("gm: /clue plant ability:Mythos text:x sanity:4", "from 0 to 3")
    await scholars.refused("gm: /clue plant ability:Occult text:x sanity:1", "Only a Cthulhu")


@pytest.mark.parametrize("planted", [[], ["gm: /clue plant ability:Mythos text:Dagon"]])
async def test_with_no_sanity_planted_the_gm_is_asked_what_the_mythos_costs(scholars, planted):
    assert (await scholars(*planted, "ana: /clue find ability:Mythos")).pings == ["gm"]
    await scholars.refused("ana: press 0 Sanity", "GM alone")
    await scholars("restart", "gm: press 2 Sanity")
    await scholars.refused("gm: press 1 Sanity", "settled")
    assert await scholars.stat("Irene", "sanity") == 6
