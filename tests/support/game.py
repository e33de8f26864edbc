"""Defines `Game`, a practice table with assertions built in, and the sheets that tests share."""

import json
import sqlite3
from contextlib import closing
from dataclasses import dataclass

import discord
from simcord.backend.models import Overwrite
from simcord.enums import OverwriteType

from tests.support.openings import Opening

IRENE = "Health 10, Stability 8, Sanity 8, Athletics 8, Firearms 6, Stealth 4, Library Use 2"
TOMAS = "Health 8, Stability 6, Sanity 7, Athletics 3, Scuffling 4, First Aid 6, Occult 1"
CULTIST = "Health 7, Scuffling 5, Weapons 3, Hit Threshold 4, Armor 1, Attacks: dagger -1 (Weapons)"
LENA = (
    "Init +2; AC 15, touch 12, flat-footed 13; hp 22; Fort +3, Ref +2, Will +5; CMB +4; CMD 16; "
    "Melee longsword +9/+4 (1d8+2/19-20); Str 14, Dex 14, Con 12, Int 10, Wis 17, Cha 15; "
    "Skills Perception +8"
)
BRUNO = (
    "Init +1; AC 17, touch 11, flat-footed 16; hp 30; Fort +5, Ref +1, Will +0; "
    "Melee axe +6 (1d12+4/x3); Str 16, Dex 12, Con 14, Int 10, Wis 10, Cha 8"
)
ZOOG = (
    "CR 1; Init +3; AC 14, touch 14, flat-footed 11; hp 9; Fort +2, Ref +5, Will +1; CMD 13; "
    "Melee bite +4 (1d3); Str 6, Dex 16, Con 12, Int 10, Wis 12, Cha 9"
)
DIRK = (
    "Level 3, Health 20, Strength 8, Agility 9, Endurance 7, Mind 10, Intuition 6, Presence 4, "
    "Essence d8, Sanity d10, Attacks: pistol 1d8 (Agility)"
)
NOOR = "Level 2, Health 12, Strength 5, Agility 12, Mind 4, Intuition 13, Presence 9, Sanity d6"
ODA = (
    "HP 30, AC 14, Sanity 50, Luck 4/4, STR 12 (+1), DEX +3, Listen +4, Stealth ●●○○○, "
    "Attacks: sword +5 (1d6+DEX)"
)
PIM = "PV 20, Cordura 40, Destreza 15, Listen 3, Stealth 1, Attacks: sling (Destreza + Aim) 1d4"
_INVESTIGATORS = (("Irene", IRENE), ("Tomás", TOMAS), ("Cultist", CULTIST))
CASTS = {
    "pulp": _INVESTIGATORS,
    "purist": _INVESTIGATORS,
    "pathfinder": (("Lena", LENA), ("Bruno", BRUNO), ("Zoog", ZOOG)),
    "du": (("Dirk", DIRK), ("Noor", NOOR), ("Drone", "Level 5, Health 9")),
    "free": (("Oda", ODA), ("Pim", PIM), ("Rat", "HP 9, AC 12, Attacks: bite +4 (1d4)")),
}


@dataclass
class Reply:
    """The messages that a step produced."""

    messages: list
    error: None = None

    @property
    def public(self):
        return "\n".join(m.text for m in self.messages if m.readers is None)

    @property
    def post(self):
        """Return the first public message, rather than the tracker that may follow it."""
        return next(m for m in self.messages if m.readers is None)

    @property
    def private(self):
        return "\n".join(m.text for m in self.messages if m.to is not None)

    def seen_by(self, person):
        """Return all the text of the reply that the person can read, including its files."""
        seen = (m for m in self.messages if m.readers is None or person in m.readers)
        return "\n".join(text for m in seen for text in (m.text, *m.files.values()))

    @property
    def pings(self):
        return sorted(ping for message in self.messages for ping in message.pings)

    @property
    def buttons(self):
        return [label for message in self.messages for label in message.buttons]

    @property
    def tracker(self):
        """Return the text of the last fight tracker in the reply."""
        return [m.text for m in self.messages if "Show all" in m.buttons][-1]


PLAYERS_FIGHT = "gm: /campaign rule name:players-deal-damage value:on"


class Game:
    """Plays steps at a practice table, and inspects what they posted and stored."""

    def __init__(self, table, database):
        self.table = table
        self.database = database
        self.opening = Opening(self)

    async def __call__(self, *lines):
        """Play steps that must all be accepted, and return the reply to the last."""
        for line in lines:
            answer = await self.table.play(line)
            assert answer.error is None, (line, answer.error)
            refusals = [m.text for m in answer.messages if m.text.startswith("⚠")]
            assert not refusals, (line, refusals)
        return Reply(answer.messages)

    async def bar(self, channel, *people):
        """Deny these people View Channel in the channel, as a server's settings would."""
        simulator = self.table.discord
        place = simulator.place(channel)
        for person in people:
            denied = discord.Permissions(view_channel=True).value
            overwrite = Overwrite(simulator.person(person).id, OverwriteType.MEMBER, 0, denied)
            simulator.backend.set_overwrite(place.id, overwrite)
        await self.env.settle()

    async def refused(self, line, cause):
        """Play a step that must get one private refusal naming `cause`, and change nothing."""
        before = self.dump()
        answer = await self.table.play(line)
        assert answer.error is None
        assert [(m.to, m.text[0]) for m in answer.messages] == [(line.split(":")[0], "⚠")]
        assert cause in answer.messages[0].text
        assert self.dump() == before
        return answer.messages[0].text

    async def export(self, name):
        return json.loads(await self.file(f'gm: /character export character:"{name}"'))

    async def stat(self, name, key, part="value"):
        return (await self.export(name))["stats"][key][part]

    async def conditions(self, name):
        return set((await self.export(name))["conditions"])

    async def suggestions(self, person, command, option, typed="", **filled):
        offered = await self.table.discord.suggest(person, command, option, typed, filled)
        return [choice["name"] for choice in offered]

    async def file(self, line):
        """Play a step, and return the text of the one file that it is answered with."""
        (text,) = (await self(line)).messages[0].files.values()
        return text

    def uploads(self, reply):
        """Return the bytes of each file of a reply, by name. The reply must be the latest."""
        backend, names = self.env.backend, [name for m in reply.messages for name in m.files]
        every = sorted(
            (m for c in backend.messages.values() for m in c.values()), key=lambda m: m.id
        )
        latest = {a["filename"]: a["url"] for m in every for a in m.attachments}
        return {name: backend.cdn.get(latest[name]) for name in names}

    def attach(self, name, content):
        """Write a file beside the database, and return the `file:` option that uploads it."""
        path = self.database.parent / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return f'file:"{path.as_posix()}"'

    def query(self, sql):
        with closing(sqlite3.connect(self.database)) as connection:
            return connection.execute(sql).fetchall()

    def dump(self):
        with closing(sqlite3.connect(self.database)) as connection:
            return list(connection.iterdump())

    @property
    def env(self):
        return self.table.discord.env
