"""The manual's examples of the notation of powers read whole, and its tables are current."""

import re

import pytest

from bot.locales.catalogue import Language
from bot.modes.pathfinder.powers import teaching
from bot.modes.pathfinder.sheets import power_names
from scripts import condition_tables, power_tables
from scripts.reference import DOCS

LESSONS = {Language.ENGLISH: DOCS / "powers.md", Language.SPANISH: DOCS / "es" / "poderes.md"}
each_language = pytest.mark.parametrize("language", Language)


def lines_in(text):
    """Those in a `power` block, and the one given to the command."""
    blocks = re.findall(r"(?s)```power\n(.*?)\n```", text)
    return [*re.findall(r"(?m)^/.* texto?:(.+)", text), *"\n".join(blocks).splitlines()]


def clauses_in(text):
    """Those in each table's column of clauses."""
    for table in re.findall(r"(?m)(?:^\|.*\n)+", text):
        header, _, *rows = (line.split("|") for line in table.splitlines())
        for at in (n for n, title in enumerate(header) if re.match(" (Clause|Cláusula)", title)):
            yield from (clause for row in rows for clause in re.findall("`(.+?)`", row[at]))


def unread(line, language):
    (power,) = teaching.read_text(line, language)
    return power.notes


@each_language
def test_every_example_line_is_read_whole(language):
    lines = lines_in(LESSONS[language].read_text("utf-8"))
    assert len(lines) > 10
    assert [note for line in lines for note in unread(line, language)] == []


@each_language
def test_every_example_clause_is_read(language):
    clauses = list(clauses_in(LESSONS[language].read_text("utf-8")))
    assert len(clauses) > 100
    # A line of which nothing is read is refused, so each has a clause that the pages never use.
    lines = (f"Example: infusion; {clause}" for clause in clauses)
    assert [note for line in lines for note in unread(line, language)] == []


@each_language
@pytest.mark.parametrize("tables", [power_tables, condition_tables], ids=["powers", "conditions"])
def test_a_generated_page_is_what_the_data_gives(tables, language):
    assert tables.PAGES[language].read_text("utf-8") == tables.page(language), "run make docs"


@each_language
def test_every_built_in_power_is_on_its_page(language):
    page = power_tables.page(language)
    keys = (key for are_spells in (False, True) for key in power_names.lines(are_spells))
    assert [key for key in keys if power_names.name_of(key, language) not in page] == []
