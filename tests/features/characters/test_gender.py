import pytest

from bot.core.stored import dump, load
from bot.core.wording import Gender
from bot.features.characters.reporting import SheetChanged
from bot.installed import installed
from bot.locales.catalogue import Language
from bot.locales.vocabulary import gender_of
from bot.render.draft import Draft
from bot.render.formatter import Formatter
from bot.rules.events import Event
from bot.sheets import exports, updating

SHE, HE = Gender.FEMININE, Gender.MASCULINE
IN_SPANISH = ("gm: /campaign set language:es", "locale ana es-ES", "locale gm es-ES")


def reader(mode):
    return installed().mode_named[mode].reader


def set_gender(who, text):
    return f'gm: /character set character:{who} stat:Gender value:"{text}"'


@pytest.mark.parametrize(
    ("typed", "gender"),
    [
        *((each, SHE) for each in ("Mujer", "FEMENINO", "F", "she/her", "ella", "she/they")),
        *((each, HE) for each in ("varón", "Male", "H", "he/him", "él")),
        *((each, None) for each in ("M", "no binario", "they/them", "elle", "él/ella", "")),
    ],
)
def test_a_gender_is_read_only_where_the_words_leave_no_doubt(typed, gender):
    assert gender_of(typed) is gender


@pytest.mark.parametrize(
    ("mode", "text", "gender"),
    [
        ("pulp", "Sexo: Mujer, Salud 8", SHE),
        ("purist", "Pronouns: he/him\nHealth 8", HE),
        ("du", "Género: femenino\nSalud 8", SHE),
        ("pathfinder", "Female human rogue 3\nhp 20", SHE),
        ("pathfinder", "XP 800\nMale ogre\nhp 20", HE),
        ("pathfinder", "Elfo varón mago 2; pg 9", HE),
        ("pathfinder", "Género: Mujer; Edad: 30; pg 9", SHE),
        ("pathfinder", "hp 9\nBackground: Raised by a female ogre.", None),
        ("pulp", "Salud 8\nTrasfondo: busca a su mujer", None),
    ],
)
def test_a_sheet_gives_its_gender_and_a_story_does_not(mode, text, gender):
    assert reader(mode).read("Sam", text).sheet.gender is gender


@pytest.mark.parametrize(("text", "gender"), [("", SHE), ("Sexo: H", HE), ("Sexo: otro", None)])
def test_an_update_keeps_the_gender_unless_it_gives_another(text, gender):
    old, new = (reader("pulp").read("Sam", f"Salud 8\n{each}").sheet for each in ("Sexo: F", text))
    assert updating.merge_sheets(reader("pulp"), old, new).gender is gender


def test_an_export_gives_it_back():
    data = {"format": 1, "name": "Sam", "stats": {}, "details": {"gender": "Mujer"}}
    assert exports.read(reader("pathfinder"), data, None).sheet.gender is SHE


@pytest.mark.parametrize(
    ("text", "hurt"), [("mujer", "Dañada"), ("hombre", "Dañado"), ("elle", "Heridas leves")]
)
async def test_a_condition_agrees_wherever_it_shows(pulp, text, hurt):
    await pulp(*IN_SPANISH, set_gender("Irene", text))
    await pulp("gm: /character set character:Irene stat:Health value:1")
    assert hurt in (await pulp("gm: /damage targets:Irene amount:1")).public
    assert hurt in (await pulp("ana: /check ability:Stealth spend:0")).public
    await pulp.refused('ana: /spend ability:"Library Use" points:1', hurt)
    for step in (
        "ana: /character show",
        "ana: /character list",
        "gm: /character party",
        "ana: /log kind:changes",
        "gm: /init start enemies:Cultist",
    ):
        assert any(hurt in each.text for each in (await pulp(step)).messages), step


async def test_each_side_of_an_attack_keeps_its_own_gender(pathfinder):
    await pathfinder(*IN_SPANISH, set_gender("Lena", "F"), set_gender("Zoog", "macho"))
    await pathfinder("dice d20=15,12,5", "gm: /init start enemies:Zoog")
    await pathfinder("gm: /effect add name:Estremecido targets:Lena", "dice d20=18 d8=1")
    attack = (await pathfinder("ana: /attack target:Zoog")).post.text
    assert all(each in attack for each in ("Estremecida", "Desprevenido", "herido"))


@pytest.mark.parametrize("typed", ["Aturdido", "aturdida", "aturdimiento", "stunned"])
async def test_any_form_names_a_condition_and_a_mixed_group_gets_the_neutral_one(pathfinder, typed):
    await pathfinder(*IN_SPANISH, set_gender("Lena", "F"))
    assert "Aturdida" in (await pathfinder(f"gm: /effect add name:{typed} targets:Lena")).public
    both = await pathfinder(f"gm: /effect add name:{typed} targets:party")
    assert "Aturdimiento" in both.public


def test_an_event_stored_without_a_gender_reads_neutrally():
    stored = dump(SheetChanged("Inés", (), ("fainted",), (), 1))
    assert "gender" not in stored
    lines = Draft.lines_of(load(stored, Event), Formatter(Language.SPANISH))
    assert lines == ["**Inés** · **Desmayo**"]
