"""Scenes outside fights: the players post, then the GM, with no commands needed."""

from dataclasses import dataclass, replace

from bot.core.refusal import Refusal
from bot.rules.events import Event
from bot.table import roster
from bot.table.duties import Duty, posts_owed
from bot.table.fights import turns
from bot.table.state import Wait
from bot.table.table import Table


@dataclass(frozen=True)
class WaitBegan(Event, tag="wait-began"):
    repeat: bool


@dataclass(frozen=True)
class WaitStopped(Event, tag="wait-stopped"):
    pass


def begin(table: Table, targets: str | None, repeat: bool) -> None:
    table.require_gm()
    characters = roster.targets(table, targets)
    if npc := next((each for each in characters if each.is_npc and targets), None):
        raise Refusal("npc-cannot-post", who=npc.name)
    players = tuple(dict.fromkeys(each.player for each in characters if each.player))
    table.documents.put(Wait(table.caller.channel_id, table.new_id(), players, players, repeat))
    table.tell(WaitBegan(repeat))


def stop(table: Table) -> None:
    table.require_gm()
    wait = _here(table)
    if wait is None:
        raise Refusal("no-wait")
    table.documents.remove(wait)
    table.tell(WaitStopped())


def wait_for_gm(table: Table) -> bool:
    """The caller cannot go on until the GM answers. False if that does not call the GM at once."""
    wait = _here(table)
    if table.fight or (wait and table.is_gm):
        return False
    if wait is None:
        table.documents.put(Wait(table.caller.channel_id, table.new_id(), (), ()))
        return True
    counted = _count_post(table, wait, table.caller.user_id)
    return counted and not table.documents.need(Wait, wait.key).owing


def may_concern(wait: Wait, user_id: int | None) -> bool:
    """A quick test, without the campaign: a player who has posted already changes nothing."""
    return user_id in wait.owing or user_id not in wait.players or not wait.owing


def hear(table: Table) -> None:
    """The caller has posted in this channel."""
    if wait := _here(table):
        _count_post(table, wait, table.caller.user_id)


def done(table: Table, name: str | None) -> None:
    """`/done`: it ends a turn if there is a fight here, and otherwise counts as a post."""
    wait = _here(table)
    if table.fight or wait is None:
        turns.end_turn(table, name)
        return
    character = roster.acting(table, name) if name else roster.active(table)
    user_id = character.player if character else table.caller.user_id
    table.tell(turns.TurnEnded((character.name if character else table.caller.name,)))
    if not _count_post(table, wait, user_id):
        raise Refusal("not-waited-for")


def skip(table: Table, duty: Duty) -> None:
    table.documents.put(replace(table.documents.need(Wait, duty.channel_id), owing=()))
    table.tell(turns.TurnEnded(tuple(d.name for d in duty.debts if d.name), skipped=True))


def _count_post(table: Table, wait: Wait, user_id: int | None) -> bool:
    if user_id in wait.owing:
        left = replace(wait, owing=tuple(each for each in wait.owing if each != user_id))
        table.documents.put(left if posts_owed(table, left) else replace(left, owing=()))
    elif user_id not in table.settings.gms or posts_owed(table, wait):
        return False
    elif wait.repeat:
        playing = {each.player for each in roster.whole_party(table)}
        owing = tuple(each for each in wait.players if each in playing)
        table.documents.put(replace(wait, id=table.new_id(), owing=owing))
    else:
        table.documents.remove(wait)
    return True


def _here(table: Table) -> Wait | None:
    return table.documents.get(Wait, table.caller.channel_id)
