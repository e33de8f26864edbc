"""What the table is waiting for: a block of a fight, a question, or posts in a scene."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import StrEnum
from fractions import Fraction

from bot.core.wording import Wording
from bot.table import roster
from bot.table.state import Fight, Question, Wait, is_parked
from bot.table.table import Table


class DutyKind(StrEnum):
    FIGHT = "fight"
    QUESTION = "question"
    WAIT = "wait"


@dataclass(frozen=True)
class Debt:
    """One post that is owed."""

    token: str  # the same for as long as it is the same debt
    name: str | None  # of the character; None if the GM owes it in person
    users: tuple[int, ...]
    chances: tuple[Fraction, ...] = ()


@dataclass(frozen=True)
class Duty:
    kind: DutyKind
    id: int  # of the fight, question or wait
    channel_id: int
    debts: tuple[Debt, ...]
    round: int | None = None
    title: Wording | None = None

    @property
    def subject(self) -> str:
        return f"{self.kind}-{self.id}"

    @property
    def users(self) -> tuple[int, ...]:
        return tuple(dict.fromkeys(user for debt in self.debts for user in debt.users))


def duties(table: Table) -> list[Duty]:
    return [duty for duty in _all(table) if duty.debts and not is_parked(duty.channel_id)]


def _all(table: Table) -> Iterator[Duty]:
    yield from (_of_question(table, each) for each in table.documents.all(Question))
    yield from (of_fight(table, each) for each in table.documents.all(Fight))
    yield from (_of_wait(table, each) for each in table.documents.all(Wait))


def character_debt(table: Table, token: int, character_id: int) -> Debt:
    character = table.character(character_id)
    return Debt(str(token), character.name, roster.answerers(table, character))


def of_fight(table: Table, fight: Fight) -> Duty:
    able = roster.able(table, fight)
    serials = {turn.seat: turn.serial for turn in fight.order.block}
    debts = tuple(character_debt(table, serials[s.id], s.id) for s in fight.order.up(able))
    return Duty(DutyKind.FIGHT, fight.id, fight.channel_id, debts, round=fight.order.round(able))


def _of_question(table: Table, question: Question) -> Duty:
    debts = tuple(
        replace(
            character_debt(table, each, each), chances=ask.chances(table, table.character(each))
        )
        for each, ask in question.asks.items()
    )
    return Duty(DutyKind.QUESTION, question.id, question.channel_id, debts, title=question.title)


def present_players(table: Table, wait: Wait) -> list[int]:
    """Those who owe a post in a scene. It does not wait for anyone who is away."""
    return [user for user in wait.owing if not table.player(user).is_away(table.now)]


def _of_wait(table: Table, wait: Wait) -> Duty:
    playing = [each for each in roster.player_characters(table) if not each.retired]
    debts = tuple(
        Debt(str(user), ", ".join(c.name for c in playing if c.owner == user) or None, (user,))
        for user in present_players(table, wait)
    )
    gms_turn = (Debt("gm", None, table.settings.gms),)
    return Duty(DutyKind.WAIT, wait.id, wait.channel_id, debts or gms_turn)
