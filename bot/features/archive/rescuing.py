"""A deleted channel: parking what was in it, and bringing that to another."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from bot.core.names import Names, as_typed
from bot.core.refusal import Refusal
from bot.features.archive import places
from bot.features.scenes import rehousing
from bot.rules.events import Event
from bot.table import channels, scenes
from bot.table.channels import Gone
from bot.table.table import Table


@dataclass(frozen=True)
class ChannelLost(Event, tag="channel-lost"):
    name: str  # of the campaign
    is_stranded: bool  # it has no channel left

    undoable = False


@dataclass(frozen=True)
class Rescued(Event, tag="rescued"):
    name: str
    new_gm: int | None = None


@dataclass(frozen=True)
class Standing:
    """Of one of a server's campaigns."""

    id: int
    name: str
    gms: tuple[int, ...]
    channels: tuple[int, ...]  # not known to be gone
    needs_rescue: bool


def lose_channel(table: Table) -> None:
    lost, known = table.caller.channel_id, channels.gone(table)
    if lost in known:
        return
    is_stranded = channels.linked(table) == (lost,)
    # Discord does not say that a channel's threads went with it.
    with_it = [
        each
        for each in places.in_play(table)
        if not channels.is_out_of_reach(table, each)
        and (is_stranded or lost in (each, _parent_of(table, each)))
    ]
    if with_it or lost in table.settings.channels:
        table.documents.put(Gone(tuple(dict.fromkeys((*known, lost, *with_it)))))
    if with_it or is_stranded:
        event = ChannelLost(table.settings.name, is_stranded)
        home = next(iter(channels.linked(table)), lost)
        table.in_channel(home).confide(event, (), also=table.settings.gms)


def _parent_of(table: Table, channel_id: int) -> int:
    scene = scenes.of_channel(table, channel_id)
    return scene.parent_id if scene else table.record.room_of(channel_id)


def standing(table: Table) -> Standing | None:
    """None if it is not the caller's to rescue."""
    if not (table.is_gm or table.caller.manages_server):
        return None
    settings, left = table.settings, channels.linked(table)
    needs_rescue = not left or bool(places.parked(table) or rehousing.without_thread(table))
    threads = (each.channel_id for each in scenes.all_open(table))
    standing = (*left, *(each for each in threads if not channels.is_out_of_reach(table, each)))
    return Standing(table.campaign.id, settings.name, settings.gms, standing, needs_rescue)


def names(standings: Collection[Standing]) -> Names[Standing]:
    return Names("campaign", (as_typed(each, each.name) for each in standings))


def choose(standings: Collection[Standing], typed: str | None) -> Standing:
    needy = [each for each in standings if each.needs_rescue]
    if not needy:
        raise Refusal("nothing-to-rescue")
    if typed is None and len(needy) > 1:
        raise Refusal("which-to-rescue", names=[each.name for each in needy])
    if typed is None:
        return needy[0]
    # Two campaigns may have one name. They are rescued one after the other.
    return names({each.name: each for each in reversed(needy)}.values()).pick(typed)


def rescue(table: Table, departed: Collection[int]) -> None:
    """`departed` are the GMs whom Discord no longer finds in the server."""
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
    table.tell(Rescued(settings.name, new_gm))
    if places.parked(table):
        places.unpark(table)
    rehousing.offer_threads(table)
