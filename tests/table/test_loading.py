"""A command reads what it needs, however much else the campaign holds."""

import pytest

from bot.table import documents

CROWD = [f"Extra {n:02}" for n in range(30)]


@pytest.fixture
async def crowded(pulp):
    await pulp(*(f'gm: /npc create name:"{name}" sheet:"Health 3"' for name in CROWD))
    return pulp


@pytest.fixture
def fetched(crowded, monkeypatch):
    """The ids of the characters whose sheets come from the database."""
    ids, keep = set(), documents.DocumentCache._keep

    def noting(self, rows):
        ids.update(int(key) for kind, key, _ in rows if kind == "character")
        keep(self, rows)

    monkeypatch.setattr(documents.DocumentCache, "_keep", noting)
    return ids


@pytest.mark.parametrize(
    ("step", "sheets"),
    [
        ("ana: /check ability:Athletics spend:1", {1}),
        ("gm: /attack character:Irene target:Tomás", {1, 2}),
        ("gm: /character show character:cult", {3}),
        ("gm: /undo", {33}),
        ("gm: /log character:Irene", {1}),
    ],
)
async def test_a_command_fetches_only_the_sheets_that_it_is_about(crowded, fetched, step, sheets):
    await crowded(step)
    assert fetched == sheets


async def test_suggestions_need_no_sheet_and_begin_with_names_that_begin_so(crowded, fetched):
    await crowded('gm: /npc create name:Tracy sheet:"Health 3"')
    fetched.clear()
    assert await crowded.suggestions("gm", "log", "character", "TRA") == ["Tracy", *CROWD[:24]]
    assert await crowded.suggestions("gm", "log", "character", "%") == []
    assert fetched == set()
    assert await crowded.suggestions("ana", "log", "character", "tra") == []
