"""Decides when a deputy may act, which is while the character's player is late or away."""

from collections.abc import Iterator

from bot.features.orders.state import Orders
from bot.features.waiting.awaited import AwaitedKind, timer_key
from bot.features.waiting.state import Question, Timer
from bot.table import roster, scenes
from bot.table.state import Character
from bot.table.table import Table


def on_duty(table: Table, character: Character) -> int | None:
    """Return the user id of the character's deputy, if the deputy may act for them now."""
    orders = table.documents.get(Orders, character.id)
    deputy, player = orders.deputy if orders else None, character.player
    if deputy is None or player in (None, deputy) or table.is_away(deputy):
        return None
    is_needed = table.is_away(player or 0) or _is_late(table, character)
    is_playable = character.sheet.in_play and not character.sheet.is_the_gms
    return deputy if is_needed and is_playable and _can_see(table, character, deputy) else None


def covered_by(table: Table, user_id: int) -> list[Character]:
    """Return the characters for whom the user may act now as a deputy."""
    named = (
        table.character(o.character) for o in table.documents.all(Orders) if o.deputy == user_id
    )
    return [each for each in named if on_duty(table, each)]


def _can_see(table: Table, character: Character, user_id: int) -> bool:
    scene = scenes.of_character(table, character.id)
    return not (scene and scene.private) or user_id in scenes.members(table, scene)


def _is_late(table: Table, character: Character) -> bool:
    timers = (
        (table.documents.get(Timer, subject), token) for subject, token in _owed(table, character)
    )
    return any(t and t.clock.reminders and str(token) in t.debts for t, token in timers)


def _owed(table: Table, character: Character) -> Iterator[tuple[str, int]]:
    """Yield the timer's key and the token of each turn or answer that the character owes."""
    for fight in roster.fights_of(table, character.id):
        for turn in fight.order.block:
            if turn.seat == character.id and not turn.done:
                yield timer_key(AwaitedKind.FIGHT, fight.id), turn.serial
    for question in table.documents.all(Question):
        if character.id in question.asks:
            yield timer_key(AwaitedKind.QUESTION, question.id), character.id
