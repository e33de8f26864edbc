import json


async def test_an_update_takes_the_new_figures_and_keeps_what_play_has_done(pathfinder):
    await pathfinder(
        "gm: /sanity save dc:99 loss:9/9 source:Thing targets:Lena",
        "gm: /sanity lower target:Lena stat:Wis amount:2 duration:1d",
        "gm: /damage targets:Lena amount:5",
        "gm: /award xp:800 targets:Lena",
    )
    before = await pathfinder.export("Lena")
    reply = await pathfinder('ana: /character update sheet:"hp 27; Will +6; Wis 18; XP 5"')
    after = await pathfinder.export("Lena")
    values = [after["stats"][key]["value"] for key in ("hp", "will", "wis", "xp", "ac")]
    assert values == [22, 6, 16, 800, 15]
    assert all(after[key] == before[key] for key in ("sanity-damage", "disorders", "weapons"))
    assert "17/22 → 22/27" in reply.public
    assert "kept as they were" in reply.private


async def test_a_smaller_pool_is_emptied_at_worst_and_a_die_stays_stepped_down(du):
    await du("gm: /damage targets:Dirk amount:15", "ana: /character set stat:Essence value:d6")
    await du("ana: /character update", 'ana: fill sheet:"Health 10, Essence d10, Sanity d12"')
    stats = (await du.export("Dirk"))["stats"]
    pools = [(stats[key]["value"], stats[key]["max"]) for key in ("health", "essence", "sanity")]
    assert pools == [(0, 10), (6, 10), (12, 12)]


async def test_an_old_export_neither_heals_nor_lifts_a_secret_madness(pulp):
    old = json.loads(await pulp.file("ana: /character export"))
    old["stats"]["stealth"] = {"value": 6, "max": 6}
    await pulp(
        'gm: /sanity illness target:Irene kind:delusion text:"The moon is hollow"',
        "gm: /damage targets:Irene amount:3",
    )
    reply = await pulp(f"ana: /character update {pulp.attach('a.json', json.dumps(old))}")
    now = await pulp.export("Irene")
    assert [now["stats"][key]["value"] for key in ("stealth", "health")] == [6, 7]
    assert (len(now["illnesses"]), "moon" in reply.private) == (1, False)


async def test_an_update_that_cannot_be_made_is_refused_and_a_form_comes_back(pulp):
    await pulp.refused('ana: /character update sheet:"Law 1" character:Tomás', "not your")
    await pulp.refused(f'ana: /character update sheet:"Law 1" {pulp.attach("a.txt", "x")}', "two")
    await pulp("ana: /character update")
    await pulp.refused('ana: fill sheet:"a nice woman"', "```\na nice woman\n```")
