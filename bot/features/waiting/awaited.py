"""Describes open fights, questions and waits in one form, which says who has yet to act."""

from collections.abc import Iterator
from dataclasses import replace
from enum import StrEnum
from fractions import Fraction

from bot.core.character_name import CharacterName
from bot.core.value import Value
from bot.core.wording import Wording
from bot.features.waiting.state import Question, Wait
from bot.table import deputies, directory, initiative, private_figures, roster, scenes
from bot.table.channels import is_unavailable, locked
from bot.table.directory import CharacterListing
from bot.table.state import Fight
from bot.table.table import Table

END_DECISION = "end"  # the token of the GM's decision on whether a fight is over


class AwaitedKind(StrEnum):
    FIGHT = "fight"
    QUESTION = "question"
    WAIT = "wait"


class OwedAction(Value):
    """One turn, answer or post that is owed, and the users who can give it."""

    token: str  # identifies it from one command to the next
    name: CharacterName | None  # of the character; None if the GM owes it in person
    users: tuple[int, ...]
    chances: tuple[Fraction, ...] = ()
    pool: int | None = None  # the points left to spend, if they are public
    character: int | None = None  # whose turn or answer it is
    deputy: int | None = None  # one of the users


class Awaited(Value):
    """A fight, question or wait, with all that is still owed in it."""

    kind: AwaitedKind
    id: int  # of the fight, question or wait
    channel_id: int
    debts: tuple[OwedAction, ...]
    round: int | None = None
    title: Wording | None = None
    # These distinguish two questions with the same title.
    asked_in: int = 0
    at_stake: int = 0

    @property
    def subject(self) -> str:
        """Return the key of its `Timer`."""
        return timer_key(self.kind, self.id)

    @property
    def awaits_end_decision(self) -> bool:
        """Return whether it is a fight that waits for the GM to say if it is over."""
        return any(debt.token == END_DECISION for debt in self.debts)

    @property
    def users(self) -> tuple[int, ...]:
        return tuple(dict.fromkeys(user for debt in self.debts for user in debt.users))


def timer_key(kind: AwaitedKind, awaited_id: int) -> str:
    """Return the key of the `Timer` for a fight, question or wait."""
    return f"{kind}-{awaited_id}"


def all_awaited(table: Table) -> list[Awaited]:
    """Return all that the campaign is waiting for, except in locked or unreachable channels."""
    return [
        awaited
        for awaited in _all(table)
        if awaited.debts
        and not is_unavailable(table, awaited.channel_id)
        and awaited.channel_id not in locked(table)
    ]


def _all(table: Table) -> Iterator[Awaited]:
    yield from (_of_question(table, each) for each in table.documents.all(Question))
    yield from (of_fight(table, each) for each in table.documents.all(Fight))
    yield from (_of_wait(table, each) for each in table.documents.all(Wait))


def action_owed_by(table: Table, token: int, character_id: int) -> OwedAction:
    """Return a character's turn or answer, as owed by whoever can act for them now."""
    character = table.character(character_id)
    users, deputy = roster.users_to_ping(table, character), deputies.on_duty(table, character)
    if deputy:  # beside a player who is late, and in place of the GM for one who is away
        users = (*(each for each in users if each == character.player), deputy)
    return OwedAction(str(token), character.name, users, character=character_id, deputy=deputy)


def of_fight(table: Table, fight: Fight) -> Awaited:
    """Return what a fight is waiting for. The turn of an unseen enemy is owed by the GM."""
    able = roster.able_ids(table, fight)
    serials = {turn.seat: turn.serial for turn in fight.order.block}
    debts = tuple(action_owed_by(table, serials[s.id], s.id) for s in fight.order.up_in_sight(able))
    if any(each.users == table.settings.gms for each in debts):
        lost = initiative.out_of_sight(table, fight)
        debts = tuple(replace(d, name=None) if d.character in lost else d for d in debts)
    if not debts and (unseen := fight.order.up(able)):
        debts = (OwedAction(str(serials[unseen[0].id]), None, table.settings.gms),)
    if fight.waits_for_gm:
        debts = (OwedAction(END_DECISION, None, table.settings.gms),)
    return Awaited(AwaitedKind.FIGHT, fight.id, fight.channel_id, debts, round=fight.round(able))


def _of_question(table: Table, question: Question) -> Awaited:
    asked = zip(directory.characters(table, question.asks), question.asks.values(), strict=True)
    debts = tuple(
        replace(
            action_owed_by(table, who.id, who.id),
            chances=ask.chances(table, who),
            pool=None
            if who.is_npc
            or ask.paid_from in private_figures.hidden_in(table, who, question.channel_id)
            else who.sheet.value(ask.paid_from),
        )
        for who, ask in asked
    )
    return Awaited(
        AwaitedKind.QUESTION,
        question.id,
        question.channel_id,
        debts,
        title=question.title,
        asked_in=question.number,
        at_stake=question.at_stake,
    )


def posts_owed(table: Table, wait: Wait) -> tuple[OwedAction, ...]:
    """Return the posts that players still owe in a wait, except those away or retired."""
    away = {each.user_id for each in table.away()}
    played: dict[int | None, list[CharacterListing]] = {
        user: [] for user in wait.owing if user not in away
    }
    for each in directory.players(table) if played else ():
        if each.player in played and not each.retired:
            played[each.player].append(each)
    there = table.in_channel(wait.channel_id)
    return tuple(
        OwedAction(str(user), _names(there, theirs), (user,))
        for user, theirs in played.items()
        if user and theirs
    )


def _names(table: Table, played: list[CharacterListing]) -> CharacterName:
    """Join the names of one player's characters, keeping to those present if any are."""
    if len(played) == 1:
        return CharacterName(played[0].name, played[0].id)
    present = [each for each in played if scenes.is_present(table, each.id)]
    return CharacterName(", ".join(each.name for each in present or played))


def _of_wait(table: Table, wait: Wait) -> Awaited:
    gms_turn = (OwedAction("gm", None, table.settings.gms),)
    return Awaited(AwaitedKind.WAIT, wait.id, wait.channel_id, posts_owed(table, wait) or gms_turn)
