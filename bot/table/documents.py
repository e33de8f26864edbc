"""Holds a campaign's state within one transaction, as documents that are replaced whole."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator
from typing import Any, ClassVar, TypeVar

from pydantic_core import from_json

from bot.core.stored import Json, Stored, dump, load
from bot.store.documents import (
    CharacterListing,
    DocumentChange,
    DocumentRepository,
    Fetched,
    ListingFilter,
)


class Document(Stored):
    """The base class of a campaign's stored state, such as a character or a fight."""

    undoable: ClassVar[bool] = True
    travels: ClassVar[bool] = True  # whether an export includes it
    # True for a kind that grows with the campaign. An inactive one is fetched only when asked for.
    on_demand: ClassVar[bool] = False

    @property
    def key(self) -> int | str:
        """Return what identifies this document among the campaign's others of its type."""
        raise NotImplementedError

    @property
    def is_active(self) -> bool:
        """Return whether the document is in play, so that every command loads it.

        The answer is stored beside the document.
        """
        return not self.on_demand


D = TypeVar("D", bound=Document)
Difference = tuple[str, str, Document | None, Document | None]  # kind, key, before and after


class DocumentCache:
    """A cache of the documents as the transaction found them, each parsed once at most."""

    def __init__(
        self, repository: DocumentRepository | None = None, user_id: int | None = None
    ) -> None:
        self._repository = repository  # None for a campaign that is not stored
        # By kind and key: parsed, still JSON, or known not to exist.
        self._known: defaultdict[str, dict[str, Document | str | None]] = defaultdict(dict)
        self._whole: set[str] = set()  # the kinds that have been fetched in full
        self.listed: dict[ListingFilter, list[CharacterListing]] = {}
        if repository:
            self._keep(repository.at_hand(user_id or 0))

    @classmethod
    def of(cls, documents: Iterable[Document]) -> "DocumentCache":
        """Return a cache that holds only these documents, with no database behind it."""
        loaded = cls()
        for each in documents:
            loaded._known[each.tag][str(each.key)] = each
        return loaded

    def get(self, kind: str, key: str) -> Document | None:
        """Return a document that has been fetched, parsing it on first use. It makes no query."""
        found = self._known[kind].get(key)
        if isinstance(found, str):
            found = self._known[kind][key] = load(from_json(found), Document)
        return found

    def keys(self, kind: str) -> Collection[str]:
        """Return the cached keys of a kind, including those known to have no document."""
        return self._known[kind].keys()

    def parsed(self, kind: str) -> list[Document]:
        """Return the documents of a kind that this transaction has read."""
        return [each for each in self._known[kind].values() if isinstance(each, Document)]

    def everything_parsed(self) -> list[Document]:
        """Return the documents of every kind that this transaction has read."""
        return [each for kind in self._known for each in self.parsed(kind)]

    def fetch(self, kind: str, keys: Iterable[str]) -> None:
        """Fetch, in one query, the documents with those keys that are not cached yet."""
        missing = [key for key in keys if key not in self._known[kind]]
        if missing and self._repository and kind not in self._whole:
            self._keep(self._repository.by_key(kind, missing))
            for key in missing:
                self._known[kind].setdefault(key, None)

    def fetch_kind(self, kind: str) -> None:
        """Fetch every document of a kind, unless that has been done already."""
        if self._repository and kind not in self._whole:
            self._keep(self._repository.of_kind(kind))
            self._whole.add(kind)

    def fetch_everything(self) -> Iterable[str]:
        """Fetch all of the campaign's documents, and return the kinds in the cache."""
        if self._repository:
            self._keep(self._repository.everything())
        return self._known.keys()

    def listings(self, wanted: ListingFilter) -> list[CharacterListing]:
        """Return the matching rows of the stored character index, querying once per search."""
        if wanted not in self.listed:
            self.listed[wanted] = self._repository.listings(wanted) if self._repository else []
        return self.listed[wanted]

    def _keep(self, fetched: Fetched) -> None:
        for kind, key, body in fetched:
            self._known[kind].setdefault(key, body)


