"""Reads a sheet of any game, on which every figure keeps the label that it was given."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import takewhile

from bot.core import limits
from bot.core.refusal import Refusal
from bot.core.text import fold, slug
from bot.locales.vocabulary import is_word
from bot.modes.free.sheets import layouts
from bot.modes.free.sheets.figures import (
    BONUS_AFTER,
    VALUE,
    read_figure,
    with_plain_dots,
    with_plain_numbers,
)
from bot.modes.free.sheets.sheet import HEALTH, SANITY, FreeSheet, FreeWeapon, is_score, keys_for
from bot.modes.free.sheets.weapons import weapon_in, weapon_items
from bot.rules.belongings import PURSE
from bot.rules.sheet import GENDER, Sheet, Stat, Style
from bot.sheets.prose import Passage, is_prose_label
from bot.sheets.reader import ATTACKS, GEAR, PROSE, Reader, Reading
from bot.sheets.scanning import LabelledValue, SheetText, any_label, key_for, without_accents
from bot.sheets.weapons import unreadable_weapon

_FLAGS = re.IGNORECASE | re.MULTILINE
_KNOWN_WORDS = ("weapon-list", "hit-points", "armour-class", "sanity-points")
_WORD = r"[^\W\d_](?:[^\W\d_]|[/'’&.-](?=[^\W\d_]))*(?:[.'’]|(?<=AC)0)?"  # as in THAC0
_LABEL = rf"{_WORD}(?: (?:[/&] )?{_WORD}){{0,4}}?(?: ?\([^\W\d_][^()\n]{{0,40}}\))?"
# Dice and decimals cannot be tested, so they are kept as texts.
_TEXT_VALUE = (
    r"(?:[0-9d]+/)?[+-]? ?[0-9]+d[0-9]+(?: ?[+-] ?[0-9]+)?|[+-]d[0-9]+|[0-9]+[.,][0-9]{1,2}\b"
)
_PAIR = re.compile(
    rf" ?(?:{any_label(['and'], 'word')} )?(?P<label>{_LABEL})(?: (?P<level>[0-9]{{1,2}})(?=: ))?"
    r"(?P<base> ?\([0-9]+%\))?(?: ?[:=] ?| ?\.{2,} ?| - | |(?=[●○+]|-[0-9]\b))"
    rf"(?P<value>(?:{_TEXT_VALUE}|{VALUE})(?:{BONUS_AFTER})?(?![\w/]|[.,][0-9])"
    rf"(?: ?\([^()\n]{{1,200}}\)){{0,2}})"
    rf"(?: (?P<unit>{any_label(['measure'], 'word')}))?\.?",
    re.IGNORECASE,
)
_ITEM = re.compile(r"(?:\([^()\n]*\)|(?<=[0-9]),(?=[0-9])|[^,;|·\n\0])+")
_HEADING = re.compile(
    rf" ?({_LABEL}(?=:)|{any_label(['figure-list', 'save-list'], 'word')}):? ?"
    r"(?=[^\W\d_])(?!d[0-9])",
    re.IGNORECASE,
)
_ATTACKS = re.compile(
    rf"(?:^|(?<=[,;.|] ))(?:{any_label([ATTACKS])}|{any_label(['weapon-list'], 'word')}) ?(?::|$)",
    _FLAGS,
)
_SEPARATOR = re.compile(r"•|(?<=[0-9%)●○]) / (?=[*_]*[^\W\d_]{2}[^\d\n]{0,30}(?:[●○]|[0-9]+\b))")
_WHOLE_LINE = re.compile(r"^[^\n\0]+$", _FLAGS)
_AMOUNT_FIRST = re.compile(rf" ?([0-9]+) ({any_label(PURSE)})\.? ?", re.IGNORECASE)
_LABELLED_WORDS = re.compile(rf"({_LABEL}): ?(?!.*[0-9][dD][0-9])([^:]+)")
_LABELLED_VALUE = re.compile(rf" ?({_LABEL}):? ((?:[+-]?[0-9]|d[0-9]|\[)[^:]*)")
_NO_WEAPON = re.compile(
    rf"^(?:{any_label(['hit-points', 'damage-bonus', 'hit-dice'], 'word')}|{any_label([GEAR])})",
    re.IGNORECASE,
)
_TEXT = re.compile(
    rf"(?:^|(?<=[,;.|] ))(?:(?P<label>{any_label([GENDER])}): ?(?P<text>[^\n\0,;|]+)"
    rf"|(?P<gear>{any_label([GEAR])})(?:: ?(?P<line>[^\n\0]+)|:? ?(?P<lines>(?:\n[^\n\0:]+$)+)))",
    _FLAGS,
)
_NEXT_COLUMN = re.compile(rf"(?<=[\w)])(?: {{2,8}}|\t)[ \t]{{0,40}}(?=(?=[A-Z]){_LABEL}:)")
_CLOSED_LIST = re.compile(r"^([^:\n]{1,60}):([^:\n]{1,2000}[0-9%)])\. *$", _FLAGS)
_TITLE_OF_WORDS = re.compile(
    rf"^(?:#+ |\*\*)({_LABEL})(?:\*\*)? *$(?=\n\n?[^\W\d_][^\n0-9●○:|]*$)", _FLAGS
)
_SIGNED_FIGURE = re.compile(r"[^\W\d_]{2}(?::? |[:=])?\+[0-9]+\b(?![^()\n]{0,200}\))")


class FreeReader(Reader):
    sheet_type = FreeSheet
    stats = ()
    details = (GENDER,)
    marks = ("unconscious", "dead")

    def with_passages(self, reading: Reading, passages: Iterable[Passage]) -> Reading:
        """Add the prose, and keep as texts too the labelled values that are no figures."""
        texts = list(passages)

        def left_of(piece: str) -> str:
            items = [piece] if _LABELLED_WORDS.fullmatch(piece) else _ITEM.findall(piece)
            kept = {each: found for each in items if (found := self._as_text(reading.sheet, each))}
            texts.extend(kept.values())
            return ",".join(each for each in items if each not in kept).strip() if kept else piece

        unread, minor = (
            tuple(filter(None, map(left_of, each))) for each in (reading.unread, reading.minor)
        )
        return super().with_passages(Reading(reading.sheet, unread, minor), texts)

    def _as_text(self, sheet: Sheet, item: str) -> Passage | None:
        """Return an item such as `Move 120' (40')` as a text, unless its label names a figure."""
        found = _LABELLED_WORDS.fullmatch(item.strip()) or _LABELLED_VALUE.fullmatch(item)
        if not found or self.knows_label(found[1]) or slug(found[1]) in sheet.stats:
            return None
        return Passage(*found.groups())

    def split_prose(self, text: str) -> tuple[str, list[str], list[Passage]]:
        text = with_plain_dots(layouts.without_tracks(_NEXT_COLUMN.sub("\n", text)))
        text = _CLOSED_LIST.sub(self._without_full_stop, text[: limits.SHEET_TEXT_LENGTH])
        text = layouts.without_columns(text)
        return super().split_prose(_TITLE_OF_WORDS.sub(self._as_label, text))

    def _as_label(self, title: re.Match[str]) -> str:
        """Rewrite a title of the player's own as a label, so that the words below it are kept."""
        return (
            title[0] if self.knows_label(title[1]) or is_prose_label(title[1]) else f"\n{title[1]}:"
        )

    def _without_full_stop(self, line: re.Match[str]) -> str:
        """Rewrite a list of figures that would pass for a sentence, and leave any other line."""
        label, items = line.groups()
        has_several = len(re.findall("[0-9]+", items)) > 1
        is_list = has_several and not is_prose_label(label) and self.share_read(items) == 1
        return line[0].rstrip(". ") if is_list else line[0]

    def read_without_prose(self, name: str, text: str) -> Reading:
        return super().read_without_prose(name, layouts.with_plain_brackets(text))

    def _read_figures(self, name: str, text: str) -> Reading:
        return super()._read_figures(name, with_plain_numbers(_SEPARATOR.sub(";", text)))

    def _with_current(self, reading: Reading, entry: LabelledValue) -> Reading:
        key = reading.sheet.vitality
        if most := reading.sheet.stats.get(key):
            value = entry.value if "/" in entry.value else f"{entry.value}/{most.max or most.value}"
            entry = replace(entry, key=key, value=value)
        return super()._with_current(reading, entry)

    def scan(self, page: SheetText) -> Iterator[LabelledValue]:
        yield from _weapons(page)
        yield from _lone_weapons(page)
        yield from _texts(page)
        yield from _figures(page)
        yield from _amounts(page)

    def knows_label(self, label: str) -> bool:
        return super().knows_label(label) or bool(key_for(label, _KNOWN_WORDS, "word"))

    def may_matter(self, text: str) -> bool:
        return bool(re.search("[0-9●]", text)) and not re.fullmatch(r"\([0-9]+%\)", text)

    def assign(self, sheet: Sheet, entry: LabelledValue) -> Sheet:
        if entry.key is None and re.match(_TEXT_VALUE, entry.value, re.IGNORECASE):
            return self.with_prose(sheet, entry.label, entry.value)
        if entry.key == HEALTH and HEALTH not in sheet.stats:  # `Current HP 7/12` keeps its label
            entry = replace(entry, key=None)
        return super().assign(sheet, entry if entry.key else _as_sanity(sheet, entry))

    def with_figure(self, sheet: Sheet, key: str, value: str) -> Sheet:
        new, note = read_figure(value)
        if note.isdecimal() and int(note) >= new.value and key in keys_for("HP, SAN"):
            new, note = replace(new, max=int(note)), ""
        if note.isdecimal() and new.value < 10 <= int(note) and key in keys_for("AC"):
            new, note = Stat(int(note)), str(new.value)  # an attack must reach the 15 of `4 [15]`
        old = sheet.stats.get(key, new)
        if old.bonus is not None and new.bonus is None and not old.die:
            raise Refusal("bracket-missing", stat=sheet.label(key), now=old.written())
        if old.die and new == Stat(new.value):
            new = replace(new, die=True)
        most = old.max if new.max is None else new.max
        style = new.style or old.style
        if style is Style.SIGNED and most is not None:  # a pool below 0 is no bonus
            style = None
        # The 7 of `5 (7)` goes with the 5.
        if note or re.fullmatch("[-+/0-9 ]+", sheet.details.get(key, "")):
            details = {**sheet.details, key: note}
            sheet = replace(sheet, details={each: text for each, text in details.items() if text})
        return sheet.with_stat(key, replace(new, name=old.name, max=most, style=style))

    def read_weapons(self, text: str) -> tuple[FreeWeapon, ...]:
        weapons = []
        for item in (text[slice(*each.span())] for each in weapon_items(text)):
            if (weapon := weapon_in(item)) is None:
                raise unreadable_weapon(item, "+5 (1d6+3)")
            weapons.append(weapon)
        return tuple(weapons)


