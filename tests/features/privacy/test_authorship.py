"""Erasing one person leaves all that others wrote, quoted or uploaded."""

import sqlite3
from contextlib import closing

import pytest

LETTER = "Come to the third pier at low tide, and bring the key."


def forget_authors(game):
    """Leaves the campaign as a release that recorded no authors would have."""
    with closing(sqlite3.connect(game.database)) as connection, connection:
        connection.execute("DELETE FROM documents WHERE kind = 'authors'")


@pytest.mark.parametrize("is_old", [False, True])
@pytest.mark.parametrize("quoted", [LETTER, LETTER[:30]])
@pytest.mark.parametrize("she_is_first", [False, True])
async def test_the_gms_text_and_file_outlast_her_copy(pulp, erase, quoted, she_is_first, is_old):
    file = pulp.attach("map.txt", "The map")
    steps = [
        f'gm: /handout add name:Letter text:"{LETTER}" {file}',
        f'ana: /post text:"{quoted}" {file}',
    ]
    await pulp(*(reversed(steps) if she_is_first else steps), "gm: /handout give name:Letter")
    if is_old:
        forget_authors(pulp)
    await erase("ana")
    shown = (await pulp("bea: /handout show name:Letter")).seen_by("bea")
    assert (LETTER in shown, "The map" in shown) == (True, True)
    assert (await pulp.file("bea: /transcript format:markdown")).count("third pier") == 1


async def test_each_text_on_a_sheet_goes_with_whoever_typed_it(pulp, erase, traces):
    await pulp(
        "ana: /character set stat:Drive value:zqana", "gm: /character give user:cid character:Irene"
    )
    await pulp(
        "cid: /character set stat:Notes value:zqcid",
        "gm: /character set character:Irene stat:Occupation value:zqgm",
    )
    await erase("ana")
    assert traces("zqana", "zqcid", "zqgm") == ["zqcid", "zqgm"]


async def test_an_old_sheet_that_another_has_written_on_is_left_alone(pulp, erase):
    await pulp(
        "gm: /character give user:cid character:Irene", "cid: /character set stat:Notes value:Mine"
    )
    forget_authors(pulp)
    await erase("ana")
    assert "Mine" in (await pulp("cid: /character show")).private
