"""This module reads sheets that list labels and values: `Health 10, Atletismo: 5/8, Essence d8`."""

import re
from abc import abstractmethod
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cached_property
from typing import ClassVar

from bot.core.text import fold, one_line, split_items
from bot.locales.vocabulary import is_word, named, vocabulary
from bot.sheets import sums
from bot.sheets.reader import ATTACKS, GEAR, PROSE, Reader
from bot.sheets.scanning import READ, LabelledValue, SheetText, any_label, key_for, mentions
from bot.sheets.weapons import weapons_in

_NUMBER = r"(?:[+-]?[0-9]+|1?d[0-9]+)"
_VALUE = rf"{_NUMBER}(?: ?/ ?{_NUMBER})?(?![\w/]|[.,][0-9])"
_LABEL = r"[^\W\d_](?:[^\W\d]|[ '’()-]|,(?=[^()\n]{1,60}\))){0,63}?"
_BETWEEN = r"(?: ?[:=]\s?| ?\| ?| ?\.{2,} ?| |(?=[0-9]))"
_PAIR = re.compile(
    rf"(?<![\w'’(-])(?P<label>{_LABEL}){_BETWEEN}(?P<value>{_VALUE})"
    rf"(?: ?{any_label(['against-all'], 'word')})?(?: ?\((?P<aside>[^()0-9\n\0]{{1,300}})\))?",
    re.IGNORECASE,
)
_ITEM_END = re.compile(rf" ?(?:$|[^\w ]|{_LABEL}{_BETWEEN}{_VALUE})", re.IGNORECASE | re.MULTILINE)
_ABBREVIATED = re.compile(
    r"(?:^|(?<=[,;.|·/\0] ))(?=[^\d,;\n]{0,30}\.)"
    rf"(?P<label>(?:[^\W\d_]+(?:\. ?| )){{0,3}}[^\W\d_]+\.?) ?[:=]? ?(?P<value>{_VALUE})",
    re.MULTILINE,
)
_BRACKETED_RATING = re.compile(
    r"([^\W\d](?:[^\W\d]|[ .]){1,40})\(([0-9]{1,2})\)(?= ?(?:$|[,;.|·]))"
)
_YEAR = re.compile(r"\b(?:1[0-9]|20)[0-9]{2}\b")
_MOST_LABEL_WORDS = 4
_MOST_WEAPON_WORDS = 5
_LONGEST_PHRASE = 8  # words; past that, what was not read is prose
# Texts that may have a line for each item, and may come more than once.
_LISTS = (ATTACKS, GEAR, "pillars", "sources")
_FLAGS = re.IGNORECASE | re.MULTILINE
_NUMBERING = re.compile(r"(?<![:=]\n)^[0-9]{1,2}[.)] (?=[^\W\d])", re.MULTILINE)  # of a list


