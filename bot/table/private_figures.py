"""Remembers which pools of the players' characters have changed out of the others' sight."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from bot.table import lines, scenes
from bot.table.documents import Document
from bot.table.state import ONLY, Character
from bot.table.table import Table


@dataclass(frozen=True)
class PrivateFigures(Document, tag="private-figures"):
    # By character and figure: the one private scene in which it changed, or else `NO_SCENE`.
    changed_in: Mapping[int, Mapping[str, int]] = field(default_factory=dict)

    @property
    def key(self) -> str:
        return ONLY


def of(table: Table) -> PrivateFigures:
    return table.documents.get(PrivateFigures, ONLY) or PrivateFigures()


def hidden_in(table: Table, character: Character, channel_id: int) -> set[str]:
    """The figures whose values a post in that channel must not give."""
    changed = of(table).changed_in.get(character.id)
    if not changed:
        return set()
    line = lines.of_channel(table, channel_id)
    if line and character.id in line.characters:
        return set()
    here, own = scenes.of_channel(table, channel_id), scenes.of_character(table, character.id)
    hidden = {key for key, scene in changed.items() if not (here and here.id == scene)}
    wounds_show = own == here or not (own and own.private)
    return hidden - {character.sheet.vitality} if wounds_show else hidden
