"""A message whose controls are laid out in rows, and show what has been picked."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from fractions import Fraction

from bot.core.text import shorten
from bot.core.wording import Wording
from bot.features.panel.form import Words
from bot.render.actions import Action, Address
from bot.render.chances import percent
from bot.render.draft import BUTTONS_IN_A_ROW, MESSAGE_LENGTH, ROWS
from bot.render.formatter import Formatter
from bot.render.paging import pages

MOST_OPTIONS = 25
_LABEL_LENGTH = 80
_OPTION_LENGTH = 100


class Look(Enum):
    PLAIN = auto()
    MAIN = auto()
    PICKED = auto()


@dataclass(frozen=True)
class Button:
    custom_id: str
    label: str
    look: Look


@dataclass(frozen=True)
class Entry:
    value: int
    label: str
    note: str = ""
    is_picked: bool = False


@dataclass(frozen=True)
class Dropdown:
    custom_id: str
    title: str
    entries: tuple[Entry, ...]
    takes_many: bool


@dataclass
class Screen:
    formatter: Formatter
    campaign_id: int
    lines: list[str] = field(default_factory=list)
    rows: list[Sequence[Button | Dropdown]] = field(default_factory=list)

    @property
    def text(self) -> str:
        return next(iter(pages(self.lines, MESSAGE_LENGTH)))

    def say(self, key: str, /, **details: object) -> None:
        self.lines.append(self.formatter.say(key, **details))

    def plain(self, words: Wording | Words, separator: str = " · ") -> str:
        each = words if isinstance(words, tuple) else (words,)
        texts = (percent(w) if isinstance(w, Fraction) else self.formatter.plain(w) for w in each)
        return separator.join(filter(None, texts))

    def button(self, label: str, action: Action, *numbers: int, look: Look = Look.PLAIN) -> Button:
        return Button(self._id(action, numbers), shorten(label, _LABEL_LENGTH), look)

    def add_buttons(self, buttons: Sequence[Button], in_a_row: int = BUTTONS_IN_A_ROW) -> None:
        rows = [buttons[at : at + in_a_row] for at in range(0, len(buttons), in_a_row)]
        self.rows += rows[: ROWS - len(self.rows)]

    def add_dropdown(
        self, title: str, entries: Iterable[Entry], many: bool, action: Action, *numbers: int
    ) -> None:
        fitted = (
            Entry(
                e.value,
                shorten(e.label, _OPTION_LENGTH),
                shorten(e.note, _OPTION_LENGTH),
                e.is_picked,
            )
            for e in entries
        )
        shown = tuple(fitted)[:MOST_OPTIONS]
        self.rows.append([Dropdown(self._id(action, numbers), title, shown, many)])

    def _id(self, action: Action, numbers: tuple[int, ...]) -> str:
        return Address(action, self.campaign_id, numbers).custom_id
