import re

import pytest

from bot.host.wiring import build_bot
from bot.practice.table import practice_table
from bot.store import backups
from tests.support.game import IRENE, TOMAS, Game
from tests.support.store import execute


async def found(game, text, person="ana", options=""):
    return quoted(await game(f'{person}: /search text:"{text}" {options}'))


def quoted(reply):
    return re.findall(r"(?m)^> (.*)", reply.private.replace("**", ""))


@pytest.fixture
async def anywhere(location):
    """On each kind of database."""
    async with practice_table(build_bot, location) as table:
        game = Game(table, location)
        await game(
            "gm: /campaign create name:Test mode:pulp",
            f'ana: /character create name:Irene sheet:"{IRENE}"',
            f'bea: /character create name:Tomás sheet:"{TOMAS}"',
        )
        yield game


async def test_every_word_must_begin_a_word_whatever_its_case_or_accents(anywhere):
    first, second = "El SACRISTÁN cerró la cripta", "La cripta de Ægir, in 1926: Ктулху"
    await anywhere(f'ana: /post text:"{first}"', f'bea: /post text:"{second}"')
    await anywhere("in #other", "gm: /campaign create name:B mode:du", "gm: /post text:cripta")
    await anywhere("in main")
    for typed, expected in {
        "sacristan": [first],
        "CRÍPTA": [second, first],
        "cerro cript": [first],
        "ægir 1926 КТУЛХУ": [second],
        "el": [first],
        "cr": [],
        "ripta": [],
        "sacristan 1926": [],
        "cripta OR x": [],
        "cripta* -(cerró) ^la": [first],
        "'cripta':* & !la | \\\\": [second, first],
    }.items():
        assert await found(anywhere, typed) == expected, typed
    assert await found(anywhere, "cripta", options="character:Tomás") == [second]


async def test_the_index_follows_edits_undo_erasure_and_deletion(anywhere):
    game, database = anywhere, anywhere.table.bot.database
    await game("gm: /campaign rule name:keep-messages value:on", "ana: say A red door")
    await game("ana: edit red door => A green door")
    assert (await found(game, "red"), await found(game, "green")) == ([], ["A green door"])
    await game("ana: delete A green door")
    assert await found(game, "door", "gm") == []

    await game("gm: /handout add name:Letter text:Tide", "gm: /handout give name:Letter")
    assert await found(game, "letter") == ["Tide"]
    await game("gm: /undo")
    assert await found(game, "letter") == []

    await game("bea: /post text:Mine", "bea: /privacy erase", "bea: press Erase my data for good")
    assert await execute(database, "SELECT terms FROM words") == [("1xletter 1xtide",)] * 2
    await game("gm: /campaign delete", "gm: press Erase it for good")
    assert await execute(database, "SELECT terms FROM words") == []


async def test_a_backup_can_be_searched_and_so_can_the_database_that_it_is_put_into(
    location, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    async with practice_table(build_bot, location) as table:
        await Game(table, location)("gm: /campaign create name:A mode:du", "gm: /post text:Airlock")
    await backups.back_up(location, tmp_path / "copy.db")
    await backups.restore(location, tmp_path / "copy.db")
    for each in (tmp_path / "copy.db", location):
        async with practice_table(build_bot, each) as table:
            assert await found(Game(table, each), "airlock", "gm") == ["Airlock"]


async def test_an_imported_campaign_can_be_searched_and_its_entries_have_no_link(pulp):
    await pulp("ana: /post text:Lantern")
    (export,) = pulp.uploads(await pulp("gm: /campaign export")).values()
    await pulp("in #new", f"gm: /campaign import {pulp.attach('c.json.gz', export)}")
    assert "· #5\n> **Lantern**" in (await pulp("ana: /search text:lantern")).private


async def test_a_deleted_campaigns_words_are_not_left_in_the_index(pulp):
    await pulp("in #other", "gm: /campaign create name:B mode:du", "gm: /post text:Stays")
    await pulp("in main", *["ana: /post text:Zyxwvut"] * 6)
    await pulp("gm: /campaign delete", "gm: press Erase it for good")
    content = b"".join(each.read_bytes() for each in pulp.database.parent.glob("game.db*"))
    assert (b"yxwvut" in content, b"stays" in content) == (False, True)


async def test_each_reader_finds_only_what_they_may_read(pulp):
    await pulp(
        'gm: /clue plant ability:Occult text:"Key planted"',
        'gm: /clue plant ability:"Library Use" text:"Key found" benefit:"Key unbought"',
        'ana: /clue find ability:"Library Use"',
        'gm: /post to:Irene text:"Key told"',
        'bea: /note add text:"Key noted"',
        "dice d6=6,1",
        'gm: /call ability:Athletics difficulty:4 secret:true success:"Key seen" failure:"Key missed"',
        "gm: /scene open name:Docks cast:Tomás private:true",
        *("in Docks", 'gm: /post text:"Key hidden"', "in main"),
    )
    assert await found(pulp, "key") == ["Key seen", "Key told", "Key found"]
    assert await found(pulp, "key", "bea") == ["Key hidden", "Key missed", "Key noted", "Key found"]
    nothing = (await pulp("ana: /search text:absent")).private
    for word in ("planted", "unbought", "missed", "hidden", "noted"):
        assert (await pulp(f"ana: /search text:{word}")).private == nothing.replace("absent", word)
        assert f"Key {word}" in await found(pulp, word, "gm")


async def test_a_link_leads_to_the_message_and_a_secrets_to_the_readers_own_copy(pulp):
    await pulp('gm: /post text:"Bell rung"', 'gm: /post to:party text:"Bell cracked"')
    places = set()
    for person in ("ana", "bea"):
        links = re.findall(r"/(\d+)/(\d+)\n", (await pulp(f"{person}: /search text:bell")).private)
        shown = [pulp.env.backend.messages[int(channel)][int(key)] for channel, key in links]
        assert [each.content.split()[-1] for each in shown] == ["cracked", "rung"]
        places |= {channel for channel, _ in links}
    assert len(places) == 3


async def test_older_results_are_a_button_away_even_after_a_restart(pulp):
    await pulp(*(f'ana: /post text:"Rat_hole {n}"' for n in range(7)))
    assert [each[-1] for each in await found(pulp, "rat_hole")] == list("65432")
    older = await pulp("restart", "ana: /post text:Rat_hole", "ana: press Older")
    assert ([each[-1] for each in quoted(older)], older.buttons) == (list("10"), [])


async def test_results_fit_one_message_and_stay_plain_text(pulp):
    await pulp(*[f'ana: /post text:"@everyone {"[*] " * 300}"'] * 6)
    reply = await pulp("bea: /search text:everyone")
    assert (len(reply.messages), len(quoted(reply)), reply.pings) == (1, 5, [])


async def test_a_search_needs_a_word_and_has_a_limit(pulp):
    await pulp.refused('ana: /search text:"*?!"', "at least one word")
    await pulp.refused(f"ana: /search text:{'a' * 101}", "100")
    await pulp.refused("ana: /search text:a character:Cultist", "Cultist")


async def test_a_new_player_gets_no_link_to_a_closed_private_thread(pulp):
    search = "{}: /search text:debt"
    await pulp("gm: /scene open name:Cellar cast:Tomás private:true", "in Cellar")
    await pulp("bea: /post text:Debt", "gm: /scene close", "in main")
    assert "https://" in (await pulp(search.format("bea"))).private
    await pulp("eva: /help", "gm: /character give user:eva character:Tomás")
    found = (await pulp(search.format("eva"))).private
    assert ("Debt" in found, "https://" in found) == (True, False)
