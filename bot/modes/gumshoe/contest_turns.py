"""A contest under way: each side rolls in turn, and whoever fails drops out."""

from dataclasses import dataclass, replace

from bot.core.character_name import CharacterName
from bot.features.waiting import questions
from bot.modes.gumshoe import fitness
from bot.modes.gumshoe.ability_tests import AbilityTest
from bot.modes.gumshoe.attempts import asked_of, attempt, stop_asking
from bot.modes.gumshoe.contest_state import Contender, Contest, Side
from bot.rules.events import Event
from bot.table.state import Character
from bot.table.table import Table

MOST_TURNS = 60  # by then neither side can fail, and it is a draw


@dataclass(frozen=True)
class DroppedOut(Event, tag="dropped-out"):
    who: CharacterName


@dataclass(frozen=True)
class ContestEnded(Event, tag="contest-ended"):
    winner: CharacterName | None
    beside_winner: tuple[CharacterName, ...] = ()


@dataclass(frozen=True)
class ContestRoll(AbilityTest, tag="contest-roll"):
    contest: int

    asks_for_npcs = True

    def settle(self, table: Table, character: Character, spend: int) -> None:
        contest = table.documents.need(Contest, self.contest)
        contender = contest.need(character.id)
        if attempt(table, character, self.trial, spend).passes:
            table.documents.put(
                contest.with_contender(contender, replace(contender, has_rolled=True))
            )
        else:
            drop(table, contest, contender)


def call_off(table: Table) -> None:
    for contest in table.documents.all(Contest):
        _end(table.in_channel(contest.channel_id), contest, winners=())


def carry_on(table: Table) -> None:
    """Roll every contest on until it ends, or needs a player's choice."""
    for contest in table.documents.all(Contest):
        here = table.in_channel(contest.channel_id)
        while (current := table.documents.get(Contest, contest.id)) and _step(here, current):
            pass


def _step(table: Table, contest: Contest) -> bool:
    fallen = [each for each in (*contest.up, *contest.waiting) if not _can_go_on(table, each)]
    due = [each for each in contest.up if not each.has_rolled]
    unasked = [each for each in due if not asked_of(table, each.character, ContestRoll)]
    if contest.rolls >= MOST_TURNS or len(fallen) == len((*contest.up, *contest.waiting)):
        _end(table, contest, winners=())
    elif fallen:
        drop(table, contest, fallen[0])
    elif unasked:
        _roll_or_ask(table, contest, unasked[0])
    elif not due:
        table.documents.put(contest.turned())
    return bool(fallen or unasked or not due)


def _roll_or_ask(table: Table, contest: Contest, contender: Contender) -> None:
    character, ahead = table.character(contender.character), contender.ahead
    roll = ContestRoll(contender.trial, contest.id)
    if not ahead:
        questions.ask(table, character, roll)
        return
    # A plan that ends in 0 goes on at 0. One that ends in a spend is not taken as leave for more.
    later = ahead[1:] or (ahead if ahead == (0,) else ())
    table.documents.put(contest.with_contender(contender, replace(contender, ahead=later)))
    roll.settle(table, character, min(roll.most(character.sheet), ahead[0]))


def _can_go_on(table: Table, contender: Contender) -> bool:
    character = table.documents.get(Character, contender.character)
    if character is None or character.retired:
        return False
    return character.sheet.in_play and not fitness.helpless_from(table, character)


def drop(table: Table, contest: Contest, loser: Contender) -> None:
    side, rivals = contest.sides_of(loser)
    if len(side) == 1:
        _end(table, contest, rivals)
        return
    table.documents.put(contest.with_side(side, tuple(each for each in side if each != loser)))
    stop_asking(table, loser.character, ContestRoll)
    if character := table.documents.get(Character, loser.character):
        table.tell(DroppedOut(character.name))


def _end(table: Table, contest: Contest, winners: Side) -> None:
    table.documents.remove(contest)
    questions.withdraw(
        table, lambda ask: isinstance(ask, ContestRoll) and ask.contest == contest.id
    )
    names = tuple(table.character(w.character).name for w in winners if _can_go_on(table, w))
    table.tell(ContestEnded(names[0] if names else None, names[1:]))
