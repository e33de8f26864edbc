"""Builds databases of many campaigns, each a copy of one that was really played."""

import sqlite3
from contextlib import closing

from tests.support.host import ANA, GM, log_of
from tests.support.payloads import CHANNEL

ENTRIES_EACH = 10
SHEET = (
    "Health 10, Stability 8, Sanity 8, Athletics 900, Firearms 6, Stealth 4, Driving 2, "
    "First Aid 3, Sense Trouble 5, Library Use 2, Occult 1, Bargain 1, Evidence Collection 2, "
    "Occupation: Journalist, Pillars: faith; family, Attacks: revolver +0 (Firearms)"
)
_NEW_CHANNEL = f"{CHANNEL} + copy"
_COPIED = {
    "campaigns": {"id": "1 + copy"},
    "channels": {"id": _NEW_CHANNEL},
    "members": {},
    "characters": {},
    "events": {"room_id": _NEW_CHANNEL},
    "documents": {
        "body": "CASE kind"
        f" WHEN 'settings' THEN json_set(body, '$.channels', json_array({_NEW_CHANNEL}))"
        f" WHEN 'wait' THEN json_set(body, '$.channel_id', {_NEW_CHANNEL}) ELSE body END",
        "key": f"CASE kind WHEN 'wait' THEN {_NEW_CHANNEL} ELSE key END",
    },
    "entries": {
        "interaction_id": "-100 * copy - number",
        "channel_id": _NEW_CHANNEL,
        "room_id": _NEW_CHANNEL,
    },
}


def channel_of(campaign):
    """Return the id of a campaign's channel. Campaigns are counted from 0."""
    return CHANNEL + campaign


async def play_one(host):
    """Play a campaign of ten entries, with four investigators, an NPC and a running clock."""
    discord, process = host.discord, await host.start()
    await discord.command(GM, "campaign create", name="Arkham", mode="pulp")
    for seat, name in enumerate(("Irene", "Tomás", "Vera", "Osei")):
        await discord.command(ANA + seat, "character create", name=name, sheet=SHEET)
    await discord.command(GM, "npc create", name="Cultist", sheet="Health 7, Scuffling 5")
    await discord.command(GM, "turn wait")
    for _ in range(3):
        await discord.command(GM, "check", ability="Athletics", spend=1, character="Irene")
    process.terminate()
    await log_of(process)


def multiply(path, campaigns):
    """Copy the database's one campaign until it holds `campaigns` of them."""
    with closing(sqlite3.connect(path)) as connection, connection:
        for table, changed in _COPIED.items():
            names = [row[1] for row in connection.execute(f"PRAGMA table_info({table})")]
            columns = ", ".join(({"campaign_id": "1 + copy"} | changed).get(n, n) for n in names)
            first = "id = 1" if table == "campaigns" else "campaign_id = 1"
            connection.execute(
                "WITH RECURSIVE copies(copy) AS"
                " (SELECT 1 UNION ALL SELECT copy + 1 FROM copies WHERE copy + 1 < ?),"
                f" original AS MATERIALIZED (SELECT * FROM {table} WHERE {first})"
                f" INSERT INTO {table} SELECT {columns} FROM copies CROSS JOIN original",
                (campaigns,),
            )
        (entries,) = connection.execute("SELECT count(*) FROM entries").fetchone()
    assert entries == campaigns * ENTRIES_EACH, entries
