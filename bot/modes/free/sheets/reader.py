"""Reads a sheet of any game, on which every figure keeps the label that it was given."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import takewhile

from bot.core.refusal import Refusal
from bot.core.text import fold
from bot.locales.vocabulary import is_word
from bot.modes.free.sheets.figures import VALUE, read_figure, with_plain_dots
from bot.modes.free.sheets.sheet import HEALTH, FreeSheet, FreeWeapon
from bot.modes.free.sheets.weapons import weapon_in, weapon_items
from bot.rules.sheet import Sheet
from bot.sheets.lists import unreadable_weapon
from bot.sheets.prose import Passage
from bot.sheets.reader import ATTACKS, GEAR, GENDER, Reader, Reading
from bot.sheets.scanning import LabelledValue, SheetText, any_label, key_for, without_accents

_FLAGS = re.IGNORECASE | re.MULTILINE
_KNOWN_WORDS = ("weapon-list", "hit-points", "armour-class", "sanity-points")
_WORD = r"[^\W\d_](?:[^\W\d_]|[/'’&-](?=[^\W\d_]))*\.?"
_LABEL = rf"{_WORD}(?: (?:[/&] )?{_WORD}){{0,4}}?(?: ?\([^\W\d_][^()\n]{{0,40}}\))?"
_DICE = r"[+-]? ?[0-9]+d[0-9]+(?: ?[+-] ?[0-9]+)?|[+-]d[0-9]+"
_PAIR = re.compile(
    rf" ?(?P<label>{_LABEL})(?P<base> ?\([0-9]+%\))?(?: ?[:=] ?| ?\.{{2,}} ?| - | |(?=[●○+]))"
    rf"(?:(?P<dice>{_DICE})|(?P<value>{VALUE})(?P<bracket> ?\([-+0-9/% ]+\))?)(?![\w/]|[.,][0-9])"
    rf"(?: ?\((?P<note>[^()\n]{{1,200}})\)| (?P<unit>{any_label(['measure'], 'word')}))?\.?",
    re.IGNORECASE,
)
_ITEM = re.compile(r"(?:\([^()\n]*\)|(?<=[0-9]),(?=[0-9])|[^,;|·\n\0])+")
_HEADING = re.compile(
    rf" ?({_LABEL}(?=:)|{any_label(['figure-list'], 'word')}):? ?(?=[^\W\d_])(?!d[0-9])",
    re.IGNORECASE,
)
_NOTED = re.compile(r"(.+?) \(((?![-+0-9/% ]+\)).+)\)")
_ATTACKS = re.compile(
    rf"(?:^|(?<=[,;.|] ))(?:{any_label([ATTACKS])}|{any_label(['weapon-list'], 'word')}) ?(?::|$)",
    _FLAGS,
)
_WEAPON_LINE = re.compile(
    r"^[^\n\0,;|]+?[ (](?:\+[0-9]+|[0-9]+ ?%)(?: ?\([0-9/]+\))?[^\n\0%;|0-9]{1,24}[0-9]*d[0-9].*",
    _FLAGS,
)
_FIGURES_WITH_DICE = re.compile(
    rf"^{any_label(['hit-points', 'damage-bonus', 'hit-dice'], 'word')}", re.IGNORECASE
)
_TEXT = re.compile(
    rf"(?:^|(?<=[,;.|] ))(?:(?P<label>{any_label([GENDER])}): ?(?P<text>[^\n\0,;|]+)"
    rf"|(?P<gear>{any_label([GEAR])})(?:: ?(?P<line>[^\n\0]+)|:? ?(?P<lines>(?:\n[^\n\0:]+$)+)))",
    _FLAGS,
)
_COLUMNS = re.compile(r"^[ \t]*((?:[^\W\d_]{2,12}[ \t]+){2,11}[^\W\d_]{2,12})[ \t]*\n(.+)", _FLAGS)
_CELL = re.compile(r"[+-]?[0-9]+%?(?: ?\([+-]?[0-9]+\))?")


class FreeReader(Reader):
    sheet_type = FreeSheet
    stats = ()
    details = (GENDER,)
    marks = ("unconscious", "dead")

    def split_prose(self, text: str) -> tuple[str, list[str], list[Passage]]:
        return super().split_prose(_COLUMNS.sub(_as_pairs, with_plain_dots(text)))

    def _read_figures(self, name: str, text: str) -> Reading:
        return super()._read_figures(name, text.replace("•", ";"))

    def scan(self, page: SheetText) -> Iterator[LabelledValue]:
        yield from _weapons(page)
        yield from _lone_weapons(page)
        yield from _texts(page)
        yield from _figures(page)

    def knows_label(self, label: str) -> bool:
        return super().knows_label(label) or bool(key_for(label, _KNOWN_WORDS, "word"))

    def may_matter(self, text: str) -> bool:
        return bool(re.search("[0-9●]", text)) and not re.fullmatch(r"\([0-9]+%\)", text)

    def assign(self, sheet: Sheet, entry: LabelledValue) -> Sheet:
        if entry.key is None and re.fullmatch(_DICE, entry.value, re.IGNORECASE):
            return self.with_prose(sheet, entry.label, entry.value)
        if entry.key == HEALTH and HEALTH not in sheet.stats:  # `Current HP 7/12` keeps its label
            entry = replace(entry, key=None)
        return super().assign(sheet, entry)

    def with_figure(self, sheet: Sheet, key: str, value: str) -> Sheet:
        if noted := _NOTED.fullmatch(value):
            value, sheet = noted[1], replace(sheet, details={**sheet.details, key: noted[2]})
        new = read_figure(value)
        old = sheet.stats.get(key, new)
        if old.bonus is not None and new.bonus is None:
            raise Refusal("bracket-missing", stat=sheet.label(key), now=old.written())
        most = old.max if new.max is None else new.max
        return sheet.with_stat(
            key, replace(new, name=old.name, max=most, style=new.style or old.style)
        )

    def read_weapons(self, text: str) -> tuple[FreeWeapon, ...]:
        weapons = []
        for item in (text[slice(*each.span())] for each in weapon_items(text)):
            if (weapon := weapon_in(item)) is None:
                raise unreadable_weapon(item, "+5 (1d6+3)")
            weapons.append(weapon)
        return tuple(weapons)


def _as_pairs(rows: re.Match[str]) -> str:
    """Rewrite a row of labels above a row of as many values, and leave any other two lines."""
    labels, row = rows[1].split(), rows[2].replace("−", "-").replace("–", "-")
    cells = _CELL.findall(row)
    if len(cells) != len(labels) or _CELL.sub("", row).strip():
        return rows[0]
    return ", ".join(f"{label} {cell}" for label, cell in zip(labels, cells, strict=True))


def _weapons(page: SheetText) -> Iterator[LabelledValue]:
    """Yield the weapons after a label such as `Attacks:`, on its line and on those below."""
    for label in page.take_all(_ATTACKS):
        start, is_first_line = label.end(), True
        for line in page.text[start:].split("\n"):
            items = [(each, weapon_in(line[slice(*each.span())])) for each in weapon_items(line)]
            if not (is_first_line or _is_only_a_weapon(line)):
                break
            for item in (each for each, weapon in items if weapon):
                page.strike(start + item.start(), start + item.end())
                yield LabelledValue(ATTACKS, label[0], line[slice(*item.span())])
            start, is_first_line = start + len(line) + 1, False


def _lone_weapons(page: SheetText) -> Iterator[LabelledValue]:
    """Yield each weapon that has a line to itself, with its bonus and its damage."""
    for line in list(_WEAPON_LINE.finditer(page.bare)):
        if len(list(weapon_items(line[0]))) == 1 and _is_only_a_weapon(page.typed(line)):
            page.strike(*line.span())
            yield LabelledValue(ATTACKS, "", page.typed(line))


def _is_only_a_weapon(line: str) -> bool:
    """Return whether a line is a weapon with damage, and not figures such as `HP 7 (2d6)`."""
    weapon = weapon_in(line)
    return bool(weapon and weapon.damage and not _FIGURES_WITH_DICE.search(without_accents(line)))


def _texts(page: SheetText) -> Iterator[LabelledValue]:
    for found in list(_TEXT.finditer(page.bare)):
        start, end = found.span(found.lastgroup or 0)
        lines = page.text[start:end].split("\n")
        if found["lines"]:  # the list ends where the figures begin again
            lines = list(takewhile(lambda line: not _PAIR.match(line), lines))
        page.strike(found.start(), start + len("\n".join(lines)))
        if text := "; ".join(filter(None, lines)):
            yield LabelledValue(GEAR if found["gear"] else GENDER, found["label"] or "", text)


def _figures(page: SheetText) -> Iterator[LabelledValue]:
    """Yield the figures of each item of a list. One that comes twice takes its heading's name."""
    seen: set[str] = set()
    heading = ""
    for item in list(_ITEM.finditer(page.bare)):
        titled = _HEADING.match(page.bare, *item.span())
        if titled or page.bare[item.start() - 1] == "\n":
            heading = page.typed(titled, 1) if titled else ""
        for pair in _pairs(page, titled.end() if titled else item.start(), item.end()):
            label = page.typed(pair, "label").rstrip(".")
            label += f" ({heading})" if heading and fold(label) in seen else ""
            seen.add(fold(label))
            page.strike(pair.start(), pair.end("label"))
            page.strike(max(pair.end("label"), pair.end("base")), pair.end())
            yield from _entries(page, pair, label)


def _pairs(page: SheetText, start: int, end: int) -> list[re.Match[str]]:
    """Return the labelled values of which an item consists, or none if it is a phrase."""
    pairs = []
    while pair := _PAIR.match(page.bare, start, end):
        *words, last = pair["label"].split()
        if words and last.islower() and is_word(last, "before-a-date"):  # as in `born in 1890`
            break
        pairs.append(pair)
        start = pair.end()
    return pairs if len(pairs) > 1 or not page.bare[start:end].strip() else []


def _entries(page: SheetText, pair: re.Match[str], label: str) -> Iterator[LabelledValue]:
    """Yield a figure, and apart from it a bracket that has no meaning, so that it is reported."""
    value, bracket = pair["dice"] or pair["value"], pair["bracket"] or ""
    note = page.typed(pair, "note") or page.typed(pair, "unit")
    if is_word(label, "hit-points") and not value.strip("○ "):  # a track with no wound marked
        value = str(value.count("○"))
    with suppress(Refusal):
        read_figure(value + bracket)
        value, bracket = value + bracket, ""
    yield LabelledValue(None, label, f"{value} ({note})" if note else value)
    if bracket:
        yield LabelledValue(None, label, bracket.strip())
