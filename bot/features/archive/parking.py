"""Gives channels to fights, waits, maps and scenes that have none, after an import or a deletion.

An export holds no channel ids, so a file can never make the bot post where its importer may not.
The channels of fights, waits and maps are numbered instead: the first lands where the import is
typed, and the others are parked until the GM gives each a channel. An open scene is always parked,
with all that is in it, until it is given a thread.

What was in a deleted channel is parked too, and `/campaign rescue` brings it to another.
"""

from collections.abc import Callable, Collection
from dataclasses import replace

from bot.core.names import Names, named_literally
from bot.core.refusal import Refusal
from bot.core.stored import dump, load
from bot.core.value import Value
from bot.features.maps import keeping
from bot.features.maps.state import open_maps
from bot.features.scenes import new_threads
from bot.features.waiting.state import Wait
from bot.rules.events import Event
from bot.table import channels, scenes
from bot.table.channels import Gone, is_unavailable
from bot.table.documents import Document
from bot.table.state import Fight, Settings
from bot.table.table import Table

HERE = 0


class Unparked(Event, tag="unparked"):
    """What was parked has moved to this channel. `parked` counts the channels still waiting."""

    parked: int


def unpark(table: Table) -> None:
    """Move everything in the first parked channel to the caller's, unless that is occupied."""
    table.require_gm()
    waiting, here = parked(table), table.caller.channel_id
    if not waiting:
        raise Refusal("nothing-parked")
    if here in occupied(table):
        raise Refusal("channel-occupied")
    table.emit(Unparked(len(waiting) - 1))
    if any(each.channel_id == waiting[0] for each in open_maps(table)):
        keeping.put_away_here(table)
    for document in table.documents.everything():
        if getattr(document, "channel_id", None) == waiting[0]:
            table.documents.remove(document)
            table.documents.put(moved(document, lambda _: here))


def occupied(table: Table) -> list[int]:
    """Return the channels that have a fight or a wait, oldest first."""
    held: list[Fight | Wait] = [*table.documents.all(Fight), *table.documents.all(Wait)]
    return list(dict.fromkeys(each.channel_id for each in sorted(held, key=lambda each: each.id)))


def active_channels(table: Table) -> list[int]:
    """Return the channels that have anything going on, even if it is only a question."""
    active = (each for each in table.documents.everything() if each.is_active)
    others = (getattr(each, "channel_id", None) for each in active)
    return list(dict.fromkeys((*occupied(table), *sorted(filter(None, others)))))


def parked(table: Table) -> list[int]:
    """Return the deleted or placeholder channels that have something going on, except scenes."""
    lost = (each for each in active_channels(table) if is_unavailable(table, each))
    return [each for each in lost if not scenes.of_channel(table, each)]


def channel_numbers(table: Table) -> dict[int, int]:
    """Return the number that stands for each channel in an export: 0, then -1, -2 and so on."""
    staged = [each.channel_id for each in scenes.all_open(table)]
    used = dict.fromkeys((*occupied(table), *(each.channel_id or 0 for each in open_maps(table))))
    first, *others = [each for each in used if each not in staged] or [HERE]
    return {channel: -number for number, channel in enumerate((first, *others, *staged))}


def moved(document: Document, place: Callable[[int], int]) -> Document:
    """Return a document with its channel mapped by `place`, and its other location ids reset."""
    fields = dump(document)
    if fields.get("channel_id") is not None:  # a map that is put away has none
        fields["channel_id"] = place(fields["channel_id"])
    if "thread" in fields:  # what was tied to a thread is anywhere in its new home
        fields["thread"] = None
    if "parent_id" in fields:
        fields["parent_id"] = 0
    if "since" in fields:  # an id of Discord's, which means nothing elsewhere
        fields["since"] = 0
    if isinstance(document, Settings):
        fields["channels"] = [place(HERE)]
    return load(fields, Document)


