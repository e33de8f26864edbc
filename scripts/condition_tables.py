"""Writes the table of Pathfinder's conditions, in each language, from the rules and their words."""

from collections.abc import Iterator
from itertools import groupby

from bot.core.text import fold
from bot.core.wording import Gender
from bot.installed import installed
from bot.locales import catalogue
from bot.locales.catalogue import Language
from bot.modes.pathfinder.rules import conditions
from bot.modes.pathfinder.rules.conditions import CONDITIONS, Condition
from scripts.reference import DOCS

PAGES = {
    Language.ENGLISH: DOCS / "pathfinder-conditions.md",
    Language.SPANISH: DOCS / "es" / "pathfinder-estados.md",
}
_NOTICE = "<!-- Written by `make docs` from the table of conditions and the catalogues. -->"
_OPENING = {
    Language.ENGLISH: (
        "# Pathfinder: conditions\n\n*[En español](es/pathfinder-estados.md)*\n\n"
        "The bot applies the middle column, and a post gives the last one as a reminder.\n"
        "[Pathfinder](pathfinder.md#conditions) says how conditions worsen and end, and what †\n"
        "means.\n\n| Condition | The bot applies | Reminder |"
    ),
    Language.SPANISH: (
        "# Pathfinder: estados\n\n*[In English](../pathfinder-conditions.md)*\n\n"
        "El bot aplica la columna central, y el mensaje da la última como recordatorio.\n"
        "[Pathfinder](pathfinder.md#estados) explica cómo se agravan y terminan los estados, y\n"
        "qué significa †.\n\n| Estado | El bot aplica | Recordatorio |"
    ),
}
_LIMITS = {
    Language.ENGLISH: ("cannot act†", "cannot attack†", "no Dex to AC"),
    Language.SPANISH: ("no puede actuar†", "no puede atacar†", "sin Des a la CA"),
}
_GM = {Language.ENGLISH: "GM", Language.SPANISH: "Narrador"}


def page(language: Language) -> str:
    """Return the page of conditions in one language, as Markdown."""
    installed()  # loads the modes' catalogues
    rows = sorted((_row(key, language) for key in CONDITIONS), key=fold)
    return "\n".join((_NOTICE, "", _OPENING[language], "|---|---|---|", *rows, ""))


def _row(key: str, language: Language) -> str:
    line = conditions.term(key).key
    name = catalogue.line(language, line, gender=Gender.MASCULINE)
    # A post may shorten a command, and the manual keeps code for commands that are written whole.
    about = catalogue.line(language, f"{line}.about", {"gm": _GM[language]}).replace("`", "")
    return f"| {name} | {'; '.join(_applied(CONDITIONS[key], language))} | {about} |"


def _applied(condition: Condition, language: Language) -> Iterator[str]:
    holds = (condition.halts, condition.bars_attacks, condition.denies_dex)
    yield from (limit for limit, has in zip(_LIMITS[language], holds, strict=True) if has)
    yield from (f"{_name(score, language)} 0" for score in condition.zeroes)
    for amount, alike in groupby(condition.bonuses, lambda each: each.amount):
        names = ", ".join(_name(each.to, language) for each in alike)
        signed = f"{amount:+} {names}".replace("-", "−", amount < 0)
        yield f"{amount}{names}" if names.startswith("%") else signed


def _name(key: str, language: Language) -> str:
    group = "reach" if catalogue.has(language, f"reach-{key}") else "stat"
    return catalogue.line(language, f"{group}-{key}")


if __name__ == "__main__":
    for language, path in PAGES.items():
        path.write_text(page(language), "utf-8")
