"""What the table awaits of a character who has changed hands."""

from dataclasses import replace

from bot.features.waiting import timers
from bot.features.waiting.awaited import all_awaited
from bot.features.waiting.state import Timer, Wait
from bot.table import roster
from bot.table.state import Character
from bot.table.table import Table


def move_waits(table: Table, before: Character, after: Character) -> None:
    """Turns and questions are a character's, but a wait for posts names players."""
    old, new = before.player, after.player
    if old is None or new is None or old == new:
        return
    for wait in table.documents.all(Wait):
        present = roster.party(table.in_channel(wait.channel_id))
        has_another = any(each.player == old for each in present)
        if has_another and after not in present:
            continue
        players, owing = (
            _moved(each, old, new, has_another) for each in (wait.players, wait.owing)
        )
        table.documents.put(replace(wait, players=players, owing=owing))


def give_time(table: Table, character: Character) -> None:
    """Nobody inherits a deadline that is about to pass."""
    for awaited in all_awaited(table):
        is_theirs = any(
            character.player in debt.users and character.name in (debt.name or "").split(", ")
            for debt in awaited.debts
        )
        if is_theirs and (timer := table.documents.get(Timer, awaited.subject)):
            table.documents.put(timers.restarted(table, timer))


def _moved(users: tuple[int, ...], old: int, new: int, old_stays: bool) -> tuple[int, ...]:
    if old not in users:
        return users
    return tuple(dict.fromkeys((*(each for each in users if old_stays or each != old), new)))