def _as_sanity(sheet: Sheet, entry: LabelledValue) -> LabelledValue:
    """Rewrite `Current Sanity 48` or `Max SAN 99` as part of one pool, and leave other values."""
    words = entry.label.split()
    label = " ".join(w for w in words if not (is_word(w, "current") or is_word(w, "maximum")))
    if label == entry.label or not (is_word(label, "sanity-points") and entry.value.isdecimal()):
        return entry
    old = sheet.stats.get(sheet.key_of(SANITY))
    left = most = entry.value
    if old and any(is_word(each, "maximum") for each in words):
        left = str(old.value)
    elif old:
        most = str(old.value if old.max is None else old.max)
    return LabelledValue(None, old.name if old and old.name else label, f"{left}/{most}")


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
    """Yield each weapon that has a line to itself, with what it is tested with and its damage."""
    for line in list(_WHOLE_LINE.finditer(page.bare)):
        text = page.typed(line)
        weapon = _is_only_a_weapon(text) and len(list(weapon_items(text))) == 1 and weapon_in(text)
        if not weapon:
            continue
        # In `Armour (leather) 1d6`, the bracket names nothing else on the sheet.
        is_tested = weapon.bonus is not None or (
            weapon.figures and page.text.count(weapon.figures) > 1
        )
        if "+" in weapon.figures or (is_tested and re.search("d[0-9]", text, re.IGNORECASE)):
            page.strike(*line.span())
            yield LabelledValue(ATTACKS, "", text)


