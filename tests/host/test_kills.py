"""`kill -9` at random moments of play and reminders. CRONISTA_KILLS asks for a longer run."""

import asyncio
import json
import os
import random
import re
from contextlib import suppress
from itertools import cycle

from tests.support.endless_fight import CHARGES, HIT_POINTS, MAGE, OOZE, SQUARES, WOLF
from tests.support.host import ANA, GM, eventually, log_of

KILLS = int(os.environ.get("CRONISTA_KILLS", "10"))
BEA = 13
FROM_THE_WAND = {"spell": "magic missile", "using": "wand"}
ROLL = re.compile(r"#(\d+)\n1d1000000 \((\d+)\)")
SPELL = re.compile(r"(?s)casts .*?#(\d+).*1d4 \((\d)\)")
MOVE = re.compile(r"Wolf.* to \**([A-F]\d).*#(\d+)")


async def set_up_a_map(discord):
    """Create a campaign that waits for Ana, while Bea's mage and his wolf face an ooze on a map."""
    await discord.command(GM, "campaign create", name="Pit", mode="pathfinder")
    await discord.command(ANA, "character create", name="Irene", sheet="Level 1; hp 8")
    await discord.command(GM, "turn wait")
    await discord.command(BEA, "character create", name="Íñigo", sheet=MAGE)
    await discord.command(BEA, "character create", name="Wolf", sheet=WOLF)
    await discord.command(GM, "npc create", name="Ooze", sheet=OOZE)
    await discord.command(GM, "map new", size="6x6")
    await discord.command(GM, "map place", **SQUARES)


async def keep_on(act):
    with suppress(ConnectionError):
        while True:
            await act()


def committed(host, kind):
    """Return the stored events of one type, by their entries' numbers."""
    return {
        number: each["event"]
        for number, events in host.sql("SELECT number, events FROM entries")
        for each in json.loads(events)
        if each["event"]["type"] == kind
    }


def posted(discord, pattern):
    return [found.groups() for text in discord.shown if (found := pattern.search(text or ""))]


async def exported(discord, name):
    exchange = await discord.send(GM, "character export", character=name)
    await eventually(lambda: exchange.files)
    return json.loads(*exchange.files.values())


async def test_no_roll_spell_move_or_reminder_is_lost_or_doubled(host):
    host.config.write_text(host.config.read_text() + "[limits]\ncommands_per_minute = 0")
    discord, chance, process = host.discord, random.Random(7), await host.start()
    await set_up_a_map(discord)
    squares = cycle(("C3", "D2", "B4"))
    acts = (
        lambda: discord.command(ANA, "roll", dice="1d1000000"),
        lambda: discord.command(GM, "cast", character="Íñigo", targets="Ooze", **FROM_THE_WAND),
        lambda: discord.command(BEA, "move", character="Wolf", to=next(squares)),
    )
    # Discord has the post but the bot has not heard so: the moment that a kill must be able to hit.
    discord.hold = lambda: asyncio.sleep(chance.uniform(0, 0.02))
    rung = 0
    for _ in range(KILLS):
        # A first command is slow, and on a busy machine every kill would come before it.
        await asyncio.gather(*(act() for act in acts))
        players = [asyncio.create_task(keep_on(act)) for act in acts]
        await asyncio.sleep(chance.uniform(0, 0.15))
        process.kill()
        await log_of(process)
        for player in players:
            player.cancel()
        await asyncio.gather(*players, return_exceptions=True)
        timer = "FROM documents WHERE kind = 'timer'"
        rung += host.sql(f"SELECT body ->> '$.clock.reminders' {timer}")[0][0]
        host.sql(
            "UPDATE documents SET body = json_set(body, '$.clock.reminders', 0) WHERE kind = 'timer'"
        )
        host.make_overdue()
        process = await host.start()

    def reminders():
        return sum("reminder 1 of 3" in (text or "") for text in discord.shown)

    await eventually(lambda: reminders() > rung and not host.sql("SELECT * FROM posts"))
    assert reminders() == rung + 1
    rolls = committed(host, "rolled").items()
    totals = [(str(n), str(e["series"][0]["results"][0]["total"])) for n, e in rolls]
    assert sorted(posted(discord, ROLL)) == sorted(totals) != []

    mage, wolf, ooze = [await exported(discord, name) for name in ("Íñigo", "Wolf", "Ooze")]
    spells, moves = posted(discord, SPELL), posted(discord, MOVE)
    (wand,) = mage["belongings"]["counters"]
    assert len(dict(spells)) == len(spells) == CHARGES - wand["left"] >= KILLS
    assert ooze["stats"]["hp"]["value"] == HIT_POINTS - sum(int(d4) + 1 for _, d4 in spells)
    assert sorted(int(number) for _, number in moves) == sorted(committed(host, "token-moved"))
    assert wolf["square"] == max(moves, key=lambda move: int(move[1]))[0]
