"""The choices that an offer asks for. It asks as it goes, so one may depend on another."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any, Generic, TypeVar
from zlib import crc32

from bot.core.wording import Wording
from bot.table.documents import Document
from bot.table.state import Character
from bot.table.table import Table

T = TypeVar("T")
Picks = Mapping[int, tuple[int, ...]]  # the codes of the options picked, by that of their menu
Words = tuple[Wording | Fraction, ...]  # a fraction is a chance of success


def code_of(*parts: object) -> int:
    """A control's id holds only numbers. This one is the same after any restart."""
    return crc32("\n".join(map(str, parts)).encode(errors="replace"))


@dataclass(frozen=True)
class Option(Generic[T]):
    thing: T
    key: object  # as text, it tells the option from the others of its menu on any day
    label: Wording | Words
    note: Words = ()
    group: str = ""  # picking it unpicks the others of the group

    @property
    def code(self) -> int:
        return code_of(self.key)


@dataclass(frozen=True)
class Menu:
    key: str  # its title is the line `panel-menu-<key>`
    options: tuple[Option[Any], ...]
    picked: tuple[Option[Any], ...]
    takes_many: bool = False
    is_remembered: bool = False

    @property
    def code(self) -> int:
        return code_of(self.key)


class NothingToPick(Exception):  # noqa: N818 - no fault: the offer is just not made
    pass


@dataclass
class Form:
    picks: Picks = field(default_factory=dict)
    remembered: Picks = field(default_factory=dict)
    tapped: tuple[int, int] | None = None  # a menu and its option, on top of the picks
    barred: Collection[int] = ()  # options of the first menu that the rules would refuse
    menus: list[Menu] = field(default_factory=list)
    is_complete: bool = True

    def one(
        self, key: str, options: Iterable[Option[T]], usual: object = None, remember: bool = False
    ) -> T:
        """With nothing picked or remembered: the option whose key is `usual`, or the first."""
        offered, menu = self._offered(options), code_of(key)
        tapped = self.tapped[1:] if self.tapped and self.tapped[0] == menu else ()
        recalled = self.remembered.get(menu, ()) if remember else ()
        wanted = (*tapped, *self.picks.get(menu, ()), *recalled, code_of(usual), *offered)
        picked = next(offered[code] for code in wanted if code in offered)
        self.menus.append(Menu(key, tuple(offered.values()), (picked,), is_remembered=remember))
        return picked.thing

    def some(
        self,
        key: str,
        options: Iterable[Option[T]],
        usual: Iterable[object] = (),
        at_least_one: bool = False,
    ) -> list[T]:
        offered, menu = self._offered(options), code_of(key)
        codes = self.picks.get(menu, tuple(map(code_of, usual)))
        picked = [each for code, each in offered.items() if code in codes]
        if self.tapped and self.tapped[0] == menu and self.tapped[1] in offered:
            picked = _toggled(picked, offered[self.tapped[1]])
        self.is_complete &= bool(picked) or not at_least_one
        self.menus.append(Menu(key, tuple(offered.values()), tuple(picked), takes_many=True))
        return [each.thing for each in picked]

    def _offered(self, options: Iterable[Option[T]]) -> dict[int, Option[T]]:
        barred = () if self.menus else self.barred
        offered = {each.code: each for each in options if each.code not in barred}
        if not offered:
            raise NothingToPick
        return offered


def picks_in(menus: Iterable[Menu]) -> dict[int, tuple[int, ...]]:
    return {menu.code: tuple(sorted(each.code for each in menu.picked)) for menu in menus}


def numbers(values: Iterable[int], chances: Sequence[Fraction] = ()) -> list[Option[int]]:
    """Spends, each with its chance where that is known."""
    return [Option(each, each, str(each), tuple(chances[each : each + 1])) for each in values]


def _toggled(picked: list[Option[T]], tapped: Option[T]) -> list[Option[T]]:
    if tapped in picked:
        return [each for each in picked if each != tapped]
    return [*(each for each in picked if not tapped.group or each.group != tapped.group), tapped]


@dataclass(frozen=True)
class LastPicks(Document, tag="last-picks"):
    """An NPC's copies share one."""

    character: int
    by_offer: Mapping[int, Mapping[int, tuple[int, ...]]]

    on_demand = True
    undoable = False
    travels = False

    @property
    def key(self) -> int:
        return self.character


def recall(table: Table, character: Character) -> Mapping[int, Picks]:
    kept = table.documents.get(LastPicks, character.original_id)
    return kept.by_offer if kept else {}


def keep(table: Table, character: Character, offer: int, menus: Sequence[Menu]) -> None:
    if picks := picks_in(each for each in menus if each.is_remembered):
        before = recall(table, character)
        by_offer = {**before, offer: {**before.get(offer, {}), **picks}}
        table.documents.put(LastPicks(character.original_id, by_offer))


def forget_the_gone(table: Table) -> None:
    gone = table.documents.gone(Character)
    table.documents.fetch(LastPicks, gone)
    for kept in filter(None, [table.documents.get(LastPicks, each) for each in gone]):
        table.documents.remove(kept)
