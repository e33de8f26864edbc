"""Saves what a use case did: the documents, the entry in the record, and the posts."""

from dataclasses import replace
from datetime import datetime
from itertools import chain

from bot.core.stored import dump
from bot.engine import bookmarks, post_updates
from bot.engine.post_queue import LEASE
from bot.store.database import UnitOfWork
from bot.store.documents import CharacterListing
from bot.table import button_lifetimes, channels, directory, hooks, lines, scenes
from bot.table.audiences import AddressedEvent, Audience
from bot.table.caller import Caller
from bot.table.documents import Difference, Document, changes, undo_data
from bot.table.excerpts import excerpts_of
from bot.table.posts import OutboxItem, Outcome, Post, Renderer, Report
from bot.table.record import LogEntry, to_stored_entry
from bot.table.state import ONLY, Character, Settings, is_parked
from bot.table.table import Table


def save(
    unit: UnitOfWork,
    table: Table,
    render: Renderer,
    repost_pins: bool = False,
    cause: Caller | None = None,
) -> Outcome:
    """Write the table's changes, entry and rendered posts, and return what to deliver now.

    `repost_pins` renders the pinned messages even if they are unchanged. `cause` is the caller who
    started the transaction, if that is not the table's caller.
    """
    # Work everything out before writing anything, since a document may still be fetched.
    campaign, differences = table.campaign, table.documents.differences()
    entry = _build_entry(table, differences) if table.is_numbered else None
    outdated = hooks.OUTDATED_PINS.run(table, repost_pins) if differences or repost_pins else ()
    # Render before writing, so that an error in a post also leaves nothing changed.
    rendering = render(
        Report(
            table.caller,
            table.settings.language,
            tuple(table.events),
            campaign.id,
            entry.number if entry else None,
            table.is_gm,
            tuple(chain(*outdated)),
            table.mode.family,
            table.settings.gms,
            channels.linked(table),
            _line_titles(table),
            _recipients(table),
        )
    )
    outgoing = [
        button_lifetimes.tie(table, _restrict_to_members(table, p)) for p in rendering.public
    ]
    number, (ended, begun) = table.next_number, button_lifetimes.ended_and_begun(table, differences)
    next_alarm = min(filter(None, hooks.NEXT_ALARM.run(table)), default=None)

    _update_indexes(unit, table, differences)
    if differences:
        bookmarks.update(unit, table)
    unit.documents(campaign.id).apply(changes(differences))
    if entry:
        campaign.last_number = entry.number
        unit.entries(campaign.id).append(to_stored_entry(entry, table.caller.interaction_id))
    unit.campaigns.save(campaign, due_at=next_alarm)
    posts = (p for p in outgoing if p.line or not channels.is_unavailable(table, p.channel_id))
    # A user's posts are sent by the code that called this, so the scheduler waits out a lease.
    due_at = table.now + LEASE if (cause or table.caller).user_id else table.now
    edits = list(post_updates.edits_needed(unit, table, number, ended, begun))
    post_updates.revise_queued_posts(unit, table, outgoing)
    items = [_queue(unit, table, post, due_at) for post in posts]
    post_updates.record_ties(unit, items)
    for edit, not_before in edits:
        queued = _queue(unit, table, edit, not_before or due_at)
        items += () if not_before else (queued,)
    return Outcome(tuple(items), rendering.private)


def _restrict_to_members(table: Table, post: Post) -> Post:
    """Return the post with its private thread's members, and without pings for anyone else.

    A ping would bring an outsider into the thread. A post for any other place is unchanged.
    """
    scene, message, caller = scenes.of_channel(table, post.channel_id), post.message, table.caller
    is_private_here = caller.in_private_thread and post.channel_id == caller.channel_id
    line = lines.of_channel(table, post.channel_id) if is_private_here else None
    if post.line:
        return post
    if line:
        members = tuple(dict.fromkeys((line.user_id, *table.settings.gms)))
    elif scene and scene.private:
        members = scenes.members(table, scene)
    else:
        return post
    pings = tuple(each for each in message.pings if each in members)
    return replace(post, message=replace(message, pings=pings), members=members)


