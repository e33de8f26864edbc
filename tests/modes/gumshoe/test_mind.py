import json

import pytest


def fail(loss, options=""):
    return [
        f"gm: /stability test targets:Tomás loss:{loss} {options}",
        "dice d6=1",
        "bea: press Spend 0",
    ]


async def mind(game):
    stats = (await game.export("Tomás"))["stats"]
    return stats["stability"]["value"], stats["stability"]["max"], stats["sanity"]["value"]


async def illnesses(game):
    return [(each["kind"], each["cured"]) for each in (await game.export("Tomás"))["illnesses"]]


@pytest.fixture
async def analyst(pulp):
    await pulp("ana: /character set stat:Psychoanalysis value:20")
    return pulp


async def test_one_failed_mythos_test_does_it_all_in_one_post_and_undo_takes_it_all_back(pulp):
    await pulp(
        'bea: /character set stat:Pillars value:"faith; family"',
        "gm: /sanity revelation target:Tomás loss:1",
    )
    before = await pulp.export("Tomás")
    (post,) = (await pulp(*fail(12, "mythos:true"))).messages
    assert await mind(pulp) == (-6, 5, 4)
    assert "flee or lash out" in post.text
    assert (post.buttons, post.pings) == (["Faint · Tomás"], ["gm"])
    assert [len(options) for options in post.menus.values()] == [2, 8]
    await pulp("gm: /undo")
    assert await pulp.export("Tomás") == before
    await pulp.refused("bea: press Faint · Tomás", "no shock")
    await pulp.refused("bea: choose faith", "need not crumble")
    await pulp.refused("gm: choose Paranoia", "picked already")


@pytest.mark.parametrize(
    ("options", "stability"),
    [
        ("hard followed:false", -1),
        ("soft followed:false", 1),
        ("hard followed:true", 5),
        ("soft followed:true", 4),
    ],
)
async def test_resisting_a_drive_costs_and_following_it_gives_back(pulp, options, stability):
    await pulp(*fail(3), f"gm: /stability drive target:Tomás strength:{options}")
    assert await mind(pulp) == (stability, 6, 7)


async def test_sources_and_confidence_restore_up_to_the_rating(pulp):
    await pulp(*fail(5), "gm: /stability source target:Tomás amount:1", "dice d6=3")
    await pulp("gm: /stability confidence target:Tomás")
    assert await mind(pulp) == (5, 6, 7)
    await pulp.refused("gm: /stability confidence target:Irene", "already")
    await pulp("gm: /stability source target:Tomás")
    assert await mind(pulp) == (6, 6, 7)
    await pulp("gm: /case end", "gm: /stability confidence target:Irene")


@pytest.mark.parametrize(
    ("occupation", "stability"), [("Reporter", 1), ("Alienist", 5), ("Sacerdote", 5)]
)
async def test_psychoanalysis_is_at_four_or_three_and_gives_two_a_point(
    analyst, occupation, stability
):
    await analyst(*fail(5), f"ana: /character set stat:Occupation value:{occupation}", "dice d6=1")
    await analyst("ana: /psychoanalysis calm target:Tomás spend:2")
    assert await analyst.stat("Tomás", "stability") == stability


async def test_after_a_failure_there_is_no_new_try_until_stability_is_lost_again(analyst):
    calm = "ana: /psychoanalysis calm target:Tomás spend:1"
    await analyst(*fail(2), "dice d6=1", calm)
    await analyst.refused(calm, "no new one")
    await analyst.refused("ana: /retry spend:2", "no test to retry")
    await analyst.refused("ana: /psychoanalysis calm target:Irene spend:1", "themselves")
    await analyst(*fail(1), "dice d6=6", calm)
    assert await mind(analyst) == (5, 6, 7)


async def test_fainting_cuts_a_shock_to_one_and_lasts_the_scene(pulp):
    await pulp(*fail(12, "mythos:true"))
    await pulp.refused("ana: press Faint · Tomás", "not your character")
    await pulp("bea: press Faint · Tomás")
    assert (await mind(pulp), "fainted" in await pulp.conditions("Tomás")) == ((-6, 5, 6), True)
    await pulp.refused("bea: press Faint · Tomás", "no shock")
    await pulp.refused("bea: /attack target:Irene", "no state to fight")
    await pulp("gm: /scene next")
    assert "fainted" not in await pulp.conditions("Tomás")


