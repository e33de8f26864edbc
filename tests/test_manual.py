"""The manual's links lead somewhere, and what it tells people to type exists in their language."""

import re
from functools import cache
from pathlib import Path

import pytest
from markdown_it import MarkdownIt

from bot.installed import installed
from bot.locales import catalogue
from bot.locales.catalogue import Language
from bot.practice.commands import localised_text
from scripts import reference

ROOT = Path(__file__).parents[1]
DOCS = ROOT / "docs"
PAGES = [ROOT / "README.md", *sorted(DOCS.rglob("*.md"))]
MODE_PAGES = {  # by family: in English, and in Spanish
    "gumshoe": ("gumshoe.md", "es/gumshoe.md"),
    "pathfinder": ("pathfinder.md", "es/pathfinder.md"),
    "du": ("usage-die.md", "es/dado-de-uso.md"),
    "free": ("free.md", "es/libre.md"),
}
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))


@cache
def tokens(page):
    blocks = MarkdownIt("commonmark").enable("table").parse(page.read_text("utf-8"))
    return [token for block in blocks for token in (block, *(block.children or ()))]


@cache
def commands(locale):
    """Each command's options, by its full name."""
    return {
        name: {localised_text(option, "name", locale) for option in command["options"]}
        for name, command in reference.leaves(reference.synced(), locale).items()
    }


def anchors(page):
    """As GitHub makes them from the headings."""
    found = tokens(page)
    titles = (found[at + 1].content for at, each in enumerate(found) if each.type == "heading_open")
    return {re.sub(r"[^\w\- ]", "", title.lower()).replace(" ", "-") for title in titles}


def leads_somewhere(page, link):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or anchor in anchors(target))


def commands_typed(page):
    """In the text, and as lines of an example. Paths such as `/data` are not commands."""
    code = (each.content for each in tokens(page) if each.type in ("code_inline", "fence"))
    lines = (line for text in code for line in text.splitlines())
    return [line for line in lines if re.match(r"/(?!data\b)\w", line)]


def is_a_command(typed, known):
    """Before the first value every word is an option, as in `/spend ability [benefit]`."""
    words = typed.split()
    name = next((each for each in (" ".join(words[:2]), words[0]) if each in known), None)
    if name is None:
        return any(each.startswith(f"{typed} ") for each in known)
    rest = re.sub(r'"[^"]*"', "", typed.removeprefix(name))
    named = re.findall(r"[\w-]+", rest.partition(":")[0]) + re.findall(r" ([\w-]+):(?! )", rest)
    return set(named) <= known[name]


def says(page, *words):
    text = " ".join((DOCS / page).read_text("utf-8").split())
    return all(each in text for each in words)


def name_of(rule, language):
    return catalogue.line(language, f"switch-{rule.key}")


@each_page
def test_every_link_leads_to_a_file_and_to_a_heading_in_it(page):
    links = re.findall(r'(?:\]\(|src=")(?!https:)([^)"]+)', page.read_text("utf-8"))
    assert [link for link in links if not leads_somewhere(page, link)] == []


@each_page
def test_every_command_and_option_exists_in_the_language_of_its_page(page):
    known = commands("es-ES" if page.parent.name == "es" else "en-US")
    assert [typed for typed in commands_typed(page) if not is_a_command(typed, known)] == []


@pytest.mark.parametrize(
    "typed", ["/lanzar", "/cast spel", "/cast [objetivos]", "/cast spell:Web on:Ogre", "/init stop"]
)
def test_a_wrong_command_or_option_is_noticed(typed):
    assert not is_a_command(typed, commands("en-US"))


@pytest.mark.parametrize("page", sorted(DOCS.glob("es/*.md")), ids=lambda page: page.name)
def test_a_spanish_page_and_its_english_one_link_to_each_other(page):
    (english,) = re.findall(r"\[In English\]\(\.\./(.+?)\)", page.read_text("utf-8"))
    assert says(english, f"[En español](es/{page.name})")


def test_every_house_rule_of_all_modes_is_listed_by_its_name_and_key():
    for rule in (rule for feature in installed().features for rule in feature.switches):
        assert says("campaigns.md", f"| {name_of(rule, Language.ENGLISH)} | `{rule.key}` |"), rule


@pytest.mark.parametrize("mode", installed().mode_named.values(), ids=lambda mode: mode.key)
def test_every_house_rule_of_a_mode_is_on_its_pages(mode):
    english, spanish = MODE_PAGES[mode.family]
    for rule in mode.switches:
        assert says(english, name_of(rule, Language.ENGLISH), f"`{rule.key}`"), rule
        assert says(spanish, f"«{name_of(rule, Language.SPANISH)}»"), rule
