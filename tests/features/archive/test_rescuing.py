async def test_a_deleted_threads_fight_is_parked_told_once_and_goes_on_elsewhere(pathfinder):
    await pathfinder("in Crypt", "dice d20=15,12,5", "gm: /init start enemies:Zoog", "ana: /done")
    told = await pathfinder("in main", "remove Crypt")
    assert (told.seen_by("gm").count("/campaign rescue"), told.seen_by("ana")) == (1, "")
    assert (await pathfinder("restart", "wait 30d")).messages == []
    assert "Test" not in (await pathfinder("bea: /inbox")).private
    assert (await pathfinder("gm: /campaign rescue")).pings == ["bea"]
    assert (await pathfinder("wait 3d")).pings == ["bea"]


async def test_a_campaign_with_no_channel_left_can_be_brought_to_another(pulp):
    await pulp("gm: /turn wait", "in #new")
    assert "last channel" in (await pulp("remove main")).seen_by("gm")
    await pulp.refused("ana: /campaign rescue", "No campaign of yours")
    assert (await pulp("gm: /campaign rescue")).pings == ["ana", "bea"]
    assert "Channels: #new\n" in (await pulp("gm: /campaign show")).private
    assert "Irene" in await pulp.file("gm: /campaign export")


async def test_a_channel_deleted_while_the_bot_was_down_is_found_out(pulp):
    await pulp("in #new", "stop", "remove main", "start")
    assert "rescued" in (await pulp("gm: /campaign rescue")).public


async def test_a_deleted_channel_is_no_longer_listed_nor_counts_as_the_other_one(pulp):
    await pulp("in #side", "in main", "gm: /campaign link channel:#side")
    assert (await pulp("remove #side")).messages == []
    assert "Channels: #main\n" in (await pulp("gm: /campaign show")).private
    await pulp.refused("gm: /campaign link channel:main remove:true", "only channel")
