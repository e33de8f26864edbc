import pytest

NEWCOMER = 'cai: /character create name:Pip sheet:"Level 1, Strength 5"'


async def test_the_gm_may_call_for_a_usage_die(du):
    await du("dice d8=2", "gm: /call ability:Essence targets:Dirk")
    assert await du.stat("Dirk", "essence") == 6
    await du("dice d6=1,3", "gm: /call ability:Essence targets:Dirk edge:advantage")
    assert await du.stat("Dirk", "essence") == 6
    await du("dice d6=3", "gm: /call ability:Essence targets:Dirk modifier:-1")
    assert await du.stat("Dirk", "essence") == 4
    await du.refused("gm: /call ability:Essence targets:Dirk foe:9", "foe")


async def test_a_die_that_one_lacks_or_has_exhausted_does_not_stop_the_others(du):
    await du('cai: /character create name:Pip sheet:"Level 1, Flares d4"', "dice d4=1")
    assert "Dirk" in (await du("gm: /call ability:Flares")).public
    assert await du.stat("Pip", "flares") == 0
    await du('dan: /character create name:Quin sheet:"Level 1, Flares d6"', "dice d6=1")
    assert "exhausted" in (await du("gm: /call ability:Flares")).public
    assert await du.stat("Quin", "flares") == 4


async def test_the_odds_of_a_usage_die_are_those_of_keeping_it(du):
    assert "75" in (await du("ana: /odds ability:Essence")).private  # 3 to 8 on a d8


@pytest.mark.parametrize(
    "step", ["/sanity save", "/sanity rest target:party", "/hazard vacuum targets:party"]
)
async def test_a_sheet_that_lacks_a_figure_is_named_and_the_rest_roll(du, step):
    shown = (await du(NEWCOMER, f"gm: {step}")).public
    assert [name in shown for name in ("Dirk", "Noor", "Pip")] == [True] * 3
