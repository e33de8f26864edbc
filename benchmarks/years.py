"""Generates export files of campaigns as large as one year of play, and as ten.

A hundred entries are played at the practice table. A longer record repeats them with other
players and fresh prose, and comes in through `/campaign import` like any user's.
"""

import gzip
import json
import random
import re
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path

from benchmarks.campaigns import SHEET
from bot.host.wiring import build_bot
from bot.practice.table import practice_table
from tests.support.game import CULTIST, Game
from tests.support.host import ANA, GM

PARTY = ("Irene", "Tomás", "Vera", "Osei", "Jack", "Nuria")
POST_LENGTH = 600
_PLAYED, _SETTING_UP = 100, 8
_GUIDES = (Path(__file__).parents[1] / "docs").rglob("*guide.md")
_WORDS = sorted({w for page in _GUIDES for w in re.findall(r"[a-z]+", page.read_text("utf-8"))})


@dataclass(frozen=True)
class Size:
    parties: int  # of six players each
    npcs: int
    entries: int


TINY, USUAL, TENFOLD = Size(1, 1, _PLAYED), Size(1, 40, 5_000), Size(10, 400, 50_000)


def _case_file(lap):
    steps = (
        f'gm: /handout add name:Letter{lap} text:"Come at low tide, and bring no light."',
        f"gm: /handout give name:Letter{lap - 1}",
        'gm: /clue plant ability:Occult text:"The ledger skips March."',
        "p0: /clue find ability:Occult",
        'p0: /note add text:"Ask the sexton about the ledger."',
        "gm: /post text:x to:Irene",
    )
    return steps[lap] if lap < len(steps) else f"p{lap % 6}: /roll dice:2d6+1"


def _turn(number):
    """Return the step that makes this entry of the seed campaign. Three in ten are posts."""
    who, name, followed = f"p{number % 6}", PARTY[number % 6], number % 20 > 9
    return (
        f"{who}: /post text:x",
        f"{who}: /check ability:Athletics spend:1",
        _case_file(number // 10),
        "gm: /post text:x",
        f"gm: /stability drive target:{name} strength:soft followed:{followed}",
        f"gm: /attack character:Cultist target:{name} modifier:-9",
        f"p{(number + 1) % 6}: /post text:x",
        f"{who}: /check ability:Stealth",
        f"{who}: /roll dice:d100 secret:true",
        f"gm: /time pass duration:{number + 1}m",
    )[number % 10]


async def play_the_seed():
    """Play the campaign of a hundred entries that the others repeat, and return its export."""
    async with practice_table(build_bot, None) as table:
        game = Game(table, None)
        chance = random.Random(1)
        table.dice.load({n: [chance.randint(1, n) for _ in range(200)] for n in (6, 100)})
        await game("gm: /campaign create name:Arkham mode:pulp")
        for seat, name in enumerate(PARTY):
            await game(f'p{seat}: /character create name:{name} sheet:"{SHEET}"')
        await game(f'gm: /npc create name:Cultist sheet:"{CULTIST}"')
        await game(*map(_turn, range(_PLAYED - _SETTING_UP)))
        text = await game.file("gm: /campaign export")
        for name, user in (("gm", GM), *((f"p{seat}", ANA + seat) for seat in range(6))):
            text = text.replace(str(table.discord.person(name).id), str(user))
        return json.loads(text)


def export_of(seed, size):
    """Return a gzipped export of the seed campaign, grown to the given size."""
    documents = [each for each in seed["documents"] if each["type"] not in ("character", "player")]
    theirs = [each for each in seed["documents"] if each["type"] in ("character", "player")]
    (npc,) = [each for each in theirs if each["type"] == "character" and not each["owner"]]
    for party in range(size.parties):
        documents += (_of_party(each, party) for each in theirs if each is not npc)
    documents += [
        npc,
        *(
            {
                **npc,
                "id": 1_000 + n,
                "sheet": {**npc["sheet"], "name": f"{_WORDS[n % len(_WORDS)].title()} {n}"},
            }
            for n in range(size.npcs - 1)
        ),
    ]
    head = {**seed, "last-id": 2_000, "documents": documents}
    return gzip.compress(json.dumps({**head, "record": list(_record(seed, size))}).encode(), 6)


def _record(seed, size):
    chance, start = random.Random(2), datetime(2020, 1, 1, tzinfo=UTC)
    setting_up, play = seed["record"][:_SETTING_UP], seed["record"][_SETTING_UP:][:90]
    for number in range(size.entries):
        lap, place = divmod(number - _SETTING_UP, len(play))
        entry = setting_up[number] if lap < 0 else _of_party(play[place], lap % size.parties)
        for event in (each["event"] for each in entry["events"]):
            if event["type"] == "posted":
                event["parts"] = [" ".join(chance.choices(_WORDS, k=200))[: POST_LENGTH - 1] + "."]
        yield {**entry, "at": (start + number * timedelta(days=365) / USUAL.entries).isoformat()}


def _of_party(value, party, key=None):
    """Return a copy of a JSON value, with the first party's names and ids changed to another's."""
    if isinstance(value, dict):
        return {k: _of_party(each, party, k) for k, each in value.items()}
    if isinstance(value, list):
        return [_of_party(each, party, key) for each in value]
    if value in PARTY and party:
        return f"{value} {party}"
    if key in ("user", "user_id", "owner", "readers") and value not in (None, GM):
        return value + len(PARTY) * party
    if key in ("id", "active", "character", "about", "witnesses") and value in range(
        len(PARTY) + 1
    ):
        return value + 10 * party
    return value
