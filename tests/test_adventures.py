"""A whole adventure in each mode, with a split party, absences, slips and undos."""

import pytest

from tests.support.scenes import EXAMPLES, adventure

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
    # Tomás: 11 − 3, the 8 having been undone. Closing the case refills Inés's Library Use, and her
    # Stability of 8 − 1 − 4.
    "bajamar": {("Tomás", "health"): 8, ("Inés", "library-use"): 2, ("Inés", "stability"): 8},
    # Each has a quarter of 1,400 and of 1,600. Maud's wand has healed once, and seeing the
    # guildmistress costs 1 even on a success. Lesser restoration has undone the moths' poison.
    # Wax lung takes 2 Con, and one night is left to rest after its cure.
    "pathfinder-crypt": {
        ("Pell", "xp"): 750,
        ("Pell", "sanity"): 35,
        ("Pell", "con-damage"): 1,
        ("Maud", "wand-of-cure-light-wounds"): 11,
        ("Hrolf", "str-damage"): 0,
        ("Hrolf", "hp"): 42,
    },
    # Nuño shoots twice in each of three rounds. Jimena: 12 − 3 − 2, and Beltrán: 10 − 5, each + 1
    # of rest. Tizón has thrown one of his two flasks.
    "pathfinder-molino": {
        ("Nuño", "flechas"): 14,
        ("Jimena", "hp"): 8,
        ("Beltrán", "hp"): 6,
        ("Alondra", "virotes"): 9,
    },
    # Corvin: 40 − 5 − 3 − 5 hasted, and − 4 in each round against the dragon. Isaude: 67 − 27 from
    # the troll + 12, − 12 + 15 − 18 + 9 − 26 under the dome, + 7 of rest. Wren: 48 − 14 − 18 in the
    # vine's grip, + 11 + 12 + 7. The song that Lark never stopped costs nothing of the new day.
    "pathfinder-observatory": {
        ("Corvin", "arrows"): 15,
        ("Isaude", "hp"): 27,
        ("Wren", "hp"): 46,
        ("Lark", "bardic-performance"): 21,
    },
    # Edith passes her test of Sanity and loses 1, and Amos loses 4. Amos: 14 − 5 + 2. The Lodger
    # takes 5 + 2, then 6 from a roll of 52 that the candle's 10 makes a hit, then 3 + 1.
    "free": {
        ("Edith", "san"): 59,
        ("Edith", "hit-points"): 11,
        ("Amos", "sanity"): 41,
        ("Amos", "hp"): 11,
    },
    # Tig: 16 − 3 in the vacuum, − 5 + 5. Wren's sanity steps down and, with rest, back up.
    "du-boarding": {("Tig", "health"): 13, ("Wren", "sanity"): 10, ("Wren", "essence"): 4},
}
# What Tomás hides, and what only Inés found or wrote.
NOT_FOR_BEA = ("deuda", "debo dinero", "comandancia", "anillo", "Sospecho", "No bajes", "deshace")


@pytest.fixture(autouse=True)
def _as_from_the_projects_root_with_no_loose_die(monkeypatch, game):
    monkeypatch.chdir(EXAMPLES.parent)
    monkeypatch.setattr(game.table.dice.fallback, "roll", lambda _: pytest.fail("a loose die"))


@pytest.mark.parametrize("name", sorted(p.stem for p in EXAMPLES.glob("adventures/*.scene")))
async def test_an_adventure_plays_to_its_end_and_leaves_nobody_waiting(game, name):
    for line, is_refused in adventure(name):
        await (game.refused(line, "") if is_refused else game(line))
    assert {each: await game.stat(*each) for each in ENDINGS[name]} == ENDINGS[name]
    assert (await game("wait 14d")).messages == []


async def test_a_split_investigation_shows_a_player_nobody_elses_secret(game):
    steps = [line for line, is_refused in adventure("bajamar") if not is_refused]
    looks = ("/cuaderno", "/resumen", "/registro", "/crónica formato:Markdown secretos:true")
    seen = [(await game(line)).seen_by("bea") for line in (*steps, *(f"bea: {x}" for x in looks))]
    text = "\n".join(seen).replace("🔍 **deuda**", "")  # her own search
    assert [each for each in NOT_FOR_BEA if each in text] == []
    assert "Algo respira" in seen[-1]
