"""Contests: two sides test in turn, and the first to fail loses."""

from dataclasses import dataclass, replace

from bot.core import limits
from bot.core.refusal import Refusal
from bot.core.text import whole_number
from bot.core.wording import Wording
from bot.features.waiting import questions
from bot.modes.gumshoe.ability_tests import AbilityTest
from bot.modes.gumshoe.attempts import Trial, attempt, trial_of
from bot.modes.gumshoe.common import require_gumshoe
from bot.rules.events import Event
from bot.table import roster
from bot.table.documents import Document
from bot.table.state import Character
from bot.table.table import Table

_MOST_ROLLS = 60  # by then neither side can fail, and it is a draw


@dataclass(frozen=True)
class Entry:
    """One side, as typed."""

    name: str | None
    ability: str
    difficulty: int | None
    spends: str | None


@dataclass(frozen=True)
class Contender:
    character: int
    trial: Trial
    ahead: tuple[int, ...] = ()


@dataclass(frozen=True)
class Contest(Document, tag="contest"):
    id: int
    channel_id: int
    next: Contender
    other: Contender
    rolls: int = 0

    @property
    def key(self) -> int:
        return self.id


@dataclass(frozen=True)
class ContestBegan(Event, tag="contest-began"):
    first: str
    second: str
    ability: Wording


@dataclass(frozen=True)
class SpendsPlanned(Event, tag="spends-planned"):
    who: str


@dataclass(frozen=True)
class ContestEnded(Event, tag="contest-ended"):
    winner: str | None


@dataclass(frozen=True)
class ContestRoll(AbilityTest, tag="contest-roll"):
    contest: int

    def settle(self, table: Table, character: Character, spend: int) -> None:
        contest = table.documents.need(Contest, self.contest)
        if attempt(table, character, self.trial, spend):
            swapped = replace(contest, next=contest.other, other=contest.next)
            table.documents.put(replace(swapped, rolls=contest.rolls + 1))
        else:
            _end(table, contest, winner=contest.other)


def start(table: Table, first: Entry, second: Entry) -> None:
    require_gumshoe(table, "check")
    one, other = roster.acting(table, first.name), roster.named(table, second.name or "")
    if one.id == other.id:
        raise Refusal("group-of-one", who=one.name)
    if busy := next((each for each in (one, other) if _contest_of(table, each)), None):
        raise Refusal("already-in-contest", who=busy.name)
    if second.spends is not None:
        roster.require_control(table, other)
    # The opponent's own abilities are named through a sheet that the caller may see.
    names_from = other if roster.may_look_at(table, other) else one
    sides = [
        Contender(
            who.id, trial_of(table, knows, entry.ability, entry.difficulty), _plan(entry.spends)
        )
        for who, knows, entry in ((one, one, first), (other, names_from, second))
    ]
    table.documents.put(Contest(table.new_id(), table.caller.channel_id, sides[0], sides[1]))
    table.tell(ContestBegan(one.name, other.name, sides[0].trial.label))


def plan(table: Table, typed: str, name: str | None) -> None:
    character, contest = _own_contest(table, name)
    ahead = _plan(typed)
    if contest.next.character == character.id:
        table.documents.put(replace(contest, next=replace(contest.next, ahead=ahead)))
        _stop_asking(table, contest)
    else:
        table.documents.put(replace(contest, other=replace(contest.other, ahead=ahead)))
    table.tell(SpendsPlanned(character.name))


def concede(table: Table, name: str | None) -> None:
    character, contest = _own_contest(table, name)
    _end(table, contest, contest.other if contest.next.character == character.id else contest.next)


def call_off(table: Table) -> None:
    for contest in table.documents.all(Contest):
        _end(table.in_channel(contest.channel_id), contest, winner=None)


def carry_on(table: Table) -> None:
    """Roll every contest on until it ends, or needs a player's choice."""
    for contest in table.documents.all(Contest):
        here = table.in_channel(contest.channel_id)
        while (current := table.documents.get(Contest, contest.id)) and _step(here, current):
            pass


def _step(table: Table, contest: Contest) -> bool:
    standing = [side for side in (contest.next, contest.other) if _is_in_play(table, side)]
    if len(standing) < 2 or contest.rolls >= _MOST_ROLLS:
        _end(table, contest, standing[0] if len(standing) == 1 else None)
        return False
    if any(each.contest == contest.id for each in questions.open_asks(table, ContestRoll)):
        return False
    side = contest.next
    character, roll = table.character(side.character), ContestRoll(side.trial, contest.id)
    if not side.ahead:
        questions.ask(table, character, roll)
        return True
    # A plan that ends in 0 goes on at 0. One that ends in a spend is not taken as leave for more.
    later = side.ahead[1:] or (side.ahead if side.ahead == (0,) else ())
    table.documents.put(replace(contest, next=replace(side, ahead=later)))
    roll.settle(table, character, min(roll.most(character.sheet), side.ahead[0]))
    return True


def _is_in_play(table: Table, side: Contender) -> bool:
    character = table.documents.get(Character, side.character)
    return character is not None and character.sheet.in_play and not character.retired


def _end(table: Table, contest: Contest, winner: Contender | None) -> None:
    table.documents.remove(contest)
    _stop_asking(table, contest)
    character = table.documents.get(Character, winner.character) if winner else None
    table.tell(ContestEnded(character.name if character else None))


def _stop_asking(table: Table, contest: Contest) -> None:
    questions.withdraw(
        table, lambda ask: isinstance(ask, ContestRoll) and ask.contest == contest.id
    )


def _contest_of(table: Table, character: Character) -> Contest | None:
    contests = table.documents.all(Contest)
    return next(
        (c for c in contests if character.id in (c.next.character, c.other.character)), None
    )


def _own_contest(table: Table, name: str | None) -> tuple[Character, Contest]:
    require_gumshoe(table, "check")
    character = roster.acting(table, name)
    contest = _contest_of(table, character)
    if contest is None:
        raise Refusal("no-contest", who=character.name)
    return character, contest


def _plan(typed: str | None) -> tuple[int, ...]:
    numbers = (typed or "").replace(",", " ").split()[:_MOST_ROLLS]
    return tuple(limits.within("spends", whole_number(each), lowest=0) for each in numbers)
