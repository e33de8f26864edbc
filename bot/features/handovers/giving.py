"""Changing who plays a character: for good, or on loan.

What a character knows and owes is filed under the character, so most of it follows by itself.
"""

from dataclasses import dataclass, replace
from datetime import datetime
from zoneinfo import ZoneInfo

from bot.core.character_name import CharacterName
from bot.core.refusal import Refusal
from bot.features.characters import editing
from bot.features.characters.hooks import CHANGED_HANDS
from bot.features.handovers import debts
from bot.features.waiting.dates import read_moment
from bot.rules.events import Event
from bot.table import directory, roster
from bot.table.state import Character
from bot.table.table import Table


@dataclass(frozen=True)
class CharacterGiven(Event, tag="character-given"):
    who: CharacterName
    user_id: int
    until: datetime | None = None


@dataclass(frozen=True)
class CharacterGivenBack(Event, tag="character-given-back"):
    who: CharacterName
    user_id: int


@dataclass(frozen=True)
class LoanRanOut(CharacterGivenBack, tag="loan-ran-out"):
    undoable = False  # it would only run out again


def give(table: Table, user_id: int, is_bot: bool, name: str | None, until: str | None) -> None:
    table.require_gm()
    character = roster.acting(table, name, originals=True)
    _require_givable(table, character, user_id, is_bot, is_loan=until is not None)
    if until is not None:
        local_now = table.now.astimezone(ZoneInfo(table.settings.timezone))
        end = read_moment(until, local_now, table.caller.language)
        table.tell(CharacterGiven(character.name, user_id, end))
        given = replace(character, lent_to=user_id, lent_until=end)
    else:
        is_back = user_id == character.owner
        table.tell((CharacterGivenBack if is_back else CharacterGiven)(character.name, user_id))
        given = replace(_returned(character), owner=user_id)
    change_hands(table, character, replace(given, retired=False))
    if character.is_npc:  # the rules for a player's sheet are not those for an NPC's
        editing.store(table, table.character(character.id))
    if character.player != user_id:
        debts.give_time(table, table.character(character.id))


def change_hands(table: Table, before: Character, after: Character) -> None:
    if after.player and after.player != before.player:
        _keep_active(table, after.player, after)
    table.documents.put(after)
    debts.move_waits(table, before, after)
    if _hands(before) != _hands(after):
        CHANGED_HANDS.run(table, before, after)


def next_return(table: Table) -> datetime | None:
    return min(
        filter(None, (c.lent_until for c in table.documents.at_hand(Character))), default=None
    )


def end_loans(table: Table) -> None:
    for character in _overdue(table):
        table.tell(LoanRanOut(character.name, character.owner or 0))
        change_hands(table, character, _returned(character))
        debts.give_time(table, table.character(character.id))


def follow_undo(table: Table) -> None:
    """A sheet that is put back may be in other hands, or on a loan that has run out since."""
    for restored in filter(None, table.documents.touched(Character).values()):
        was = table.documents.as_loaded().get(Character, restored.id)
        if restored in _overdue(table):
            debts.move_waits(table, restored, table.documents.put(_returned(restored)))
        if was and _hands(was) != _hands(now := table.character(restored.id)):
            CHANGED_HANDS.run(table, was, now)


def _require_givable(
    table: Table, character: Character, user_id: int, is_bot: bool, is_loan: bool
) -> None:
    if is_bot:
        raise Refusal("bot-cannot-play")
    if any(character.id in (each.id, each.copy_of) for each in directory.copies(table)):
        raise Refusal("npc-is-fighting", who=character.name)
    if character.is_npc and is_loan:
        raise Refusal("npc-not-lent", who=character.name)
    if user_id == character.owner and (is_loan or not character.lent_to):
        raise Refusal("theirs-already", who=character.name)


def _keep_active(table: Table, user_id: int, received: Character) -> None:
    """Whoever is playing someone already goes on with them, whichever was made first."""
    player = table.player(user_id)
    playing = [c.id for c in directory.players(table) if c.player == user_id and not c.retired]
    if player.active not in playing:
        table.documents.put(replace(player, active=next(iter(playing), received.id)))


def _overdue(table: Table) -> list[Character]:
    at_hand = table.documents.at_hand(Character)
    return [each for each in at_hand if each.lent_until and each.lent_until <= table.now]


def _returned(character: Character) -> Character:
    return replace(character, lent_to=None, lent_until=None)


def _hands(character: Character) -> tuple[int | None, int | None]:
    return character.owner, character.lent_to
