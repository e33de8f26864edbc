import ast
import re
from collections import Counter
from pathlib import Path

import pytest
from fluent.syntax import FluentParser, FluentSerializer
from fluent.syntax import ast as ftl

import bot
from bot.installed import installed
from bot.locales import catalogue
from bot.locales.catalogue import Language
from bot.locales.index import index_of
from bot.locales.vocabulary import named

ROOT = Path(bot.__file__).parent
MODES = installed().mode_named
_TAKE_A_KEY = {"Refusal", "Term", "say"}


def entries(language):
    return [e for source in catalogue.sources(language) for e in FluentParser().parse(source).body]


def shapes(language):
    """Each line's attributes and variables. `.also`, the GM's title and gender vary by language."""
    return {
        entry.id.name: (
            {attribute.id.name for attribute in entry.attributes} - {"also"},
            set(re.findall(r"\$(\w+)", FluentSerializer().serialize_entry(entry)))
            - {"gm", "gender"},
        )
        for entry in entries(language)
        if isinstance(entry, ftl.Message)
    }


def keys_in_source(folder=ROOT):
    for file in folder.rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_text("utf-8"))):
            function = getattr(node, "func", None)
            if getattr(function, "id", getattr(function, "attr", "")) in _TAKE_A_KEY and node.args:
                key = node.args[0]
                for each in (key.body, key.orelse) if isinstance(key, ast.IfExp) else (key,):
                    if isinstance(each, ast.Constant):
                        yield each.value, {keyword.arg for keyword in node.keywords}


def test_neither_catalogue_lacks_a_line_an_attribute_or_a_variable():
    assert shapes(Language.ENGLISH) == shapes(Language.SPANISH)


@pytest.mark.parametrize("language", Language)
def test_every_line_parses_and_is_defined_once(language):
    assert not [entry.content for entry in entries(language) if isinstance(entry, ftl.Junk)]
    names = Counter(e.id.name for e in entries(language) if isinstance(e, ftl.Message))
    assert [name for name, count in names.items() if count > 1] == []


def test_every_line_that_the_source_names_exists_and_is_given_its_variables():
    known, used = shapes(Language.ENGLISH), list(keys_in_source())
    assert len(used) > 200
    assert [key for key, _ in used if key not in known] == []
    assert [key for key, given in used if None not in given and known[key][1] - given] == []


@pytest.mark.parametrize("mode", MODES.values(), ids=MODES)
def test_no_two_fields_of_a_mode_share_a_name_in_any_language(mode):
    fields = mode.reader.field_names(mode.reader.sheet_type("")).entries
    spellings = Counter(spelling for entry in fields for spelling in entry.spellings)
    assert [spelling for spelling, count in spellings.items() if count > 1] == []
    assert all(named("switch", switch.key).spellings for switch in mode.switches)


def test_every_condition_is_explained():
    conditions = {k: v for k, v in shapes(Language.ENGLISH).items() if k.startswith("condition-")}
    assert [key for key, (attributes, _) in conditions.items() if "about" not in attributes] == []


@pytest.mark.parametrize("language", Language)
def test_only_the_error_handler_adds_the_warning_sign(language):
    assert "⚠" not in "".join(catalogue.sources(language))


@pytest.mark.parametrize(
    ("locale", "language"), [("es-ES", "es"), ("es-419", "es"), ("en-GB", "en"), ("fr", "en")]
)
def test_a_locale_gets_its_language_or_else_english(locale, language):
    assert Language.of_locale(locale) == language


def lines_in(sources):
    parsed = (entry for source in sources for entry in FluentParser().parse(source).body)
    return {entry.id.name for entry in parsed if isinstance(entry, ftl.Message)}


def test_code_names_only_shared_lines_its_own_or_those_of_the_features_before_it():
    known = lines_in(catalogue.shared_sources(Language.ENGLISH))
    for layer in ("core", "dice", "rules", "sheets", "table", "engine", "render", "chat"):
        assert {key for key, _ in keys_in_source(ROOT / layer)} - known == set(), layer
    for package in installed().packages:
        own = lines_in(catalogue.sources_in(package.folder, Language.ENGLISH))
        assert {key for key, _ in keys_in_source(package.folder)} - known - own == set(), (
            package.home
        )
        known |= own if package in installed().features else set()


@pytest.mark.parametrize("language", Language)
def test_numbers_are_never_grouped(language):
    assert "12345" in catalogue.line(language, "too-many-figures", {"limit": 12_345})


@pytest.mark.parametrize("cached", [None, "", '{"cut": ['])
def test_an_index_is_the_same_from_its_file_and_from_the_cache(monkeypatch, tmp_path, cached):
    source = "plain = Hello\n    .about = { plain }, { $who }\n"
    expected = ({"plain": "Hello", "plain.about": None}, {"plain": source.rstrip()})
    monkeypatch.setattr("bot.locales.index._FOLDER", tmp_path)
    assert index_of(source) == expected
    if cached is not None:
        next(tmp_path.iterdir()).write_text(cached)
    assert index_of(source) == expected
