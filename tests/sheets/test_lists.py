import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.modes.gumshoe.sheets.reader import GumshoeReader
from bot.modes.pathfinder.sheets.reader import PathfinderReader
from bot.modes.usage_die.sheets import UsageDieReader
from bot.rules.sheet import Stat


def read(text):
    return GumshoeReader().read("Irene", text)


@pytest.mark.parametrize(
    "text",
    [
        "Health 10, Athletics 5/8, Library Use 2",
        "Salud: 10\nAtletismo 5/8\nBuscar Libros: 2",
        "HEALTH = 10; athletics: 5 / 8; library-use 2.",
        "Health 10 Athletics 5/8 Library Use 2",
        "Salud 10. Atlet. 5/8, B. libros: 2",
        "**Salud**:: 10\n[atletismo:: 5/8] [Buscar Libros::2]",
        "**Health** 10\r\n\r\nGeneral abilities:\r\n- Athletics\t5/8\r\n[b]Library Use:[/b] 2",
    ],
)
def test_a_sheet_reads_the_same_however_it_is_laid_out(text):
    reading = read(text)
    stats = {"health": Stat(10, 10), "athletics": Stat(5, 8), "library-use": Stat(2, 2)}
    assert (reading.sheet.stats, reading.unread) == (stats, ())


@pytest.mark.parametrize("between", [" / ", "/", " | ", "|", "; ", ", "])
def test_pillars_are_split_at_any_separator_but_not_within_and_or(between):
    pillars = ["el 14/4 de Madrid", "el mar", "mi madre y/o mi tía", "God and/or King"]
    assert read(f"Salud 9\nPilares: {between.join(pillars)}").sheet.standing_pillars() == pillars


def test_an_abbreviation_that_fits_several_abilities_is_left_unread():
    reading = read("Ocupación - cura\nSalud 9\nArq. 2")
    assert (list(reading.sheet.stats), list(reading.unread)) == (["health"], ["Arq. 2"])
    assert reading.sheet.details["occupation"] == "cura"


def test_a_list_of_ratings_in_lower_case_is_not_prose():
    sheet = read("Investigación: bable (1), derecho (2)\nIdiomas (inglés y galés) 2").sheet
    assert [sheet.rating(key) for key in ("bable", "law", "languages")] == [1, 2, 2]
    assert sheet.details["languages"] == "inglés, galés"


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


FICHA = """
**Nombre:** Inés Valcárcel
Sexo: Mujer | Edad: 34 años
Nacionalidad: española
Ocupación: Anticuaria
Historia: Nació en Comillas en 1892. Estudió Medicina 3 años, y tiene 2 hermanos.
En 1919 volvió a Santander.

Habilidades de investigación
Idiomas 2 (Francés, Latín)
Historia ....... 3
Salud: 10, Estabilidad: 8
Armas: 4
Protección: -1 contra todo (abrigo)
Arma: +1 (garra)
Armas: pistola, cuchillo (-1)
Equipo:
- linterna
- cerillas 20
Pilares de Cordura:
- la fe
- la familia
"""


def test_a_spanish_sheet_reads_whole_and_its_biography_gives_no_figures():
    reading = read(FICHA)
    assert {key: stat.value for key, stat in reading.sheet.stats.items()} == {
        "languages": 2,
        "history": 3,
        "health": 10,
        "stability": 8,
        "weapons": 4,
        "armor": 1,
    }
    assert reading.sheet.details == {
        "languages": "Francés, Latín",
        "gender": "Mujer",
        "age": "34 años",
        "occupation": "Anticuaria",
        "gear": "linterna; cerillas 20",
        "pillars": "la fe; la familia",
    }
    assert [(each.name, each.damage, each.ability) for each in reading.sheet.weapons] == [
        ("garra", 1, "scuffling"),
        ("pistola", 0, "firearms"),
        ("cuchillo", -1, "weapons"),
    ]
    assert list(reading.sheet.prose) == ["Nombre", "Nacionalidad", "Historia"]
    assert (reading.unread, reading.minor) == ((), ("(abrigo)",))


@pytest.mark.parametrize(
    ("text", "rating"),
    [
        ("Languages 3 (French, Latin), Health 9", 3),
        ("Languages (French, Latin) 3, Health 9", 3),
        ("Idiomas: 3 (French y Latin)\nSalud 9", 3),
        ("Languages 3, Health 9\nLanguages: French, Latin", 3),
        ("Languages: French and Latin, Health 9", 2),
    ],
)
def test_languages_are_kept_beside_their_rating(text, rating):
    sheet = read(text).sheet
    assert sheet.stats == {"languages": Stat(rating, rating), "health": Stat(9, 9)}
    assert sheet.details == {"languages": "French, Latin"}


@pytest.mark.parametrize(
    ("text", "weapon"),
    [
        ("Weapon: +1 (claw)", ("claw", 1, "scuffling")),
        ("Weapon: +0 (.38 revolver)", (".38 revolver", 0, "firearms")),
        ("Weapons: shotgun", ("shotgun", 1, "firearms")),
        ("Attacks: rifle +1", ("rifle", 1, "firearms")),
        ("Attacks: pistol 45", ("pistol 45", 0, "firearms")),
        ("Ataques: -1 puñal", ("puñal", -1, "weapons")),
        ("Attacks: hook (+1, Weapons)", ("hook", 1, "weapons")),
    ],
)
def test_a_weapon_reads_in_any_order_and_a_known_name_gives_the_rest(text, weapon):
    assert [(each.name, each.damage, each.ability) for each in read(text).sheet.weapons] == [weapon]


def test_what_might_change_a_result_is_reported_apart_from_the_rest():
    reading = read(
        "Health 9\nBorn in Boston in 1890\nShe served 4 years in France and came home changed.\n"
        "Armor 2 except fire\nAttacks: claws +1; tentacle\nlikes cats"
    )
    assert (set(reading.sheet.stats), len(reading.sheet.weapons)) == ({"health", "armor"}, 1)
    assert reading.unread == ("Attacks tentacle", "except fire")
    assert [text.split()[0] for text in reading.minor] == ["Born", "She", "likes"]


def test_a_usage_die_sheet_reads_in_shorthand():
    reading = UsageDieReader().read(
        "Dirk",
        "Nv 3 | PV 12/20 | FUE 8 | AGI 9 | Edad 41\nSexo: Hombre\nArma: 1d8 (pistola) (AGI)\n"
        "Equipo: linterna, raciones 3",
    )
    sheet = reading.sheet
    assert sheet.stats == {
        "level": Stat(3),
        "health": Stat(12, 20),
        "strength": Stat(8),
        "agility": Stat(9),
    }
    assert sheet.details == {"age": "41", "gender": "Hombre", "gear": "linterna, raciones 3"}
    assert [(w.name, w.damage, w.ability) for w in sheet.weapons] == [("pistola", "1d8", "agility")]
