"""Notes and places that are removed or erased."""

import pytest

ERASE = ("ana: /privacy erase", "ana: press Erase my data for good")


@pytest.mark.parametrize("who", ["gm", "ana"])
async def test_a_removed_note_is_not_found_until_the_gms_removal_is_undone(pulp, who):
    search = f"{who}: /search text:butler"
    await pulp(f'{who}: /note add text:"The butler lies"', f"{who}: /note remove text:The")
    assert "lies" not in (await pulp(search)).private
    # An undo passes over what a player does with her own notes.
    assert ("lies" in (await pulp("gm: /undo", search)).private) == (who == "gm")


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


PLACES = b"""## The Archive\n\n> Dust.\n\nPell has the key.\n\n### Clues\n\n- **Occult:** Chalk.
- **Library Use:** Ledger.\n\n### Handout: Letter\n\nCome.\n\n## Pier\n\n> Fog."""


async def test_a_removed_place_takes_with_it_only_what_nobody_has_seen(pulp):
    await pulp(f"gm: /prep import {pulp.attach('case.md', PLACES)}", "gm: /scene next name:Archive")
    before = (await pulp("bea: /clue find ability:Occult", "gm: /notebook")).private
    await pulp.refused("ana: /prep remove name:archive", "GM")
    assert await pulp.suggestions("ana", "prep remove", "name") == []
    removed = await pulp("gm: /prep remove name:archive")
    assert (removed.public, "1 clue, 1 handout, 1 note" in removed.private) == ("", True)
    left = (await pulp("gm: /notebook")).private
    words = ("Dust", "Pell", "Ledger", "Letter", "Chalk", "Fog")
    assert [each for each in words if each in left] == ["Chalk", "Fog"]
    await pulp.refused("gm: /prep remove name:archive", "Pier")
    assert (await pulp("gm: /undo", "gm: /notebook")).private == before
