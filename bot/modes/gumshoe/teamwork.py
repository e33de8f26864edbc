"""Tests that a group makes together, by piggybacking or by cooperation."""

from dataclasses import replace
from fractions import Fraction

from bot.core.character_name import CharacterName
from bot.core.refusal import Refusal
from bot.core.value import Value
from bot.core.wording import Wording
from bot.features.characters import reporting
from bot.features.waiting import questions
from bot.modes.gumshoe import incapacity
from bot.modes.gumshoe.ability_tests import AbilityTest
from bot.modes.gumshoe.attempts import Trial, attempt, trial_for_typed
from bot.modes.gumshoe.common import require_gumshoe, sheet_of
from bot.modes.gumshoe.rules import spends
from bot.rules.checks import Modifiers
from bot.rules.events import Event, Notice
from bot.table import roster, scenes
from bot.table.documents import Document
from bot.table.enforcement import applies_to_caller
from bot.table.state import Character
from bot.table.table import Table


class GroupTest(Value):
    """A group's test, as it was typed."""

    ability: str
    others: str
    difficulty: int | None
    spend: int
    leader: str | None


class GroupFormed(Event, tag="group-formed"):
    leader: CharacterName
    ability: Wording
    others: tuple[CharacterName, ...]
    cooperates: bool


class HelpGiven(Event, tag="help-given"):
    who: CharacterName
    adds: int


class FollowerPoints(Document, tag="followers-points"):
    """The points that piggybacking took from other players' characters.

    Each player may take theirs back until the scene ends.
    """

    id: int
    ability: str
    payers: tuple[int, ...]
    scene: int = 0  # its id

    on_demand = True

    @property
    def key(self) -> int:
        return self.id


class FollowerPointsTaken(Notice):
    fares: int
    ability: Wording
    names: tuple[CharacterName, ...]
    players: tuple[int, ...]


class FollowerPointRefunded(Event, tag="point-taken-back"):
    who: CharacterName


class Cooperation(Document, tag="cooperation"):
    """A leader's test that waits for the helpers' spends."""

    id: int
    channel_id: int
    leader: int
    trial: Trial
    spend: int
    help: Modifiers = ()

    @property
    def key(self) -> int:
        return self.id


class CooperationSpend(AbilityTest, tag="help"):
    cooperation: int

    def chances(self, table: Table, character: Character) -> tuple[Fraction, ...]:
        return ()  # a helper does not roll

    def settle(self, table: Table, character: Character, spend: int) -> None:
        incapacity.require_awake(table, character)
        sheet = spends.pay(sheet_of(character), self.trial.ability, spend)
        given = spends.help_given(character.name, spend)
        table.emit(HelpGiven(character.name, given.amount))
        reporting.update_sheet(table, character, sheet)
        together = table.documents.need(Cooperation, self.cooperation)
        table.documents.put(replace(together, help=(*together.help, given)))


def piggyback(table: Table, group: GroupTest) -> None:
    """Roll the leader's test for a group. Each follower pays 1 point, or makes the test harder."""
    leader, followers, trial = _form_group(table, group, cooperates=False)
    harder, paid = [], []
    for follower in followers:
        sheet = sheet_of(follower)
        is_carried = applies_to_caller(table) and sheet.barred_from(trial.ability)
        after, burden = (
            (sheet, spends.unpaid_follower_penalty(sheet))
            if is_carried
            else spends.charge_follower(sheet, trial.ability)
        )
        harder.append(burden)
        paid += [] if burden.amount else [(follower, after)]
    attempt(table, leader, replace(trial, harder=tuple(harder)), group.spend, may_retry=True)
    for follower, sheet in paid:
        reporting.update_sheet(table, follower, sheet)
    if payers := [each for each, _ in paid if each.player not in (None, table.caller.user_id)]:
        fares = table.documents.put(
            FollowerPoints(
                table.new_id(), trial.ability, tuple(p.id for p in payers), scenes.id_here(table)
            )
        )
        players = tuple(dict.fromkeys(each.player for each in payers if each.player))
        table.emit(
            FollowerPointsTaken(fares.id, trial.label, tuple(p.name for p in payers), players)
        )


def refund_follower_point(table: Table, fares_id: int) -> None:
    """Refund the point of a character who did not follow after all. The roll stands."""
    fares = table.documents.get(FollowerPoints, fares_id)
    payer = next((each for each in roster.owned(table) if fares and each.id in fares.payers), None)
    if fares is None or payer is None:
        raise Refusal("no-point-to-take-back")
    table.documents.put(replace(fares, payers=tuple(i for i in fares.payers if i != payer.id)))
    table.emit(FollowerPointRefunded(payer.name))
    reporting.update_sheet(table, payer, payer.sheet.restored(fares.ability, 1))


def cooperate(table: Table, group: GroupTest, standing: bool) -> None:
    """Begin a cooperative test, asking each helper for a spend or using their standing one."""
    leader, helpers, trial = _form_group(table, group, cooperates=True)
    spends.pay(sheet_of(leader), trial.ability, group.spend)
    together = Cooperation(table.new_id(), table.caller.channel_id, leader.id, trial, group.spend)
    table.documents.put(together)
    for helper in incapacity.taking_part(table, helpers):
        incapacity.require_awake(table, helper)
        asked = CooperationSpend(trial, together.id)
        if standing:
            questions.settle_with_standing_spend(table, helper, asked)
        else:
            incapacity.ask_or_roll(table, helper, asked)


def finish_cooperations(table: Table) -> None:
    """Roll the leader's test in each cooperation whose helpers have all answered."""
    awaited = {each.cooperation for each in questions.open_asks(table, CooperationSpend)}
    for together in table.documents.all(Cooperation):
        if together.id in awaited:
            continue
        table.documents.remove(together)
        if leader := table.documents.get(Character, together.leader):
            _roll_for_leader(table.in_channel(together.channel_id), leader, together)


def _roll_for_leader(table: Table, leader: Character, together: Cooperation) -> None:
    is_helpless = incapacity.helpless_from(table, leader)
    spend = (
        0 if is_helpless else min(together.spend, AbilityTest(together.trial).most(leader.sheet))
    )
    attempt(table, leader, together.trial, spend, may_retry=True, help_given=together.help)


def _form_group(
    table: Table, group: GroupTest, cooperates: bool
) -> tuple[Character, list[Character], Trial]:
    """Check and announce a group, and return its leader, the others and the terms of the test."""
    require_gumshoe(table, "check")
    leader, _ = incapacity.begin_action(table, group.leader)
    others = [each for each in roster.within_reach(table, group.others) if each.id != leader.id]
    if not others:
        raise Refusal("group-of-one", who=leader.name)
    for npc in (each for each in others if each.is_npc):
        roster.require_control(table, npc)
    trial = trial_for_typed(table, leader, group.ability, group.difficulty)
    incapacity.require_able(table, leader, trial.ability)
    table.emit(
        GroupFormed(leader.name, trial.label, tuple(each.name for each in others), cooperates)
    )
    return leader, others, trial