class ChannelLost(Event, tag="channel-lost"):
    """A channel was deleted that had something going on, or that was the campaign's last."""

    name: str  # of the campaign
    is_stranded: bool  # it has no channel left

    undoable = False


class Rescued(Event, tag="rescued"):
    """A campaign was brought to this channel, by a new GM if all of its own had left."""

    name: str
    new_gm: int | None = None


class RescueOption(Value):
    """One of a server's campaigns, as `/campaign rescue` sees it."""

    id: int
    name: str
    gms: tuple[int, ...]
    channels: tuple[int, ...]  # not known to be gone
    needs_rescue: bool


def lose_channel(table: Table) -> None:
    """Record that the table's channel was deleted, and tell the GMs if anything needs rescue."""
    lost, known = table.caller.channel_id, channels.gone(table)
    if lost in known:
        return
    is_stranded = channels.linked(table) == (lost,)
    # Discord does not say that a channel's threads went with it.
    with_it = [
        each
        for each in active_channels(table)
        if not channels.is_unavailable(table, each)
        and (is_stranded or lost in (each, _parent_of(table, each)))
    ]
    if with_it or lost in table.settings.channels:
        table.documents.put(Gone(tuple(dict.fromkeys((*known, lost, *with_it)))))
    if with_it or is_stranded:
        event = ChannelLost(table.settings.name, is_stranded)
        home = next(iter(channels.linked(table)), lost)
        table.in_channel(home).emit_private(event, (), also=table.settings.gms)


def _parent_of(table: Table, channel_id: int) -> int:
    scene = scenes.of_channel(table, channel_id)
    return scene.parent_id if scene else table.record.room_of(channel_id)


def rescue_option(table: Table) -> RescueOption | None:
    """Describe the campaign for a rescue, or return None unless a GM or server manager asks."""
    if not (table.is_gm or table.caller.manages_server):
        return None
    settings, left = table.settings, channels.linked(table)
    needs_rescue = not left or bool(parked(table) or new_threads.without_thread(table))
    threads = (each.channel_id for each in scenes.all_open(table))
    remaining = (*left, *(each for each in threads if not channels.is_unavailable(table, each)))
    return RescueOption(table.campaign.id, settings.name, settings.gms, remaining, needs_rescue)


def names(options: Collection[RescueOption]) -> Names[RescueOption]:
    return Names("campaign", (named_literally(each, each.name) for each in options))


def choose(options: Collection[RescueOption], typed: str | None) -> RescueOption:
    """Pick the campaign to rescue: the one named, or else the only one that needs it."""
    needy = [each for each in options if each.needs_rescue]
    if not needy:
        raise Refusal("nothing-to-rescue")
    if typed is None and len(needy) > 1:
        raise Refusal("which-to-rescue", names=[each.name for each in needy])
    if typed is None:
        return needy[0]
    # Two campaigns may have one name. They are rescued one after the other.
    return names({each.name: each for each in reversed(needy)}.values()).pick(typed)


def rescue(table: Table, departed: Collection[int]) -> None:
    """Link the caller's channel to the campaign, and move the first parked play into it.

    `departed` are the GMs whom Discord no longer finds in the server. If that is all of them, a
    server manager may rescue the campaign, and becomes its GM.
    """
    settings, caller, new_gm = table.settings, table.caller, None
    if not table.is_gm:
        if not (caller.manages_server and caller.user_id and set(settings.gms) <= set(departed)):
            raise Refusal("gm-can-rescue")
        new_gm = caller.user_id
    left = channels.linked(table)
    is_linked = not {caller.channel_id, caller.parent_id}.isdisjoint(left)
    table.documents.put(
        replace(
            settings,
            channels=left if is_linked else (*left, caller.channel_id),
            gms=(new_gm,) if new_gm else settings.gms,
        )
    )
    table.emit(Rescued(settings.name, new_gm))
    if parked(table):
        unpark(table)
    new_threads.offer_threads(table)
