"""A campaign's state within one transaction: frozen documents, replaced whole."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from typing import ClassVar, TypeVar

from pydantic_core import from_json

from bot.core.stored import Json, Stored, dump, load
from bot.store.documents import (
    CharacterListing,
    DocumentChange,
    DocumentRepository,
    Fetched,
    Wanted,
)


class Document(Stored):
    undoable: ClassVar[bool] = True
    travels: ClassVar[bool] = True  # in an export
    # A kind that piles up as a campaign grows. Unless in play, one is fetched when asked for.
    on_demand: ClassVar[bool] = False

    @property
    def key(self) -> int | str:
        """Tells it from the campaign's other documents of its type."""
        raise NotImplementedError

    @property
    def is_active(self) -> bool:
        """Whether it is in play, so that every command loads it. That is stored beside it."""
        return not self.on_demand


D = TypeVar("D", bound=Document)
Difference = tuple[str, str, Document | None, Document | None]  # kind, key, before and after


class Loaded:
    """The documents as the transaction found them, each fetched and parsed once at most."""

    def __init__(
        self, repository: DocumentRepository | None = None, user_id: int | None = None
    ) -> None:
        self._shelf = repository  # none for a campaign that is not stored
        # By kind and key: parsed, still JSON, or known not to exist.
        self._known: defaultdict[str, dict[str, Document | str | None]] = defaultdict(dict)
        self._whole: set[str] = set()
        self.listed: dict[Wanted, list[CharacterListing]] = {}
        if repository:
            self._keep(repository.at_hand(user_id or 0))

    @classmethod
    def of(cls, documents: Iterable[Document]) -> "Loaded":
        loaded = cls()
        for each in documents:
            loaded._known[each.tag][str(each.key)] = each
        return loaded

    def get(self, kind: str, key: str) -> Document | None:
        found = self._known[kind].get(key)
        if isinstance(found, str):
            found = self._known[kind][key] = load(from_json(found), Document)
        return found

    def keys(self, kind: str) -> Iterable[str]:
        return self._known[kind].keys()

    def parsed(self, kind: str) -> list[Document]:
        return [each for each in self._known[kind].values() if isinstance(each, Document)]

    def everything_parsed(self) -> list[Document]:
        """All that this transaction has read."""
        return [each for kind in self._known for each in self.parsed(kind)]

    def fetch(self, kind: str, keys: Iterable[str]) -> None:
        missing = [key for key in keys if key not in self._known[kind]]
        if missing and self._shelf and kind not in self._whole:
            self._keep(self._shelf.by_key(kind, missing))
            for key in missing:
                self._known[kind].setdefault(key, None)

    def fetch_kind(self, kind: str) -> None:
        if self._shelf and kind not in self._whole:
            self._keep(self._shelf.of_kind(kind))
            self._whole.add(kind)

    def fetch_everything(self) -> Iterable[str]:
        """Gives the kinds that there are."""
        if self._shelf:
            self._keep(self._shelf.everything())
        return self._known.keys()

    def listings(self, wanted: Wanted) -> list[CharacterListing]:
        if wanted not in self.listed:
            self.listed[wanted] = self._shelf.listings(wanted) if self._shelf else []
        return self.listed[wanted]

    def _keep(self, fetched: Fetched) -> None:
        for kind, key, body in fetched:
            self._known[kind].setdefault(key, body)


class Documents:
    def __init__(self, loaded: Loaded) -> None:
        self.loaded = loaded
        self._changed: defaultdict[str, dict[str, Document | None]] = defaultdict(dict)

    def as_loaded(self) -> "Documents":
        return Documents(self.loaded)

    def get(self, kind: type[D], key: int | str) -> D | None:
        if kind.on_demand:
            self.fetch(kind, (key,))
        found = self._now(kind.tag, str(key))
        return found if isinstance(found, kind) else None

    def need(self, kind: type[D], key: int | str) -> D:
        found = self.get(kind, key)
        if found is None:
            raise LookupError(f"no {kind.tag} {key}")
        return found

    def fetch(self, kind: type[Document], keys: Iterable[int | str]) -> None:
        """Have these at hand, with one query and not one each."""
        if kind.on_demand:
            changed = self._changed[kind.tag]
            self.loaded.fetch(kind.tag, (key for key in map(str, keys) if key not in changed))

    def all(self, kind: type[D]) -> list[D]:
        if kind.on_demand:
            self.loaded.fetch_kind(kind.tag)
        return self.at_hand(kind)

    def at_hand(self, kind: type[D]) -> list[D]:
        """With no query: those in play, the caller's own, and any asked for since."""
        if not (self.loaded.keys(kind.tag) or self._changed[kind.tag]):  # as most hooks find
            return []
        found = (each for each in self._of_kind(kind.tag) if isinstance(each, kind))
        return sorted(found, key=lambda each: each.key)

    def everything(self) -> list[Document]:
        kinds = dict.fromkeys((*self.loaded.fetch_everything(), *self._changed))
        return [each for kind in kinds for each in self._of_kind(kind)]

    def touched(self, kind: type[D]) -> dict[str, D | None]:
        """By key, those that have been read, put or removed, as they are now."""
        found = {str(each.key): each for each in self.loaded.parsed(kind.tag)}
        now = {**found, **self._changed[kind.tag]}
        return {key: each if isinstance(each, kind) else None for key, each in now.items()}

    def gone(self, kind: type[Document]) -> list[str]:
        """The keys of those that have been removed."""
        return [key for key, each in self._changed[kind.tag].items() if each is None]

    def put(self, document: D) -> D:
        self._changed[document.tag][str(document.key)] = document
        return document

    def remove(self, document: Document) -> None:
        self.fetch(type(document), (document.key,))
        self._changed[document.tag][str(document.key)] = None

    def restore(self, undo_data: Iterable[Json]) -> None:
        for item in undo_data:
            kind, key, before = item["kind"], item["key"], item["before"]
            self.loaded.fetch(kind, (key,))
            self._changed[kind][key] = load(before, Document) if before else None

    def savepoint(self) -> Callable[[], None]:
        """Gives what takes back every change made from now on."""
        kept = {kind: dict(changed) for kind, changed in self._changed.items()}

        def roll_back() -> None:
            self._changed.clear()
            self._changed.update(kept)

        return roll_back

    def differences(self) -> list[Difference]:
        found = []
        for kind, changed in self._changed.items():
            if any(each and each.on_demand for each in changed.values()):
                self.loaded.fetch(kind, changed)
            for key, after in changed.items():
                before = self.loaded.get(kind, key)
                if before is not after and before != after:
                    found.append((kind, key, before, after))
        return found

    def _now(self, kind: str, key: str) -> Document | None:
        changed = self._changed[kind]
        return changed[key] if key in changed else self.loaded.get(kind, key)

    def _of_kind(self, kind: str) -> Iterator[Document]:
        keys = dict.fromkeys((*self.loaded.keys(kind), *self._changed[kind]))
        return filter(None, (self._now(kind, key) for key in keys))


def changes(differences: Iterable[Difference]) -> list[DocumentChange]:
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
    """What `Documents.restore` needs to take them back."""
    return [
        {"kind": kind, "key": key, "before": dump(before) if before else None}
        for kind, key, before, after in differences
        if (changed := before or after) and changed.undoable
    ]
