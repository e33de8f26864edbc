async def carried(game, name):
    return {i["name"]: i["count"] for i in (await game.export(name))["belongings"]["items"]}


async def test_items_pass_between_characters_and_the_pack(pulp):
    await pulp(
        "ana: /item add name:Flare count:5 note:red",
        "ana: /item give name:fla to:Tomás count:2",
        "ana: /item give name:Flare to:mochila",
        "gm: /item add name:flare count:3",
        "bea: /item take name:Flare count:4",
        "bea: /item remove name:Flare",
    )
    assert (await carried(pulp, "Irene"), await carried(pulp, "Tomás")) == (
        {"Flare": 2},
        {"Flare": 5},
    )
    listed = (await pulp("ana: /item list")).private
    assert "- Flare ×2 (red)\n**The party's pack**\nNothing yet" in listed
    await pulp.refused("ana: /item give name:Flare to:Tomás count:3", "2 left")
    await pulp.refused("ana: /item give name:Flare to:Irene", "already with Irene")
    await pulp.refused("ana: /item remove name:Flare character:Tomás", "not your character")
    await pulp.refused("cid: /item list", "no character")


async def test_loot_from_an_unseen_npc_does_not_name_it(pulp):
    assert (await pulp("gm: /item add name:Idol character:Cultist")).public == ""
    await pulp.refused("ana: /item give name:Idol to:Cultist", "no character called")
    reply = await pulp("gm: /item give name:Idol to:Irene character:Cultist")
    assert reply.public.startswith("**Irene** · gains Idol")
    assert "Cultist" not in reply.public


async def test_a_gear_line_becomes_belongings_and_is_not_given_twice(du):
    sheet = "Health 5/9\\nEquipo: 2 tónicos (cura 1d6), cuerda, Linterna 3/6, 40 po"
    await du(f'cid: /character create name:Cy sheet:"{sheet}"', "dice d6=2")
    await du("cid: /use name:tonico", "cid: /item give name:cuerda to:Dirk")
    await du(f'cid: /character update sheet:"{sheet}, mapa"')
    stats = (await du.export("Cy"))["stats"]
    assert [stats[key]["value"] for key in ("health", "linterna", "gold")] == [7, 3, 40]
    assert await carried(du, "Cy") == {"tónicos": 1, "mapa": 1}


async def test_healing_that_is_the_gms_to_give_is_left_to_them_and_spends_nothing(pulp):
    await pulp('ana: /item add name:Tonic note:"heal 1d6"', "gm: /damage targets:Irene amount:4")
    assert "to apply: heal 1d6" in (await pulp("ana: /use name:Tonic")).public
    assert (await pulp.stat("Irene", "health"), await carried(pulp, "Irene")) == (6, {"Tonic": 1})


async def test_there_is_a_limit_to_items(pulp, monkeypatch):
    monkeypatch.setattr("bot.rules.belongings.MOST_ITEMS", 1)
    await pulp("ana: /item add name:Rope", "ana: /item add name:rope")
    await pulp.refused("ana: /item add name:Lamp", "at most 1")


async def test_an_award_is_split_evenly_and_spent_gold_stays_spent(pulp):
    assert "leaves 1 over" in (await pulp("gm: /award xp:801 gold:120")).public
    await pulp("gm: /award gold:5 targets:Irene")
    await pulp("ana: /character set stat:oro value:-30", "ana: press Subtract 30: 35")
    await pulp("gm: /case end")
    figures = [await pulp.stat(who, key) for who in ("Irene", "Tomás") for key in ("xp", "gold")]
    assert figures == [400, 35, 400, 60]
    await pulp.refused("ana: /award xp:5", "alone")
    await pulp.refused("gm: /award", "nothing to award")
    await pulp.refused("gm: /award xp:-5", "at least 0")


async def test_the_end_of_a_fight_offers_the_gm_its_experience_once(pathfinder):
    await pathfinder(
        "gm: /character set stat:XP value:400 character:Zoog",
        'gm: /init start enemies:"Zoog x3"',
        'gm: /damage targets:"Zoog 1, Zoog 2" amount:50',
    )
    reply = await pathfinder("gm: /init end")
    assert "XP" not in reply.public
    assert {"Award 800 XP", "Award 1200 XP, with those still standing"} <= {*reply.buttons}
    await pathfinder("restart", "gm: press Award 800 XP")
    assert [await pathfinder.stat(who, "xp") for who in ("Lena", "Bruno")] == [400, 400]
    await pathfinder.refused("gm: press Award 1200 XP, with those still standing", "is over")
