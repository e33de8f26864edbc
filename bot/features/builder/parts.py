"""Defines the part with which a mode builds characters, and the screens that it is made of.

A screen is worked out from the draft each time. Only a control that it offers can change the draft.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from bot.core.wording import Wording
from bot.features.builder.drafts import SheetDraft
from bot.sheets.scanning import LabelledValue
from bot.table.table import Table


@dataclass(frozen=True)
class Phrase:
    """A catalogue line with its details, which may be phrases or lists of them too."""

    key: str
    details: Mapping[str, object] = field(default_factory=dict)


def phrase(key: str, /, **details: object) -> Phrase:
    return Phrase(key, details)


@dataclass(frozen=True)
class Button:
    key: str  # it says what the button does, so that one on an old screen does nothing else
    label: Phrase | Wording
    press: Callable[[], SheetDraft]
    is_primary: bool = False
    advances: bool = False  # to the next step


@dataclass(frozen=True)
class Option:
    key: str
    label: Phrase | Wording
    note: Phrase | Wording = ""


@dataclass(frozen=True)
class Menu:
    key: str
    title: Phrase | Wording
    options: Sequence[Option]
    choose: Callable[[Sequence[str]], SheetDraft]  # given the keys of the chosen options
    ticked: Sequence[str] | None = None  # None if it takes just one option
    advances: bool = False


@dataclass(frozen=True)
class Form:
    """A form whose fields fill the draft's `texts`.

    Its catalogue line is the title. It has the attribute `button`, one for each field's label, and
    one for each field's example, whose name ends in `-example`.
    """

    key: str
    fields: tuple[str, ...]


@dataclass(frozen=True)
class Screen:
    lines: Sequence[Phrase]
    buttons: Sequence[Button] = ()
    menus: Sequence[Menu] = ()  # four at most
    form: Form | None = None
    is_done: bool = True  # whether the player may go on
    warning: Phrase | None = None  # it is shown again before they join


@dataclass(frozen=True)
class Step:
    key: str  # its title is the line `build-KEY`
    screen: Callable[[Table, SheetDraft], Screen]


@dataclass(frozen=True, kw_only=True)
class Builder:
    """The optional part that gives the steps of making a character, and the sheet that results."""

    steps: Callable[[Table, SheetDraft], Iterable[Step]]
    values: Callable[[Table, SheetDraft], Iterable[LabelledValue]]  # for the mode's reader
