"""Changes who plays a character, permanently or on loan, and ends the loans that run out.

Secrets, turns and questions are stored under the character, so they follow it unaided. Only waits
for posts and deadlines have to be adjusted here.
"""

from dataclasses import replace
from datetime import datetime
from zoneinfo import ZoneInfo

from bot.core.character_name import CharacterName
from bot.core.refusal import Refusal
from bot.features.characters import editing, npcs, offers
from bot.features.characters.parts import CHANGED_HANDS
from bot.features.waiting import timers
from bot.features.waiting.awaited import all_awaited
from bot.features.waiting.dates import read_future
from bot.features.waiting.state import Timer, Wait
from bot.rules.events import Event
from bot.table import directory, roster
from bot.table.state import Character
from bot.table.table import Table


def move_waits(table: Table, before: Character, after: Character) -> None:
    """Put a character's new player in place of the old one in each wait for posts.

    Turns and questions belong to a character, but a wait names players. The old player stays in it
    if they have another character there.
    """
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


def restart_timers(table: Table, character: Character) -> None:
    """Restart the timers that wait on a character, so that its new player gets a full period."""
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


class CharacterGiven(Event, tag="character-given"):
    who: CharacterName
    user_id: int
    until: datetime | None = None


class CharacterGivenBack(Event, tag="character-given-back"):
    who: CharacterName
    user_id: int


class LoanRanOut(CharacterGivenBack, tag="loan-ran-out"):
    undoable = False  # it would only run out again


def give(table: Table, user_id: int, is_bot: bool, name: str | None, until: str | None) -> None:
    """Give a character to a user or, with `until`, lend it to them until then."""
    table.require_gm()
    character = roster.acting(table, name, originals=True)
    _require_givable(table, character, user_id, is_bot, is_loan=until is not None)
    if until is not None:
        local_now = table.now.astimezone(ZoneInfo(table.settings.timezone))
        end = read_future(until, local_now, table.caller.language)
        table.emit(CharacterGiven(character.name, user_id, end))
        given = replace(character, lent_to=user_id, lent_until=end)
    else:
        is_back = user_id == character.owner
        table.emit((CharacterGivenBack if is_back else CharacterGiven)(character.name, user_id))
        received = npcs.as_a_players(table, character) if character.is_npc else character
        given = replace(_returned(received), owner=user_id)
    change_hands(table, character, replace(given, retired=False))
    if character.is_npc:  # the rules for a player's sheet are not those for an NPC's
        editing.store(table, table.character(character.id))
    if character.player != user_id:
        restart_timers(table, table.character(character.id))


def change_hands(table: Table, before: Character, after: Character) -> None:
    """Store a character with its new owner or borrower, and update what depends on its player."""
    if after.player and after.player != before.player:
        _keep_active(table, after.player, after)
    table.documents.put(after)
    move_waits(table, before, after)
    if _holders(before) != _holders(after):
        CHANGED_HANDS.run(table, before, after)


def next_loan_end(table: Table) -> datetime | None:
    """Return when the next loan ends, or None if no loan has an end."""
    return min(
        filter(None, (c.lent_until for c in table.documents.at_hand(Character))), default=None
    )


def end_loans(table: Table) -> None:
    """Give each character whose loan has run out back to its owner."""
    for character in _overdue(table):
        table.emit(LoanRanOut(character.name, character.owner or 0))
        change_hands(table, character, _returned(character))
        restart_timers(table, table.character(character.id))


def reconcile_after_undo(table: Table) -> None:
    """After an undo, end restored loans that have run out, and run `CHANGED_HANDS` as needed."""
    for restored in filter(None, table.documents.touched(Character).values()):
        was = table.documents.as_loaded().get(Character, restored.id)
        if restored in _overdue(table):
            move_waits(table, restored, table.documents.put(_returned(restored)))
        if was and _holders(was) != _holders(now := table.character(restored.id)):
            CHANGED_HANDS.run(table, was, now)


def _require_givable(
    table: Table, character: Character, user_id: int, is_bot: bool, is_loan: bool
) -> None:
    if is_bot:
        raise Refusal("bot-cannot-play")
    if offers.is_fighting(table, character):
        raise Refusal("npc-is-fighting", who=character.name)
    if character.is_npc and is_loan:
        raise Refusal("npc-not-lent", who=character.name)
    if user_id == character.owner and (is_loan or not character.lent_to):
        raise Refusal("theirs-already", who=character.name)


def _keep_active(table: Table, user_id: int, received: Character) -> None:
    """Make sure that the user who receives a character has an active one.

    Someone who already plays a character keeps it active, whichever was created first.
    """
    player = table.player(user_id)
    playing = [c.id for c in directory.players(table) if c.player == user_id and not c.retired]
    if player.active not in playing:
        table.documents.put(replace(player, active=next(iter(playing), received.id)))


def _overdue(table: Table) -> list[Character]:
    at_hand = table.documents.at_hand(Character)
    return [each for each in at_hand if each.lent_until and each.lent_until <= table.now]


def _returned(character: Character) -> Character:
    return replace(character, lent_to=None, lent_until=None)


def _holders(character: Character) -> tuple[int | None, int | None]:
    return character.owner, character.lent_to
