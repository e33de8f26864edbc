"""These types describe the house rules that a GM can change."""

from collections.abc import Callable

from bot.core.value import Value

SwitchValue = bool | int | str


class Toggle(Value):
    key: str
    default: bool


class NumberSwitch(Value):
    """A house rule whose value is a number. If it can be 0, that means off."""

    key: str
    default: int
    lowest: int
    highest: int


class Choice(Value):
    key: str
    default: str
    options: tuple[str, ...]


class TextSwitch(Value):
    """A house rule whose value is typed text, such as dice or the name of a figure."""

    key: str
    default: str
    read: Callable[[str], str]  # returns the typed text tidied, or raises a `Refusal`
    # If there are any, the setup checklist has the step `step-KEY`, with these on its buttons.
    offered: tuple[str, ...] = ()


Switch = Toggle | NumberSwitch | Choice | TextSwitch
