"""Runs waits, the turns outside a fight in which the players post and then the GM does.

Ordinary messages count as posts, so no command is needed.
"""

from collections.abc import Collection
from dataclasses import replace

from bot.core.character_name import CharacterName
from bot.core.refusal import Refusal
from bot.features.waiting.awaited import Awaited, AwaitedKind, posts_owed, timer_key
from bot.features.waiting.state import Timer, Wait
from bot.rules.events import Event, InStory
from bot.table import listening, roster
from bot.table.listening import IncomingMessage
from bot.table.table import Table


class WaitBegan(Event, tag="wait-began"):
    repeat: bool


class WaitStopped(Event, tag="wait-stopped"):
    pass


class TurnEnded(Event, tag="turn-ended"):
    names: tuple[CharacterName, ...]
    skipped: bool = False
    passed: bool = False  # in a scene, with nothing to add

    in_story = InStory.NEVER


def begin(table: Table, targets: str | None, repeat: bool) -> None:
    """Start waiting in this channel for the targets' players to post."""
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
    """Start waiting for the GM to answer the caller, and return whether that pings the GM now.

    If the caller was already answered in private, pass `is_answered`. The GM is then pinged all the
    same, so that the other players cannot tell, but is given no deadline.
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
    """End each wait that only disguised a private answer, once it has been announced."""
    for wait in (each for each in table.documents.all(Wait) if each.is_answered):
        table.documents.remove(wait)
        if timer := table.documents.get(Timer, timer_key(AwaitedKind.WAIT, wait.id)):
            table.documents.remove(timer)


def channels_with_waits(table: Table) -> list[int]:
    """Return the ids of the channels with a wait, where ordinary messages count as posts."""
    return [wait.channel_id for wait in table.documents.all(Wait)]


def count_message(table: Table, written: IncomingMessage) -> None:
    """Count a message as a post, unless it is out of character or older than the wait."""
    wait = here(table)
    is_since = wait is not None and (table.caller.message_id or 0) > wait.since
    if is_since and not listening.is_out_of_character(table, written.text):
        count_callers_post(table)


def count_callers_post(table: Table) -> None:
    """Count the caller as having posted, if this channel has a wait."""
    if wait := here(table):
        _count_post(table, wait, table.caller.user_id)


def pass_turn(table: Table, wait: Wait, name: str | None) -> None:
    """Pass in a wait, which counts as having posted."""
    character = roster.acting(table, name) if name else roster.active(table)
    user_id = character.player if character else table.caller.user_id
    table.emit(TurnEnded((character.name if character else table.caller_name,), passed=True))
    if not _count_post(table, wait, user_id):
        raise Refusal("not-waited-for")


def skip(table: Table, awaited: Awaited) -> None:
    """Skip the players who have yet to post in a wait, making it the GM's turn."""
    table.documents.put(replace(table.documents.need(Wait, awaited.channel_id), owing=()))
    table.emit(TurnEnded(tuple(d.name for d in awaited.debts if d.name), skipped=True))


def remove_players(table: Table, wait: Wait, user_ids: Collection[int]) -> None:
    """Remove users from a wait, and end it if it was for them alone."""
    players = tuple(each for each in wait.players if each not in user_ids)
    owing = tuple(each for each in wait.owing if each not in user_ids)
    if wait.players and not players:
        table.documents.remove(wait)
    else:
        table.documents.put(replace(wait, players=players, owing=owing))


def add_players(table: Table, user_ids: Collection[int]) -> None:
    """Add users to the players of this channel's wait, from its next round on."""
    if (wait := here(table)) and wait.players:
        table.documents.put(replace(wait, players=tuple(dict.fromkeys((*wait.players, *user_ids)))))


def _begin(
    table: Table, players: tuple[int, ...], owing: tuple[int, ...], repeat: bool = False
) -> None:
    channel_id, since = table.caller.channel_id, table.caller.cause or 0
    table.documents.put(Wait(channel_id, table.new_id(), players, owing, repeat, since))


def _count_post(table: Table, wait: Wait, user_id: int | None) -> bool:
    """Advance a wait for a user's post, and return whether it was waiting for that user.

    The GM's post counts only once no player owes one. It ends the wait or begins the next round.
    """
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
    """Return the wait in the caller's channel, if there is one."""
    return table.documents.get(Wait, table.caller.channel_id)
