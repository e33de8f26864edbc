"""The choices that a character last went through with, from which the panel begins next time."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from bot.features.panel.form import Menu, Picks, picks_in
from bot.table.documents import Document
from bot.table.state import Character
from bot.table.table import Table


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
