"""Records who wrote each text, and who uploaded each file, as it is stored in a document."""

import hashlib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, is_dataclass

from bot.features.privacy.holdings import Holds, fields_of
from bot.features.record.undoing import Undone
from bot.table.documents import Document
from bot.table.state import ONLY, Settings
from bot.table.table import Table

_AUTHORED = frozenset(
    (Holds.WORDS, Holds.WORDS_OR_QUOTATION, Holds.MORE_WORDS, Holds.SHEET_WORDS, Holds.FILE)
)


@dataclass(frozen=True)
class Authors(Document, tag="authors"):
    """Everyone who has stored exactly this text or file."""

    digest: str
    users: tuple[int, ...]

    on_demand = True
    undoable = False  # an undo can bring the text back

    @property
    def key(self) -> str:
        return self.digest


def digest_of(text: str, holds: Holds | None = None) -> str:
    """A file is already named by its digest."""
    return text if holds is Holds.FILE else hashlib.sha256(text.encode()).hexdigest()[:32]


def record(table: Table) -> None:
    """Notes the caller as the author of what this command stores, unless it only copies it."""
    user_id = table.caller.user_id
    is_restoring = any(isinstance(told.event, Undone) for told in table.told)
    is_importing = table.documents.as_loaded().get(Settings, ONLY) is None
    if not user_id or table.caller.is_absent or is_restoring or is_importing:
        return
    changed = table.documents.differences()
    new = {digest_of(*each) for *_, before, after in changed for each in texts_in(after, before)}
    if not new:
        return
    read = table.documents.loaded.everything_parsed()
    new -= {digest_of(*each) for document in read for each in texts_in(document)}
    table.documents.fetch(Authors, new)
    for digest in new:
        had = table.documents.get(Authors, digest) or Authors(digest, ())
        table.documents.put(Authors(digest, tuple(sorted({*had.users, user_id}))))


def texts_in(
    value: object, unchanged: object = None, holds: Holds | None = None
) -> Iterator[tuple[str, Holds]]:
    """Yields the words and files in a value, but not what it quotes or shares with `unchanged`."""
    if value is unchanged or holds is Holds.QUOTATION:
        return
    if isinstance(value, str):
        if holds and holds in _AUTHORED and value.strip() and value != unchanged:
            yield value, holds
    elif isinstance(value, Mapping):
        was = unchanged if isinstance(unchanged, Mapping) else {}
        for key, item in value.items():
            yield from texts_in(item, was.get(key), holds)
    elif isinstance(value, tuple):
        kept = set(map(id, unchanged)) if isinstance(unchanged, tuple) else ()
        for item in (each for each in value if id(each) not in kept):
            yield from texts_in(item, None, holds)
    elif is_dataclass(value):
        for name, inner, _ in fields_of(value):
            yield from texts_in(getattr(value, name), getattr(unchanged, name, None), inner)
