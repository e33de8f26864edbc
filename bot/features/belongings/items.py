"""Adds, removes and lists items, and moves them between characters and the party's pack."""

from dataclasses import replace

from bot.core import limits
from bot.core.names import Names, named_literally
from bot.core.refusal import Refusal
from bot.core.text import clean_name, clean_text
from bot.core.wording import Term, Wording
from bot.features.fights import ongoing
from bot.locales.vocabulary import is_word
from bot.rules import belongings
from bot.rules.belongings import Counter, Item
from bot.rules.events import Event, Kind
from bot.sheets.gear import as_counter
from bot.table import roster
from bot.table.audiences import Audience
from bot.table.documents import Document
from bot.table.state import ONLY, Character
from bot.table.table import Table

PACK = "pack"


class Pack(Document, tag="pack"):
    """Holds the items that the party shares."""

    items: tuple[Item, ...] = ()

    on_demand = True

    @property
    def key(self) -> str:
        return ONLY


Holder = Character | Pack


class ItemMoved(Event, tag="item-moved"):
    item: Item
    giver: Wording | None
    taker: Wording | None
    used: bool = False
    had: int = 0  # how many there were before it was used

    logged_as = Kind.CHANGES


def held_by(holder: Holder) -> tuple[Item, ...]:
    return holder.items if isinstance(holder, Pack) else holder.sheet.belongings.items


def label(holder: Holder) -> Wording:
    return Term("the-pack") if isinstance(holder, Pack) else holder.name


def names(holder: Holder) -> Names[Item]:
    return Names("item", (named_literally(each, each.name) for each in held_by(holder)))


def pack(table: Table) -> Pack:
    """Return the party's pack, refusing a caller who is not a GM and has no character."""
    if not table.is_gm:
        roster.viewable_character(table, None)
    return table.documents.get(Pack, ONLY) or Pack()


def holder_named(table: Table, name: str | None) -> Holder:
    """Return the character or the pack that a `character:` option means.

    For a GM who has no character, the default is the pack.
    """
    is_pack = _is_pack(name) if name else table.is_gm and not roster.active(table)
    return pack(table) if is_pack else roster.acting(table, name, originals=True)


def listed(table: Table, name: str | None) -> list[Holder]:
    """Return the holders that `/item list` shows: the character meant, if any, and the pack."""
    if (name is None and not roster.active(table)) or (name and _is_pack(name)):
        return [pack(table)]
    return [roster.viewable_character(table, name), pack(table)]


def add(table: Table, typed: str, count: int, note: str | None, name: str | None) -> None:
    item = Item(clean_name(typed), _valid_count(count), clean_text(note) if note else "")
    move(table, item, item.count, None, holder_named(table, name))


def remove(table: Table, typed: str, count: int, name: str | None) -> None:
    holder = holder_named(table, name)
    move(table, names(holder).pick(typed), _valid_count(count), holder, None)


def give(table: Table, typed: str, to: str, count: int, name: str | None) -> None:
    giver, taker = (
        holder_named(table, name),
        pack(table) if _is_pack(to) else roster.named(table, to),
    )
    roster.require_reach(table, [taker] if isinstance(taker, Character) else [])
    if giver == taker:
        raise Refusal("item-stays", who=label(giver))
    move(table, names(giver).pick(typed), _valid_count(count), giver, taker)


def take(table: Table, typed: str, count: int, name: str | None) -> None:
    """Move an item from the party's pack to a character."""
    taker, shared = roster.acting(table, name), pack(table)
    move(table, names(shared).pick(typed), _valid_count(count), shared, taker)


def move(
    table: Table,
    item: Item,
    count: int,
    giver: Holder | None,
    taker: Holder | None,
    used: bool = False,
) -> None:
    """Move some of an item between holders. With no giver it is gained, and with no taker lost.

    An item with charges becomes a counter when a character receives it.
    """
    moved = replace(item, count=count)
    if giver:
        _save_items(table, giver, belongings.without_item(held_by(giver), item, count))
    if isinstance(taker, Character) and (charged := as_counter(moved)):
        _add_counter(table, taker.id, charged)
    elif taker:
        _save_items(table, taker, belongings.with_item(held_by(taker), moved))
    sides = (giver, taker)
    is_secret = all(isinstance(each, Character) and each.is_npc for each in sides if each)
    shown = (
        label(each) if each and (is_secret or _is_known(table, each)) else None for each in sides
    )
    event = ItemMoved(moved, next(shown), next(shown), used, item.count if used else 0)
    table.emit(event, Audience.GM if is_secret else Audience.PUBLIC)


def _add_counter(table: Table, character_id: int, counter: Counter) -> None:
    """Give a character a counter. Its charges join those of one that has the same name."""
    character = table.character(character_id)
    had = character.sheet.belongings
    if old := belongings.find_by_name(had.counters, counter.name):
        counter = replace(old, left=old.left + counter.left, max=old.max + counter.max)
    now = replace(had, counters=belongings.with_counter(had.counters, counter))
    table.documents.put(replace(character, sheet=replace(character.sheet, belongings=now)))


def _is_known(table: Table, holder: Holder) -> bool:
    return isinstance(holder, Pack) or ongoing.is_known_to_players(table, holder)


def _save_items(table: Table, holder: Holder, items: tuple[Item, ...]) -> None:
    if isinstance(holder, Pack):
        table.documents.put(Pack(items))
    else:
        carried = replace(holder.sheet.belongings, items=items)
        table.documents.put(replace(holder, sheet=replace(holder.sheet, belongings=carried)))


def _is_pack(typed: str) -> bool:
    return is_word(typed, PACK) or is_word(typed, "party")


def _valid_count(count: int) -> int:
    return limits.within("count", count, lowest=1)
