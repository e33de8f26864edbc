"""This module cuts labelled prose, such as `History: …`, out of a sheet before it is read.

A text runs from its label to the next label, or to where the figures resume. Only the description
is public, so whenever it is unclear whether a description goes on, it ends.
"""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice
from typing import NamedTuple, Protocol

from bot.core.text import one_line, visible
from bot.locales.vocabulary import is_word
from bot.rules.sheet import DESCRIPTION, KNOWN_AS, NOTES
from bot.sheets.scanning import MARKUP, key_for, mentions, with_plain_labels

_MOST_LABEL_WORDS = 4
_MOST_DISGUISE_WORDS = 8  # in a line such as `Known as the old nurse.`
_MOST_TRIES = 3  # places in one line at which the figures might resume
_MOST_TRIAL_READINGS = 300  # in one sheet, since each takes a millisecond
_TITLED_SPOILER = re.compile(r"\[spoiler=\"?([^\]\n\"]{1,60})\"?\](.*?)\[/spoiler\]", re.I | re.S)
_SPOILER = re.compile(r"\[spoiler\](.*?)\[/spoiler\]", re.I | re.S)
_NUMBERED = re.compile(r" #?[0-9]{1,2}\Z")
_BEFORE_A_DASH = re.compile(r" *([^\W\d][\w ]{2,30}?)(?: +[-–—]|\.-?|—) +(?=\S)")
_LABEL = re.compile(r"[^\W\d_](?:[^\W\d_]|[ '’()/&-]){0,59}")
_WORD = re.compile(r"[^\W_][\w'’]*")
_SEPARATOR = re.compile(r"[,;.|!?] ")
_LABEL_END = re.compile(r"[:=](?!//)")
_CLOSING_MARKS = re.compile(r"[*_]*(?:\[/\w+\])*")
_OPENING_MARKS = re.compile(r"(?:[,;| ]|(?<!\S)[*_]{1,3}|\[[biu]\]){1,20}\Z")
_BULLET = re.compile(r"\s*[-*•] ")
_RULED_LINE = re.compile(r"[-=~_* ]{3,}")
_ORDINAL = r"[0-9]+\.?[ao]\b"  # `12.ª`, with plain letters
_VALUE = re.compile(rf" *(?:[+–−-]? ?d?(?!{_ORDINAL})[0-9]|[●○◯⬤•■★◆]|\*+o* *$)", re.IGNORECASE)
_FIGURE = re.compile(
    r" *(?P<label>[^\W\d_][^\d\n,;.:|=]{0,40})[:=]? *[+-]?d?[0-9]{1,3}(?![0-9])"
    r"(?: ?/ ?d?[0-9]+)?%?(?P<ends> *(?:$|[,;|(]|\.(?![0-9])))?"
)
_BONUS_OR_DICE = re.compile(r"(?<!\w)[+-][0-9]|[0-9]d[0-9]")
_RATING = r"[^\W\d_][^\d\s,;]*(?: [^\d\s,;(]+){0,3} \(?[0-9]{1,2}\)?"
_RATINGS = re.compile(rf"(?:{_RATING}[,;] ){{1,99}}{_RATING}\.?")  # `latin 1, law (2)`
_RULES_TEXT = re.compile(rf"{_BONUS_OR_DICE.pattern}|\b[A-Z]{{2}} [0-9]")  # `DC 13`
_SENTENCE_END = re.compile(r"""[.!?…]["'”’»*_)|]*\s*\Z""")


class FigureReader(Protocol):
    """What a mode's reader is asked, in order to tell its lines from prose."""

    def knows_label(self, label: str) -> bool: ...

    def share_read(self, text: str) -> float: ...


class Passage(NamedTuple):
    label: str
    text: str


