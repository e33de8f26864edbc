"""Posting in character."""

import re
from dataclasses import dataclass

from bot.core import limits
from bot.core.text import clean_text, one_line
from bot.dice.results import Series
from bot.features.rolls import rolling
from bot.features.waiting import waits
from bot.rules.events import Event, Kind
from bot.sheets.reader import PORTRAIT
from bot.table import roster
from bot.table.state import Character
from bot.table.table import Table

_INLINE_ROLL = re.compile(r"\[\[([^\[\]]*)\]\]")


@dataclass(frozen=True)
class Posted(Event, tag="posted"):
    who: str
    portrait: str | None
    parts: tuple[str | tuple[Series, ...], ...]  # words, and the rolls between them

    undoable = False
    logged_as = Kind.POSTS


def speaker(table: Table, name: str | None) -> Character | None:
    """None is the GM, narrating."""
    if name is None and table.is_gm and roster.active(table) is None:
        return None
    return roster.acting(table, name, originals=True)


def post(table: Table, text: str, name: str | None) -> None:
    _post(table, text, speaker(table, name))


def post_from_form(table: Table, text: str, character_id: int) -> None:
    if character_id:
        _post(table, text, roster.require_control(table, roster.by_id(table, character_id)))
    else:
        table.require_gm()
        _post(table, text, None)


def _post(table: Table, text: str, character: Character | None) -> None:
    clean_text(text, limits.POST_LENGTH)
    paragraphs = re.sub(r"\n{3,}", "\n\n", "\n".join(map(one_line, text.splitlines()))).strip()
    pieces = _INLINE_ROLL.split(paragraphs)
    parts = tuple(
        rolling.roll_for(table, character, piece) if place % 2 else piece
        for place, piece in enumerate(pieces)
    )
    if character is None:
        table.tell(Posted(table.caller.name, None, parts))
    else:
        table.tell(Posted(character.name, character.sheet.details.get(PORTRAIT), parts))
    waits.hear(table)
