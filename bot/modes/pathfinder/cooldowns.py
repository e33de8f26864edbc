"""Tracks how long a power must wait to be used again, at all or on one target."""

from collections.abc import Mapping
from dataclasses import field

from bot.features.timeline import game_time
from bot.modes.pathfinder.rules.hit_points import SECONDS_IN_A_ROUND
from bot.rules.durations import HOUR, MINUTE
from bot.table import roster
from bot.table.documents import Document
from bot.table.state import ONLY, Character
from bot.table.table import Table


class Cooldowns(Document, tag="power-cooldowns"):
    """Holds the game second at which each wait ends.

    The game clock stands still in a fight, so a wait that began in one also keeps its round.
    """

    until: Mapping[str, int] = field(default_factory=dict)
    began: Mapping[str, tuple[int, int]] = field(default_factory=dict)  # the fight and the round

    @property
    def key(self) -> str:
        return ONLY


def seconds_to_wait(
    table: Table, user: Character, key: str, target: Character | None = None
) -> int:
    """Return how long the user must wait to use the power again, on this target if one is given.

    A wait of a minute or less ends with the fight in which it began.
    """
    kept, slot = table.documents.get(Cooldowns, ONLY) or Cooldowns(), _slot(user, key, target)
    left = kept.until.get(slot, 0) - game_time.now(table)
    if left <= 0:
        return 0
    began, now = kept.began.get(slot), _fight_and_round(table, user)
    is_same_fight = began and now and began[0] == now[0]
    if began and not is_same_fight and left <= MINUTE:
        return 0
    rounds = now[1] - (began[1] if began and is_same_fight else 1) if now else 0
    return max(0, left - max(0, rounds) * SECONDS_IN_A_ROUND)


def start_waiting(
    table: Table, user: Character, key: str, seconds: int, target: Character | None = None
) -> None:
    kept, now = table.documents.get(Cooldowns, ONLY) or Cooldowns(), game_time.now(table)
    slot = _slot(user, key, target)
    running = {each: end for each, end in kept.until.items() if end > now and each != slot}
    began = {each: at for each, at in kept.began.items() if each in running}
    if in_fight := _fight_and_round(table, user):
        began[slot] = in_fight
    table.documents.put(Cooldowns(running | {slot: now + seconds}, began))


def mark_futile(table: Table, user: Character, name: str, target: Character) -> None:
    """Remember for an hour that the target has proved immune to the user's weapon or power."""
    start_waiting(table, user, _futile(name), HOUR, target)


def has_proved_futile(table: Table, user: Character, name: str, target: Character) -> bool:
    return seconds_to_wait(table, user, _futile(name), target) > 0


def _futile(name: str) -> str:
    return f"futile {name}"  # a key that no power can have


def _fight_and_round(table: Table, user: Character) -> tuple[int, int] | None:
    fights = roster.fights_of(table, user.id)
    return next(((each.id, each.order.seat(user.id).round) for each in fights), None)


def _slot(user: Character, key: str, target: Character | None) -> str:
    return f"{user.id} {key} {target.id if target else ''}"
