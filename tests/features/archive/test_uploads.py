import json
import random

import pytest

from tests.features.archive.test_parts import export

FACE, MAP = (random.Random(seed).randbytes(60_000) for seed in (1, 2))
KEPT = "SELECT content FROM files WHERE campaign_id = 2"


@pytest.fixture
async def illustrated(pulp):
    await pulp(f"ana: /character portrait {pulp.attach('face.png', FACE)}")
    await pulp(f"gm: /post {pulp.attach('map.png', MAP)}")
    return pulp


@pytest.mark.parametrize(("limit", "parts"), [(1 << 20, 1), (70_000, 2)])
async def test_uploads_travel_in_an_export_whole_or_in_parts(
    illustrated, monkeypatch, limit, parts
):
    game = illustrated
    files = await export(game, monkeypatch, limit)
    assert (len(files), max(map(len, files.values())) <= limit) == (parts, True)
    await game("in #new", *(f"gm: /campaign import {game.attach(*f)}" for f in files.items()))
    assert {content for (content,) in game.query(KEPT)} == {FACE, MAP}
    assert game.uploads(await game("ana: /post text:Back.")) == {"face.png": FACE}


async def test_an_export_whose_upload_was_altered_is_refused(illustrated):
    whole = json.loads(await illustrated.file("gm: /campaign export"))
    del whole["files"][0]["content"][0]
    step = f"gm: /campaign import {illustrated.attach('cut.json', json.dumps(whole))}"
    await illustrated("in #new")
    await illustrated.refused(step, "damaged")


async def test_erasing_a_campaign_erases_its_uploads(illustrated):
    await illustrated("gm: /campaign delete", "gm: press Erase it for good")
    assert illustrated.query("SELECT count(*) FROM files") == [(0,)]
