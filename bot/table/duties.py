"""What the table is waiting for: a block of a fight, a question, or posts in a scene."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import StrEnum
from fractions import Fraction

from bot.core.wording import Wording
from bot.table import roster
from bot.table.state import Fight, Question, Wait, is_parked
from bot.table.table import Table

GMS_CALL = "end"  # the debt of saying whether a fight is over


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
    pool: int | None = None  # that a spend would come from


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
    def is_gms_call(self) -> bool:
        return any(debt.token == GMS_CALL for debt in self.debts)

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
    if fight.waits_for_gm:
        debts = (Debt(GMS_CALL, None, table.settings.gms),)
    return Duty(DutyKind.FIGHT, fight.id, fight.channel_id, debts, round=fight.order.round(able))


def _of_question(table: Table, question: Question) -> Duty:
    asked = ((table.character(each), ask) for each, ask in question.asks.items())
    debts = tuple(
        replace(
            character_debt(table, who.id, who.id),
            chances=ask.chances(table, who),
            pool=who.sheet.value(ask.paid_from),
        )
        for who, ask in asked
    )
    return Duty(DutyKind.QUESTION, question.id, question.channel_id, debts, title=question.title)


def posts_owed(table: Table, wait: Wait) -> tuple[Debt, ...]:
    """By the players of a scene. It waits for nobody who is away or has retired."""
    playing = [each for each in roster.player_characters(table) if not each.retired]
    present = (user for user in wait.owing if not table.player(user).is_away(table.now))
    named = ((user, ", ".join(c.name for c in playing if c.player == user)) for user in present)
    return tuple(Debt(str(user), names, (user,)) for user, names in named if names)


def _of_wait(table: Table, wait: Wait) -> Duty:
    gms_turn = (Debt("gm", None, table.settings.gms),)
    return Duty(DutyKind.WAIT, wait.id, wait.channel_id, posts_owed(table, wait) or gms_turn)
