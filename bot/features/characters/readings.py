"""What a number given for a figure may mean: what is left, the maximum, or a change."""

import re
import zlib
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from enum import StrEnum

from bot.core import limits
from bot.core.character_name import CharacterName
from bot.core.refusal import Refusal
from bot.core.text import normalise, whole_number
from bot.core.wording import Wording
from bot.rules.belongings import PURSE
from bot.rules.events import Notice
from bot.rules.sheet import Sheet, Stat
from bot.sheets.reader import Reader
from bot.sheets.scanning import Entry
from bot.table.audiences import Audience
from bot.table.state import Character
from bot.table.table import Table

_ONE_NUMBER = re.compile(r"(?P<sign>[+-]?) ?(?P<die>1?d)?(?P<amount>[0-9]+)", re.IGNORECASE)


class Sense(StrEnum):
    ADD = "add"
    SUBTRACT = "subtract"
    SET = "set"
    MAXIMUM = "maximum"


@dataclass(frozen=True)
class Option:
    sense: Sense
    amount: int
    result: Stat

    @property
    def numbers(self) -> tuple[int, ...]:
        """The result for a button's id, which holds no sign."""
        both = (self.result.value, self.result.max)
        return tuple(each + limits.NUMBER for each in both if each is not None)


@dataclass(frozen=True)
class ReadingsOffered(Notice):
    character: int
    who: CharacterName
    stat: Wording
    now: Stat
    seal: int
    options: tuple[Option, ...]
    asks: bool  # nothing has been set


def of(
    reader: Reader, sheet: Sheet, key: str | None, typed: str
) -> tuple[str | None, tuple[Option, ...]]:
    """The value to set, unless the caller must choose, and the other readings to offer."""
    old = sheet.figures().get(key or "")
    found = _ONE_NUMBER.fullmatch(normalise(typed).strip())
    if not (key and old and found and (old.max is not None or old.name or key in PURSE)):
        return typed, ()
    if found["sign"] if old.die else found["die"]:  # for the reader to refuse
        return typed, ()
    amount = whole_number(found["amount"])

    def option(sense: Sense, value: str) -> Iterator[Option]:
        with suppress(Refusal):  # a reading that the figure cannot take is none
            yield Option(sense, amount, reader.assign(sheet, Entry(key, key, value)).need(key))

    def plain(points: int) -> str:
        raises = key in sheet.stats and old.value == old.max and points > old.value
        return f"{points}/{points}" if raises else str(points)

    if found["sign"] == "+":
        added = tuple(option(Sense.ADD, plain(old.value + amount)))
        if old.max is None and key not in PURSE:  # such as a bonus, which is written with its sign
            return typed, added
        options = (*added, *option(Sense.SET, plain(amount)))
        return (None if options else typed), options
    if found["sign"] == "-":
        less = tuple(option(Sense.SUBTRACT, str(old.value - amount)))
        can_be_negative = any(option(Sense.SET, str(-amount)))
        return (typed if can_be_negative or not less else None), less if old.value else ()
    now = next(option(Sense.SET, plain(amount)), None)
    if now is None or now.result.max in (None, amount) or not (amount or key != sheet.vitality):
        return (plain(amount) if now else typed), ()
    left = amount if old.value == old.max else min(old.value, amount)
    return plain(amount), tuple(option(Sense.MAXIMUM, f"{left}/{amount}"))


def offer(
    table: Table, character: Character, key: str, options: tuple[Option, ...], asks: bool
) -> None:
    sheet = character.sheet
    now = sheet.need(key)
    offered = ReadingsOffered(
        character.id, character.name, sheet.label(key), now, _seal(key, now), options, asks
    )
    table.tell(offered, Audience.CALLER)


def chosen(sheet: Sheet, seal: int, *numbers: int) -> tuple[str, str]:
    """The figure and the value of a button, which holds only while the figure stays as it was."""
    key = next((key for key, stat in sheet.figures().items() if _seal(key, stat) == seal), None)
    if key is None:
        raise Refusal("stale-button")
    return key, "/".join(str(each - limits.NUMBER) for each in numbers)


def _seal(key: str, stat: Stat) -> int:
    return zlib.crc32(f"{key} {stat.value} {stat.max}".encode())
