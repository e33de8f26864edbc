"""Tracks which figures on the players' sheets have changed out of the other players' sight."""

from collections.abc import Mapping
from dataclasses import field

from bot.table import lines, scenes
from bot.table.documents import Document
from bot.table.state import ONLY, Character
from bot.table.table import Table


class PrivateFigures(Document, tag="private-figures"):
    """The figures of each character that changed in private, and where they did."""

    # By character and figure: the one private scene in which it changed, or else `NO_SCENE`.
    changed_in: Mapping[int, Mapping[str, int]] = field(default_factory=dict)

    @property
    def key(self) -> str:
        return ONLY


def of(table: Table) -> PrivateFigures:
    """Return the campaign's `PrivateFigures`, or an empty one if none is stored."""
    return table.documents.get(PrivateFigures, ONLY) or PrivateFigures()


def hidden_in(table: Table, character: Character, channel_id: int) -> set[str]:
    """Return the keys of the character's figures that a post in that channel must not reveal."""
    changed = of(table).changed_in.get(character.id)
    if not changed:
        return set()
    line = lines.of_channel(table, channel_id)
    if line and character.id in line.characters:
        return set()
    here, own = scenes.of_channel(table, channel_id), scenes.of_character(table, character.id)
    hidden = {key for key, scene in changed.items() if not (here and here.id == scene)}
    vitality_shows = own == here or not (own and own.private)
    return hidden - {character.sheet.vitality} if vitality_shows else hidden
