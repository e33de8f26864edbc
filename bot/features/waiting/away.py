"""Marks a player as away, which hands their turns and questions to the GM or a deputy."""

from dataclasses import replace
from datetime import datetime
from zoneinfo import ZoneInfo

from bot.core.character_name import CharacterName
from bot.core.refusal import Refusal
from bot.features.waiting.dates import read_future
from bot.locales.vocabulary import is_word
from bot.rules.events import Event
from bot.table import roster
from bot.table.table import Table


class AwayChanged(Event, tag="away-changed"):
    who: CharacterName
    away: bool
    back_at: datetime | None = None


def set_away(table: Table, until: str | None, name: str | None) -> None:
    """Mark a character's player as away until a date, or as back if the date is `now`.

    With no date, a player goes away until further notice or, if already away, comes back.
    """
    character = roster.acting(table, name)
    user_id = character.player if table.is_gm else table.caller.user_id
    if user_id is None:
        raise Refusal("npc-cannot-post", who=character.name)
    player = table.player(user_id)
    if until is None or is_word(until, "now"):
        away, back_at = until is None and not player.is_away(table.now), None
    else:
        local_now = table.now.astimezone(ZoneInfo(table.settings.timezone))
        away, back_at = True, read_future(until, local_now, table.caller.language)
    table.documents.put(replace(player, away=away, back_at=back_at))
    table.emit(AwayChanged(character.name, away, back_at))