class Documents:
    """A campaign's documents as they are now: those loaded, with this transaction's changes."""

    def __init__(self, loaded: DocumentCache) -> None:
        self.loaded = loaded
        self._changed: defaultdict[str, dict[str, Document | None]] = defaultdict(dict)
        # What `at_hand` found, by kind and by how many of the kind were cached. A fight asks often.
        self._sorted: dict[tuple[str, int], list[Any]] = {}

    def as_loaded(self) -> "Documents":
        """Return a view of the same documents without this transaction's changes."""
        return Documents(self.loaded)

    def get(self, kind: type[D], key: int | str) -> D | None:
        """Return the document with that key, or None. An on-demand one is fetched if need be."""
        if kind.on_demand and str(key) not in self.loaded.keys(kind.tag):
            self.fetch(kind, (key,))
        found = self._current(kind.tag, str(key))
        return found if isinstance(found, kind) else None

    def need(self, kind: type[D], key: int | str) -> D:
        """Return the document with that key, or raise `LookupError`."""
        found = self.get(kind, key)
        if found is None:
            raise LookupError(f"no {kind.tag} {key}")
        return found

    def fetch(self, kind: type[Document], keys: Iterable[int | str]) -> None:
        """Fetch several on-demand documents in one query, so that `get` needs none for them."""
        if kind.on_demand:
            changed = self._changed[kind.tag]
            self.loaded.fetch(kind.tag, (key for key in map(str, keys) if key not in changed))

    def all(self, kind: type[D]) -> list[D]:
        """Return every document of a kind, sorted by key. An on-demand kind is fetched whole."""
        if kind.on_demand:
            self.loaded.fetch_kind(kind.tag)
        return self.at_hand(kind)

    def at_hand(self, kind: type[D]) -> list[D]:
        """Return the documents of a kind that need no query, sorted by key.

        They are those in play, the caller's own, and any that have been fetched or put since.
        """
        cached = len(self.loaded.keys(kind.tag))
        if not (cached or self._changed[kind.tag]):  # as most hooks find
            return []
        if (kind.tag, cached) not in self._sorted:
            found = sorted(self._of_kind(kind.tag), key=lambda each: each.key)
            self._sorted[kind.tag, cached] = found
        return self._sorted[kind.tag, cached].copy()

    def everything(self) -> list[Document]:
        """Fetch and return all of the campaign's documents, of every kind."""
        kinds = dict.fromkeys((*self.loaded.fetch_everything(), *self._changed))
        return [each for kind in kinds for each in self._of_kind(kind)]

    def touched(self, kind: type[D]) -> dict[str, D | None]:
        """Return, by key, the documents of a kind that have been read, put or removed.

        Each is as it is now, so a removed one is None.
        """
        found = {str(each.key): each for each in self.loaded.parsed(kind.tag)}
        now = {**found, **self._changed[kind.tag]}
        return {key: each if isinstance(each, kind) else None for key, each in now.items()}

    def gone(self, kind: type[Document]) -> list[str]:
        """Return the keys of the documents of a kind that this transaction has removed."""
        return [key for key, each in self._changed[kind.tag].items() if each is None]

    def put(self, document: D) -> D:
        """Add a document, or replace the one of its type with the same key, and return it."""
        self._change(document.tag, str(document.key), document)
        return document

    def remove(self, document: Document) -> None:
        self.fetch(type(document), (document.key,))
        self._change(document.tag, str(document.key), None)

    def restore(self, undo_data: Iterable[Json]) -> None:
        """Put documents back as an entry's undo data has them, removing those that it created."""
        for item in undo_data:
            kind, key, before = item["kind"], item["key"], item["before"]
            self.loaded.fetch(kind, (key,))
            self._change(kind, key, load(before, Document) if before else None)

    def savepoint(self) -> Callable[[], None]:
        """Return a function that takes back every change made from now on."""
        kept = {kind: dict(changed) for kind, changed in self._changed.items()}

        def roll_back() -> None:
            self._sorted.clear()
            self._changed.clear()
            self._changed.update(kept)

        return roll_back

    def differences(self) -> list[Difference]:
        """Return the kind, key, old value and new value of each document that has changed."""
        found = []
        for kind, changed in self._changed.items():
            if any(each and each.on_demand for each in changed.values()):
                self.loaded.fetch(kind, changed)
            for key, after in changed.items():
                before = self.loaded.get(kind, key)
                if before is not after and before != after:
                    found.append((kind, key, before, after))
        return found

    def _change(self, kind: str, key: str, document: Document | None) -> None:
        self._changed[kind][key] = document
        self._sorted.clear()

    def _current(self, kind: str, key: str) -> Document | None:
        changed = self._changed[kind]
        return changed[key] if key in changed else self.loaded.get(kind, key)

    def _of_kind(self, kind: str) -> Iterator[Document]:
        keys = dict.fromkeys((*self.loaded.keys(kind), *self._changed[kind]))
        return filter(None, (self._current(kind, key) for key in keys))


def changes(differences: Iterable[Difference]) -> list[DocumentChange]:
    """Convert differences into the changes that the store writes."""
    return [
        DocumentChange(
            kind,
            key,
            before is None,
            dump(after) if after else None,
            bool(after and after.is_active),
        )
        for kind, key, before, after in differences
    ]


def undo_data(differences: Iterable[Difference]) -> list[Json]:
    """Return what `Documents.restore` needs to take back the changes to undoable documents."""
    return [
        {"kind": kind, "key": key, "before": dump(before) if before else None}
        for kind, key, before, after in differences
        if (changed := before or after) and changed.undoable
    ]
