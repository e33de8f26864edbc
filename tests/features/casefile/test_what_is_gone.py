"""Notes that are removed or erased."""

import pytest

ERASE = ("ana: /privacy erase", "ana: press Erase my data for good")


@pytest.mark.parametrize("who", ["gm", "ana"])
async def test_a_removed_note_is_not_found_until_its_removal_is_undone(pulp, who):
    search = f"{who}: /search text:butler"
    await pulp(f'{who}: /note add text:"The butler lies"', f"{who}: /note remove text:The")
    assert "lies" not in (await pulp(search)).private
    assert "lies" in (await pulp("gm: /undo", search)).private


async def test_a_note_from_a_file_is_found_only_as_it_now_stands(pulp):
    for words in ("lies", "sings"):
        text = f"## Notes\n\nThe butler {words}.\n\n## NPC: Pell\n\nShe fears the butler."
        await pulp(f"gm: /prep import {pulp.attach('case.md', text.encode())}")
    found = (await pulp("gm: /search text:butler")).private
    assert [each in found for each in ("lies", "sings", "fears")] == [False, True, True]


async def test_erased_notes_and_whispers_take_no_line_in_a_notebook(pulp):
    await pulp("ana: /note add text:Mine", "ana: /whisper text:Psst", "bea: /note add text:Hers")
    notebook = (await pulp(*ERASE, "gm: /notebook")).private
    assert ("Hers" in notebook, "…" in notebook) == (True, False)