def split(reader: FigureReader, text: str) -> tuple[str, list[Passage]]:
    """Return a sheet's text without its labelled prose, and that prose in the order written."""
    text = with_plain_labels(unicodedata.normalize("NFC", visible(text)))
    text = _TITLED_SPOILER.sub(r"\n\1:\n\2\n", text)
    splitter, lines = _Splitter(reader), [_Line.of(each) for each in text.splitlines()]
    for place, line in enumerate(lines):
        following = (each.bare for each in lines[place + 1 : place + 3] if each.bare.strip())
        splitter.add_line(line, next(following, ""))
    passages = (Passage(each.label, each.text) for each in splitter.passages)
    return "".join(splitter.rest), [each for each in passages if each.text]


def is_prose_label(label: str) -> bool:
    """Return whether a label usually stands before prose, as `Description` and `Secret` do."""
    is_story = is_word(_NUMBERED.sub("", label), "story-label")
    return is_story or bool(key_for(label, (DESCRIPTION, NOTES)))


def is_figure(value: str) -> bool:
    """Return whether what follows a label begins as a figure does, and is no sentence."""
    return bool(_VALUE.match(value)) and not _reads_as_prose(value)


def _reads_as_prose(text: str) -> bool:
    """Return whether a text is a sentence, or a line from the middle of one."""
    words = text.split()
    is_sentence = len(words) >= 4 and bool(_SENTENCE_END.search(text) or words[0].islower())
    return is_sentence and not (_BONUS_OR_DICE.search(text) or _RATINGS.fullmatch(text.strip()))


class _Line(NamedTuple):
    """A line as it was typed, and a copy of the same length with plain letters and no markup."""

    typed: str
    bare: str

    @classmethod
    def of(cls, typed: str) -> "_Line":
        plain = "".join(unicodedata.normalize("NFKD", each)[0] for each in typed.expandtabs(1))
        return cls(typed, MARKUP.sub(lambda found: " " * len(found[0]), plain))

    def label_at(self, start: int, end: int) -> str:
        return one_line(MARKUP.sub("", self.typed[start:end]))


class _Label(NamedTuple):
    name: str
    start: int
    end: int  # where its text begins
    separator: str  # the mark before it: "\n" at the start of a line, and "" if there is none


@dataclass
class _OpenPassage:
    label: str
    pieces: list[str] = field(default_factory=list)

    @property
    def text(self) -> str:
        lines = (each.rstrip() for each in "".join(self.pieces).split("\n"))
        kept = "\n".join("" if _RULED_LINE.fullmatch(each) else each for each in lines)
        return re.sub(r"\n{3,}", "\n\n", _SPOILER.sub(r"||\1||", kept)).strip()


