import pytest

from tests.support.game import PLAYERS_FIGHT


async def health(game, name="Irene"):
    return await game.stat(name, "health")


async def seriously_wounded(game):
    await game("gm: /damage targets:Irene amount:17", "dice d6=6", "ana: press Spend 1")
    assert await health(game) == -8


async def test_first_aid_heals_two_a_point_up_to_the_health_before_the_latest_wounds_scene(pulp):
    await pulp("gm: /damage targets:Irene amount:3", "gm: /scene next")
    await pulp("gm: /damage targets:Irene amount:2", "gm: /damage targets:Irene amount:3")
    await pulp("bea: /aid target:Irene points:1")
    assert await health(pulp) == 4
    await pulp("gm: /scene next", "bea: /aid target:Irene points:5")
    assert (await health(pulp), await pulp.stat("Tomás", "first-aid")) == (7, 3)
    await pulp.refused("bea: /aid target:Irene points:1", "need rest")


async def test_first_aid_on_oneself_heals_one_a_point(pulp):
    await pulp("gm: /damage targets:Tomás amount:5", "bea: /aid target:Tomás points:2")
    assert (await health(pulp, "Tomás"), await pulp.stat("Tomás", "first-aid")) == (5, 4)
    await pulp.refused("ana: /aid target:Tomás points:1", "at most 0 First Aid")


async def test_the_seriously_wounded_bleed_each_half_hour_with_no_roll_until_dead(pulp):
    await seriously_wounded(pulp)
    await pulp.refused("ana: /attack target:Tomás", "no state to fight")
    for span, left in (("29m", -8), ("1m", -9), ("1h29m", -11), ("3d", -12)):
        assert (await pulp(f"gm: /time pass duration:{span}")).pings == []
        assert await health(pulp) == left
    assert "dead" in await pulp.conditions("Irene")


async def test_stabilising_costs_two_heals_nothing_and_lasts_until_the_next_wound(pulp):
    await seriously_wounded(pulp)
    await pulp.refused("bea: /aid target:Irene points:1", "takes 2 points")
    await pulp("bea: /aid target:Irene points:5", "gm: /time pass duration:9h")
    assert (await health(pulp), await pulp.stat("Tomás", "first-aid")) == (-8, 4)
    await pulp.refused("bea: /aid target:Irene points:2", "stabilised already")
    await pulp("gm: /damage targets:Irene amount:1", "gm: /time pass duration:30m")
    assert await health(pulp) == -10


async def test_rest_heals_two_a_full_day_and_only_those_who_rest(pulp):
    await pulp("gm: /damage targets:party amount:5")
    for span, left in (("23h", 5), ("1h", 7), ("9d", 10)):
        await pulp(f"gm: /time pass duration:{span} resting:Irene")
        assert (await health(pulp), await health(pulp, "Tomás")) == (left, 3)


async def test_hospital_takes_a_day_for_each_point_of_the_lowest_health_then_half_then_full(pulp):
    await pulp("ana: /character set stat:Health value:10/11")
    await seriously_wounded(pulp)
    await pulp("gm: /time pass duration:30m")
    for span, left in (("8d23h", -9), ("1h", 5), ("23h", 5), ("1h", 11)):
        await pulp(f"gm: /time pass duration:{span} resting:true")
        assert await health(pulp) == left
    assert await pulp.conditions("Irene") == set()


async def test_a_physical_pool_refreshes_a_day_after_its_last_spend(pulp):
    await pulp("ana: /check ability:Athletics spend:1", "ana: /check ability:Firearms spend:1")
    await pulp("gm: /time pass duration:12h", "ana: /check ability:Athletics spend:1")
    await pulp("ana: /check ability:Stealth spend:1", "gm: /time pass duration:12h")
    pools = ("firearms", "athletics", "stealth")
    assert [await pulp.stat("Irene", pool) for pool in pools] == [6, 6, 3]
    await pulp("gm: /time pass duration:12h")
    assert [await pulp.stat("Irene", pool) for pool in pools] == [6, 8, 3]


