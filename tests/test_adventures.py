"""A whole adventure in each mode, with a split party, absences, slips and undos."""

import pytest

from tests.support.scenes import MODES, adventure

# Worked out from each scene's dice and the rules.
ENDINGS = {
    # Fermín: 11 − 6 − 5 − 3, burns 1, + 8 of First Aid, + 8 of rest up to 11. Inés: blasted by
    # the Mythos (−2) and a revelation (−1), then denial (+1).
    "purist": {("Fermín", "health"): 11, ("Inés", "sanity"): 5, ("Inés", "stability"): 6},
    # Osei is shaken by the Mythos (−1) and denies it (+1). Jack: 12 − 6 + 6 of First Aid.
    "pulp": {("Osei", "sanity"): 7, ("Jack", "health"): 12, ("Jack", "firearms"): 10},
    # Quill: 40 − 2 − 5, + his threshold of 4; and a week's rest at level 3 heals all.
    "pathfinder": {("Quill", "sanity"): 37, ("Quill", "hp"): 16, ("Tobren", "sanity"): 28},
    # Inés: 16 − 5 + 4. Nuño: 14 − 3 in the vacuum, and his sanity die stays a step down.
    "du": {("Inés", "health"): 15, ("Nuño", "health"): 11, ("Nuño", "sanity"): 4},
}


@pytest.mark.parametrize("mode", MODES)
async def test_an_adventure_plays_to_its_end_and_leaves_nobody_waiting(game, mode, monkeypatch):
    monkeypatch.setattr("bot.dice.source.SystemDice.roll", lambda *_: pytest.fail("a loose die"))
    for line, is_refused in adventure(mode):
        await (game.refused(line, "") if is_refused else game(line))
    assert {each: await game.stat(*each) for each in ENDINGS[mode]} == ENDINGS[mode]
    assert (await game("wait 14d")).messages == []
