import pytest

LUZ = (
    'eva: /character create name:Luz sheet:"Health 6, Sanity 8\\nDescription: Tall, ||lame||.'
    '\\nHistory: Left Boston in 1926.\\n\\nWith 3 trunks.\\nCult oath: Serves the Yellow King."'
)
NORA = (
    'gm: /npc create name:Nora sheet:"Health 7, Stability 9, Sanity 8\\nShe cannot read at all.'
    '\\nDescription: A nurse.\\nSecret: A ghoul.\\nNotes: Dies first."'
)
PRIVATE = ("Boston", "trunks", "Cult", "Yellow")
GM_ALONE = ("cannot read", "ghoul", "Dies first")


def shown(words, answer):
    return [word for word in words if any(word in each.text for each in answer.messages)]


@pytest.fixture
async def offered(pulp):
    await pulp(NORA, "gm: /character offer character:Nora")
    return pulp


async def test_others_see_the_description_and_nothing_else(pulp):
    joined = await pulp(LUZ)
    assert "the sheet lacks them: Stability." in joined.private
    assert "Tall" not in joined.public
    edited = await pulp('eva: /character set stat:"Cult oath" value:"Still serves the Yellow King"')
    assert shown(PRIVATE, edited) == []
    page = await pulp("bea: /character show character:Luz")
    assert page.private == "**Luz** · @eva\nTall, ||lame||."
    assert "Tall, ||lame||." in (await pulp("bea: /character list")).private
    for view in ("/character list", "/log", "/recap", "/search text:Boston trunks Yellow"):
        assert shown(("Left", "Cult", "serves"), await pulp(f"bea: {view}")) == []
    for reader in ("eva", "gm"):
        whole = await pulp(f"{reader}: /character show character:Luz")
        assert shown(PRIVATE, whole) == list(PRIVATE)


async def test_prose_survives_an_update_a_hand_over_and_an_export(pulp):
    await pulp(LUZ, "eva: press Join", "eva: press Update the sheet")
    updated = await pulp('eva: fill sheet:"Stability 7\\ncult oath: Broken."')
    assert shown(PRIVATE, updated) == ["Cult"]
    assert "Cult" not in updated.public
    await pulp("gm: /character give user:bea character:Luz")
    assert shown(PRIVATE, await pulp("eva: /character show character:Luz")) == []
    file = pulp.attach("luz.json", await pulp.file("bea: /character export character:Luz"))
    await pulp(f"ana: /character import {file} name:Copy")
    assert (await pulp.export("Copy"))["prose"] == {
        "description": "Tall, ||lame||.",
        "History": "Left Boston in 1926.\n\nWith 3 trunks.",
        "Cult oath": "Broken.",
    }


async def test_words_set_the_text_and_a_number_the_ability_of_the_same_name(pulp):
    await pulp(LUZ, "eva: /character set stat:History value:2")
    await pulp('eva: /character set stat:History value:"Unknown"')
    await pulp('eva: /character set stat:"Cult oath" value:none')
    luz = await pulp.export("Luz")
    assert luz["prose"] == {"description": "Tall, ||lame||.", "History": "Unknown"}
    assert luz["stats"]["history"]["value"] == 2


async def test_a_long_history_is_shown_whole_over_several_messages(pulp):
    paragraphs = [f"Chapter {n} was long{', and dull' * 60}." for n in range(20)]
    file = pulp.attach("luz.txt", "Health 6\nHistory:\n" + "\n\n".join(paragraphs))
    whole = await pulp(f"eva: /character import {file}", "eva: /character show")
    assert shown(paragraphs, whole) == paragraphs
    assert max(len(each.text) for each in whole.messages) <= 2_000


async def test_erasure_takes_a_players_prose(pulp):
    await pulp(LUZ, "eva: /privacy erase", "eva: press Erase my data for good")
    assert (await pulp.export("Luz"))["prose"] == {}


async def test_an_npc_given_without_an_offer_brings_no_prose(pulp):
    await pulp(NORA)
    await pulp.refused("bea: /character show character:Nora", "Nora")
    await pulp("gm: /character give user:bea character:Nora")
    words = (*GM_ALONE, "nurse")
    assert shown(words, await pulp("bea: /character show character:Nora")) == []
    assert shown(words, await pulp("gm: /character show character:Nora")) == list(words)


async def test_the_first_tap_takes_an_offer_and_an_undo_reopens_it(offered):
    page = await offered("eva: /character show character:Nora")
    assert page.private == "**Nora** · ready to play\nA nurse."
    await offered("restart", "eva: press Play Nora")
    await offered.refused("ana: press Play Nora", "no longer on offer")
    assert shown((*GM_ALONE, "nurse"), await offered("eva: /character show")) == ["nurse"]
    assert "ghoul" not in await offered.file("eva: /character export")
    await offered("gm: /undo", "ana: /character list", "ana: press Play Nora")
    assert (await offered("ana: /character show")).private.startswith("**Irene**")
    assert "Health **7/7**" in (await offered("ana: /character show character:Nora")).private


async def test_a_newcomers_tap_reserves_the_offer_until_the_gm_answers(offered):
    await offered("gm: /campaign rule name:open-table value:off")
    assert (await offered("eva: press Play Nora")).pings == ["gm"]
    await offered.refused("ana: press Play Nora", "asked for already")
    await offered("gm: press Decline", "leo: press Play Nora", "gm: press Approve")
    assert (await offered("leo: /character show")).private.startswith("**Nora**")


async def test_an_offer_needs_an_undisguised_npc_and_may_be_withdrawn(offered):
    await offered.refused("ana: /character offer character:Nora", "GM alone")
    await offered.refused("gm: /character offer character:Irene", "has a player")
    await offered('gm: /character set character:Nora stat:"Known as" value:Stranger')
    await offered.refused("gm: /character offer character:Nora", "disguised")
    await offered.refused("eva: press Play Nora", "just now")
    await offered("gm: /character show character:Nora", "gm: press Withdraw the offer")
    await offered.refused("eva: press Play Nora", "no longer on offer")
    assert "Nora" not in (await offered("eva: /character list")).private


async def test_the_gm_alone_is_told_of_a_sheet_far_over_the_budget(pulp):
    answer = await pulp(
        'eva: /character create name:Luz sheet:"Athletics 99, Firearms 99, Fleeing 99"'
    )
    (notice,) = (each for each in answer.messages if "over the budget" in each.text)
    assert notice.readers == ["gm"]