async def test_the_panels_open_and_use_a_haven_and_pass_a_day(pulp):
    sheet = "Health 9, Athletics 1/8, Stealth 1/6, Filch 1/5, Conceal 1/4, Fleeing 1/2"
    await pulp(f'cid: /character create name:Cy sheet:"{sheet}"')
    await pulp("gm: /act", "gm: choose Open a haven…", "gm: press Open it")
    assert "Use the haven…" not in (await pulp("ana: /act")).buttons  # she has spent nothing
    await pulp("cid: /act", "cid: press Use the haven…", "cid: press Refresh them")
    await pulp("gm: /act", "gm: press Pass time…", "gm: press 1 day", "gm: press Let it pass")
    stats = (await pulp.export("Cy"))["stats"]
    expected = {"athletics": 8, "stealth": 6, "filch": 5, "conceal": 1, "fleeing": 2}
    assert {key: stats[key]["value"] for key in expected} == expected


async def test_a_haven_refreshes_three_general_pools_once_each(pulp):
    spent = (
        "Athletics 1/8",
        "Firearms 5/6",
        "Stealth 1/4",
        "Driving 0/2",
        "Health 1/9",
        "Occult 0/1",
    )
    await pulp(f'cid: /character create name:Cy sheet:"{", ".join(spent)}"')
    await pulp.refused("cid: /haven refresh abilities:Stealth", "No haven")
    assert (await pulp("gm: /haven open")).pings == ["cid"]
    await pulp.refused(
        'cid: /haven refresh abilities:"Athletics, Firearms, Stealth, Driving"', "1 to 3"
    )
    for barred in ("Health", "Stability", "Sanity", "Occult"):
        await pulp.refused(f"cid: /haven refresh abilities:{barred}", "does not refresh")
    await pulp("cid: press Refresh", "cid: fill")
    pools = ("athletics", "firearms", "stealth", "driving")
    assert [await pulp.stat("Cy", pool) for pool in pools] == [8, 5, 4, 2]
    await pulp.refused("cid: /haven refresh abilities:Firearms", "used once")


async def test_the_end_of_a_case_refreshes_all_but_health_and_sanity(pulp):
    await pulp(
        'cid: /character create name:Cy sheet:"Health 1/9, Sanity 2/7, Stability -3/8, Occult 0/1, Stealth 1/4"'
    )
    await pulp("gm: /case end")
    stats = (await pulp.export("Cy"))["stats"]
    assert [stat["value"] for stat in stats.values()] == [1, 2, 8, 1, 4]


async def test_two_pistols_buy_a_second_shot_harder_at_another_target(pulp):
    await pulp('gm: /init start enemies:"Cultist x2"', "dice d6=3,1,5,5,1")
    reply = await pulp('ana: /attack target:"Cultist 1" spend:1 second-target:"Cultist 2"')
    assert "d6 (5) = **5** (+2 difficulty for another target): failure" in reply.public
    assert await pulp.stat("Irene", "firearms") == 4
    again = await pulp("dice d6=1,4,3", 'ana: /attack target:"Cultist 1" second-target:"Cultist 1"')
    assert "d6 (4) = **4**: success" in again.public
    await pulp("ana: /character set stat:Firearms value:4/4")
    await pulp.refused('ana: /attack target:"Cultist 1" second-target:"Cultist 1"', "5 or more")


@pytest.mark.parametrize(
    ("switch", "step"),
    [
        ("sources", "gm: /stability source target:Irene"),
        ("confidence", "gm: /stability confidence target:Irene"),
        ("sanity-reward", "gm: /case end reward:2"),
        ("two-pistols", "ana: /attack target:Tomás second-target:Tomás"),
    ],
)
async def test_purist_refuses_what_a_switch_then_allows(campaign, switch, step):
    game = await campaign("purist")
    await game(PLAYERS_FIGHT)
    await game.refused(step, "is off")
    assert (await game(f"gm: /campaign rule name:{switch} value:on", step)).public


@pytest.mark.parametrize("typed", ["soon", "3", "0h", "2x", "1h and more", "1i", "105w"])
async def test_a_bad_span_of_time_is_refused(pulp, typed):
    await pulp.refused(
        f'gm: /time pass duration:"{typed}"', "weeks pass" if typed == "105w" else "span of time"
    )


