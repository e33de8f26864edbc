"""Which names a character may take. No answer tells a player of an NPC that they have not met."""

from dataclasses import replace
from itertools import count

from bot.core import limits
from bot.core.refusal import Refusal
from bot.core.text import clean_name, fold, one_line, shorten
from bot.locales import catalogue
from bot.locales.vocabulary import is_word
from bot.rules.turns.order import Side
from bot.table import directory, roster
from bot.table.directory import Listing
from bot.table.state import Character
from bot.table.table import Table

_ROOM_FOR_A_MARK = 12


def fitted(name: str) -> str:
    """A name from a file, as far as its first comma and the limit."""
    return shorten(one_line(name.partition(",")[0]), limits.NAME_LENGTH)


def free_name(table: Table, typed: str, renamed: Character | None = None) -> str:
    name = clean_name(typed)
    if "," in name or any(is_word(name, side) for side in Side):
        raise Refusal("name-reserved", name=name)
    known = _called(table, name) if table.is_gm else roster.visible(table, typed=name)
    if any(each.folded == fold(name) and not (renamed and each.id == renamed.id) for each in known):
        raise Refusal("name-taken", name=name)
    return name


def make_way(table: Table, name: str, taker_id: int) -> None:
    """Mark the name of an unseen NPC that a player has just taken.

    Nothing is told, since even a button for the GM on the player's post would give it away.
    """
    namesakes = [each.id for each in _called(table, name) if each.id != taker_id]
    if not namesakes:
        return
    stem = shorten(name, limits.NAME_LENGTH - _ROOM_FOR_A_MARK)
    marked = catalogue.line(table.settings.language, "npc-namesake", {"name": stem})
    numbered = (f"{marked} {number}" if number > 1 else marked for number in count(1))
    other = next(each for each in numbered if not _called(table, each))
    for npc in directory.characters(table, namesakes):
        table.documents.put(replace(npc, sheet=replace(npc.sheet, name=other)))


def _called(table: Table, name: str) -> list[Listing]:
    alike = (*directory.search(table, name), *directory.copies(table))
    return [each for each in alike if each.folded == fold(name)]
