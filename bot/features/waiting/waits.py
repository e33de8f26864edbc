"""Scenes outside fights: the players post, then the GM, with no commands needed."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from bot.core.character_name import CharacterName
from bot.core.refusal import Refusal
from bot.features.waiting.awaited import Awaited, AwaitedKind, posts_owed, subject_of
from bot.features.waiting.state import Timer, Wait
from bot.rules.events import Event
from bot.table import listening, roster
from bot.table.listening import Written
from bot.table.table import Table


@dataclass(frozen=True)
class WaitBegan(Event, tag="wait-began"):
    repeat: bool


@dataclass(frozen=True)
class WaitStopped(Event, tag="wait-stopped"):
    pass


@dataclass(frozen=True)
class TurnEnded(Event, tag="turn-ended"):
    names: tuple[CharacterName, ...]
    skipped: bool = False
    passed: bool = False  # in a scene, with nothing to add


def begin(table: Table, targets: str | None, repeat: bool) -> None:
    table.require_gm()
    characters = roster.targets(table, targets)
    if npc := next((each for each in characters if each.is_npc and targets), None):
        raise Refusal("npc-cannot-post", who=npc.name)
    players = tuple(dict.fromkeys(each.player for each in characters if each.player))
    _begin(table, players, players, repeat)
    table.emit(WaitBegan(repeat))


def stop(table: Table) -> None:
    table.require_gm()
    wait = here(table)
    if wait is None:
        raise Refusal("no-wait")
    table.documents.remove(wait)
    table.emit(WaitStopped())


def wait_for_gm(table: Table, is_answered: bool = False) -> bool:
    """Puts the GM on the clock for an answer. False if that does not call the GM at once.

    If the caller has been answered in private, the GM is called all the same, so that the table
    cannot tell, but is not kept on the clock.
    """
    wait = here(table)
    if table.fight or (wait and table.is_gm):
        return False
    if wait is None:
        _begin(table, (), ())
        begun = table.documents.need(Wait, table.caller.channel_id)
        table.documents.put(replace(begun, is_answered=is_answered))
        return True
    counted = _count_post(table, wait, table.caller.user_id)
    return counted and not table.documents.need(Wait, wait.key).owing


def drop_answered(table: Table) -> None:
    """Ends each wait that was only for show, once it has been announced."""
    for wait in (each for each in table.documents.all(Wait) if each.is_answered):
        table.documents.remove(wait)
        if timer := table.documents.get(Timer, subject_of(AwaitedKind.WAIT, wait.id)):
            table.documents.remove(timer)


def listened_in(table: Table) -> list[int]:
    return [wait.channel_id for wait in table.documents.all(Wait)]


def hear_message(table: Table, written: Written) -> None:
    wait = here(table)
    is_since = wait is not None and (table.caller.message_id or 0) > wait.since
    if is_since and not listening.is_out_of_character(table, written.text):
        hear(table)


def hear(table: Table) -> None:
    """The caller has posted in this channel."""
    if wait := here(table):
        _count_post(table, wait, table.caller.user_id)


def add_nothing(table: Table, wait: Wait, name: str | None) -> None:
    """It counts as a post all the same."""
    character = roster.acting(table, name) if name else roster.active(table)
    user_id = character.player if character else table.caller.user_id
    table.emit(TurnEnded((character.name if character else table.caller_name,), passed=True))
    if not _count_post(table, wait, user_id):
        raise Refusal("not-waited-for")


def skip(table: Table, awaited: Awaited) -> None:
    table.documents.put(replace(table.documents.need(Wait, awaited.channel_id), owing=()))
    table.emit(TurnEnded(tuple(d.name for d in awaited.debts if d.name), skipped=True))


def release(table: Table, wait: Wait, user_ids: Collection[int]) -> None:
    """They have left. A wait that was for them alone ends."""
    players = tuple(each for each in wait.players if each not in user_ids)
    owing = tuple(each for each in wait.owing if each not in user_ids)
    if wait.players and not players:
        table.documents.remove(wait)
    else:
        table.documents.put(replace(wait, players=players, owing=owing))


def include(table: Table, user_ids: Collection[int]) -> None:
    """In the wait here, from its next round on."""
    if (wait := here(table)) and wait.players:
        table.documents.put(replace(wait, players=tuple(dict.fromkeys((*wait.players, *user_ids)))))


def _begin(
    table: Table, players: tuple[int, ...], owing: tuple[int, ...], repeat: bool = False
) -> None:
    channel_id, since = table.caller.channel_id, table.caller.cause or 0
    table.documents.put(Wait(channel_id, table.new_id(), players, owing, repeat, since))


def _count_post(table: Table, wait: Wait, user_id: int | None) -> bool:
    if user_id in wait.owing:
        left = replace(wait, owing=tuple(each for each in wait.owing if each != user_id))
        table.documents.put(left if posts_owed(table, left) else replace(left, owing=()))
    elif user_id not in table.settings.gms or posts_owed(table, wait):
        return False
    elif wait.repeat:
        playing = {each.player for each in roster.whole_party(table)}
        owing = tuple(each for each in wait.players if each in playing)
        _begin(table.in_channel(wait.channel_id), wait.players, owing, repeat=True)
    else:
        table.documents.remove(wait)
    return True


def here(table: Table) -> Wait | None:
    return table.documents.get(Wait, table.caller.channel_id)
