"""`Reader` is the base of each mode's sheet reader, which reads a whole sheet or sets one value."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cached_property, reduce
from typing import ClassVar

from bot.core import limits
from bot.core.names import Named, Names, named_literally
from bot.core.refusal import Refusal
from bot.core.text import (
    capitalised,
    clean_name,
    clean_text,
    fold,
    normalise,
    one_line,
    shorten,
    slug,
    visible,
    whole_number,
)
from bot.core.value import Value
from bot.locales.vocabulary import gender_of, is_word, named, yes_or_no
from bot.rules.belongings import PURSE
from bot.rules.sheet import DESCRIPTION, GENDER, KNOWN_AS, NOTES, Sheet, Stat, Weapon
from bot.sheets import prose, tables
from bot.sheets.disguises import with_disguise
from bot.sheets.scanning import LabelledValue, SheetText, key_for
from bot.sheets.tidying import tidied

ATTACKS = "attacks"
PORTRAIT = "portrait"
GEAR = "gear"
PROSE = "prose"  # the key of a labelled value that is kept whole, under its own label
GEAR_LENGTH = 2_000
MOST_PASSAGES = 50
_THOUSANDS = re.compile(r"(?<=[0-9])[,.](?=[0-9]{3}\b)")
_IMAGE_LINK = re.compile(
    r"https://(?:(?!-)[a-z0-9-]{1,63}(?<!-)\.){1,8}[a-z]{2,63}"
    r"/(?:[\w./?&=:~+,@!()-]|%[0-9a-f]{2}){0,450}",
    re.ASCII | re.IGNORECASE,
)


class Reading(Value):
    """A sheet as it was read, with the pieces of text that were left out of it."""

    sheet: Sheet
    unread: tuple[str, ...]  # left out, and might have changed a result
    minor: tuple[str, ...] = ()  # left out, and changes none


class Reader(ABC):
    """The base class that turns a mode's labelled values into a sheet."""

    sheet_type: ClassVar[type[Sheet]]
    stats: ClassVar[tuple[str, ...]]
    details: ClassVar[tuple[str, ...]]
    marks: ClassVar[tuple[str, ...]]
    needed: ClassVar[tuple[str, ...]] = ()  # the figures without which a character cannot play
    # For reading an export back: figures that are worked out and never set, fields of the sheet
    # that its figures fill, and fields whose keys are figures.
    derived: ClassVar[tuple[str, ...]] = ()
    typed_fields: ClassVar[tuple[str, ...]] = ()
    fields_by_stat: ClassVar[tuple[str, ...]] = ()
    reset_by_update: ClassVar[tuple[str, ...]] = ()  # fields that go back to their defaults

    @abstractmethod
    def scan(self, page: SheetText) -> Iterator[LabelledValue]:
        """Yield the labelled values in the text, marking each as read when it is found."""

    @abstractmethod
    def with_figure(self, sheet: Sheet, key: str, value: str) -> Sheet: ...

    @abstractmethod
    def read_weapons(self, text: str) -> tuple[Weapon, ...]: ...

    def read(self, name: str, text: str) -> Reading:
        """Read a whole sheet: its figures, its labelled prose, and any name it is known by."""
        rest, unparsed, passages = self.split_prose(text)
        reading = self.with_unread(self.read_without_prose(name, rest), unparsed)
        if beyond := text[limits.SHEET_TEXT_LENGTH :].strip():
            reading = replace(reading, unread=(*reading.unread, f"…{beyond[:40]}"))
        return self.with_passages(reading, passages)

    def split_prose(self, text: str) -> tuple[str, list[str], list[prose.Passage]]:
        """Return the text without its prose, the table cells that were left over, and the prose."""
        text, cells = tables.without_markdown_tables(text[: limits.SHEET_TEXT_LENGTH], self)
        rest, passages = prose.split(self, text)
        return rest, cells, passages

    def with_passages(self, reading: Reading, passages: Iterable[prose.Passage]) -> Reading:
        """Return the reading with the prose added. Texts under the same label are joined."""
        sheet, unread = reading.sheet, list(reading.unread)
        for label, text in passages:
            key = self._prose_key(sheet, label)
            earlier = (sheet.details if key in self.details else sheet.prose).get(key)
            try:
                sheet = self.with_prose(sheet, label, f"{earlier}\n\n{text}" if earlier else text)
            except Refusal:
                unread.append(f"{label}: {text}")
        return replace(reading, sheet=sheet, unread=tuple(unread))

    def with_prose(self, sheet: Sheet, label: str, typed: str) -> Sheet:
        """Return the sheet with a text kept whole under its label, in place of any earlier one."""
        key, text = self._prose_key(sheet, label), visible(typed).strip()
        if not text:
            raise Refusal("empty-text")
        if key in self.details:
            sheet = replace(sheet, details={**sheet.details, key: text})
        else:
            sheet = replace(sheet, prose={**sheet.prose, key: text})
        length = sum(map(len, (*sheet.prose.values(), sheet.details.get(NOTES, ""))))
        if len(sheet.prose) > MOST_PASSAGES or length > limits.SHEET_TEXT_LENGTH:
            raise Refusal("too-much-prose", texts=MOST_PASSAGES, length=limits.SHEET_TEXT_LENGTH)
        return sheet

    def _prose_key(self, sheet: Sheet, label: str) -> str:
        known = key_for(label, (DESCRIPTION, NOTES))
        if known == DESCRIPTION or known in self.details:
            return str(known)
        same = (key for key in sheet.prose if fold(key) == fold(label))
        label = shorten(one_line(label), limits.NAME_LENGTH)
        return next(same, capitalised(label))

    def knows_label(self, label: str) -> bool:
        """Return whether a label names something that this mode reads, or heads a list of them."""
        return fold(label) in self._known_labels

    @cached_property
    def _known_labels(self) -> frozenset[str]:
        stats = (named("stat", key) for key in (*self.stats, *self.texts, *PURSE))
        words = (named("word", key) for key in ("heading", "health"))
        return frozenset(each for entry in (*stats, *words) for each in entry.spellings)

    def share_read(self, text: str) -> float:
        """Return how much of a short text this mode reads, from 0 to 1."""
        reading = self.read_without_prose("", text)
        if reading.sheet == self.sheet_type(""):
            return 0
        return 1 - sum(map(len, (*reading.unread, *reading.minor))) / len(text.strip())

    def read_without_prose(self, name: str, text: str) -> Reading:
        """Read what is left of a sheet once `split_prose` has cut out its prose."""
        written, current, unparsed = tidied(text, self.stats)
        rest, entries = _apart_from_known_name(written)
        reading = self._read_figures(name, rest)
        reading = self.with_unread(reduce(self._with_current, current, reading), unparsed)
        disguised, rejected = self.fill(name, entries)
        sheet = with_disguise(reading.sheet, disguised.details.get(KNOWN_AS))
        return replace(reading, sheet=sheet, unread=(*reading.unread, *rejected))

    def _with_current(self, reading: Reading, entry: LabelledValue) -> Reading:
        """Apply a pool's current value, or report it as unread if its maximum is unknown."""
        if "/" in entry.value or entry.key in reading.sheet.figures():
            with suppress(Refusal):
                return replace(reading, sheet=self.assign(reading.sheet, entry))
        return replace(reading, unread=(*reading.unread, f"{entry.label} {entry.value}/?"))

    def _read_figures(self, name: str, text: str) -> Reading:
        page = SheetText(text)
        sheet, rejected = self.fill(name, self.scan(page))
        unread = [each for each in page.unread() if fold(each) != fold(name)]
        return self.with_unread(Reading(sheet, tuple(rejected)), unread)

    def with_unread(self, reading: Reading, texts: Iterable[str]) -> Reading:
        """Return the reading with these texts added to `unread` or `minor`, by `may_matter`."""
        unread, minor = list(reading.unread), list(reading.minor)
        for text in texts:
            (unread if self.may_matter(text) else minor).append(text)
        return replace(reading, unread=tuple(unread), minor=tuple(minor))

    def may_matter(self, text: str) -> bool:
        """Return whether text that was not read might have changed a result."""
        return True

    def fill(self, name: str, entries: Iterable[LabelledValue]) -> tuple[Sheet, list[str]]:
        """Return a new sheet with these values, and the text of those that it rejected."""
        sheet, rejected = self.sheet_type(name), []
        assigned: set[str] = set()
        for entry in entries:
            if entry.key == PROSE and fold(entry.value) == fold(name):
                continue
            key = slug(entry.label) if entry.key in (None, PROSE) else str(entry.key)
            try:
                changed = self.assign(sheet, entry)
            except Refusal:
                changed = None
            if changed and key == ATTACKS:  # each such entry adds to the others
                sheet = replace(changed, weapons=(*sheet.weapons, *changed.weapons))
            # A label that comes twice is reported, unless it only repeats itself.
            elif changed is None or (key in assigned and changed != sheet):
                rejected.append(f"{entry.label} {entry.value}")
            else:
                sheet = changed
                assigned.add(key)
        return sheet, rejected

    @property
    def texts(self) -> tuple[str, ...]:
        """Return the keys whose values are text and not numbers."""
        return tuple(dict.fromkeys((*self.details, GEAR, ATTACKS, PORTRAIT, KNOWN_AS)))

    def assign(self, sheet: Sheet, entry: LabelledValue) -> Sheet:
        """Return the sheet with one labelled value set, or refuse a value that does not fit."""
        key, value = entry.key, entry.value
        if key is None:
            return self._with_own_figure(sheet, clean_name(entry.label), value)
        if key in (PROSE, DESCRIPTION, NOTES):
            return self.with_prose(sheet, entry.label if key == PROSE else key, value)
        if key == ATTACKS:
            weapons = () if is_word(value, "none") else self.read_weapons(normalise(value))
            return replace(sheet, weapons=weapons)
        if key == PORTRAIT:
            return _with_portrait(sheet, value.strip().strip("<>"))
        if key == KNOWN_AS:
            name = clean_name(value.replace(",", " "))  # a comma would split a list of targets
            return with_disguise(sheet, None if is_word(name, "none") else name)
        if key == GENDER and KNOWN_AS not in sheet.details:
            sheet = replace(sheet, gender=gender_of(value))
        if key in self.texts:
            limit = GEAR_LENGTH if key == GEAR else limits.TEXT_LENGTH
            return replace(sheet, details={**sheet.details, key: clean_text(value, limit)})
        if key in PURSE:  # `3,000/5,000` is the experience so far, and the next level's
            amount = whole_number(_THOUSANDS.sub("", value.partition("/")[0].strip()))
            return sheet.with_stat(key, Stat(limits.within("value", amount, 0)))
        if key in self.marks:
            return sheet.with_mark(key, yes_or_no(value))
        return self.with_figure(sheet, key, normalise(value).strip())

    def lacking(self, sheet: Sheet) -> list[str]:
        """Return the keys of the needed figures that the sheet does not give."""
        return [key for key in self.needed if key not in sheet.figures()]

    def figure_names(self, sheet: Sheet, keys: Iterable[str] | None = None) -> list[Named[str]]:
        """Return the names of the sheet's own figures, and then the rest of the mode's."""
        known = self.stats if keys is None else tuple(keys)
        listed = [key for key, stat in sheet.stats.items() if stat.name or key in known]
        own = {
            key: named_literally(key, stat.name) for key, stat in sheet.stats.items() if stat.name
        }
        return [own.get(key) or named("stat", key) for key in dict.fromkeys((*listed, *known))]

    def field_names(self, sheet: Sheet) -> Names[str]:
        """Return the names of everything that can be set on the sheet."""
        texts = (named("stat", key) for key in self.texts)
        marks = (named("condition", mark) for mark in self.marks)
        return Names("stat", (*self.figure_names(sheet, (*self.stats, *PURSE)), *texts, *marks))

    def _with_own_figure(self, sheet: Sheet, label: str, value: str) -> Sheet:
        key = key_for(label, PURSE) or slug(label)
        if key in (*self.stats, *self.texts, *PURSE):
            return self.assign(sheet, LabelledValue(key, label, value))
        if len(sheet.stats) >= limits.SHEET_FIGURES:
            raise Refusal("too-many-figures", limit=limits.SHEET_FIGURES)
        sheet = self.with_figure(sheet, key, normalise(value).strip())
        return sheet.with_stat(key, replace(sheet.stats[key], name=label))


