"""Tests made together: piggybacking and cooperation."""

from dataclasses import dataclass, replace
from fractions import Fraction

from bot.core.refusal import Refusal
from bot.core.wording import Wording
from bot.features.characters import reporting
from bot.features.waiting import questions
from bot.modes.gumshoe.ability_tests import AbilityTest
from bot.modes.gumshoe.attempts import Trial, attempt, trial_of
from bot.modes.gumshoe.common import require_gumshoe, sheet_of
from bot.rules.checks import Modifiers
from bot.rules.events import Event
from bot.rules.gumshoe import spends
from bot.table import roster
from bot.table.documents import Document
from bot.table.state import Character
from bot.table.table import Table


@dataclass(frozen=True)
class GroupTest:
    ability: str
    others: str
    difficulty: int | None
    spend: int
    leader: str | None


@dataclass(frozen=True)
class GroupFormed(Event, tag="group-formed"):
    leader: str
    ability: Wording
    others: tuple[str, ...]
    cooperates: bool


@dataclass(frozen=True)
class HelpGiven(Event, tag="help-given"):
    who: str
    adds: int


@dataclass(frozen=True)
class Cooperation(Document, tag="cooperation"):
    id: int
    channel_id: int
    leader: int
    trial: Trial
    spend: int
    help: Modifiers = ()

    @property
    def key(self) -> int:
        return self.id


@dataclass(frozen=True)
class Help(AbilityTest, tag="help"):
    cooperation: int

    def chances(self, table: Table, character: Character) -> tuple[Fraction, ...]:
        return ()  # a helper does not roll

    def settle(self, table: Table, character: Character, spend: int) -> None:
        sheet = spends.pay(sheet_of(character), self.trial.ability, spend)
        given = spends.help_given(character.name, spend)
        table.tell(HelpGiven(character.name, given.amount))
        reporting.update_sheet(table, character, sheet)
        together = table.documents.need(Cooperation, self.cooperation)
        table.documents.put(replace(together, help=(*together.help, given)))


def piggyback(table: Table, group: GroupTest) -> None:
    leader, followers, trial = _form(table, group, cooperates=False)
    followed = [spends.follow(sheet_of(each), trial.ability) for each in followers]
    harder = tuple(modifier for _, modifier in followed)
    attempt(table, leader, replace(trial, harder=harder), group.spend, may_retry=True)
    for follower, (sheet, _) in zip(followers, followed, strict=True):
        reporting.update_sheet(table, follower, sheet)


def cooperate(table: Table, group: GroupTest, standing: bool) -> None:
    """Each helper is asked for their points, unless their standing spends are to be used."""
    leader, helpers, trial = _form(table, group, cooperates=True)
    spends.pay(sheet_of(leader), trial.ability, group.spend)
    together = Cooperation(table.new_id(), table.caller.channel_id, leader.id, trial, group.spend)
    table.documents.put(together)
    for helper in helpers:
        asked = Help(trial, together.id)
        if standing:
            questions.settle_with_standing_spend(table, helper, asked)
        else:
            questions.ask(table, helper, asked)


def finish_cooperations(table: Table) -> None:
    """The leader rolls once the last helper has answered."""
    awaited = {each.cooperation for each in questions.open_asks(table, Help)}
    for together in table.documents.all(Cooperation):
        if together.id in awaited:
            continue
        table.documents.remove(together)
        if leader := table.documents.get(Character, together.leader):
            trial = replace(together.trial, modifiers=together.help)
            spend = min(together.spend, AbilityTest(trial).most(leader.sheet))
            attempt(table.in_channel(together.channel_id), leader, trial, spend, may_retry=True)


def _form(
    table: Table, group: GroupTest, cooperates: bool
) -> tuple[Character, list[Character], Trial]:
    require_gumshoe(table, "check")
    leader = roster.acting(table, group.leader)
    others = [each for each in roster.targets(table, group.others) if each.id != leader.id]
    if not others:
        raise Refusal("group-of-one", who=leader.name)
    for npc in (each for each in others if each.is_npc):
        roster.require_control(table, npc)
    trial = trial_of(table, leader, group.ability, group.difficulty)
    table.tell(
        GroupFormed(leader.name, trial.label, tuple(each.name for each in others), cooperates)
    )
    return leader, others, trial
