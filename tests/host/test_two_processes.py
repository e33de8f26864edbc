"""Two real processes on one PostgreSQL database."""

import asyncio

import pytest

from tests.support.host import ANA, GM, eventually, found_a_table, log_of
from tests.support.postgres import query

# The shard is the id's timestamp, here 0 to 5, modulo the number of shards.
PLACES = [{"guild": n << 22 | 100, "channel": 200 + n} for n in range(6)]
OVERDUE = """
    WITH due AS (UPDATE campaigns SET due_at = '2020-01-01') UPDATE documents
    SET body = jsonb_set(body::jsonb, '{clock,since}', '"2020-01-01T00:00:00Z"') WHERE kind = 'timer'
"""


@pytest.fixture
async def start(host, server):
    host.hurry()

    async def process(shard_ids, shard_count):
        shards = {"discord.shard_ids": shard_ids, "discord.shard_count": shard_count}
        host.settings = {"database.url": server.dsn, **shards}
        return await host.start()

    return process


async def begin_waiting(discord):
    for place in PLACES:
        await found_a_table(discord, sheet="Health 10, Athletics 10", **place)
        await discord.command(GM, "turn wait", **place)


async def reminded(discord, count):
    posts = [await discord.next_post() for _ in range(count)]
    assert all("reminder 1 of 3" in post["content"] for _, post in posts)
    return sorted(channel for channel, _ in posts)


async def stop(*processes):
    for process in processes:
        process.terminate()
    logs = "".join([await log_of(process) for process in processes])
    assert "Traceback" not in logs
    return logs


async def test_each_process_serves_and_chases_the_servers_of_its_own_shards(host, server, start):
    discord, even, odd = host.discord, await start(0, 2), await start(1, 2)
    await begin_waiting(discord)
    assert (await discord.command(ANA, "inbox"))["content"].count("Arkham") == len(PLACES)
    assert (await host.cli("health"))[0] == 0
    await stop(odd)
    assert (await host.cli("health"))[0] == 1

    await query(server.dsn, OVERDUE)
    assert await reminded(discord, 3) == [200, 202, 204]
    odd = await start(1, 2)
    assert await reminded(discord, 3) == [201, 203, 205]
    logs = await stop(even, odd)
    assert (discord.posts.empty(), discord.syncs) == (True, 1)
    assert server.dsn.split(":")[2].partition("@")[0] not in logs


async def test_two_processes_on_the_same_shard_never_do_a_thing_twice(host, server, start):
    """As when a new one starts before the old has stopped."""
    discord, old = host.discord, await start(0, 1)
    to_old = discord.sockets[0]
    new = await start(0, 1)
    await begin_waiting(discord)
    await query(server.dsn, OVERDUE)
    assert await reminded(discord, 6) == [place["channel"] for place in PLACES]

    spends = [await discord.send(ANA, "check", ability="Athletics", spend=1) for _ in range(50)]
    discord.sockets[0] = to_old
    for exchange in reversed(spends):
        await discord.deliver(exchange)
    await asyncio.gather(*map(discord.answer_to, spends))
    await eventually(lambda: sum("1 spent" in text for text in discord.shown) >= 10)
    await stop(old, new)
    pools = [text.splitlines()[-1] for text in discord.shown if "1 spent" in text]
    assert sorted(pools) == sorted(f"Athletics {n + 1} → {n}" for n in range(10))
    assert sum("reminder 1 of 3" in text for text in discord.shown) == len(PLACES)


async def test_a_sqlite_database_is_moved_to_a_server_with_backup_and_restore(host, server, start):
    process = await host.start()
    await found_a_table(host.discord)
    await stop(process)
    assert (await host.cli("backup", "move.db"))[0] == 0
    host.settings = {"database.url": server.dsn + "_missing"}
    code, report = await host.cli("doctor")
    assert (code, "FIX database: cannot use postgresql://127.0.0.1" in report) == (1, True)
    host.settings = {"database.url": server.dsn}
    assert await host.cli("restore", "move.db") == (0, f"Restored {server}\n")
    await start(0, 1)
    assert "Athletics **8**" in (await host.discord.command(ANA, "character show"))["content"]