class ListReader(Reader):
    """A reader for modes whose sheets are lists of labels and values."""

    # Figures whose label, with words and no number after it, begins a text of this key.
    in_words: ClassVar[dict[str, str]] = {}

    marks_of_gear: ClassVar[tuple[str, ...]] = ()  # marks that an item on the gear line can give

    def scan(self, page: SheetText) -> Iterator[LabelledValue]:
        texts = _joined(self._scan_texts(page))
        for found in page.take_all(self._marks):
            yield LabelledValue(
                key_for(found[1], self.marks, "condition"), page.typed(found), "yes"
            )
        for found in list(_NUMBERING.finditer(page.bare)):
            page.strike(*found.span())
        weapons = list(self._scan_unlabelled_weapons(page))
        yield from self._scan_figures(page)
        yield from (*texts, *weapons)
        gear = [item for each in texts if each.key == GEAR for item in split_items(each.value)]
        for mark in self.marks_of_gear:
            if any(gives_mark(item, mark) for item in gear):
                yield LabelledValue(mark, mark, "yes")

    @abstractmethod
    def is_weapon(self, name: str, damage: str, aside: str) -> bool:
        """Return whether an item such as `claws +1`, under no label, is clearly a weapon."""

    def is_own_figure(self, label: str, value: str) -> bool:
        """Return whether a value under a label that the mode does not know may be a figure."""
        return True

    def knows_label(self, label: str) -> bool:
        return super().knows_label(label) or bool(key_for(label, self.in_words))

    def may_matter(self, text: str) -> bool:
        if mentions(text, ["rule-talk"], "word"):
            return True
        has_number = re.search("[0-9]", _YEAR.sub("", text))
        is_phrase = len(text.split()) <= _LONGEST_PHRASE and not _YEAR.search(text)
        names_figure = mentions(text, (*self.stats, ATTACKS))
        return bool(has_number or names_figure) if is_phrase else bool(has_number and names_figure)

    def figure_entry(self, label: str, value: str, aside: str) -> LabelledValue:
        """Return a figure's labelled value. `aside` is the words in brackets after the value."""
        return LabelledValue(self._key_of(label), label, value)

    def _key_of(self, label: str) -> str | None:
        return key_for(label, (*self.stats, *self.details)) or key_for(label, ["health"], "word")

    def _scan_texts(self, page: SheetText) -> Iterator[LabelledValue]:
        at = 0
        while found := self._text_label.search(page.bare, at):
            label = page.typed(found, "label")
            figure = key_for(label, self.in_words)
            key = self.in_words[figure] if figure else key_for(label, (*self.details, ATTACKS))
            is_block = key in _LISTS and page.bare.startswith("\n", found.end())
            ending = self._block_end if is_block else self._text_end(key)
            end = ending.search(page.bare, found.end())
            at = end.start() if end else len(page.bare)
            written = page.text[found.end() : at]
            items = _NUMBERING.sub("", written) if is_block else written
            lines = (each.strip(" ,;.|") for each in items.split("\n"))
            page.strike(found.start(), len(page.bare[:at].rstrip(" ,;.|")))
            if value := one_line("; ".join(filter(None, lines))):
                yield LabelledValue(key or PROSE, label, value)

    def _scan_unlabelled_weapons(self, page: SheetText) -> Iterator[LabelledValue]:
        for found in list(self._item.finditer(page.bare)):
            item = re.sub(r",(?![^()]*\))", "", page.typed(found)).strip(" .")
            if not re.search("[0-9]", item) or not re.search(r"[^\W\d]{2}", item):
                continue
            for name, damage, aside in weapons_in(item):
                is_name = len(name.split()) <= _MOST_WEAPON_WORDS and not mentions(name, self.stats)
                if damage and is_name and self.is_weapon(name, damage, aside or ""):
                    page.strike(*found.span())
                    yield LabelledValue(ATTACKS, "", item)

    def _without_filler(self, label: str) -> str:
        """Strip filler words from a label: `Tengo Salud` and `my Health is` both name Health."""
        words = label.split()
        while len(words) > 1 and not self._key_of(" ".join(words)):
            if is_word(words[0], "before-a-figure"):
                del words[0]
            elif is_word(words[-1], "after-a-figure") and self._key_of(" ".join(words[:-1])):
                del words[-1]
            else:
                break
        return " ".join(words)

    def _with_ratings_unbracketed(self, line: str) -> str:
        """Rewrite each `Law (2)` as `Law :2`, at the same length, if the line so rates a figure.

        In any other line, such as `Mother of Tom (12)`, the number is no rating.
        """
        if not any(self._key_of(each[1].strip()) for each in _BRACKETED_RATING.finditer(line)):
            return line
        return _BRACKETED_RATING.sub(rf"\1:\2{READ}", line)

    def _scan_abbreviated_figures(self, page: SheetText) -> Iterator[LabelledValue]:
        at = 0
        while found := _ABBREVIATED.search(page.bare, at):
            at = found.start() + 1  # what seemed an abbreviation may be the end of a sentence
            name = vocabulary("stat", self.stats).abbreviated(found["label"])
            is_whole = _ITEM_END.match(page.bare, found.end()) and not _YEAR.match(found["value"])
            if name and is_whole:
                page.strike(*found.span())
                yield self.figure_entry(name.spellings[0], found["value"], "")

    def _scan_figures(self, page: SheetText) -> Iterator[LabelledValue]:
        page.bare = "\n".join(map(self._with_ratings_unbracketed, page.bare.split("\n")))
        yield from self._scan_abbreviated_figures(page)
        for found in list(self._figure_before_its_name.finditer(page.bare)):
            page.strike(*found.span())
            yield self.figure_entry(page.typed(found, "label"), found["value"], "")
        for found in list(_PAIR.finditer(page.bare)):
            label = self._without_filler(page.typed(found, "label").strip(" -("))
            value, end = sums.read_figure(found["value"], page.bare, found.end("value"))
            if page.bare[found.start("value")] == READ:  # it was a term of the last figure
                continue
            if end > found.end("value") and (self._key_of(label) or value):
                page.strike(found.start(), end)
                whole = value or page.text[found.start("value") : end]
                yield LabelledValue(self._key_of(label), label, whole)
            elif self._is_figure(label, found):
                aside = page.typed(found, "aside")
                is_rule = mentions(aside, ["rule-talk"], "word")
                entry = self.figure_entry(label, found["value"], "" if is_rule else aside)
                is_used = aside in entry.value and not is_rule  # or it is left, to be reported
                page.strike(found.start(), found.end() if is_used else found.start("aside") - 1)
                yield entry

    def _is_figure(self, label: str, found: re.Match[str]) -> bool:
        """Return whether a match is a figure, unlike `born in 1890` or `she served 4 years`."""
        if self._key_of(label):
            return not _YEAR.fullmatch(found["value"])
        words = label.partition("(")[0].split()
        return (
            len(words) <= (1 if _YEAR.fullmatch(found["value"]) else _MOST_LABEL_WORDS)
            and not is_word(words[-1], "before-a-date")
            and not is_word(label, "before-a-figure")
            and self.is_own_figure(label, found["value"])
            and found.end("label") < found.start("value")  # `B12` is a word
            and bool(_ITEM_END.match(found.string, found.end()))
        )

    @cached_property
    def _item(self) -> re.Pattern[str]:
        """Return a pattern for one unread item of a list. `Claws, damage +1` is one."""
        damage = any_label(["damage"], "word")
        piece = rf"\([^()\n\0]{{1,60}}\)|,(?= ?{damage})|\.(?=\w)|[^,;.|\n\0]"
        return re.compile(rf"(?:{piece})+", _FLAGS)

    @cached_property
    def _labels(self) -> str:
        unused = any_label(["unused-label"], "word")
        return rf"(?:{any_label((*self.details, ATTACKS))}|(?:^|(?<=[,;.|] )){unused})"

    @cached_property
    def _figure(self) -> str:
        names = rf"(?:{any_label(self.stats)}|{any_label(['health'], 'word')})"
        return rf"{names}(?: ?\([^()\n]{{1,60}}\))?{_BETWEEN}{_VALUE}"

    @cached_property
    def _figure_before_its_name(self) -> re.Pattern[str]:
        """Return a pattern for `9 de salud`, as a whole item of a list or a sentence."""
        before, after = (any_label([f"{each}-a-figure"], "word") for each in ("before", "after"))
        return re.compile(
            rf"(?:^|(?<=[,;.] )|(?={before} ))(?:{before} ){{0,3}}(?P<value>{_VALUE}) "
            rf"(?:{after} ){{0,2}}(?P<label>{any_label(self.stats)})"
            rf"(?= ?(?:$|[,;.])| {any_label(['and'], 'word')} )",
            _FLAGS,
        )

    @cached_property
    def _worded(self) -> str:
        return (
            rf"(?:^|(?<=[,;.|] )){any_label(self.in_words)}"
            rf"(?= ?[:=]\s?(?:[^\W\d]|[+-][0-9]+ ?\())"
            if self.in_words
            else "(?!)"
        )

    @cached_property
    def _text_label(self) -> re.Pattern[str]:
        alone = rf"^{any_label((GEAR,))}(?= ?$)"
        dashed = rf"^{any_label(self.details)}(?= [-–—] )"
        return re.compile(
            rf"(?P<label>{self._labels}(?= ?[:=])|{self._worded}|{alone}|{dashed})"
            r"(?: [-–—] | ?[:=]? ?)",
            _FLAGS,
        )

    def _text_end(self, key: str | None) -> re.Pattern[str]:
        """Return a pattern for where a text ends: at the line's end, or at a clear next label."""
        ends = rf"$|{self._labels} ?:|{self._worded}"
        marks = [mark for mark in self.marks if key != GEAR or mark not in self.marks_of_gear]
        ends += rf"|(?<=[,;] ){any_label(marks, 'condition')}(?= ?(?:$|[,;.]))"
        if key == GEAR:  # where `matches 3` and `first aid 2` are things
            return re.compile(rf"{ends}|(?<=[,;.|] ){self._figure} ?(?:$|[,;.|])", _FLAGS)
        own = rf"(?<=[,;] ){_LABEL} [1-9][0-9]*(?:/[0-9]+)? ?(?:$|[,;])"
        return re.compile(rf"{ends}|{self._figure}|{own}", _FLAGS)

    @cached_property
    def _block_end(self) -> re.Pattern[str]:
        heading = rf"{any_label(['heading'], 'word')} ?(?::|$)"
        return re.compile(
            rf"^(?:{self._figure}|{heading})|(?:^|(?<=[,;.|] ))(?:{self._text_label.pattern}"
            rf"|{self._figure} ?(?:$|[,;.|]))",
            _FLAGS,
        )

    @cached_property
    def _marks(self) -> re.Pattern[str]:
        return re.compile(rf"(?:^|(?<=[,;.|·/\0])) ?{self._mark_words}", _FLAGS)

    @property
    def _mark_words(self) -> str:
        return rf"({any_label(self.marks, 'condition')})(?= ?(?:$|[,;.|·/]))"


def gives_mark(item: str, mark: str) -> bool:
    """Return whether an item of gear gives its owner that mark (a stored condition).

    `suit` and `old space suit (patched)` give theirs, and `suit of cards` does not.
    """
    words, spellings = f" {fold(item)} ", named("condition", mark).spellings
    is_whole = fold(item.partition("(")[0]) in spellings
    return is_whole or any(f" {each} " in words for each in spellings if len(each) > len("suited"))


def _joined(entries: Iterable[LabelledValue]) -> list[LabelledValue]:
    """Merge lists whose label comes twice, and give each weapon a value of its own.

    One unreadable weapon then does not reject the others.
    """
    joined: dict[object, LabelledValue] = {}
    for entry in entries:
        key = entry.key if entry.key in _LISTS else len(joined)
        earlier = joined.get(key)
        joined[key] = replace(entry, value=f"{earlier.value}; {entry.value}") if earlier else entry
    return [
        replace(entry, value=value)
        for entry in joined.values()
        for value in (split_items(entry.value) if entry.key == ATTACKS else [entry.value])
    ]
