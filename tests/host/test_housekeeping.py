"""Erasures that a crash cut short, and servers that removed the bot, with real processes."""

import pytest

from tests.support import payloads
from tests.support.direct import interact_directly, send_directly
from tests.support.host import ANA, CRONISTA, GM, eventually, found_a_table, log_of
from tests.support.payloads import GUILD

GONE, LONG_AGO = 5000, "2020-01-01T00:00:00+00:00"
LISTING = "GET /users/@me/guilds"


@pytest.fixture
async def two_servers(host):
    """One of which removed the bot while it was down."""
    process = await host.start()
    await found_a_table(host.discord)
    await host.discord.command(GM, "campaign create", name="Lost", mode="du", guild=GONE, channel=9)
    process.terminate()
    await log_of(process)
    return host


def servers(host):
    return [each for (each,) in host.sql("SELECT guild_id FROM campaigns ORDER BY id")]


def noted(host):
    return host.sql("SELECT key, value FROM facts WHERE key LIKE 'departed:%'")


async def test_the_host_lists_them_and_erases_them_only_when_sure(two_servers):
    host = two_servers
    code, listed = await host.cli("departed", fresh=True)
    assert (code, listed.split()[0], listed.split()[-1]) == (0, str(GONE), "'Lost'")
    first = noted(host)
    assert (await host.cli("departed", "--erase"))[0] == 1
    assert "still has the bot" in (await host.cli("departed", "--erase", "--yes", str(GUILD)))[1]
    assert (servers(host), noted(host)) == ([GUILD, GONE], first)

    assert (await host.cli("departed", "--erase", "--yes", str(GONE)))[0] == 0
    assert (servers(host), noted(host)) == ([GUILD], [])
    assert b"Lost" not in host.database.read_bytes()


async def test_an_outage_counts_as_no_removal_and_a_return_is_noticed(two_servers):
    host = two_servers
    host.discord.servers |= dict.fromkeys(range(200, 500), "Between them")
    host.discord.fail(LISTING, 503, times=1)
    code, output = await host.cli("departed", "--erase", "--yes")
    assert (code, "Discord is failing" in output, noted(host)) == (1, True, [])
    await host.cli("departed")
    assert len(noted(host)) == 1
    host.discord.servers[GONE] = "Back, on the second page"
    assert "Every server" in (await host.cli("departed", "--erase", "--yes"))[1]
    assert (servers(host), noted(host)) == ([GUILD, GONE], [])


async def test_they_are_erased_only_if_a_time_is_set_and_has_passed(two_servers):
    host = two_servers
    host.program = f"import bot.host.housekeeping as h; h.SECONDS_BETWEEN_ROUNDS = 0.05; {CRONISTA}"

    async def a_few_rounds():
        target = host.discord.requests.count(LISTING) + 3
        await eventually(lambda: host.discord.requests.count(LISTING) >= target)

    process = await host.start()
    await a_few_rounds()
    host.sql(f"UPDATE facts SET value = '{LONG_AGO}' WHERE key = 'departed:{GONE}'")
    await a_few_rounds()
    assert (servers(host), noted(host)) == ([GUILD, GONE], [(f"departed:{GONE}", LONG_AGO)])
    process.terminate()
    await log_of(process)

    host.sql("DELETE FROM facts")
    host.settings = {"privacy.erase_departed_after_days": 30}
    await host.start()
    await a_few_rounds()
    assert servers(host) == [GUILD, GONE]
    host.sql(f"UPDATE facts SET value = '{LONG_AGO}' WHERE key = 'departed:{GONE}'")
    await eventually(lambda: servers(host) == [GUILD])


async def test_an_erasure_asked_for_in_a_direct_message_is_finished_after_a_kill(host):
    discord = host.discord
    dying = "import os, bot.engine.personal_data as p; p.clear_entries = lambda *_: os._exit(9)"
    host.program = f"{dying}; {CRONISTA}"
    process = await host.start()
    await found_a_table(discord)
    await discord.command(ANA, "roll", dice="d6 xyzzy")
    assert b"xyzzy" in (await send_directly(discord, ANA, "privacy export")).files["my-data.json"]
    warning = (await send_directly(discord, ANA, "privacy erase")).answer.result()
    await interact_directly(discord, ANA, payloads.tap(warning, "Erase my data for good"))
    await log_of(process)
    assert process.returncode == 9

    host.program = CRONISTA
    await host.start()
    files = [host.database, host.database.with_suffix(".db-wal")]
    await eventually(lambda: not any(b"xyzzy" in each.read_bytes() for each in files))
    await eventually(lambda: not host.sql("SELECT * FROM facts WHERE key LIKE 'erasing:%'"))
    assert host.sql(f"SELECT * FROM entries WHERE user_id = {ANA}") == []


async def test_the_host_erases_someone_who_cannot_ask_while_the_bot_runs(host):
    host.hurry()
    await host.start()
    await found_a_table(host.discord)
    assert (await host.cli("erase-user", str(ANA)))[0] == 1
    assert host.sql("SELECT owner FROM characters") == [(ANA,)]
    assert await host.cli("erase-user", str(ANA), "--yes", fresh=True) == (0, "Erased\n")
    assert "**Irene** is now an NPC" in (await host.discord.next_post())[1]["content"]
    assert host.sql("SELECT user_id FROM members") == [(GM,)]
