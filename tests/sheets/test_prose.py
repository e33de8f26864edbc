import pytest

from bot.installed import MODES
from bot.locales.catalogue import Language
from bot.modes.gumshoe.sheets.reader import GumshoeReader
from bot.modes.pathfinder.sheets.reader import PathfinderReader
from bot.render.formatter import Formatter
from bot.sheets.reader import MOST_PASSAGES

HISTORY = (
    "Born in 1892, in Comillas… She said: “never”.\n\n"
    "Health 3 times failed her, and Strength 18 meant nothing.\nAt 12, she found a +1 sword."
)
CONTACTS = "- Tom: barman, 45 years old\n- Ann Lee, 30"
EVERY_MODE = pytest.mark.parametrize("mode", MODES, ids=lambda mode: mode.family)


def example(mode, language=Language.ENGLISH):
    return Formatter(language, mode.family).plain(mode.term("example-sheet"))


def read(text):
    return GumshoeReader().read("Ada", text)


@EVERY_MODE
@pytest.mark.parametrize("language", Language)
def test_an_example_sheet_fits_its_form_and_lacks_nothing(mode, language):
    text = example(mode, language)
    reading = mode.reader.read("Ada", text)
    assert len(text) <= 100  # Discord's limit for a placeholder
    assert (reading.unread, reading.minor, mode.reader.lacking(reading.sheet)) == ((), (), [])


@EVERY_MODE
def test_labelled_prose_is_kept_whole_and_gives_no_figures(mode):
    figures = example(mode).partition(", Description")[0]
    text = f"History: {HISTORY}\nContacts:\n{CONTACTS}\n{figures}\nWorst habit: She bites, a lot."
    reading, plain = mode.reader.read("Ada", text), mode.reader.read("Ada", figures)
    assert reading.sheet.prose == {
        "History": HISTORY,
        "Contacts": CONTACTS,
        "Worst habit": "She bites, a lot.",
    }
    assert (reading.sheet.stats, reading.unread, reading.minor) == (plain.sheet.stats, (), ())


@pytest.mark.parametrize(
    "text",
    [
        "Health 9\nDescription: Tall, thin.\nSecret: She kills.",
        "Health 9, Description: Tall, thin. Secret: She kills.",
        "Health 9 Description: Tall, thin. Vices: She kills.",
        "Description: Tall, thin. Health 9\nsecret - She kills.",
        "**Descripción:** Tall, thin.\r\n\r\n## Lo que oculta\r\nShe kills.\r\nSalud: 9",
        "[b]Descripción[/b]: Tall, thin.\n[spoiler=Pasado]She kills.[/spoiler]\nSalud 9",
        "DESCRIPTION\nTall, thin.\nWhat nobody else may ever know: She kills.\nHealth 9",
        "Salud:: 9\n**Descripción**:: Tall, thin.\nSecreto:: She kills.",
        "[descripción:: Tall, thin.] [secreto:: She kills.] [salud:: 9]",
        "Description: Tall, thin.\nSecret 1: She kills.\nHealth 9",
        "Description (GM only): She kills.\nDescription: Tall, thin.\nHealth 9",
        "| Field | Value |\n|-|-|\n| Description | Tall, thin. |\n| Secret | She kills. |\n| Health | 9 |",
    ],
)
def test_a_description_ends_at_any_label_or_figure(text):
    sheet = read(text).sheet
    assert sheet.prose["description"] == "Tall, thin."
    assert sorted(sheet.prose.values()) == ["She kills.", "Tall, thin."]
    assert sheet.value("health") == 9


def test_a_colon_within_a_sentence_is_no_label():
    secret, description = "She fits the description: tall.", "Lleva siempre lo mismo: un abrigo."
    prose = read(f"Secret: {secret}\nDescripción: {description}").sheet.prose
    assert prose == {"Secret": secret, "description": description}


def test_a_contacts_description_is_not_the_characters():
    prose = read("Description: Tall.\nContact: Tom\nDescription: A spy.").sheet.prose
    assert prose == {"description": "Tall.", "Contact": "Tom\nDescription: A spy."}


@pytest.mark.parametrize("after", ["\nKnown as the old nurse.", ", known as: the old nurse"])
def test_a_disguise_is_read_after_prose(after):
    assert read(f"Secret: A ghoul{after}").sheet.shown_name == "the old nurse"


def test_history_with_a_number_is_the_ability():
    sheet = read("History: 1926, Boston\nHistory: 2, Art History: 1\nCombat: Firearms 4").sheet
    assert sheet.prose == {"History": "1926, Boston"}
    assert set(sheet.stats) == {"history", "art-history", "firearms"}


def test_what_no_rule_reads_in_a_stat_block_is_kept():
    text = "Description: Grim.\nCG Medium humanoid\nAC 15; hp 9\nLanguages Elven\nDeity: Desna"
    sheet = PathfinderReader().read("Ada", text).sheet
    assert sheet.prose == {"description": "Grim.", "Languages": "Elven", "Deity": "Desna"}
    assert (sheet.size, sheet.value("ac")) == ("medium", 15)


def test_texts_past_the_limit_are_reported():
    reading = read("\n".join(f"Secret {n}: a lie" for n in range(MOST_PASSAGES + 1)))
    assert reading.unread == (f"Secret {MOST_PASSAGES}: a lie",)
