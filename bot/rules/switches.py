"""These types describe the house rules that a GM can change."""

from dataclasses import dataclass

SwitchValue = bool | int | str


@dataclass(frozen=True)
class Toggle:
    key: str
    default: bool


@dataclass(frozen=True)
class NumberSwitch:
    """A house rule whose value is a number. If it can be 0, that means off."""

    key: str
    default: int
    lowest: int
    highest: int


@dataclass(frozen=True)
class Choice:
    key: str
    default: str
    options: tuple[str, ...]


Switch = Toggle | NumberSwitch | Choice
