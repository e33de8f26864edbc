"""Where a campaign's fights and waits are, as it travels.

No channel id travels, so a file can never make the bot post where its bearer may not. Fights
and waits are numbered places instead: the first lands where the import is typed, and the others
are parked until the GM gives each a channel. An open scene is always parked, with all that is in
it, until it is given a thread.
"""

from collections.abc import Callable
from dataclasses import dataclass

from bot.core.refusal import Refusal
from bot.core.stored import dump, load
from bot.features.waiting.state import Wait
from bot.rules.events import Event
from bot.table import scenes
from bot.table.channels import is_out_of_reach
from bot.table.documents import Document
from bot.table.state import Fight, Settings
from bot.table.table import Table

HERE = 0


@dataclass(frozen=True)
class Unparked(Event, tag="unparked"):
    parked: int


def unpark(table: Table) -> None:
    table.require_gm()
    waiting, here = parked(table), table.caller.channel_id
    if not waiting:
        raise Refusal("nothing-parked")
    if here in occupied(table):
        raise Refusal("channel-occupied")
    for document in table.documents.everything():
        if getattr(document, "channel_id", None) == waiting[0]:
            table.documents.remove(document)
            table.documents.put(moved(document, lambda _: here))
    table.tell(Unparked(len(waiting) - 1))


def occupied(table: Table) -> list[int]:
    held: list[Fight | Wait] = [*table.documents.all(Fight), *table.documents.all(Wait)]
    return list(dict.fromkeys(each.channel_id for each in sorted(held, key=lambda each: each.id)))


def in_play(table: Table) -> list[int]:
    """The channels that have anything going on, a question alone included."""
    active = (each for each in table.documents.everything() if each.is_active)
    others = (getattr(each, "channel_id", None) for each in active)
    return list(dict.fromkeys((*occupied(table), *sorted(filter(None, others)))))


def parked(table: Table) -> list[int]:
    """Scenes aside."""
    lost = (each for each in in_play(table) if is_out_of_reach(table, each))
    return [each for each in lost if not scenes.of_channel(table, each)]


def numbered(table: Table) -> dict[int, int]:
    """Each channel's place in an export."""
    staged = [each.channel_id for each in scenes.all_open(table)]
    first, *others = [each for each in occupied(table) if each not in staged] or [HERE]
    return {channel: -number for number, channel in enumerate((first, *others, *staged))}


def moved(document: Document, place: Callable[[int], int]) -> Document:
    fields = dump(document)
    if "channel_id" in fields:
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
