"""A post being written, line by line, and then cut to fit Discord."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import singledispatch

from bot.core.text import shorten
from bot.render.actions import Action, Address
from bot.render.formatter import Formatter, Markup, mention
from bot.rules.events import Event
from bot.rules.sheet import Sheet
from bot.table.posts import Card, Control, Message, Pinned

MESSAGE_LENGTH = 2_000
_CARD_LENGTH = 4_096
ROWS = 5
BUTTONS_IN_A_ROW = 5
_LABEL_LENGTH = 80
_OPTIONS = 25
_OPTION_LENGTH = 100


@dataclass
class _Section:
    lines: list[str] = field(default_factory=list)
    controls: list[Control] = field(default_factory=list)
    pings: list[int] = field(default_factory=list)
    speaker: tuple[str, str | None] | None = None  # name and portrait, if the lines are a card


class Draft:
    def __init__(
        self, formatter: Formatter, campaign_id: int = 0, number: int | None = None
    ) -> None:
        self.formatter = formatter
        self.campaign_id = campaign_id
        self.number = number
        self.subject: str | None = None  # whom the lines are about, so as not to repeat the name
        self._sections = [_Section()]

    @property
    def lines(self) -> list[str]:
        return self._sections[-1].lines

    @classmethod
    def lines_of(cls, event: Event, formatter: Formatter) -> list[str]:
        """An event as plain lines, for the record. A card's name is its first."""
        draft = cls(formatter)
        describe(event, draft)
        return [
            line
            for section in draft._sections
            for line in (
                *([formatter.bold(section.speaker[0])] if section.speaker else []),
                *section.lines,
            )
        ]

    def card(self, name: str, portrait: str | None, text: Markup) -> None:
        self._sections += [_Section(text.split("\n"), speaker=(name, portrait)), _Section()]

    def add(self, line: Markup) -> None:
        is_first = self.number and not any(section.lines for section in self._sections)
        self.lines.append(f"{line} · #{self.number}" if is_first else line)

    def say(self, key: str, /, **details: object) -> None:
        self.add(self.formatter.say(key, **details))

    def heading(self, who: str | None, *what: object) -> None:
        self.subject = who
        self.add(self.formatter.join(" · ", who and self.formatter.bold(who), *what))

    def ping(self, user_ids: Iterable[int]) -> None:
        """Let these users' mentions notify them. Nobody else's does."""
        self._sections[-1].pings += user_ids

    def button(self, label: str, action: Action, *numbers: int, primary: bool = False) -> None:
        self._control(Control(self._id(action, numbers), shorten(label, _LABEL_LENGTH), primary))

    def menu(
        self, label: str, options: Iterable[tuple[str, str]], action: Action, *numbers: int
    ) -> None:
        fitted = {value[:_OPTION_LENGTH]: shorten(text, _OPTION_LENGTH) for value, text in options}
        shown = tuple(fitted.items())[:_OPTIONS]
        self._control(Control(self._id(action, numbers), label, options=shown))

    def apart_from(self, label: str) -> None:
        """Begin another message if this one has such a button already, for something else."""
        if any(control.label == label for control in self._sections[-1].controls):
            self._sections.append(_Section())
            self.subject = None

    def messages(self, unpinged: int | None = None) -> list[Message]:
        messages, pinged = [], {unpinged}
        for section in self._sections:
            if section.speaker:
                pages = _pages(section.lines, _CARD_LENGTH)
                cards = (Card(*section.speaker, page, f"#{self.number}") for page in pages)
                messages += [Message("", card=card) for card in cards]
                continue
            texts, groups = (
                list(_pages(section.lines, MESSAGE_LENGTH)),
                list(_groups(section.controls)),
            )
            # Controls go under the last of the text; more than fit there get messages of their own.
            controls: list[tuple[Control, ...]] = [()] * (len(texts) - 1) + (groups or [()])
            for place, group in enumerate(controls if texts else []):
                text = texts[place] if place < len(texts) else "…"
                waiting = (user for user in dict.fromkeys(section.pings) if user not in pinged)
                pings = tuple(user for user in waiting if mention(user) in text)
                pinged.update(pings)
                messages.append(Message(text, pings, group))
        return messages

    def _id(self, action: Action, numbers: tuple[int, ...]) -> str:
        return Address(action, self.campaign_id, numbers).custom_id

    def _control(self, control: Control) -> None:
        controls = self._sections[-1].controls
        if all(each.custom_id != control.custom_id for each in controls):
            controls.append(control)


@singledispatch
def describe(event: Event, draft: Draft) -> None:
    """Write an event into a draft."""
    raise NotImplementedError(type(event).__name__)


@singledispatch
def describe_sheet(sheet: Sheet, draft: Draft) -> None:
    """Write whatever one mode's sheets hold beyond what all of them do."""


@singledispatch
def pinned_message(pinned: Pinned, formatter: Formatter, campaign_id: int) -> Message:
    raise NotImplementedError(type(pinned).__name__)


def width(text: str) -> int:
    """Length in UTF-16 units, the stricter of the two ways that Discord counts."""
    return len(text.encode("utf-16-le", "replace")) // 2


def _pages(lines: Iterable[str], length: int) -> Iterator[str]:
    page = ""
    for piece in (piece for line in lines for piece in _wrapped(line, length)):
        if page and width(page) + 1 + width(piece) > length:
            yield page
            page = ""
        page = f"{page}\n{piece}" if page else piece
    if page.strip():
        yield page


def _wrapped(line: str, length: int) -> Iterator[str]:
    while width(line) > length:
        room = line[: length // 2]
        breaks = (room.rfind(mark, len(room) // 2) + 1 for mark in (". ", ", ", " "))
        cut = next(filter(None, breaks), _clear_of_escapes(room))
        yield line[:cut].rstrip()
        # What now begins a line must not turn into a heading or a list.
        line = re.sub(r"^[-#+]", r"\\\g<0>", line[cut:].lstrip())
    yield line


def _clear_of_escapes(text: str) -> int:
    """The longest cut that parts no backslash from what it escapes."""
    return len(text) - (len(text) - len(text.rstrip("\\"))) % 2


def _groups(controls: list[Control]) -> Iterator[tuple[Control, ...]]:
    buttons = [control for control in controls if not control.options]
    rows = [buttons[at : at + BUTTONS_IN_A_ROW] for at in range(0, len(buttons), BUTTONS_IN_A_ROW)]
    rows += [[control] for control in controls if control.options]
    for at in range(0, len(rows), ROWS):
        yield tuple(control for row in rows[at : at + ROWS] for control in row)