class _Splitter:
    """Sorts a sheet's lines, from first to last, into passages of prose and the rest."""

    def __init__(self, reader: FigureReader) -> None:
        self.rest: list[str] = []
        self.passages: list[_OpenPassage] = []
        self._reader = reader
        self._trial_readings = 0
        self._open: _OpenPassage | None = None
        # Under a label alone on its line, `Tom: a barman` is an item, and no label of its own.
        self._in_list = False
        self._has_bullets = False
        self._follows_blank = True
        self._in_text = False  # within a line, one of the mode's texts is running: `Gear: …`

    @property
    def _is_public(self) -> bool:
        return self._open is not None and key_for(self._open.label, [DESCRIPTION]) is not None

    def add_line(self, line: _Line, following: str) -> None:
        """Sort one line. `following` is the next that is not blank."""
        has_bullet, is_blank = bool(_BULLET.match(line.typed)), not line.bare.strip()
        self._in_list &= not is_blank and (has_bullet or not self._has_bullets)
        self._has_bullets, self._in_text = has_bullet, False
        labels = list(self._labels_in(line)) or list(self._title_in(line, following))
        if self._open and not (labels and labels[0].separator == "\n"):
            self._close_if_figures(line.bare[: labels[0].start if labels else None])
        at = 0
        for place, label in enumerate(labels, 1):
            value = line.bare[label.end : labels[place].start if place < len(labels) else None]
            is_alone = not line.bare[label.end :].strip()
            value = following if is_alone else value
            if self._opens_prose(label, value, is_alone):
                self._add(line, at, label.start)
                self._begin(label.name)
                at = label.end
            elif self._resumes_figures(label, value):
                if self._open:
                    at = self._add(line, at, label.start)
                self._open, self._in_text = None, not _VALUE.match(value)
            else:
                continue
            self._in_list = is_alone and not self._is_public
        self._add(line, at, len(line.typed))
        (self._open.pieces if self._open else self.rest).append("\n")
        self._follows_blank = is_blank

    def _labels_in(self, line: _Line) -> Iterator[_Label]:
        """Yield whatever might be a label in a line: a few words before each colon."""
        after = 0
        if (dashed := _BEFORE_A_DASH.match(line.bare)) and is_prose_label(dashed[1]):
            after = dashed.end()
            yield _Label(line.label_at(*dashed.span(1)), 0, after, "\n")
        for colon in _LABEL_END.finditer(line.bare, after):
            marks = list(_SEPARATOR.finditer(line.bare, after, colon.start()))
            start = marks[-1].end() if marks else after
            separator = marks[-1][0][0] if marks else "" if after else "\n"
            closing = _CLOSING_MARKS.match(line.typed, colon.end())
            is_closed = closing and not line.typed[closing.end() :][:1].isalnum()
            after = closing.end() if closing and is_closed else colon.end()
            phrase = _Label(line.label_at(start, colon.start()), start, after, separator)
            if label := self._label_ending(line, phrase, colon.start()):
                yield label

    def _label_ending(self, line: _Line, phrase: _Label, colon: int) -> _Label | None:
        """Return the label that the phrase before a colon is, or that it ends with."""
        name, is_capital = phrase.name, phrase.name[:1].isupper()
        if phrase.separator and _is_label(name) and (is_capital or self._is_known(name)):
            return phrase
        if phrase.separator == "\n" and self._is_public and is_capital and _LABEL.fullmatch(name):
            return phrase
        # A sheet pasted into a command's option has lost its line breaks.
        starts = [each.start() for each in _WORD.finditer(line.bare, phrase.start, colon)]
        tails = (
            _Label(line.label_at(at, colon), at, phrase.end, "")
            for at in starts[-_MOST_LABEL_WORDS:]
        )
        titles = [each for each in tails if _is_label(each.name) and each.name[0].isupper()]
        if known := next((each for each in titles if self._is_known(each.name)), None):
            return known
        if phrase.separator and _is_label(name) and (phrase.separator == "\n" or len(starts) == 1):
            return phrase
        return next((each for each in titles if each.start == starts[-1] != starts[0]), None)

    def _title_in(self, line: _Line, following: str) -> Iterator[_Label]:
        """Yield the line as a label if it is a title with no colon, such as `## History`."""
        name = line.label_at(0, len(line.typed)).strip("-=~ ")
        if not _is_label(name) or _NUMBERED.search(name):  # `History 2` is a figure
            return
        is_marked = line.typed.lstrip().startswith(("#", "**", "__", "[")) or name.isupper()
        stands_out = is_marked or self._follows_blank or self._is_public
        is_title = stands_out and name[0].isupper() and not _BULLET.match(line.typed)
        has_text = self._open and any(map(str.strip, self._open.pieces))
        begins_another = is_title and has_text and (is_marked or _reads_as_prose(following))
        if begins_another or self._is_known(name):
            yield _Label(name, 0, len(line.typed), "\n")

    def _share_read(self, text: str) -> float:
        self._trial_readings += 1
        return self._reader.share_read(text) if self._trial_readings <= _MOST_TRIAL_READINGS else 0

    def _is_known(self, label: str) -> bool:
        return is_prose_label(label) or self._reader.knows_label(label)

    def _opens_prose(self, label: _Label, value: str, is_alone: bool) -> bool:
        name = label.name
        if key_for(name, [DESCRIPTION]):
            # Within a private text, a second description is of someone else, such as a contact.
            is_second = any(key_for(each.label, [DESCRIPTION]) for each in self.passages)
            is_clear = name[0].isupper() or label.separator != ","
            return not self._open or self._is_public or (is_clear and not is_second)
        if is_figure(value):
            return is_prose_label(name) and self._share_read(f"{name}: {value}") < 0.9
        if is_prose_label(name):
            return not (is_alone and self._are_figures(value) and self._reader.knows_label(name))
        if self._reader.knows_label(name) or not self._may_be_new_label(label):
            return False
        if self._are_figures(value) or (is_alone and label.separator != "\n"):
            return False
        if not self._open and _RULES_TEXT.search(value):
            return False
        is_first = not (self.passages or any(map(str.strip, self.rest)))
        if is_first and value.strip() and self._share_read(value) == 1:
            return False  # a name, and what its owner is: `Kit: human ranger 5 (NG)`
        is_plain = not _BONUS_OR_DICE.search(value) and (is_alone or value.strip(" ,;.|"))
        return _reads_as_prose(value) or bool(is_plain and not self._share_read(f"{name}: {value}"))

    def _may_be_new_label(self, label: _Label) -> bool:
        """Return whether unknown words before a colon begin a text, rather than continue one."""
        if self._is_public:
            return True
        if label.separator == "\n":
            return not self._in_list and (label.name[0].isupper() or not self._open)
        if self._open:
            return label.separator == "|"
        separators = (".", "|") if self._in_text else (".", "|", ",", ";")
        return label.separator in separators and label.name[0].isupper() and not self._in_list

    def _resumes_figures(self, label: _Label, value: str) -> bool:
        is_clear = label.separator == "\n" or label.name[0].isupper() or _VALUE.match(value)
        if self._reader.knows_label(label.name):
            return bool(is_clear or key_for(label.name, [KNOWN_AS]))
        if self._is_public:
            return True
        if label.separator != "\n" or _reads_as_prose(value):
            return False
        if _VALUE.match(value) and not self._in_list:
            return True
        is_item = self._in_list and not _VALUE.match(value)
        is_read = not is_item and self._share_read(f"{label.name}: {value}") > 0.5
        return is_read or self._are_figures(value)

    def _are_figures(self, text: str) -> bool:
        """Return whether a line, or the end of one, is for the mode's reader."""
        if text.count("|") > 1 and "||" not in text:
            return True
        words = text.split()
        if len(words) <= _MOST_DISGUISE_WORDS and mentions(" ".join(words[:4]), [KNOWN_AS]):
            return self._share_read(text) > 0  # a disguise that was missed would be a leak
        is_prose = _reads_as_prose(text)
        found = _FIGURE.match(text)
        if found and self._reader.knows_label(found["label"]):
            return found["ends"] is not None or not is_prose
        return bool(text.strip()) and not is_prose and self._share_read(text) > 0.5

    def _close_if_figures(self, text: str) -> None:
        if self._are_figures(text):
            self._open = None

    def _begin(self, label: str) -> None:
        self.rest.append("\n")
        self._open = _OpenPassage(label)
        self.passages.append(self._open)

    def _add(self, line: _Line, start: int, end: int) -> int:
        """Add part of a line to the open passage, or else to the rest, and return where it ends."""
        if self._open is None:
            self.rest.append(line.typed[start:end])
            return end
        figures = self._figures_start(line.bare, start, end)
        text = line.typed[start:figures]
        self._open.pieces.append(
            text if figures == len(line.typed) else _OPENING_MARKS.sub("", text)
        )
        if figures < end:
            self._open = None
            self.rest.append(line.typed[figures:end])
        return end

    def _figures_start(self, bare: str, start: int, end: int) -> int:
        """Return where figures follow the prose within a line, or `end` if none do."""
        places = (each.end() for each in _SEPARATOR.finditer(bare, start, end))
        figures = filter(None, (_FIGURE.match(bare, at, end) for at in places))
        for found in islice(figures, _MOST_TRIES):
            text = bare[found.start() : end]
            is_sure = self._reader.knows_label(found["label"]) and found["label"][0].isupper()
            is_list = len(re.findall("[0-9]+(?:[.,][0-9]+)?", text)) > 1
            if (is_sure or is_list) and self._share_read(text) == 1:
                return found.start()
        return end


def _is_label(text: str) -> bool:
    is_short = len(text.split()) <= _MOST_LABEL_WORDS
    return is_short and (bool(_LABEL.fullmatch(text)) or is_prose_label(text))
