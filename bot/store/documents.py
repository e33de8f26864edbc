"""Stores a campaign's documents, and the index of its characters."""

import re
from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from sqlalchemy import (
    Boolean,
    Connection,
    String,
    Text,
    bindparam,
    cast,
    delete,
    insert,
    select,
    union_all,
    update,
)

from bot.core import limits
from bot.core.stored import Json
from bot.core.value import Value
from bot.store.models import CHARACTERS, DOCUMENTS

# Bodies are fetched as text, since most of those fetched for a command are never parsed.
_OF_CAMPAIGN = select(DOCUMENTS.c.kind, DOCUMENTS.c.key, cast(DOCUMENTS.c.body, Text)).where(
    DOCUMENTS.c.campaign_id == bindparam("campaign")
)
_PLAYED = select(cast(CHARACTERS.c.id, String)).where(
    CHARACTERS.c.campaign_id == bindparam("campaign"),
    (CHARACTERS.c.owner == bindparam("user")) | (CHARACTERS.c.lent_to == bindparam("user")),
)
_AT_HAND = union_all(
    _OF_CAMPAIGN.where(DOCUMENTS.c.in_play),
    _OF_CAMPAIGN.where(DOCUMENTS.c.kind == "character", DOCUMENTS.c.key.in_(_PLAYED)),
    _OF_CAMPAIGN.where(DOCUMENTS.c.kind == "player", DOCUMENTS.c.key == bindparam("user_key")),
)
_OF_KIND = _OF_CAMPAIGN.where(DOCUMENTS.c.kind == bindparam("of_kind"))
_BY_KEY = _OF_KIND.where(DOCUMENTS.c.key.in_(bindparam("keys", expanding=True)))
_AT = (
    DOCUMENTS.c.campaign_id == bindparam("campaign"),
    DOCUMENTS.c.kind == bindparam("of_kind"),
    DOCUMENTS.c.key == bindparam("of_key"),
)
_ADD = insert(DOCUMENTS).values(
    campaign_id=bindparam("campaign"), kind=bindparam("of_kind"), key=bindparam("of_key")
)
_REPLACE, _REMOVE = update(DOCUMENTS).where(*_AT), delete(DOCUMENTS).where(*_AT)
_FIND = select(DOCUMENTS.c.campaign_id, DOCUMENTS.c.body).where(*_AT[1:])


class CharacterListing(NamedTuple):
    """Holds what the index knows of a character, which leaves out the sheet."""

    id: int
    name: str
    folded: str
    owner: int | None
    lent_to: int | None
    retired: bool
    copy_of: int | None

    @property
    def player(self) -> int | None:
        """Return the user who plays the character: its borrower, or else its owner."""
        return self.lent_to or self.owner


class ListingFilter(NamedTuple):
    """Says which characters to list. An enemy's copies are in play, and are never listed."""

    players: bool
    npcs: bool
    piece: str = ""  # text in the folded name; names that begin with it come first
    most: int = limits.NUMBER


_IS_NPC = CHARACTERS.c.owner.is_(None)
_LISTINGS = (
    select(*(CHARACTERS.c[name] for name in CharacterListing._fields))
    .where(
        CHARACTERS.c.campaign_id == bindparam("campaign"),
        (~_IS_NPC & bindparam("players", type_=Boolean))
        | (_IS_NPC & CHARACTERS.c.copy_of.is_(None) & bindparam("npcs", type_=Boolean)),
        CHARACTERS.c.folded.contains(bindparam("piece"), escape="/"),
    )
    .order_by(
        CHARACTERS.c.folded.startswith(bindparam("piece"), escape="/").desc(),
        _IS_NPC,
        CHARACTERS.c.id,
    )
    .limit(bindparam("most"))
)

Fetched = Iterable[tuple[str, str, str]]  # each document's kind, key and JSON


class DocumentChange(Value):
    """Describes one document to insert, replace or delete."""

    kind: str
    key: str
    is_new: bool
    after: Json | None  # None once removed
    in_play: bool = True


class DocumentRepository:
    """Reads and writes the documents of one campaign."""

    def __init__(self, connection: Connection, campaign_id: int) -> None:
        self._connection = connection
        self._campaign = {"campaign": campaign_id}

    def at_hand(self, user_id: int) -> Fetched:
        """Return the documents in play, with the user's characters and `Player` document."""
        values = {**self._campaign, "user": user_id, "user_key": str(user_id)}
        return self._connection.execute(_AT_HAND, values).all()

    def by_key(self, kind: str, keys: Collection[str]) -> Fetched:
        values = {**self._campaign, "of_kind": kind, "keys": list(keys)}
        return self._connection.execute(_BY_KEY, values).all()

    def of_kind(self, kind: str) -> Fetched:
        return self._connection.execute(_OF_KIND, {**self._campaign, "of_kind": kind}).all()

    def everything(self) -> Fetched:
        return self._connection.execute(_OF_CAMPAIGN, self._campaign).all()

    def listings(self, wanted: ListingFilter) -> list[CharacterListing]:
        piece = re.sub("[/%_]", r"/\g<0>", wanted.piece[: limits.TEXT_LENGTH])
        found = self._connection.execute(
            _LISTINGS, {**self._campaign, **wanted._asdict(), "piece": piece}
        )
        return list(map(CharacterListing._make, found.all()))

    def apply(self, changes: Iterable[DocumentChange]) -> None:
        added, replaced, removed = [], [], []
        for change in changes:
            at = {**self._campaign, "of_kind": change.kind, "of_key": change.key}
            row = {**at, "body": change.after, "in_play": change.in_play}
            if change.after is None:
                removed.append(at)
            elif change.is_new:
                added.append(row)
            else:
                replaced.append(row)
        for statement, rows in ((_ADD, added), (_REPLACE, replaced), (_REMOVE, removed)):
            if rows:
                self._connection.execute(statement, rows)

    def relist(self, outdated: Collection[int], listings: Sequence[CharacterListing]) -> None:
        """Remove the `outdated` ids from the index of characters, and add the listings."""
        own = {"campaign_id": self._campaign["campaign"]}
        self._connection.execute(
            delete(CHARACTERS).filter_by(**own).where(CHARACTERS.c.id.in_(outdated))
        )
        if listings:
            self._connection.execute(
                insert(CHARACTERS), [own | each._asdict() for each in listings]
            )


def find(connection: Connection, kind: str, key: str) -> tuple[int, Json] | None:
    """Return a document's campaign id and body, for the kinds whose key no two campaigns share."""
    found = connection.execute(_FIND, {"of_kind": kind, "of_key": key})
    return next(((row.campaign_id, row.body) for row in found), None)
