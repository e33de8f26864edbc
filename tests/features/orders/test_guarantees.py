from benchmarks import pace
from bot.features.fights import turns
from bot.installed import installed
from bot.store.database import Database
from bot.store.migrate import migrate


async def test_a_failure_while_playing_saves_nothing_so_the_turn_is_played_once(fight, monkeypatch):
    await fight("ana: /done", "bea: /done", "bea: /attack target:Zoog queue:true")
    before = fight.dump()
    with monkeypatch.context() as broken:
        broken.setattr(turns, "finish_if_able", lambda *_: 1 / 0)
        assert (await fight.table.play("gm: /done")).error
    assert fight.dump() == before
    await fight("restart", "dice d20=15 d12=2", "gm: /done", "restart after 1h")
    assert await fight.stat("Zoog", "hp") == 9 - (2 + 4)


async def test_orders_that_fell_due_while_the_bot_was_down_play_once(fight):
    await fight("ana: /orders set after:1h", "bea: /done", "stop", "wait 9d", "dice d20=10 d8=3")
    assert (await fight("start")).pings == ["gm"]
    assert await fight.stat("Zoog", "hp") == 9 - (3 + 2)


async def test_a_fight_of_queued_turns_and_orders_ends_on_either_database(location):
    await migrate(location)
    database = Database(location)
    try:
        result = await pace.Simulation(database, installed(), pace.ORDERS, seed=0).play()
    finally:
        await database.close()
    assert result.hand_overs <= 2 * result.rounds + 1


async def test_orders_and_queued_turns_travel_in_an_export(fight):
    await fight("ana: /orders set after:24h", "ana: /done", "bea: /done")
    await fight("bea: /attack target:Zoog queue:true")
    file = fight.attach("c.json", await fight.file("gm: /campaign export"))
    await fight("gm: /init end", "in #elsewhere", f"gm: /campaign import {file}", "dice d20=2,2")
    assert "**Bruno** plays the turn" in (await fight("gm: /done")).public
    assert "**Lena** follows" in (await fight("wait 24h")).public


async def test_erasing_a_person_takes_their_orders_and_their_place_as_deputy(fight):
    await fight("ana: /orders set weapon:long text:Zanzibar", "bea: /orders set deputy:ana")
    await fight("ana: /done", "ana: /attack target:Zoog queue:true")
    await fight("ana: /privacy erase", "ana: press Erase my data for good")
    assert "Zanzibar" not in "".join(fight.dump())
    shown = (await fight("gm: /orders show")).private
    assert not any(word in shown for word in ("Deputy", "Attack:", "Queued"))
    assert (await fight("wait 1h", "wait 47h")).pings == ["bea"]
