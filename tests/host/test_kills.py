"""`kill -9` at random moments of play and reminders. CRONISTA_KILLS asks for a longer run."""

import asyncio
import json
import os
import random
import re
from contextlib import suppress

from tests.support.host import ANA, GM, eventually, found_a_table, log_of

KILLS = int(os.environ.get("CRONISTA_KILLS", "10"))
ROLL = re.compile(r"#(\d+)\n1d1000000 \((\d+)\)")


async def keep_rolling(discord):
    with suppress(ConnectionError):
        while True:
            await discord.command(ANA, "roll", dice="1d1000000")


def committed_rolls(host):
    entries = host.sql("SELECT number, events FROM entries")
    events = {number: json.loads(text)[0]["event"] for number, text in entries}
    return {
        (n, e["series"][0]["results"][0]["total"])
        for n, e in events.items()
        if e["type"] == "rolled"
    }


async def test_no_roll_or_reminder_is_lost_or_doubled(host):
    host.config.write_text(host.config.read_text() + "[limits]\ncommands_per_minute = 0")
    discord, chance, process = host.discord, random.Random(7), await host.start()
    await found_a_table(discord)
    await discord.command(GM, "turn wait")
    # Discord has the post but the bot has not heard so: the moment that a kill must be able to hit.
    discord.hold = lambda: asyncio.sleep(chance.uniform(0, 0.02))
    rung = 0
    for _ in range(KILLS):
        # A first command is slow, and on a busy machine every kill would come before it.
        await discord.command(ANA, "roll", dice="1d1000000")
        players = [asyncio.create_task(keep_rolling(discord)) for _ in range(3)]
        await asyncio.sleep(chance.uniform(0, 0.15))
        process.kill()
        await log_of(process)
        for player in players:
            player.cancel()
        await asyncio.gather(*players, return_exceptions=True)
        rung += host.sql("SELECT body ->> '$.clock.reminders' FROM documents WHERE kind = 'timer'")[
            0
        ][0]
        host.sql(
            "UPDATE documents SET body = json_set(body, '$.clock.reminders', 0) WHERE kind = 'timer'"
        )
        host.make_overdue()
        process = await host.start()

    def reminders():
        return sum("reminder 1 of 3" in text for text in discord.shown)

    await eventually(lambda: reminders() > rung and not host.sql("SELECT * FROM posts"))
    posted = [(int(found[1]), int(found[2])) for found in map(ROLL.search, discord.shown) if found]
    assert sorted(posted) == sorted(committed_rolls(host)) != []
    assert reminders() == rung + 1
