"""What a host is told when the fault is in the installation, by real processes."""

import pytest

from bot.chat.client import OPTIONAL_PERMISSIONS, PERMISSIONS
from tests.support.direct import send_directly
from tests.support.host import ANA, CRONISTA, eventually, found_a_table, log_of


async def test_an_interactions_endpoint_is_a_fault_for_the_doctor_and_in_the_log(host):
    host.discord.about["interactions_endpoint_url"] = "https://example.com/interactions"
    code, report = await host.cli("doctor")
    assert (code, "FIX application: Discord sends every command" in report) == (1, True)
    process = await host.start()
    process.terminate()
    assert "Interactions Endpoint URL" in await log_of(process)


async def test_the_doctor_checks_every_server_and_not_only_the_first_page(host):
    host.discord.servers = {number: f"Club {number}" for number in range(1, 402)}
    host.discord.permissions = 0
    assert (await host.cli("doctor"))[1].count("FIX permissions") == 401


@pytest.mark.parametrize("flags", [1 << 18, 1 << 19])
async def test_what_is_optional_is_advice_and_no_fault(host, flags):
    host.discord.permissions = PERMISSIONS.value
    host.discord.servers = {number: f"Club {number}" for number in range(1, 6)}
    code, report = await host.cli("doctor")
    tips = [line for line in report.splitlines() if line.startswith("tip")]
    assert (code, len(tips)) == (0, 2 + OPTIONAL_PERMISSIONS.value.bit_count())
    assert "keep-messages and speak-in-character" in tips[0]
    assert "webhooks would bring posts under each character's own name" in report
    assert ("'Club 3' and 2 more" in tips[1], "oauth2/authorize" in tips[-1]) == (True, True)

    host.discord.permissions |= OPTIONAL_PERMISSIONS.value
    host.discord.about["flags"] = flags
    assert "\ntip" not in (await host.cli("doctor"))[1]


async def test_commands_that_discord_refuses_are_not_blamed_on_the_network(host):
    host.discord.fail("PUT /applications", 400, 50035)
    code, output = await host.cli("run")
    (line,) = output.splitlines()
    assert (code, "refused the list of commands" in line, "50035" in line) == (1, True, True)
    assert "network" not in line


async def test_a_refused_intent_is_one_line_that_says_where_to_allow_it(host):
    host.discord._identify = lambda socket, *_: socket.close(code=4014)
    code, logs = await host.cli("run")
    assert (code, "Traceback" in logs) == (1, False)
    assert "(code 4014): switch Message Content Intent on" in logs.splitlines()[-1]


@pytest.mark.parametrize("command", ["run", "doctor"])
async def test_a_sqlite_without_returning_is_refused_before_anything_is_made(host, command):
    host.program = f"import sqlite3; sqlite3.sqlite_version_info = (3, 34, 1); {CRONISTA}"
    code, output = await host.cli(command)
    assert (code, "has SQLite 3.34.1, and Cronista needs 3.35" in output) == (1, True)
    assert not host.database.exists()


async def test_with_no_count_set_it_runs_the_shards_that_discord_advises(host, tmp_path):
    discord = host.discord
    discord.shards_advised = 2
    await host.start()
    await discord.next_login()
    await found_a_table(discord, guild=1 << 22)
    assert sorted(discord.sockets) == [0, 1]
    await eventually(lambda: list(host.folder.glob("*.alive")))
    assert (await host.cli("health"))[0] == 0
    assert "is running" in (await host.cli("restore", tmp_path / "saved.db"))[1]


@pytest.mark.parametrize("settings", [{"discord.shard_count": 1}, {"discord.shard_ids": 0}])
async def test_shards_that_are_configured_are_not_asked_for(host, settings):
    host.discord.shards_advised, host.settings = 2, settings
    await host.start()
    assert "GET /gateway/bot" not in host.discord.requests


async def test_behind_a_proxy_that_gives_no_count_it_runs_one_shard(host):
    host.discord.fail("GET /gateway/bot", 404)
    await host.start()
    assert "**5**" in (await host.discord.command(ANA, "roll", dice="1d1+4"))["content"]


async def test_what_needs_no_campaign_is_answered_in_a_direct_message(host):
    await host.start()
    for name, options in {
        "roll": {"dice": "d6"},
        "odds": {"dice": "d6"},
        "help": {},
        "inbox": {},
    }.items():
        exchange = await send_directly(host.discord, ANA, name, **options)
        assert not exchange.answer.result()["content"].startswith(("⚠", "Sorry")), name


@pytest.mark.parametrize("log_format", ["text", "json"])
async def test_no_webhooks_token_is_logged_whatever_raised(host, log_format):
    host.settings = {"log.format": log_format}
    host.program = f"""import bot.host.serve, logging, warnings
class Careless:
    def __del__(self):
        raise OSError("/webhooks/4/SECRET")
def fail():
    logging.getLogger("discord.http").warning("%s", "POST /api/webhooks/1/SECRET-a_b.SECRET?wait=1")
    warnings.warn("/interactions/2/SECRET/callback")
    Careless()
    raise ValueError("url='/webhooks/3/SECRET/messages/5'")
bot.host.serve._calm_the_collector = fail
{CRONISTA}"""
    code, logs = await host.cli("run")
    assert (code, "SECRET" in logs) == (1, False)
    assert all(f"/{number}/[token]" in logs for number in (1, 2, 3, 4))