async def test_a_revelation_offers_no_faint_and_at_zero_sanity_one_is_lost(pulp):
    await pulp.refused("gm: /sanity revelation target:Tomás loss:4", "from 0 to 3")
    assert (await pulp("gm: /sanity revelation target:Tomás loss:3 stability:12")).buttons == []
    assert await mind(pulp) == (-6, 5, 2)
    await pulp("gm: /sanity revelation target:Tomás loss:3")
    assert (await pulp.stat("Tomás", "sanity"), "lost" in await pulp.conditions("Tomás")) == (
        0,
        True,
    )
    assert (await pulp("gm: /stability test loss:1")).pings == ["ana"]


async def test_each_three_sanity_offer_a_pillar_and_after_the_last_stability_is_harder(pulp):
    await pulp('bea: /character set stat:Pillars value:"faith; family"')
    assert (await pulp("gm: /sanity revelation target:Tomás loss:2")).pings == []
    assert (await pulp("gm: /sanity revelation target:Tomás loss:1")).pings == ["bea"]
    await pulp("bea: choose family")
    await pulp.refused("bea: choose faith", "need not crumble")
    assert "against 4:" in (await pulp(*fail(1))).public
    await pulp("gm: /sanity pillar target:Tomás name:fai")
    assert "against 5 (+1 no pillars)" in (await pulp(*fail(1))).public


async def test_denial_gives_one_back_only_after_a_case_that_cost_sanity_and_left_no_proof(pulp):
    await pulp("gm: /sanity revelation target:Tomás loss:2")
    for ending in ("gm: /case end", "gm: /case end proof:false"):
        assert "Deny it all" not in (await pulp(ending)).buttons
    ended = await pulp("gm: /sanity revelation target:Tomás loss:1", "gm: /case end proof:false")
    assert [sorted(m.readers) for m in ended.messages if "Deny it all" in m.buttons] == [
        ["bea", "gm"]
    ]
    await pulp("bea: press Deny it all", "gm: /time pass duration:9w resting:party")
    await pulp.refused("bea: press Deny it all", "nothing to deny")
    assert await pulp.stat("Tomás", "sanity") == 5
    await pulp("gm: /campaign rule name:sanity-reward value:on", "gm: /case end reward:2")
    assert [await pulp.stat(name, "sanity") for name in ("Irene", "Tomás")] == [8, 7]


async def test_a_mundane_blast_brings_hysteria_which_freezes_and_then_shakes(pulp):
    assert "Hysteria" in (await pulp(*fail(12))).public
    await pulp(
        "gm: /case end", "gm: /sanity trigger target:Tomás", "dice d6=4", "bea: press Spend 0"
    )
    assert await pulp.conditions("Tomás") == set()
    await pulp("gm: /sanity trigger target:Tomás", "dice d6=3", "bea: press Spend 0")
    for span, state in (("14m", {"frozen"}), ("1m", {"shaken"}), ("23h59m", {"shaken"})):
        await pulp(f"gm: /time pass duration:{span}")
        assert await pulp.conditions("Tomás") == state
    assert "(+1 Shaken)" in (await pulp("bea: /check ability:Athletics")).public
    await pulp("gm: /time pass duration:1m")
    assert (await pulp.conditions("Tomás"), await mind(pulp)) == (set(), (5, 5, 7))


async def test_a_madness_is_shown_only_to_whom_the_gm_likes(pulp):
    await pulp(*fail(12, "mythos:true"), "gm: choose Paranoia")
    reply = await pulp('gm: fill text:"the postman" shown-to:Irene')
    assert (reply.pings, reply.seen_by("bea")) == (["ana"], "")
    assert "the postman" in reply.seen_by("ana")
    assert "Paranoia" not in (await pulp("bea: /character show")).private
    (exported,) = (await pulp("bea: /character export")).messages[0].files.values()
    assert json.loads(exported)["illnesses"] == []
    assert await illnesses(pulp) == [("paranoia", False)]
    assert "Paranoia" not in (await pulp("gm: /undo")).public
    await pulp("gm: /sanity illness target:Tomás kind:delusion shown-to:Tomás")
    assert "Delusion" in (await pulp("bea: /character show")).private