def _is_only_a_weapon(line: str) -> bool:
    """Return whether a line is a weapon with damage, and not figures such as `HP 7 (2d6)`."""
    weapon = weapon_in(line)
    return bool(weapon and weapon.damage and not _NO_WEAPON.search(without_accents(line)))


def _texts(page: SheetText) -> Iterator[LabelledValue]:
    for found in list(_TEXT.finditer(page.bare)):
        start, end = found.span(found.lastgroup or 0)
        lines = page.text[start:end].split("\n")
        if found["lines"]:  # the list ends where the figures begin again
            lines = list(takewhile(lambda line: not _PAIR.match(line), lines))
        page.strike(found.start(), start + len("\n".join(lines)))
        if text := "; ".join(filter(None, lines)):
            yield LabelledValue(GEAR if found["gear"] else GENDER, found["label"] or "", text)


def _amounts(page: SheetText) -> Iterator[LabelledValue]:
    """Yield gold and experience whose number comes first, as in `35 gp`."""
    for item in list(_ITEM.finditer(page.bare)):
        if found := _AMOUNT_FIRST.fullmatch(page.bare, *item.span()):
            page.strike(*item.span())
            yield LabelledValue(None, found[2], found[1])


def _figures(page: SheetText) -> Iterator[LabelledValue]:
    """Yield the figures of each item of a list. A save or a repeat takes its heading's name."""
    seen: set[str] = set()
    heading, has_signs = "", bool(_SIGNED_FIGURE.search(page.bare))
    for item in list(_ITEM.finditer(page.bare)):
        if is_word(item[0], "figure-list"):
            page.strike(*item.span())
            continue
        titled = _HEADING.match(page.bare, *item.span())
        if titled or page.bare[item.start() - 1] == "\n":
            heading = page.typed(titled, 1) if titled else ""
        for pair in _pairs(page, titled.end() if titled else item.start(), item.end()):
            label = page.typed(pair, "label").rstrip(".")
            label += f" ({pair['level']})" if pair["level"] else ""
            is_save = is_score(label) and is_word(heading, "save-list")
            label += f" ({heading})" if heading and (is_save or fold(label) in seen) else ""
            seen.add(fold(label))
            if titled:
                page.strike(*titled.span())
            page.strike(pair.start(), pair.end("label"))
            page.strike(max(pair.end("label"), pair.end("base")), pair.end())
            yield _entry(page, pair, label, has_signs)


