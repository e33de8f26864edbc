"""Writes the tables of Pathfinder's built-in powers, in each language, from their data."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import groupby

from bot.core.text import fold
from bot.core.wording import Term
from bot.installed import installed
from bot.locales import catalogue
from bot.locales.catalogue import Language
from bot.modes.pathfinder.rules.powers import Power, Rule, Trigger
from bot.modes.pathfinder.sheets import power_names
from bot.modes.pathfinder.sheets.notation.reading import NOTE_MARK
from bot.modes.pathfinder.sheets.notation.writing import PowerWriter
from bot.modes.pathfinder.sheets.repertoire import built_in
from scripts.reference import DOCS

PAGES = {
    Language.ENGLISH: DOCS / "built-in-powers.md",
    Language.SPANISH: DOCS / "es" / "poderes-incluidos.md",
}
_NOTICE = "<!-- Written by `make docs` from bot/modes/pathfinder/data and the catalogues. -->"


@dataclass(frozen=True)
class _Words:
    opening: str
    header: str
    spells: str
    files: Mapping[str, str]  # the heading of each data file
    counted: str
    story: str


_WORDS = {
    Language.ENGLISH: _Words(
        "# Built-in powers\n\n*[En español](es/poderes-incluidos.md)*\n\n"
        "These are the powers that Pathfinder mode knows, each in [the notation](powers.md). What\n"
        "follows ❔ is left to the table, and the post says so. The bot spends, announces and\n"
        "times a spell whose line has no damage, condition or bonus, and the GM tells its result.",
        "| Name | Line |",
        "Spells of level {level}",
        {
            "actions": "Actions, circumstances and items",
            "classes": "Class features and racial traits",
            "feats": "Feats",
            "monsters": "Monster rules",
        },
        "**Counted** in a sheet's figures already",
        "**Story,** with no number to apply",
    ),
    Language.SPANISH: _Words(
        "# Poderes incluidos\n\n*[In English](../built-in-powers.md)*\n\n"
        "Estos son los poderes que conoce el modo Pathfinder, escritos en\n"
        "[su notación](poderes.md). Lo que sigue a ❔ queda para la mesa, y el mensaje lo avisa.\n"
        "Si la línea de un conjuro no tiene daño, estados ni bonificadores, el bot lo gasta, lo\n"
        "anuncia y cuenta su duración, y el Narrador dice qué ocurre.",
        "| Nombre | Línea |",
        "Conjuros de nivel {level}",
        {
            "actions": "Acciones, circunstancias y objetos",
            "classes": "Rasgos de clase y de raza",
            "feats": "Dotes",
            "monsters": "Reglas de monstruos",
        },
        "**Ya contados** en las cifras de la ficha",
        "**Narrativos,** sin cifras que aplicar",
    ),
}


def page(language: Language) -> str:
    """Return the page of built-in powers in one language, as Markdown."""
    installed()  # loads the modes' catalogues
    parts = [_NOTICE, _WORDS[language].opening]
    for heading, powers in _sections(_WORDS[language]):
        parts += [f"## {heading}", *_section(powers, language)]
    return "\n\n".join(parts) + "\n"


def _sections(words: _Words) -> Iterator[tuple[str, list[Power]]]:
    for name in power_names.OTHER_FILES:
        yield words.files[name], _powers_in([name])
    spells = sorted(_powers_in(power_names.SPELL_FILES), key=lambda each: each.spell_level or 0)
    for level, alike in groupby(spells, lambda each: each.spell_level):
        yield words.spells.format(level=level), list(alike)


def _powers_in(files: Iterable[str]) -> list[Power]:
    keys = {
        line: key for spells in (False, True) for key, line in power_names.lines(spells).items()
    }
    lines = (line for name in files for line in power_names.data_lines(name))
    return list(filter(None, (built_in(keys[line]) for line in lines)))


def _section(powers: Iterable[Power], language: Language) -> Iterator[str]:
    """Yield a table of the powers that the bot applies, and then the names of the others."""
    words = _WORDS[language]
    named = sorted(
        ((power_names.name_of(each.key, language), each) for each in powers),
        key=lambda each: fold(each[0]),
    )
    idle = {Trigger.COUNTED: words.counted, Trigger.STORY: words.story}
    rows = [_row(name, power, language) for name, power in named if power.trigger not in idle]
    yield "\n".join((words.header, "|---|---|", *rows))
    for trigger, label in idle.items():
        if names := [name for name, power in named if power.trigger is trigger]:
            yield f"{label}: {', '.join(names)}."


def _row(name: str, power: Power, language: Language) -> str:
    # The heading gives a spell's level, and every action is for anyone.
    brief = replace(power, spell_level=None, rules=power.rules - {Rule.ANYONE})
    clauses = PowerWriter(language).line(brief, name).removeprefix(f"{name}: ")
    label = power_names.label(power.key)
    if isinstance(label, Term) and catalogue.has(language, f"{label.key}.left"):
        left = f"{NOTE_MARK} {catalogue.line(language, f'{label.key}.left')}"
        clauses = "; ".join(filter(None, (clauses, left)))
    escaped = clauses.replace("*", r"\*")
    return f"| {name} | {escaped} |"


if __name__ == "__main__":
    for language, path in PAGES.items():
        path.write_text(page(language), "utf-8")
