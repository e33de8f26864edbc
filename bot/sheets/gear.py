"""This module parses a sheet's gear line: `2 torches, rope (50 ft.), wand (43 charges), 120 gp`."""

import re
from dataclasses import replace

from bot.core import limits
from bot.core.text import one_line, shorten, split_items
from bot.core.value import Value
from bot.locales.vocabulary import is_word
from bot.rules.belongings import GOLD, Belongings, Counter, Item, find_by_name
from bot.sheets.scanning import any_label, key_for

_COUNT = r"(?P<count>[1-9][0-9]{0,2}(?:[,.][0-9]{3}){1,2}|[1-9][0-9]{0,8})"
_NAME = r"(?P<name>.+?)"
_WITH_NOTE = re.compile(r"(?P<rest>[^()]+?) ?\((?P<note>[^()]+)\)")
_LEFT_OF = re.compile(rf"{_NAME}:? \(?(?P<left>[0-9]{{1,9}})/{_COUNT}(?: (?P<unit>\w+))?\)?")
_CHARGES = re.compile(rf"{_NAME} \((?:(?P<does>[^()]+)[,;] )?{_COUNT} (?P<unit>\w+)\)")
_SENTENCE_AFTER_COINS = re.compile(rf"([0-9] {any_label([GOLD])})\.(?= )", re.IGNORECASE)
# A bare number at the end is no count: `Colt 45`.
_COUNTED = tuple(
    re.compile(form, re.IGNORECASE)
    for form in (
        rf"{_COUNT} ?[x×]? {_NAME}",
        rf"{_NAME} \(?[x×] ?{_COUNT}\)?",
        rf"{_NAME} ?\({_COUNT}\)",
    )
)


class Coins(Value):
    gold: int

    name = GOLD


def read_gear(line: str) -> list[Item | Counter | Coins]:
    items = split_items(_SENTENCE_AFTER_COINS.sub(r"\1,", line))
    return [_thing(shorten(one_line(each), limits.TEXT_LENGTH)) for each in items]


def _thing(text: str) -> Item | Counter | Coins:
    charged = _LEFT_OF.fullmatch(text) or _CHARGES.fullmatch(text)
    if charged and is_word(charged["unit"] or "charges", "charges"):
        left = int(charged.groupdict().get("left") or _count(charged))
        does = charged.groupdict().get("does") or ""
        return Counter(_name(charged["name"]), left, max(left, _count(charged)), does=does)
    note = ""
    if not _counted(text) or (_WITH_NOTE.fullmatch(text) and text[0].isdigit()):
        noted = _WITH_NOTE.fullmatch(text)
        text, note = (noted["rest"], noted["note"]) if noted else (text, "")
    found = _counted(text)
    name, count = (found["name"], _count(found)) if found else (text, 1)
    if found and key_for(name, [GOLD]):
        return Coins(count)
    return Item(_name(name), count, note or (name if name != _name(name) else ""))


def _counted(text: str) -> re.Match[str] | None:
    found = next(filter(None, (form.fullmatch(text) for form in _COUNTED)), None)
    is_measure = found and text[0].isdigit() and is_word(found["name"].split()[0], "measure")
    return None if is_measure else found


def _count(found: re.Match[str]) -> int:
    return int(re.sub("[,.]", "", found["count"]))


def _name(text: str) -> str:
    return shorten(text, limits.NAME_LENGTH)


def as_counter(item: Item) -> Counter | None:
    """Return the counter that an item such as `wand of light (12 charges)` is, if it is one."""
    for text, does in ((item.name, item.note), (f"{item.name} ({item.note})", "")):
        match read_gear(text):
            case [Counter() as one]:
                left, most = (min(limits.NUMBER, n * item.count) for n in (one.left, one.max))
                return replace(one, left=left, max=most, does=one.does or does)
    return None


def with_charges_counted(belongings: Belongings) -> Belongings:
    """Turn each item that has charges into a counter, unless its name is taken."""
    items, counters = [], belongings.counters
    for item in belongings.items:
        counter = as_counter(item)
        if counter and not find_by_name(counters, counter.name):
            counters = (*counters, counter)
        else:
            items.append(item)
    return replace(belongings, items=tuple(items), counters=counters)
