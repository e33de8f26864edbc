import re
from pathlib import Path

import pytest

from bot.features.casefile import handouts

EXAMPLES = Path(__file__).parents[3] / "examples/prep"
CASE = (EXAMPLES / "low-tide.md").read_text("utf-8")


async def prepare(game, text=CASE, name="case.md"):
    return await game(f"gm: /prep import {game.attach(name, text)}")


def clues(game):
    return sorted(
        text for (text,) in game.query("select body ->> 'text' from documents where kind = 'clue'")
    )


@pytest.mark.parametrize("example", sorted(EXAMPLES.glob("*.md")), ids=lambda path: path.name)
async def test_an_example_is_read_whole_and_unseen(game, example):
    await game("gm: /campaign create name:Test mode:purist")
    reply = await prepare(game, example.read_bytes())
    assert (reply.public, "Nothing was left out" in reply.private) == ("", True)
    # Two places, five clues, a handout, three notes and three NPCs.
    assert "New: 14 ·" in reply.private
    assert "as before: 14" in (await prepare(game, example.read_bytes(), "copy.txt")).private


async def test_a_prepared_case_plays(pulp):
    await prepare(pulp)
    assert await pulp.suggestions("gm", "scene open", "name") == ["The Archive", "The Third Pier"]
    assert await pulp.suggestions("ana", "clue plant", "place") == []
    opened = await pulp("gm: /scene open name:archive")
    assert ("Dust hangs" in opened.private, "Dust" in opened.seen_by("ana")) == (True, False)
    [post] = [m for m in (await pulp("restart", "gm: press Read it out")).messages if not m.to]
    assert (post.channel, "*in a hurry*" in post.text) == ("archive", True)
    found = (await pulp("in archive", "ana: /clue find ability:Library")).public
    assert ("week of March" in found, "Crane" in found) == (True, False)
    assert "**low tide**" in (await pulp("gm: /handout give name:clerk")).public
    assert await pulp.stat("Silas Crane", "firearms") == 6


async def test_a_table_with_no_threads_reaches_a_place_by_its_scenes_title(pathfinder):
    assert "no clues" in (await prepare(pathfinder, CASE.partition("## NPCs")[0])).private
    await pathfinder('gm: /scene next name:"Third pier"')
    assert "steps lead down" in (await pathfinder("gm: press Read it out")).public
    assert "mile below" in (await pathfinder("gm: press See what is prepared")).private


async def test_importing_again_updates_by_name_and_keeps_what_play_has_done(pulp):
    await prepare(pulp)
    await pulp(
        "gm: /damage targets:Silas amount:3", "gm: /clue plant ability:Law text:Own place:Archive"
    )
    edited = (
        CASE.replace("week of March", "week of April")
        .replace("The weed on the steps grows only a mile below the surface.", "Teeth marks.")
        .replace("- **Cthulhu Mythos (Sanity 1):** The steps were not cut for feet.\n", "")
        .replace("Bring a lamp", "Bring a gun")
        .replace("Firearms 6", "Firearms 9")
    )
    said = (await prepare(pulp, edited)).private
    assert "New: 0 · changed: 4 · as before: 9" in said
    assert re.search("not cut for feet.*still planted", said)
    assert [text.split()[-1] for text in clues(pulp)] == [
        "radiator.", "April.", "Own", "marks.", "ring.", "feet.",
    ]  # fmt: skip
    assert "gun" in (await pulp("gm: /handout show name:clerk")).private
    assert (await pulp.stat("Silas", "health"), await pulp.stat("Silas", "firearms")) == (5, 9)


async def test_a_clue_that_was_found_is_not_planted_again(pulp):
    await prepare(pulp)
    await pulp("gm: /scene next name:Archive", "ana: /clue find ability:Library", "gm: /scene next")
    assert "New: 0 · changed: 0" in (await prepare(pulp)).private
    assert len(clues(pulp)) == 4


async def test_another_file_adds_to_a_places_clues(pulp):
    await prepare(pulp)
    await prepare(pulp, "# Return\n## The Third Pier\n- Biology: Gulls avoid it.")
    assert len(clues(pulp)) == 6


async def test_a_refusal_anywhere_imports_nothing(pulp, monkeypatch):
    await pulp.refused(f"ana: /prep import {pulp.attach('a.md', CASE)}", "GM alone")
    monkeypatch.setattr(handouts, "MAX_HANDOUTS", 0)
    await pulp.refused(f"gm: /prep import {pulp.attach('a.md', CASE)}", "at most 0")


async def test_one_undo_takes_back_a_whole_import_and_names_none_of_it(pulp):
    documents = "select kind, key, body from documents where kind != 'authors' order by 1, 2"
    before = pulp.query(documents)
    await prepare(pulp)
    assert "Tide" not in (await pulp("gm: /undo")).seen_by("ana")
    assert pulp.query(documents) == before


async def test_the_gm_alone_can_search_what_is_prepared(pulp):
    await prepare(pulp)
    assert "slipped" in (await pulp("gm: /search text:radiator")).private
    assert "slipped" not in (await pulp("ana: /search text:radiator")).private


async def test_an_npcs_loose_words_are_kept_and_linking_words_may_be_left_out(pulp, tmp_path):
    file = tmp_path / "barco.md"
    file.write_text("## PNJ: Marinero\nSalud 4, Armas fuego 3, Mitos 1\nOjos de pez", "utf-8")
    await pulp(f"gm: /prep import file:{file}")
    shown = (await pulp("gm: /character show character:Marinero")).private.replace("*", "")
    assert all(each in shown for each in ("Firearms 3", "Cthulhu Mythos 1", "Ojos de pez"))


async def test_a_file_is_imported_without_an_npc_whom_a_player_now_plays(pulp, tmp_path):
    file = tmp_path / "case.md"
    file.write_text("## Crypt\n> Dark.\n## NPC: Irene\nHealth 1, Athletics 1", "utf-8")
    read = (await pulp(f"gm: /prep import file:{file}")).private
    assert ("Crypt" in read, "left this NPC out" in read) == (True, True)
    assert await pulp.stat("Irene", "health") == 10