def _line_titles(table: Table) -> dict[int, str]:
    """Return a title for each private reader's line: their character's name, or the campaign's."""
    private = (each for each in table.events if each.audience is Audience.PRIVATE)
    readers = {user for each in private for user in each.readers}
    played = {each.player: each.name for each in directory.players(table)} if readers else {}
    return {user: played.get(user, table.settings.name) for user in readers}


def _recipients(table: Table) -> tuple[str, ...]:
    """Return the names of the other players' characters who were sent private text."""
    sent = (t for t in table.events if t.audience is Audience.PRIVATE and excerpts_of(t.event))
    ids = {each for addressed in sent for each in addressed.witnesses}
    readers = (each for each in directory.players(table) if each.id in ids) if ids else ()
    return tuple(each.name for each in readers if each.player != table.caller.user_id)


def _queue(unit: UnitOfWork, table: Table, post: Post, due_at: datetime) -> OutboxItem:
    post_id = unit.outbox.add(
        table.campaign.id, post.channel_id, dump(post), post.is_tracker, due_at
    )
    return OutboxItem(post, post_id, table.campaign.id)


def _build_entry(table: Table, differences: list[Difference]) -> LogEntry:
    """Build the numbered entry, giving each event its room, scene and witnesses."""
    caller, numbered = table.caller, [each for each in table.events if each.event.numbered]
    # The scheduler's caller has no server and does not know a thread's parent, so has no room.
    rooms = {caller.channel_id: caller.room_id} if caller.guild_id else {}
    # Include the scenes that were just closed, since the closing belongs to its scene.
    open_scenes = {
        s.channel_id: s for each in (table.as_loaded(), table) for s in scenes.all_open(each)
    }
    on_lines: dict[int, lines.Line] = {}
    for channel_id in {caller.channel_id, *(each.channel_id for each in numbered)}:
        if channel_id in open_scenes:
            rooms[channel_id] = open_scenes[channel_id].room_id
        elif line := lines.of_channel(table, channel_id):
            rooms[channel_id], on_lines[channel_id] = scenes.PRIVATE_LINES, line
        elif channel_id not in rooms:
            rooms[channel_id] = table.record.room_of(channel_id)

    def located(addressed: AddressedEvent) -> AddressedEvent:
        if scene := open_scenes.get(addressed.channel_id):
            present = scene.cast if addressed.audience is Audience.PUBLIC else ()
            witnesses = tuple(dict.fromkeys((*addressed.witnesses, *present)))
            addressed = addressed._replace(scene=scene.id, witnesses=witnesses)
        if line := on_lines.get(addressed.channel_id):
            addressed = line.with_witnesses(addressed)
        return addressed._replace(room_id=rooms[addressed.channel_id])

    # The first event is the act itself; the rest follow from it.
    undo = undo_data(differences) if numbered[0].event.undoable else None
    return LogEntry(
        table.next_number,
        table.now,
        caller.user_id,
        caller.name,
        caller.channel_id,
        rooms[caller.channel_id],
        tuple(map(located, numbered)),
        undo,
    )


def _update_indexes(unit: UnitOfWork, table: Table, differences: list[Difference]) -> None:
    """Update the campaign's rows of channels, members and characters, where they have changed."""
    campaign_id, settings = table.campaign.id, table.settings
    old_settings = table.documents.as_loaded().get(Settings, ONLY)
    channel_ids = _channels(table)
    relisted = {
        int(key): _listing(after)
        for kind, key, before, after in differences
        if kind == Character.tag and _listing(before) != _listing(after)
    }
    if old_settings is None or _channels(table.as_loaded()) != channel_ids:
        unit.campaigns.set_channels(campaign_id, channel_ids)
    if old_settings is None or old_settings.gms != settings.gms or relisted:
        players = (user for each in directory.players(table) for user in (each.owner, each.lent_to))
        unit.campaigns.set_members(campaign_id, {*settings.gms, *filter(None, players)})
    if relisted:
        unit.documents(campaign_id).relist(relisted, list(filter(None, relisted.values())))


def _channels(table: Table) -> set[int]:
    """Return the campaign's channels and the threads of its open scenes.

    The threads are included so that no other campaign can take one.
    """
    threads = (each.channel_id for each in scenes.all_open(table))
    return {*table.settings.channels, *(each for each in threads if not is_parked(each))}


def _listing(document: Document | None) -> CharacterListing | None:
    return document.listing if isinstance(document, Character) else None
