"""Erases a person from a campaign, and hands on their characters and their role as GM."""

from collections.abc import Iterable
from dataclasses import replace
from typing import TypeVar

from bot.core.refusal import Refusal
from bot.core.stored import Stored
from bot.core.value import Value
from bot.features.campaigns import settings
from bot.features.privacy.authors import Authors, document_key
from bot.features.privacy.redaction import GONE, Author, Person, Redaction, find
from bot.features.scenes import thread_members
from bot.rules.events import Event, Notice
from bot.table import directory
from bot.table.documents import Document
from bot.table.excerpts import ERASED
from bot.table.posts import Post
from bot.table.state import Character
from bot.table.table import Table

S = TypeVar("S", bound=Stored)


class SomeoneLeft(Notice):
    """A notice to the campaign that a player or a GM has had their data erased."""

    characters: tuple[str, ...]  # that have passed to the GM
    gms: tuple[int, ...]
    was_gm: bool


class Eraser(Value):
    """Removes one person from a campaign's stored values. It is the engine's `RecordEraser`."""

    person: Person
    name: str = ERASED

    def from_event(self, event: Event, about: tuple[int, ...], by: int | None) -> Event:
        """Return the event without the person's data. `by` is the user who made its entry."""
        author = Author.THEM if by == self.person.id else Author.ANOTHER
        left: Event = Redaction(self.person, author, about).of(event)
        return left

    def from_value(self, value: S) -> S | None:
        """Return a document or post without the person's data, or None if it must be deleted."""
        if isinstance(value, Post) and self._is_theirs_alone(value):
            return None
        if isinstance(value, Authors):
            return value
        is_own_post = isinstance(value, Post) and value.author == self.person.id
        author = Author.THEM if is_own_post else Author.UNKNOWN
        left: S = Redaction(self.person, author, place=document_key(value)).of(value)
        if left is GONE or _key(left) != _key(value):
            return None
        if isinstance(left, Character) and left.is_npc and left.player:
            return replace(left, lent_to=None)  # only the GM can act for an NPC
        return left

    @property
    def shared_files(self) -> dict[str, int]:
        """Map each of the person's files that another user also uploaded to that user."""
        others = self.person.by_others
        return {digest: others[digest] for digest in self.person.files if digest in others}

    def forget_authorship(self, table: Table) -> None:
        """Remove the person from the `Authors` documents."""
        for each in table.documents.all(Authors):
            if each.users == (self.person.id,):
                table.documents.remove(each)
            elif self.person.id in each.users:
                others = tuple(user for user in each.users if user != self.person.id)
                places = {p: user for p, user in each.typed_into.items() if user in others}
                table.documents.put(Authors(each.digest, others, places))

    def hand_over(self, before: Table, after: Table) -> None:
        """Remove the person from private threads, and announce what has passed to the GM.

        The campaign is paused if they were its last GM.
        """
        theirs = (each for each in directory.players(before) if each.owner == self.person.id)
        passed = tuple(after.character(each.id).name for each in theirs if not each.retired)
        was_gm = self.person.id in before.settings.gms
        if was_gm and not after.settings.gms:  # nobody is chased until there is one to ask
            after.documents.put(replace(after.settings, paused=True))
        thread_members.remove_from_private_threads(before, after, self.person.id)
        if passed or was_gm:
            after.emit(SomeoneLeft(passed, after.settings.gms, was_gm))

    def _is_theirs_alone(self, post: Post) -> bool:
        """Return whether a post is the person's own speech, or is for their private line.

        A post for their line must never go elsewhere.
        """
        is_speech = post.message.card or post.revised
        is_for_them = post.line and post.line.user_id == self.person.id
        return bool(is_for_them or (is_speech and post.author == self.person.id))


def eraser_for(table: Table, user_id: int, files: Iterable[str]) -> Eraser:
    return Eraser(find(table, user_id, files))


def take_over(table: Table) -> None:
    """Make the caller the GM of a campaign that has none, and resume it.

    A GM sees every secret, so only a server manager may do this.
    """
    if table.settings.gms or table.caller.user_id is None:
        raise Refusal("has-a-gm-again")
    if not table.caller.manages_server:
        raise Refusal("managers-take-over")
    settings.set_gm(table, table.caller.user_id, is_bot=False, remove=False)
    if table.settings.paused:
        settings.set_paused(table, paused=False)


def _key(value: Stored) -> int | str | None:
    return value.key if isinstance(value, Document) else None
