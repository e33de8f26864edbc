"""Loads a campaign's table within a transaction, and commits what was done at it."""

from collections.abc import Callable, Iterable
from datetime import datetime

from bot.core.refusal import Refusal
from bot.core.value import Value
from bot.dice.source import BudgetedDice, Dice
from bot.engine import commit
from bot.locales.catalogue import Language
from bot.store.campaigns import Campaign
from bot.store.database import UnitOfWork
from bot.table import due_actions, hooks
from bot.table.audiences import AddressedEvent
from bot.table.caller import Caller
from bot.table.documents import DocumentCache, Documents
from bot.table.packages import Installed
from bot.table.posts import OutboxItem, Outcome, Renderer, Report
from bot.table.record import Record
from bot.table.table import Table


class NoCampaign(Refusal):
    """Refuses a command whose campaign cannot be found."""

    def __init__(self) -> None:
        super().__init__("no-campaign")


class DuplicateInteraction(Exception):  # noqa: N818 - not an error: Discord may send an interaction twice
    """Signals that this interaction has been handled already."""


class TableFactory(Value):
    """Builds tables, and runs the hooks and the commit that follow a use case."""

    installed: Installed
    dice: Dice
    now: Callable[[], datetime]
    render: Renderer

    def of_caller(self, unit: UnitOfWork, caller: Caller, to_act: bool = True) -> Table:
        """Return the table of the campaign in the caller's channel.

        A button from another campaign is refused. With `to_act`, an interaction that was handled
        already raises `DuplicateInteraction`.
        """
        campaign = (
            campaign_of(unit, caller)
            if to_act
            else unit.campaigns.in_channel(*_place_of(unit, caller))
        )
        if caller.button_campaign and caller.button_campaign != (campaign and campaign.id):
            raise Refusal("stale-button")
        return self.of_campaign(unit, campaign, caller)

    def of_campaign(self, unit: UnitOfWork, campaign: Campaign | None, caller: Caller) -> Table:
        """Return the campaign's table, or raise `NoCampaign` if given None."""
        if campaign is None:
            raise NoCampaign
        documents = Documents(DocumentCache(unit.documents(campaign.id), caller.user_id))
        record, dice = Record(unit.entries(campaign.id)), BudgetedDice(self.dice)
        stores = (unit.files(campaign.id), unit.messages)
        return Table(campaign, documents, record, caller, self.now(), dice, self.installed, *stores)

    def conclude(self, unit: UnitOfWork, table: Table) -> Outcome:
        """Run the hooks that follow a use case, commit, and return what to deliver.

        Each `DueAction` that comes due is run and committed as an entry of its own. Only after the
        last is anyone called to act.
        """
        cause, outcomes = table.caller, []
        hooks.settle(table)
        while action := due_actions.next_due(table):
            outcomes.append(commit.save(unit, table, self.render, cause=cause))
            table = self.of_campaign(unit, table.campaign, action.caller(table))
            action.run(table)
            hooks.settle(table)
        hooks.CALL_NEXT.run(table)
        outcomes.append(commit.save(unit, table, self.render, cause=cause))
        return Outcome(_newest_trackers(outcomes), outcomes[0].private)

    def announce(
        self, caller: Caller, language: Language, events: Iterable[AddressedEvent]
    ) -> Outcome:
        """Render events as posts without storing them, for when there is no campaign."""
        rendering = self.render(Report(caller, language, tuple(events)))
        return Outcome(tuple(map(OutboxItem, rendering.public)), rendering.private)


def _newest_trackers(outcomes: Iterable[Outcome]) -> tuple[OutboxItem, ...]:
    """Return the outcomes' items, without any tracker that a later one has replaced."""
    items = [item for outcome in outcomes for item in outcome.items]
    newest = {each.post.channel_id: each for each in items if each.post.is_tracker}
    return tuple(p for p in items if not p.post.is_tracker or p is newest[p.post.channel_id])


def campaign_of(unit: UnitOfWork, caller: Caller) -> Campaign | None:
    """Return the campaign of the caller's channel, if it has one.

    Raise `DuplicateInteraction` if the interaction has been handled already.
    """
    place = _place_of(unit, caller)
    campaign, is_repeat = unit.campaigns.for_interaction(*place, caller.interaction_id)
    if is_repeat:
        raise DuplicateInteraction
    return campaign


def _place_of(unit: UnitOfWork, caller: Caller) -> tuple[int, int | None]:
    """Return the channel and the parent by which the caller's campaign is found.

    A direct message is in no campaign's channel, so there the button says which is meant.
    """
    if caller.is_on_a_direct_message:
        home = unit.campaigns.a_channel_of(caller.button_campaign or 0, caller.user_id or 0)
        return caller.channel_id, home
    return caller.channel_id, caller.parent_id