def _apart_from_known_name(text: str) -> tuple[str, list[LabelledValue]]:
    """Return the text without a line such as `Known as: The nurse`, and that line's value."""
    labels = "|".join(each.replace(" ", " +") for each in named("stat", KNOWN_AS).spellings)
    label = rf"(?:^[ *_>-]{{0,8}}({labels})\b[*_:= ]+|[*_]{{0,2}}\b({labels})[*_ ]*[:=][*_ ]*)"
    name = r"([^\n;,|]{1,200}?)(?:(?<=\w{4})\. |[;,|]|\.? *$)"
    found = re.search(label + name, text[: limits.SHEET_TEXT_LENGTH], re.I | re.M)
    if found is None:
        return text, []
    entry = LabelledValue(KNOWN_AS, found[1] or found[2], found[3].strip('*_"“”«»\r '))
    return f"{text[: found.start()]}\n{text[found.end() :]}", [entry]


def _with_portrait(sheet: Sheet, link: str) -> Sheet:
    """Set or clear the portrait's link, refusing one that is malformed.

    Discord fetches it, never the bot, and a link that Discord rejected would make every post fail.
    """
    others = {key: text for key, text in sheet.details.items() if key != PORTRAIT}
    if is_word(link, "none"):
        return replace(sheet, details=others)
    if not _IMAGE_LINK.fullmatch(link):
        raise Refusal("not-an-image-link")
    return replace(sheet, details={**others, PORTRAIT: link})


def with_pool(sheet: Sheet, key: str, value: str, lowest: int = -limits.NUMBER) -> Sheet:
    """Return the sheet with a pool of points set from typed text.

    `5/8` sets what is left and the maximum. One number sets what is left, or both if the pool is
    new.
    """
    left, slash, most = value.partition("/")
    points = limits.within("value", whole_number(left), lowest)
    old = sheet.stats.get(key, Stat(0, max(points, 0)))
    highest = limits.within("value", whole_number(most), 0) if slash else old.max
    return sheet.with_stat(key, replace(old, value=points, max=highest))
