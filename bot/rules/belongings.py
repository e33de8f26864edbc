"""These types and functions keep the items and counters that a character has, in any mode."""

from collections.abc import Iterable
from dataclasses import replace
from enum import StrEnum
from typing import TypeVar

from bot.core import limits
from bot.core.refusal import Refusal
from bot.core.text import fold
from bot.core.value import Value

XP = "xp"
GOLD = "gold"
PURSE = (XP, GOLD)  # plain figures that any sheet may have
MOST_COUNTERS = 200
MOST_ITEMS = 200


class Refill(StrEnum):
    """The moment at which a counter refills."""

    NEVER = "never"
    DAILY = "daily"
    SCENE = "scene"
    CASE = "case"


class Counter(Value):
    """A named supply of uses, such as a wand's charges."""

    name: str
    left: int
    max: int
    refill: Refill = Refill.NEVER
    does: str = ""  # such as `heal 1d8+1`
    granted: bool = False  # the sheet's rules grant it, so it changes with the sheet

    def __post_init__(self) -> None:
        if not 0 <= self.left <= self.max <= limits.NUMBER:
            raise ValueError(f"{self.name} is no possible counter")

    def less(self, amount: int) -> "Counter":
        """Return the counter with that many uses spent, or refuse if too few are left."""
        if amount > self.left:
            raise Refusal("too-few-left", name=self.name, left=self.left, amount=amount)
        return replace(self, left=self.left - amount)

    def refilled(self, amount: int = limits.NUMBER) -> "Counter":
        return replace(self, left=min(self.max, self.left + amount))

    def with_spending_of(self, old: "Counter | None") -> "Counter":
        """Return the counter with as many uses spent as `old` has spent, if there is an `old`."""
        return replace(self, left=max(0, self.max - (old.max - old.left))) if old else self


class Item(Value):
    name: str
    count: int = 1
    note: str = ""

    def __post_init__(self) -> None:
        if not 1 <= self.count <= limits.NUMBER:
            raise ValueError(f"{self.name} is no possible item")


class Belongings(Value):
    counters: tuple[Counter, ...] = ()
    items: tuple[Item, ...] = ()
    unpacked: tuple[str, ...] = ()  # names already read from gear lines, so none is added twice


Thing = TypeVar("Thing", bound=Counter | Item)


def find_by_name(things: Iterable[Thing], name: str) -> Thing | None:
    """Return the item or counter with that name, ignoring case and accents."""
    wanted = fold(name)
    return next((each for each in things if fold(each.name) == wanted), None)


def with_counter(counters: tuple[Counter, ...], counter: Counter) -> tuple[Counter, ...]:
    """Return the counters with this one added, replacing any of the same name."""
    return _with(counters, find_by_name(counters, counter.name), counter, MOST_COUNTERS)


def with_item(items: tuple[Item, ...], item: Item) -> tuple[Item, ...]:
    """Return the items with this one added, stacked with any of the same name."""
    old = find_by_name(items, item.name)
    if old:
        item = Item(old.name, limits.within("value", old.count + item.count), item.note or old.note)
    return _with(items, old, item, MOST_ITEMS)


def without_item(items: tuple[Item, ...], item: Item, count: int) -> tuple[Item, ...]:
    """Return the items with `count` of this one removed, or refuse if there are too few."""
    if count > item.count:
        raise Refusal("too-few-left", name=item.name, left=item.count, amount=count)
    if count == item.count:
        return tuple(each for each in items if each != item)
    return _with(items, item, replace(item, count=item.count - count), MOST_ITEMS)


def _with(things: tuple[Thing, ...], old: Thing | None, new: Thing, most: int) -> tuple[Thing, ...]:
    if old:
        return tuple(new if each == old else each for each in things)
    if len(things) >= most:
        raise Refusal("too-many-belongings", limit=most)
    return (*things, new)