def _pairs(page: SheetText, start: int, end: int) -> list[re.Match[str]]:
    """Return the labelled values of which an item consists, or none if it is a phrase."""
    pairs: list[re.Match[str]] = []
    while pair := _PAIR.match(page.bare, start, end):
        *words, last = pair["label"].split()
        if pairs and is_word(last, "or"):  # a choice, as in `AC 15 or 19`
            return []
        if words and last.islower() and is_word(last, "before-a-date"):  # as in `born in 1890`
            break
        pairs.append(pair)
        start = pair.end()
    return pairs if len(pairs) > 1 or not page.bare[start:end].strip() else []


def _entry(page: SheetText, pair: re.Match[str], label: str, has_signs: bool) -> LabelledValue:
    """Return a pair as a figure, or as a text if it is a measure or a challenge such as `1/4`."""
    value, is_joined = page.typed(pair, "value"), pair.start("value") == pair.end("label")
    if is_joined and not has_signs:
        value = value.removeprefix("-")  # `Pilot-2` is a level, unless others are like `Cool+1`
    if pair["unit"] or ("/" in value and is_word(label, "challenge")):
        return LabelledValue(PROSE, label, f"{value} {page.typed(pair, 'unit')}")
    if is_word(label, "hit-points") and not value.strip("○ "):  # a track with no wound marked
        value = str(value.count("○"))
    return LabelledValue(None, label, value)
