"""Ties buttons to documents, so that each is removed from its post once it is of no more use.

A document holds some things open: a question itself, or the turns of a fight. A button is tied to
some of those as it is posted, and lasts while any of them is open. A button with no
`ButtonLifetime` stays.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain
from typing import Any, Generic

from bot.core.value import Value
from bot.table.custom_ids import Action, CustomId
from bot.table.documents import D, Difference, Document
from bot.table.hooks import Hook
from bot.table.packages import Handler
from bot.table.posts import Control, Post
from bot.table.table import Table

LifetimeKeys = Iterable[int | str]


def _itself(table: Table, document: Document) -> LifetimeKeys:
    return (document.key,)


def _first_number(table: Table, *numbers: int) -> LifetimeKeys:
    return numbers[:1]


class ButtonLifetime(Value, Generic[D]):
    """A rule that ties the buttons of some actions to what one kind of document holds open."""

    name: str  # it is stored, so it never changes
    actions: tuple[Action, ...]
    kind: type[D]
    # What a document holds open. It runs before and after each change, so it should need no query.
    holds_open: Callable[[Table, D], LifetimeKeys] = _itself
    # What a button is tied to, given the table in its channel and then the numbers in its id.
    tied_to: Callable[..., LifetimeKeys] = _first_number

    def for_actions(self, *actions: Action) -> "ButtonLifetime[D]":
        """Return the same lifetime for other actions, such as another package's buttons."""
        return replace(self, actions=actions)

    def named(self, things: LifetimeKeys) -> Iterator[str]:
        """Yield the stored key of each thing, which is prefixed with this lifetime's name."""
        return (f"{self.name}:{each}" for each in things)


_DECLARED = Hook[[], Sequence[ButtonLifetime[Any]]]()


def declare(*lifetimes: ButtonLifetime[Any]) -> Handler:
    """Return a handler that registers these lifetimes, for a package's `hooks`."""
    return _DECLARED.calls(lambda table: lifetimes)


def tie(table: Table, post: Post) -> Post:
    """Return the post with each control's `lives_on` filled in from the declared lifetimes.

    A tracker is left as it is, because it is rewritten whole instead.
    """
    if post.is_tracker or not post.message.controls:
        return post
    there, declared = table.in_channel(post.channel_id), _declared(table)

    def tied(control: Control) -> Control:
        parsed = CustomId.parse(control.custom_id)
        own = (each for each in declared if parsed.action in each.actions)
        things = (each.named(each.tied_to(there, *parsed.numbers)) for each in own)
        return replace(control, lives_on=tuple(chain(*things)))

    controls = tuple(map(tied, post.message.controls))
    return replace(post, message=replace(post.message, controls=controls))


def ended_and_begun(table: Table, differences: Sequence[Difference]) -> tuple[set[str], set[str]]:
    """Return the keys of the things that these changes closed, and of those that they opened."""
    if not differences:
        return set(), set()
    declared = _declared(table)

    def held_open(as_of: Table, documents: list[Document | None]) -> set[str]:
        return {
            thing
            for lifetime in declared
            for document in documents
            if isinstance(document, lifetime.kind)
            for thing in lifetime.named(lifetime.holds_open(as_of, document))
        }

    before = held_open(table.as_loaded(), [each[2] for each in differences])
    after = held_open(table, [each[3] for each in differences])
    return before - after, after - before


def _declared(table: Table) -> list[ButtonLifetime[Any]]:
    return list(chain(*_DECLARED.run(table)))
