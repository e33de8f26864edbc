import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.rules.sheet import Stat
from bot.sheets.gumshoe import GumshoeReader
from bot.sheets.pathfinder import PathfinderReader
from bot.sheets.usage_die import UsageDieReader


def read(text):
    return GumshoeReader().read("Irene", text)


@pytest.mark.parametrize(
    "text",
    [
        "Health 10, Athletics 5/8, Library Use 2",
        "Salud: 10\nAtletismo 5/8\nBuscar Libros: 2",
        "HEALTH = 10; athletics: 5 / 8; library-use 2.",
        "Health 10 Athletics 5/8 Library Use 2",
        "**Health** 10\r\n\r\nGeneral abilities:\r\n- Athletics\t5/8\r\n[b]Library Use:[/b] 2",
    ],
)
def test_a_sheet_reads_the_same_however_it_is_laid_out(text):
    reading = read(text)
    stats = {"health": Stat(10, 10), "athletics": Stat(5, 8), "library-use": Stat(2, 2)}
    assert (reading.sheet.stats, reading.unread) == (stats, ())


def test_a_pool_may_exceed_its_rating():
    assert read("Atletismo 10/8").sheet.stats["athletics"] == Stat(10, 8)


@pytest.mark.parametrize(
    "text",
    [
        "Occupation: Alienist, Drive: Curiosity, Pillars: faith; family, Health 10",
        "Occupation: Alienist; Drive: Curiosity; Pillars: faith; family; Health 10",
        "Salud 10\nProfesión: Alienist\nMotivación: Curiosity\nPilares de la Cordura: faith; family",
    ],
)
def test_a_text_runs_to_the_next_label(text):
    reading = read(text)
    details = {"occupation": "Alienist", "drive": "Curiosity", "pillars": "faith; family"}
    assert (reading.sheet.details, list(reading.sheet.stats)) == (details, ["health"])
    assert reading.unread == ()


@pytest.mark.parametrize(
    "text", ["Hit Threshold 4, Armor 1, mook", "Umbral de Golpe 4, Protección 1, esbirro"]
)
def test_an_enemy_has_a_hit_threshold_armour_and_may_be_a_mook(text):
    sheet = read(text).sheet
    assert (sheet.value("hit-threshold"), sheet.value("armor"), sheet.marks) == (4, 1, ("mook",))


def test_a_sheet_keeps_its_own_abilities_and_specialities_by_name():
    stats = read("Drive: Duty, Sailing 3, Languages (Latin) 2, Military History 1").sheet.stats
    assert {key: stat.name for key, stat in stats.items()} == {
        "sailing": "Sailing",
        "languages-latin": "Languages (Latin)",
        "military-history": "Military History",
    }


def test_a_sheet_adds_its_own_weapons():
    sheet = read("Attacks: claws +1, .38 revolver 0 (Armas de Fuego), Weapons 4").sheet
    weapons = [(each.name, each.damage, each.ability) for each in sheet.weapons]
    assert weapons == [("claws", 1, "scuffling"), (".38 revolver", 0, "firearms")]
    assert sheet.rating("weapons") == 4


def test_what_is_not_understood_is_listed_and_never_guessed():
    reading = read("Health 10, Health 4, Stealth -2, Firearms 2.5, likes cats")
    assert reading.sheet.stats == {"health": Stat(10, 10)}
    assert reading.unread == ("Health 4", "Stealth -2", "Firearms 2.5, likes cats")


@pytest.mark.parametrize(
    "text",
    [
        "Level 3, Health 20, Mind 10, Essence d8, Sanity d8/d10, Flares d4",
        "Nivel: 3\nSalud: 20\nMente: 10\nEsencia: 1D8\nCordura: d8/d10\nFlares: d4",
    ],
)
def test_a_usage_die_sheet_holds_any_resource_as_a_die(text):
    assert UsageDieReader().read("Dirk", text).sheet.stats == {
        "level": Stat(3),
        "health": Stat(20, 20),
        "mind": Stat(10),
        "essence": Stat(8, 8, die=True),
        "sanity": Stat(8, 10, die=True),
        "flares": Stat(4, 4, "Flares", die=True),
    }


def test_a_die_that_is_not_on_the_chain_is_not_understood():
    assert UsageDieReader().read("Dirk", "Essence d7").unread == ("Essence d7",)


PIECES = [
    "Health",
    "hp",
    "Melee ",
    "Skills ",
    "Attacks:",
    "Con",
    "Sanity",
    "CR",
    "ñ",
    "d8",
    "1",
    "0",
]


@given(st.lists(st.sampled_from([*PIECES, *" ,;:\n()/+-"])).map("".join) | st.text())
def test_any_text_gives_a_sheet_that_can_be_shown(text):
    for reader in (GumshoeReader(), UsageDieReader(), PathfinderReader()):
        sheet = reader.read("Irene", text).sheet
        assert all(sheet.label(key) for key in sheet.figures())