async def test_nobody_acts_before_their_roll_to_stay_conscious(pulp):
    await pulp("gm: /init start enemies:Cultist", "gm: /damage targets:Irene amount:13")
    await pulp.refused("ana: /attack target:Cultist", "stay conscious")
    await pulp("dice d6=6", "ana: press Spend 0", "ana: /attack target:Cultist")


async def test_the_odds_of_a_stability_test_count_the_modifier(pulp):
    assert "Spend 0: **83.33%**" in (await pulp("ana: /odds ability:Stability modifier:2")).private


async def test_heal_is_the_gms_unless_rules_are_not_enforced(pulp):
    await pulp("gm: /damage targets:Irene amount:5", "gm: /heal targets:Irene amount:1")
    await pulp.refused("ana: /heal targets:Irene amount:1", "/aid")
    await pulp(
        "gm: /campaign rule name:enforce-rules value:off", "ana: /heal targets:Irene amount:1"
    )
    assert await health(pulp) == 7


@pytest.mark.parametrize(
    ("amount", "burn", "again"), [(14, 2, True), (14, 1, False), (16, 1, False)]
)
async def test_burning_ones_way_into_seriously_wounded_calls_for_another_roll(
    pulp, amount, burn, again
):
    await pulp(f"gm: /damage targets:Irene amount:{amount}", "dice d6=6")
    reply = await pulp(f"ana: press Spend {burn}")
    assert ("must reach 6" in reply.public, "Spend 0" in reply.buttons) == (again, again)


async def test_the_unconscious_are_not_asked_about_their_other_wounds(pulp):
    await pulp("gm: /damage targets:Irene amount:13", "gm: /damage targets:party amount:1")
    await pulp("dice d6=1", "ana: /answer spend:0")
    await pulp.refused("ana: /answer spend:0", "")
    assert (await pulp("wait 30d")).messages == []


@pytest.fixture
async def early(pulp):
    """The GM is late, so the players may act ahead of the cultist."""
    await pulp(
        "bea: /character set stat:Psychoanalysis value:4", "gm: /damage targets:Irene amount:5"
    )
    await pulp("gm: /stability drive target:Irene strength:hard followed:false")
    await pulp("gm: /init start enemies:Cultist aggressor:Cultist", "wait 48h")
    return pulp


@pytest.mark.parametrize(
    ("deed", "pool", "before", "after"),
    [("/aid points:2", "health", 5, 9), ("/psychoanalysis calm spend:1", "stability", 4, 6)],
)
async def test_help_given_early_waits_for_the_helpers_place(early, deed, pool, before, after):
    await early("dice d6=6", f"bea: {deed} target:Irene", "restart")
    assert await early.stat("Irene", pool) == before
    await early("gm: /done")
    assert await early.stat("Irene", pool) == after


async def test_early_first_aid_lapses_if_the_healer_is_down_by_then(early):
    await early(
        "bea: /aid target:Irene points:2", "gm: /damage targets:Tomás amount:30", "gm: /done"
    )
    assert await health(early) == 5


async def test_the_surprised_give_no_aid_and_make_no_search(pulp):
    await pulp(
        "gm: /damage targets:Irene amount:5", "gm: /init start enemies:Cultist surprised:party"
    )
    await pulp.refused("bea: /aid target:Irene points:1", "surprise")
    await pulp.refused("bea: /clue find ability:Occult", "surprise")


async def test_an_attack_refuses_typed_damage(pulp):
    await pulp.refused('ana: /attack target:Tomás damage:"1d6 plus 2"', "no meaning")


@pytest.mark.parametrize(
    "call",
    [
        "/stability test loss:1",
        "/stability drive target:party strength:soft followed:false",
        "/stability source target:party",
        "/sanity revelation target:party loss:1",
    ],
)
async def test_a_sheet_that_lacks_a_figure_is_left_out_and_named(pulp, call):
    reply = await pulp('cid: /character create name:Cy sheet:"Health 5"', f"gm: {call}")
    assert [name in reply.public for name in ("Irene", "Tomás", "Cy")] == [True] * 3
    assert "cid" not in reply.pings
