"""An export too large for one upload."""

import gzip
import json
import random

import pytest

LIMIT = 5_500


@pytest.fixture
async def whole(pulp):
    """The export of a campaign whose posts do not compress."""
    chance = random.Random(1)
    await pulp(*(f"ana: /post text:{chance.randbytes(900).hex()}" for _ in range(6)))
    await pulp("bea: /roll dice:d6 secret:true", "ana: /character set stat:Name value:Ivy")
    return await pulp.file("gm: /campaign export")


async def export(game, monkeypatch, limit=LIMIT):
    with monkeypatch.context() as patched:
        patched.setattr("bot.chat.interactions.files.LARGEST_UPLOAD", limit)
        reply = await game("gm: /campaign export")
    return game.uploads(reply)


@pytest.fixture
async def parts(pulp, whole, monkeypatch):
    """The step that imports each."""
    files = await export(pulp, monkeypatch)
    assert list(files) == [f"test-{n}-of-3.json.gz" for n in (1, 2, 3)]
    assert max(map(len, files.values())) <= LIMIT
    return [f"gm: /campaign import {pulp.attach(*each)}" for each in files.items()]


async def test_what_fits_when_compressed_is_one_file_of_the_first_format(pulp, whole, monkeypatch):
    files = await export(pulp, monkeypatch, limit=10_000)
    assert json.loads(gzip.decompress(files["test.json.gz"])) == json.loads(whole)


async def test_parts_import_in_any_order_twice_over_and_across_a_restart(pulp, whole, parts):
    assert "Still to come: 1, 2" in (await pulp("in #new", parts[2])).private
    await pulp.refused("gm: /campaign show", "no campaign")
    assert "Still to come: 2." in (await pulp(parts[0], "restart after 20h", parts[0])).private
    assert "goes on here" in (await pulp("wait 20h", parts[1])).public
    await pulp("wait 3d")
    assert await pulp.file("gm: /campaign export") == whole
    assert "#13" in (await pulp("ana: /roll dice:d6")).public


async def test_parts_of_two_exports_or_from_two_people_are_never_joined(pulp, parts, monkeypatch):
    _, second, _ = (await export(pulp, monkeypatch)).values()
    await pulp("in #new", parts[0], parts[2])
    for step in (
        f"gm: /campaign import {pulp.attach('b.json.gz', second)}",
        parts[1].replace("gm:", "ana:"),
    ):
        assert "Still to come: 1, 3" in (await pulp(step)).private


async def test_an_import_that_is_never_finished_leaves_nothing_after_a_day(pulp, parts):
    tables = ("campaigns", "documents", "entries", "events")
    before = [pulp.query(f"SELECT * FROM {table}") for table in tables]
    await pulp("in #new", parts[0], "wait 25h")
    assert [pulp.query(f"SELECT * FROM {table}") for table in tables] == before


async def test_a_part_whose_entries_do_not_meet_its_neighbours_is_refused(pulp, parts):
    second = json.loads(
        gzip.decompress((pulp.database.parent / "test-2-of-3.json.gz").read_bytes())
    )
    del second["record"][0]
    await pulp("in #new", parts[0], parts[2])
    await pulp.refused(
        f"gm: /campaign import {pulp.attach('b.json', json.dumps(second))}", "damaged"
    )


async def test_a_file_that_unpacks_past_the_limit_is_refused(pulp, monkeypatch):
    monkeypatch.setattr("bot.features.archive.file_format.LARGEST_UNPACKED", 1 << 20)
    bomb = pulp.attach("c.json.gz", gzip.compress(b" " * (2 << 20)))
    await pulp("in #new")
    await pulp.refused(f"gm: /campaign import {bomb}", "limit of 1 MiB")
