import pytest

from tests.support.game import PLAYERS_FIGHT


def rule(name, value="on"):
    return f"gm: /campaign rule name:{name} value:{value}"


def shock(loss):
    call = f"gm: /stability test targets:Tomás loss:{loss} mythos:true"
    return ["gm: /stability source target:Tomás", call, "dice d6=1", "bea: press Spend 0"]


@pytest.mark.parametrize("mode", ["purist", "pulp"])
async def test_equalling_the_difficulty_succeeds_unless_that_is_switched_off(campaign, mode):
    game, check = await campaign(mode), "ana: /check ability:Stealth"
    await game(PLAYERS_FIGHT)
    assert "success" in (await game("dice d6=4", check)).public
    assert "failure" in (await game(rule("ties-succeed", "off"), "dice d6=4", check)).public
    assert "0\xa0→\xa033%" in (await game("gm: /stability test loss:1 targets:Irene")).public
    assert "failure" in (await game("dice d6=4", "ana: press Spend 0")).public
    assert "success" in (await game("dice d6=3,1", "ana: /attack target:Tomás")).public


@pytest.mark.parametrize(
    ("value", "mythos", "odds", "target"),
    [("on", "true", 33, "5 (+1 Mythos)"), ("on", "false", 50, "4:"), ("off", "true", 50, "4:")],
)
async def test_mythos_harder_adds_one_to_mythos_incidents_alone(pulp, value, mythos, odds, target):
    call = f"gm: /stability test loss:1 targets:Irene mythos:{mythos}"
    assert f"0\xa0→\xa0{odds}%" in (await pulp(rule("mythos-harder", value), call)).public
    assert f"against {target}" in (await pulp("ana: press Spend 0")).public


async def test_sanity_cap_holds_sanity_to_ten_less_the_mythos_rating(pulp):
    await pulp("ana: /character set stat:Mythos value:3")
    assert await pulp.stat("Irene", "sanity") == 8
    assert "Sanity 8 → 7" in (await pulp(rule("sanity-cap"))).public
    await pulp("ana: /character set stat:Mythos value:4/4")
    await pulp(rule("sanity-reward"), "gm: /case end reward:2")
    await pulp('cid: /character create name:Cy sheet:"Sanity 12"')
    assert [await pulp.stat(name, "sanity") for name in ("Irene", "Tomás", "Cy")] == [6, 7, 10]


@pytest.mark.parametrize(("value", "left"), [("on", [6, 6, 5, 4]), ("off", [6, 5, 3, 2])])
async def test_worst_shock_only_counts_the_worst_of_each_case(pulp, value, left):
    await pulp(rule("worst-shock-only", value))
    for steps, sanity in zip(
        (shock(6), shock(6), shock(12), ["gm: /case end", *shock(6)]), left, strict=True
    ):
        await pulp(*steps)
        assert await pulp.stat("Tomás", "sanity") == sanity


async def test_fainting_from_the_worst_shock_leaves_the_case_costing_one(pulp):
    await pulp(rule("worst-shock-only"), *shock(6), *shock(12), "bea: press Faint · Tomás")
    assert await pulp.stat("Tomás", "sanity") == 6
