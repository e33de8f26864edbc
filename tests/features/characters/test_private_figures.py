"""What changed on a sheet in private stays out of public posts."""

import pytest


@pytest.fixture
async def back(pulp):
    """Irene has spent 3 Athletics and lost 2 Health in a private scene, and has come back."""
    await pulp("gm: /scene open name:Crypt cast:Irene private:true", "in Crypt")
    inside = await pulp(
        "ana: /check ability:Athletics spend:1", "ana: /check ability:Athletics spend:2"
    )
    assert "Athletics 7 → 5" in inside.seen_by("ana")
    await pulp("gm: /damage targets:Irene amount:2", "gm: /scene close", "in main")
    return pulp


async def test_the_table_sees_the_change_and_the_owner_the_value(back):
    reply = await back("ana: /check ability:Athletics spend:1")
    assert ("Athletics −1" in reply.public, "→" in reply.public) == (True, False)
    assert "Athletics 5 → 4" in reply.private
    assert "5 → 4" not in (await back("bea: /log")).private


async def test_a_call_for_a_spend_does_not_give_the_pool(back):
    called = await back("gm: /call ability:Athletics difficulty:4")
    assert ("Tomás (has 3)" in called.public, "Irene (" in called.public) == (True, False)


async def test_wounds_show_once_she_is_back(back):
    assert "Health 8 → 7" in (await back("gm: /damage targets:Irene amount:1")).public


async def test_a_refill_gives_no_number_and_the_value_is_public_again(back):
    assert "Athletics refilled" in (await back("ana: /character set stat:Athletics value:8")).public
    assert "Athletics 8 → 7" in (await back("ana: /check ability:Athletics spend:1")).public


async def test_each_player_gets_the_end_of_a_case_in_private(back):
    ended = await back("gm: /case end")
    assert "Athletics" not in ended.seen_by("bea")
    assert "Athletics 5 → 8" in ended.seen_by("ana")


@pytest.mark.parametrize("stat", ["Notes", "Drive", "Pillars", "Gear", "Occupation"])
async def test_changing_a_text_says_only_that_it_changed(pulp, stat):
    reply = await pulp(f"ana: /character set stat:{stat} value:Kraken")
    assert ("changed" in reply.public, "Kraken" in reply.public) == (True, False)
    assert "Kraken" in (await pulp("ana: /character show")).private


async def test_an_award_does_not_show_what_was_spent_in_private(pulp):
    await pulp("gm: /case end", "gm: choose 2 each", "ana: press Improve")
    await pulp("ana: choose Athletics 8 → 9")
    assert "XP +3" in (await pulp("gm: /award xp:3 targets:Irene")).seen_by("bea")


async def test_a_pretended_recovery_hides_a_private_pool_as_a_real_one_does(pulp):
    await pulp(
        "ana: /character set stat:Psychoanalysis value:4",
        "gm: /sanity illness kind:megalomania target:Irene ability:Psychoanalysis",
        "gm: /scene open name:Crypt cast:Tomás private:true",
        "in Crypt",
        "gm: /stability drive target:Tomás strength:hard followed:false",
        "gm: /scene close",
        "in main",
    )
    calmed = await pulp("ana: /psychoanalysis calm target:Tomás spend:1")
    assert "Stability +2" in calmed.public
