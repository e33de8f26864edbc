"""Defines the part with which a mode builds characters, and the screens that it is made of.

A screen is worked out from the draft each time. Only a control that it offers can change the draft.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import field

from bot.core.value import Value
from bot.core.wording import Wording
from bot.features.builder.drafts import SheetDraft
from bot.sheets.scanning import LabelledValue
from bot.table.table import Table


class Phrase(Value):
    """A catalogue line with its details, which may be phrases or lists of them too."""

    key: str
    details: Mapping[str, object] = field(default_factory=dict)


def phrase(key: str, /, **details: object) -> Phrase:
    return Phrase(key, details)


class Button(Value):
    key: str  # it says what the button does, so that one on an old screen does nothing else
    label: Phrase | Wording
    press: Callable[[], SheetDraft]
    is_primary: bool = False
    advances: bool = False  # to the next step


class Option(Value):
    key: str
    label: Phrase | Wording
    note: Phrase | Wording = ""


class Menu(Value):
    key: str
    title: Phrase | Wording
    options: Sequence[Option]
    choose: Callable[[Sequence[str]], SheetDraft]  # given the keys of the chosen options
    ticked: Sequence[str] | None = None  # None if it takes just one option
    advances: bool = False


class Form(Value):
    """A form whose fields fill the draft's `texts`.

    Its catalogue line is the title. It has the attribute `button`, one for each field's label, and
    one for each field's example, whose name ends in `-example`.
    """

    key: str
    fields: tuple[str, ...]


class Screen(Value):
    lines: Sequence[Phrase]
    buttons: Sequence[Button] = ()
    menus: Sequence[Menu] = ()  # four at most
    form: Form | None = None
    is_done: bool = True  # whether the player may go on
    warning: Phrase | None = None  # it is shown again before they join


class Step(Value):
    key: str  # its title is the line `build-KEY`
    screen: Callable[[Table, SheetDraft], Screen]


class Builder(Value, kw_only=True):
    """The optional part that gives the steps of making a character, and the sheet that results."""

    steps: Callable[[Table, SheetDraft], Iterable[Step]]
    values: Callable[[Table, SheetDraft], Iterable[LabelledValue]]  # for the mode's reader
