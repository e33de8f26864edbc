import pytest


@pytest.fixture
async def queued(fight):
    """The Zoog is up, and Bruno has queued an attack on it."""
    await fight("ana: /done", "bea: /done")
    fight.reply = await fight("bea: /attack target:Zoog queue:true")
    return fight


async def test_it_is_secret_until_the_turn_opens_and_then_played_with_no_ping(queued):
    assert queued.reply.public == ""
    assert "Queued" not in (await queued("ana: /log")).private
    reply = await queued("restart", "dice d20=15 d12=2", "gm: /done")
    assert (reply.pings, "**Bruno** is done" in reply.public) == (["ana"], True)
    assert await queued.stat("Zoog", "hp") == 9 - (2 + 4)
    last = queued.query("SELECT user_name FROM entries ORDER BY number DESC LIMIT 2")
    assert last == [("bea",), ("gm",)]


async def test_it_serves_one_turn_only(queued):
    await queued("dice d20=2", "gm: /done", "ana: /done")
    assert (await queued("gm: /done")).pings == ["ana", "bea"]


async def test_an_undo_takes_it_back_alone_and_a_second_leaves_it_queued(queued):
    await queued("dice d20=15 d12=2", "gm: /done")
    assert (await queued("gm: /undo")).pings == ["bea"]
    assert await queued.stat("Zoog", "hp") == 9
    assert "plays the turn" in (await queued("gm: /undo", "dice d20=2", "gm: /done")).public


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ("/damage targets:Bruno amount:15", "half or less"),
        ("/effect add name:Shaken targets:Bruno", "Shaken"),
    ],
)
async def test_it_is_dropped_with_the_reason_when_things_have_changed(queued, change, reason):
    reply = await queued(f"gm: {change}", "gm: /done")
    assert (reply.pings, reason in reply.post.text + reply.public) == (["ana", "bea"], True)
    assert "d20" not in reply.public


async def test_a_lesser_wound_does_not_drop_it(queued):
    reply = await queued("gm: /damage targets:Bruno amount:14", "dice d20=2", "gm: /done")
    assert reply.pings == ["ana"]


async def test_an_enemy_that_has_been_hurt_still_plays_its_queued_turn(fight):
    await fight("gm: /attack character:Zoog target:Lena queue:true", "ana: /done")
    await fight("gm: /damage targets:Zoog amount:8", "dice d20=19 d3=2")
    assert (await fight("bea: /done")).pings == ["ana", "bea"]
    assert await fight.stat("Lena", "hp") == 22 - 2


async def test_it_is_dropped_once_none_of_its_targets_stands(pathfinder):
    await pathfinder("dice d20=3,2,18,17", 'gm: /init start enemies:"Zoog x2"')
    await pathfinder("ana: /attack target:z1 queue:true", 'bea: /attack target:"z1, z2" queue:true')
    reply = await pathfinder("gm: /damage targets:z1 amount:30", "dice d20=2", "gm: /done")
    assert ("target is down" in reply.public, "axe → **Zoog 2**" in reply.public) == (True, True)
    assert reply.pings == ["ana"]


async def test_the_gm_queues_the_enemies(fight):
    await fight("gm: /attack target:Lena queue:true", "ana: /done", "dice d20=19 d3=2")
    reply = await fight("bea: /done")
    assert ("gm" in reply.pings, "Round 2" in reply.public) == (False, True)
    assert await fight.stat("Lena", "hp") == 20


async def test_queueing_on_ones_own_turn_plays_it_now(fight):
    reply = await fight("dice d20=2", "ana: /attack target:Zoog queue:true")
    assert "**Lena** is done" in reply.public


async def test_a_queued_turn_comes_before_orders(queued):
    await queued("bea: /orders set text:Cowers after:0h", "dice d20=2")
    reply = await queued("gm: /done")
    assert ("axe → **Zoog**" in reply.public, "Cowers" in reply.public) == (True, False)


async def test_it_can_be_cancelled_and_ends_with_the_fight(queued):
    await queued("bea: press Cancel it")
    await queued.refused("bea: press Cancel it", "no longer queued")
    await queued("bea: /attack target:Zoog queue:true", "gm: /init end")
    assert "no standing orders" in (await queued("bea: /orders show")).private


async def test_what_would_be_refused_then_is_refused_now(queued):
    await queued.refused("ana: /attack target:Zoog weapon:bazooka queue:true", "longsword")
    await queued.refused("ana: /attack target:Zoog character:Bruno queue:true", "not your")
    await queued.refused("ana: /attack target:Zoog reaction:true queue:true", "cannot be queued")
