"""Looking after a real process: doctor, health, backups, logs and a clean stop."""

import asyncio
import json

from tests.support.host import ANA, GM, eventually, found_a_table, log_of
from tests.support.loopback import TOKEN


async def test_a_backup_taken_while_the_bot_runs_is_restored_once_it_has_stopped(host, tmp_path):
    saved, process = tmp_path / "saved.db", await host.start()
    await found_a_table(host.discord)
    assert (await host.cli("backup", saved, fresh=True))[0] == 0
    assert "exists already" in (await host.cli("backup", saved))[1]
    await host.discord.command(ANA, "check", ability="Athletics", spend=3)
    assert (await host.cli("health", fresh=True))[0] == 0
    assert "is running" in (await host.cli("restore", saved))[1]
    process.terminate()
    await log_of(process)

    assert (await host.cli("health"))[0] == 1
    assert "cannot open" in (await host.cli("restore", host.config))[1]
    assert (await host.cli("restore", saved, fresh=True))[0] == 0
    assert (tmp_path / "cronista.before-restore-1.db").exists()
    await host.start()
    assert "Athletics **8**" in (await host.discord.command(ANA, "character show"))["content"]


async def test_the_doctor_says_how_to_mend_each_fault_and_changes_nothing(host):
    code, report = await host.cli("doctor", fresh=True)
    assert (code, [line.split()[0] for line in report.splitlines()]) == (0, [*["ok"] * 4, "tip"])
    assert not host.database.exists()

    host.database.write_text("not a database, " * 99)
    host.discord.permissions = 1 << 10 | 1 << 11
    code, report = await host.cli("doctor")
    faults = [line for line in report.splitlines() if line.startswith("FIX")]
    assert (code, [line.split()[1] for line in faults]) == (1, ["database:", "permissions:"])
    assert ("pin messages" in faults[1], "view channel" in faults[1]) == (True, False)
    assert "FIX token: Discord refused" in (await host.cli("doctor", token="wrong"))[1]


async def test_sigterm_finishes_what_is_in_hand_and_refuses_the_rest(host):
    host.config.write_text(
        host.config.read_text() + "format = 'json'\n[limits]\ncommands_per_minute = 0"
    )
    discord, process = host.discord, await host.start()
    await found_a_table(discord)
    release = asyncio.Event()
    discord.hold = release.wait
    await discord.command(GM, "init start")
    discord.hold = None
    process.terminate()
    while "restarting" not in (await discord.command(ANA, "inbox"))["content"]:
        pass  # the signal has not arrived yet
    release.set()
    logs = await log_of(process)
    await eventually(lambda: any("▶️ **Irene**" in text for text in discord.shown))
    assert (process.returncode, host.sql("SELECT * FROM posts")) == (0, [])
    assert {json.loads(line)["level"] for line in logs.splitlines()} == {"info"}
    assert TOKEN not in logs
