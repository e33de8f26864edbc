"""Writing down what a use case did: the documents, the entry in the record, and the posts."""

from dataclasses import replace

from bot.core.stored import Json, dump, load
from bot.rules.events import Event
from bot.store.database import Unit
from bot.store.record import Entry
from bot.table import roster, timers
from bot.table.fights import tracker
from bot.table.postbag import LEASE
from bot.table.posts import Outcome, Parcel, Renderer, Report
from bot.table.state import ONLY, Settings, is_parked
from bot.table.table import Audience, Table, Told


async def save(unit: Unit, table: Table, render: Renderer, repost_tracker: bool = False) -> Outcome:
    campaign = table.campaign
    number = await _record(unit, table) if table.is_numbered else None
    for change in table.documents.changes():
        await unit.campaigns.apply(campaign.id, change)
    await _index(unit, table)
    await unit.campaigns.save(campaign, due_at=timers.next_due(table))
    # Rendered before the commit, so that a fault in a post also leaves nothing changed.
    rendering = render(
        Report(
            table.caller,
            table.settings.language,
            tuple(table.told),
            campaign.id,
            number,
            table.is_gm,
            tuple(tracker.outdated(table, repost_tracker)),
            table.mode.family,
        )
    )
    # A person's act is delivered by whoever called, so the scheduler leaves it alone for now.
    due_at = table.now + LEASE if table.caller.user_id else table.now
    parcels = []
    for post in (each for each in rendering.public if not is_parked(each.channel_id)):
        post_id = await unit.outbox.add(
            campaign.id, post.channel_id, dump(post), post.is_tracker, due_at
        )
        parcels.append(Parcel(post, post_id, campaign.id))
    return Outcome(tuple(parcels), rendering.private)


def told_in(entry: Entry) -> list[Told]:
    return [
        Told(
            load(item["event"], Event),
            Audience(item["audience"]),
            item["channel"],
            tuple(item["readers"]),
        )
        for item in entry.events
    ]


async def _record(unit: Unit, table: Table) -> int:
    table.campaign.last_number += 1
    caller = table.caller
    entry = Entry(
        table.campaign.id,
        table.campaign.last_number,
        caller.interaction_id,
        caller.user_id,
        caller.channel_id,
        table.now,
        events=[_stored(told) for told in table.told if told.event.numbered],
        undo=None,
        user_name=caller.name,
        room_id=caller.room_id,
    )
    # The first event is the act itself; the rest follow from it.
    if next(told.event for told in table.told if told.event.numbered).undoable:
        entry = replace(entry, undo=table.documents.undo_data())
    await unit.record.append(entry)
    return entry.number


def _stored(told: Told) -> Json:
    return {
        "event": dump(told.event),
        "audience": told.audience,
        "channel": told.channel_id,
        "readers": told.readers,
    }


async def _index(unit: Unit, table: Table) -> None:
    before = table.as_loaded()
    is_new = before.documents.get(Settings, ONLY) is None
    had = () if is_new else before.settings.channels
    if had != table.settings.channels:
        await unit.campaigns.set_channels(table.campaign.id, table.settings.channels)
    if is_new or _members(before) != _members(table):
        await unit.campaigns.set_members(table.campaign.id, _members(table))


def _members(table: Table) -> set[int]:
    owners = (
        user for each in roster.player_characters(table) for user in (each.owner, each.lent_to)
    )
    return {*table.settings.gms, *filter(None, owners)}
