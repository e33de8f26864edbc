"""Collects the choices that an offer asks for, and remembers a character's last picks.

An offer asks for its choices one at a time, so a later menu may depend on an earlier pick.
"""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any, Generic, TypeVar
from zlib import crc32

from bot.core.value import Value
from bot.core.wording import Term, Wording
from bot.table.documents import Document
from bot.table.state import Character
from bot.table.table import Table

T = TypeVar("T")
Picks = Mapping[int, tuple[int, ...]]  # the picked options' codes, by their menu's code
Words = tuple[Wording | Fraction, ...]  # a fraction is a chance of success


def code_of(*parts: object) -> int:
    """Return a number for these values that survives a restart, as a control's id holds no text."""
    return crc32("\n".join(map(str, parts)).encode(errors="replace"))


class Option(Value, Generic[T]):
    """Describes one choice in a menu, and the value that picking it gives."""

    thing: T
    key: object  # its text must be stable, and unique within the menu
    label: Wording | Words
    note: Words = ()
    group: str = ""  # picking it unpicks the others of the group

    @property
    def code(self) -> int:
        return code_of(self.key)


class Menu(Value):
    key: str  # its title is the line `panel-menu-<key>`
    options: tuple[Option[Any], ...]
    picked: tuple[Option[Any], ...]
    takes_many: bool = False
    is_remembered: bool = False
    is_required: bool = False  # it has no default

    @property
    def code(self) -> int:
        return code_of(self.key)


class NothingToPick(Exception):  # noqa: N818 - not an error
    """Signals that a menu has no options. It is not a fault: the offer is simply not made."""


@dataclass
class Form:
    """Answers an offer's questions from the user's picks, and records the menus to show."""

    picks: Picks = field(default_factory=dict)
    remembered: Picks = field(default_factory=dict)
    tapped: tuple[int, int] | None = None  # the menu and option just pressed; applied after `picks`
    barred: Collection[int] = ()  # options of the first menu that the rules would refuse
    menus: list[Menu] = field(default_factory=list)
    is_complete: bool = True

    def one(
        self,
        key: str,
        options: Iterable[Option[T]],
        usual: object = None,
        remember: bool = False,
        required: bool = False,
    ) -> T:
        """Add a menu that takes one pick, and return the picked value.

        With nothing picked or remembered, pick the option whose key is `usual`, or else the first.
        If the pick is `required`, that value serves only to try the offer out: the menu shows
        nothing picked, the later menus wait, and the form is incomplete.
        """
        offered, menu = self._offered(options), code_of(key)
        tapped = self.tapped[1:] if self.tapped and self.tapped[0] == menu else ()
        recalled = self.remembered.get(menu, ()) if remember else ()
        chosen = [code for code in (*tapped, *self.picks.get(menu, ())) if code in offered]
        wanted = (*chosen, *recalled, code_of(usual), *offered)
        picked = next(offered[code] for code in wanted if code in offered)
        shown = (picked,) if chosen or not required else ()
        self._add(Menu(key, tuple(offered.values()), shown, False, remember, required))
        self.is_complete &= bool(shown)
        return picked.thing

    def some(
        self,
        key: str,
        options: Iterable[Option[T]],
        usual: Iterable[object] = (),
        at_least_one: bool = False,
    ) -> list[T]:
        """Add a menu that takes several picks, and return the picked values, by default `usual`."""
        offered, menu = self._offered(options), code_of(key)
        codes = self.picks.get(menu, tuple(map(code_of, usual)))
        picked = [each for code, each in offered.items() if code in codes]
        if self.tapped and self.tapped[0] == menu and self.tapped[1] in offered:
            picked = _toggled(picked, offered[self.tapped[1]])
        self.is_complete &= bool(picked) or not at_least_one
        self._add(Menu(key, tuple(offered.values()), tuple(picked), takes_many=True))
        return [each.thing for each in picked]

    def _add(self, menu: Menu) -> None:
        if all(each.picked or each.takes_many for each in self.menus):
            self.menus.append(menu)

    def _offered(self, options: Iterable[Option[T]]) -> dict[int, Option[T]]:
        barred = () if self.menus else self.barred
        offered = {each.code: each for each in options if each.code not in barred}
        if not offered:
            raise NothingToPick
        return offered


def picks_in(menus: Iterable[Menu]) -> dict[int, tuple[int, ...]]:
    """Return the codes of the picked options, by the code of their menu."""
    return {menu.code: tuple(sorted(each.code for each in menu.picked)) for menu in menus}


def spend_options(values: Iterable[int], chances: Sequence[Fraction] = ()) -> list[Option[int]]:
    """Return an option for each spend, noting its chance of success where that is known."""
    return [Option(each, each, str(each), tuple(chances[each : each + 1])) for each in values]


def word_options(*words: str) -> list[Option[str]]:
    """Return an option for each word, whose label is the line `panel-option-<word>`."""
    return [Option(each, each, Term(f"panel-option-{each}")) for each in words]


def named_options(names: Iterable[str]) -> list[Option[str]]:
    """Return an option for each name, which is its own label."""
    return [Option(each, each, each) for each in names]


def _toggled(picked: list[Option[T]], tapped: Option[T]) -> list[Option[T]]:
    if tapped in picked:
        return [each for each in picked if each != tapped]
    return [*(each for each in picked if not tapped.group or each.group != tapped.group), tapped]


class LastPicks(Document, tag="last-picks"):
    """Holds a character's remembered picks for each offer. An NPC's copies share one."""

    character: int
    by_offer: Mapping[int, Mapping[int, tuple[int, ...]]]

    on_demand = True
    undoable = False
    travels = False

    @property
    def key(self) -> int:
        return self.character


def recall(table: Table, character: Character) -> Mapping[int, Picks]:
    """Return the character's remembered picks, by the code of their offer."""
    kept = table.documents.get(LastPicks, character.original_id)
    return kept.by_offer if kept else {}


def remember_picks(table: Table, character: Character, offer: int, menus: Sequence[Menu]) -> None:
    """Save the picks of those of the offer's menus that are to be remembered."""
    if picks := picks_in(each for each in menus if each.is_remembered):
        before = recall(table, character)
        by_offer = {**before, offer: {**before.get(offer, {}), **picks}}
        table.documents.put(LastPicks(character.original_id, by_offer))


def forget_removed_characters(table: Table) -> None:
    """Delete the remembered picks of the characters that this command removed."""
    gone = table.documents.gone(Character)
    table.documents.fetch(LastPicks, gone)
    for kept in filter(None, [table.documents.get(LastPicks, each) for each in gone]):
        table.documents.remove(kept)
