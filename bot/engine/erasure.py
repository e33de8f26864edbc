"""One person taken out of a campaign's record and its waiting posts, a batch at a time."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Protocol, TypeVar

from bot.core.stored import Json, Stored, dump, load
from bot.rules.events import Event
from bot.store.database import Unit
from bot.store.record import Entry
from bot.table.documents import Document
from bot.table.posts import Post
from bot.table.record import with_words
from bot.table.table import Table

S = TypeVar("S", bound=Stored)


class Eraser(Protocol):
    """Takes one person out of the stored values of one campaign."""

    @property
    def name(self) -> str:
        """What stands in place of theirs."""

    def from_event(self, event: Event, about: tuple[int, ...], by: int | None) -> Event: ...

    def from_value(self, value: S) -> S | None:
        """None if nothing of a document or a post is left."""

    @property
    def shared_files(self) -> Mapping[str, int]:
        """The digests of their files that someone else has uploaded too, each with that user."""

    def forget_authorship(self, table: Table) -> None:
        """Remove the record of what they wrote, once none of it is left."""

    def hand_over(self, before: Table, after: Table) -> None:
        """Tell those who play on what they must know."""


MakeEraser = Callable[[Table, int, Sequence[str]], Eraser]  # given their id and their files


def clear_posts(campaign_id: int, eraser: Eraser, spared: set[int | None], unit: Unit) -> None:
    for post_id, body in unit.people.posts(campaign_id):
        post = load(body, Post)
        left = post if post_id in spared else eraser.from_value(post)
        if left is None:
            unit.outbox.remove(post_id)
        elif left != post:
            unit.people.rewrite_post(post_id, dump(left))


def pass_on_files(campaign_id: int, eraser: Eraser, unit: Unit) -> None:
    for digest, user_id in eraser.shared_files.items():
        unit.files(campaign_id).set_owner(digest, user_id)


def delete_some_rows(campaign_id: int, user_id: int, unit: Unit) -> bool:
    return unit.people.delete_some(campaign_id, user_id)


def clear_entries(
    campaign_id: int, user_id: int, eraser: Eraser, above: int, below: int | None, unit: Unit
) -> list[int]:
    """Newest first, so that after a crash the words of a quotation are still known as theirs."""
    unit.campaigns.get(campaign_id)  # for its lock
    batch = unit.people.entries(campaign_id, above, below)
    for entry in batch:
        if (left := _without(entry, user_id, eraser)) != entry:
            unit.people.take_out(campaign_id, entry)
            unit.entries(campaign_id).append(with_words(left))
        if entry.user_id == user_id:
            unit.people.forget_messages(campaign_id, entry.number)
    return [entry.number for entry in batch]


def _without(entry: Entry, user_id: int, eraser: Eraser) -> Entry:
    def cleared(told: Json) -> Json:
        event = load(told["event"], Event)
        left = eraser.from_event(event, tuple(told["about"]), entry.user_id)
        readers = [each for each in told["readers"] if each != user_id]
        return told | {"readers": readers} | ({} if left == event else {"event": dump(left)})

    undo = entry.undo and list(_undo_without(entry.undo, user_id, eraser))
    left = entry._replace(events=list(map(cleared, entry.events)), undo=undo)
    return left._replace(user_id=None, user_name=eraser.name) if entry.user_id == user_id else left


def _undo_without(undo: list[Json], user_id: int, eraser: Eraser) -> Iterator[Json]:
    for item in undo:
        if item["before"]:
            document = load(item["before"], Document)
            if left := eraser.from_value(document):
                yield item if left == document else item | {"before": dump(left)}
        elif str(user_id) not in re.findall("[0-9]+", item["key"]):
            yield item