async def test_an_obsession_sets_four_points_aside_for_its_object(pulp):
    await pulp("gm: /sanity illness target:Irene kind:obsession ability:Athletics text:heights")
    await pulp.refused("ana: /check ability:Athletics spend:5", "at most 4")
    await pulp(
        "ana: /check ability:Athletics spend:4",
        "ana: /check ability:Athletics spend:3 obsession:true",
    )
    await pulp.refused("ana: /check ability:Athletics spend:1", "at most 0")
    await pulp("gm: /case end")
    await pulp.refused("ana: /check ability:Athletics spend:5", "at most 4")


async def test_another_player_can_be_given_a_multiple_personality(pulp):
    await pulp.refused("gm: /sanity control target:Tomás user:ana", "does not suffer")
    await pulp(
        "gm: /sanity illness target:Tomás kind:multiple-personality",
        "gm: /sanity control target:Tomás user:ana",
    )
    assert (await pulp("gm: /call ability:Athletics targets:Tomás")).pings == ["ana"]
    await pulp("ana: press Spend 1", "gm: /sanity control target:Tomás")
    await pulp.refused("ana: /check ability:Athletics character:Tomás", "not your character")


async def test_a_phobia_calls_a_sense_trouble_test_without_saying_why(pulp):
    await pulp.refused("gm: /sanity trigger target:Tomás", "no such")
    reply = await pulp(
        "gm: /sanity illness target:Tomás kind:phobia text:rats", "gm: /sanity trigger target:Tomás"
    )
    assert ("Sense Trouble test" in reply.public, "hobia" in reply.public) == (True, False)
    await pulp("gm: /sanity illness target:Tomás kind:phobia remove:true")
    assert await illnesses(pulp) == []


@pytest.mark.parametrize(("occupation", "left"), [("Reporter", 18), ("Alienist", 19)])
@pytest.mark.parametrize("ending", [["gm: /scene next"], fail(1)])
async def test_lucidity_costs_two_or_one_and_lasts_the_scene_or_until_a_loss(
    analyst, occupation, left, ending
):
    await analyst(
        "gm: /sanity illness target:Tomás kind:phobia",
        f"ana: /character set stat:Occupation value:{occupation}",
    )
    reply = await analyst("dice d6=3", "ana: /psychoanalysis lucidity target:Tomás")
    assert ("**3** against 3" in reply.public, await analyst.stat("Irene", "psychoanalysis")) == (
        True,
        left,
    )
    await analyst.refused("gm: /sanity trigger target:Tomás", "is lucid")
    await analyst(*ending, "gm: /sanity trigger target:Tomás")


async def test_a_cure_takes_three_successes_and_three_calm_cases_and_a_relapse_is_for_good(analyst):
    cure = "ana: /psychoanalysis cure target:Tomás spend:5"
    await analyst("gm: /sanity illness target:Tomás kind:paranoia")
    await analyst.refused(cure, "between cases")
    await analyst("gm: /case end", cure)
    await analyst.refused(cure, "has had")
    await analyst(*fail(6), "gm: /stability source target:Tomás", "gm: /case end", cure)
    await analyst("gm: /case end", cure, "gm: /case end")
    assert await illnesses(analyst) == [("paranoia", False)]
    assert "aranoia" not in (await analyst("gm: /case end")).public
    assert await illnesses(analyst) == [("paranoia", True)]
    await analyst("gm: /sanity illness target:Tomás kind:delusion", *("gm: /case end", cure) * 3)
    assert await illnesses(analyst) == [("paranoia", False), ("delusion", True)]


@pytest.mark.parametrize(("mythos", "difficulty"), [(0, 4), (2, 4), (3, 6)])
async def test_a_cure_is_at_four_or_twice_the_patients_mythos(analyst, mythos, difficulty):
    await analyst(f'bea: /character set stat:"Cthulhu Mythos" value:{mythos}', "gm: /case end")
    assert (
        f"against {difficulty}" in (await analyst("ana: /psychoanalysis cure target:Tomás")).public
    )
