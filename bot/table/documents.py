"""A campaign's state within one transaction: frozen documents, replaced whole."""

from collections.abc import Iterable
from typing import ClassVar, TypeVar

from bot.core.stored import Json, Stored, dump, load
from bot.store.campaigns import Change


class Document(Stored):
    undoable: ClassVar[bool] = True

    @property
    def key(self) -> int | str:
        """Tells it from the campaign's other documents of its type."""
        raise NotImplementedError


D = TypeVar("D", bound=Document)


class Documents:
    def __init__(self, documents: Iterable[Document] = ()) -> None:
        self._loaded = {(each.tag, str(each.key)): each for each in documents}
        self._now = dict(self._loaded)

    def as_loaded(self) -> "Documents":
        return Documents(self._loaded.values())

    def get(self, kind: type[D], key: int | str) -> D | None:
        found = self._now.get((kind.tag, str(key)))
        return found if isinstance(found, kind) else None

    def need(self, kind: type[D], key: int | str) -> D:
        found = self.get(kind, key)
        if found is None:
            raise LookupError(f"no {kind.tag} {key}")
        return found

    def all(self, kind: type[D]) -> list[D]:
        found = (each for each in self._now.values() if isinstance(each, kind))
        return sorted(found, key=lambda each: each.key)

    def everything(self) -> list[Document]:
        return list(self._now.values())

    def put(self, document: D) -> D:
        self._now[document.tag, str(document.key)] = document
        return document

    def remove(self, document: Document) -> None:
        del self._now[document.tag, str(document.key)]

    def changes(self) -> list[Change]:
        return [
            Change(kind, key, before is None, dump(after) if after else None)
            for (kind, key), before, after in self._differences()
        ]

    def undo_data(self) -> list[Json]:
        """What `restore` needs to take back the changes made so far."""
        return [
            {"kind": kind, "key": key, "before": dump(before) if before else None}
            for (kind, key), before, after in self._differences()
            if (changed := before or after) and changed.undoable
        ]

    def restore(self, undo_data: Iterable[Json]) -> None:
        for item in undo_data:
            self._now.pop((item["kind"], item["key"]), None)
            if item["before"] is not None:
                self.put(load(item["before"], Document))

    def _differences(self) -> list[tuple[tuple[str, str], Document | None, Document | None]]:
        pairs = ((at, self._loaded.get(at), self._now.get(at)) for at in self._loaded | self._now)
        return [(at, old, new) for at, old, new in pairs if old is not new and old != new]
