"""Records who wrote each text, and who uploaded each file, as it is stored in a document."""

import hashlib
from collections.abc import Iterator, Mapping
from dataclasses import field, is_dataclass

from bot.core.text import fold
from bot.features.privacy.stored_fields import Holds, fields_of
from bot.features.record.undoing import Undone
from bot.table.documents import Document
from bot.table.state import ONLY, Settings
from bot.table.table import Table

_AUTHORED = frozenset(
    (
        Holds.WORDS,
        Holds.WORDS_OR_QUOTATION,
        Holds.MORE_WORDS,
        Holds.SHEET_WORDS,
        Holds.RULE,
        Holds.FILE,
    )
)


class Authors(Document, tag="authors"):
    """The users who have stored exactly one text or file, which is known by its digest."""

    digest: str
    users: tuple[int, ...]
    typed_into: Mapping[str, int] = field(default_factory=dict)  # each document, and by whom

    on_demand = True
    undoable = False  # an undo can bring the text back

    @property
    def key(self) -> str:
        return self.digest


def digest_of(text: str, holds: Holds | None = None) -> str:
    """Return the digest that identifies a text. A file's text is its digest already."""
    return text if holds is Holds.FILE else hashlib.sha256(text.encode()).hexdigest()[:32]


def record(table: Table) -> None:
    """Record the caller as the author of the texts and files that this command stores.

    Whatever the command only copies, restores or imports is left out.
    """
    user_id = table.caller.user_id
    is_restoring = any(isinstance(each.event, Undone) for each in table.events)
    is_importing = table.documents.as_loaded().get(Settings, ONLY) is None
    if not user_id or table.caller.is_absent or is_restoring or is_importing:
        return
    changed = table.documents.differences()
    new = [(old, doc, *text) for *_, old, doc in changed for text in texts_in(doc, old)]
    if not new:
        return
    # A copy is the very object that another document holds. Equal words that were typed are not.
    read = table.documents.loaded.everything_parsed()
    copied = {id(text) for document in read for text, _ in texts_in(document)}
    typed = [each for each in new if id(each[2]) not in copied]
    table.documents.fetch(Authors, (digest_of(text, holds) for *_, text, holds in typed))
    for old, document, text, holds in typed:
        digest, place = digest_of(text, holds), document_key(document)
        if author := _author_of(table, text, old) if holds is Holds.SHEET_WORDS else user_id:
            had = table.documents.get(Authors, digest) or Authors(digest, ())
            users = tuple(sorted({*had.users, author}))
            table.documents.put(Authors(digest, users, {**had.typed_into, place: author}))


def _author_of(table: Table, text: str, before: Document | None) -> int | None:
    """Return the author of a text on a sheet, who is usually the caller.

    A text that is part of an earlier one, such as a pillar that has crumbled, keeps its author.
    """
    words = set(fold(text).split())
    for earlier, _ in texts_in(before):
        if words.issubset(fold(earlier).split()):
            known = table.documents.get(Authors, digest_of(earlier))
            return known.typed_into.get(document_key(before)) if known else None
    return table.caller.user_id


def document_key(value: object) -> str:
    """Return a document's `tag:key`, or "" for any other value."""
    return f"{value.tag}:{value.key}" if isinstance(value, Document) else ""


def texts_in(
    value: object, unchanged: object = None, holds: Holds | None = None
) -> Iterator[tuple[str, Holds]]:
    """Yield the authored texts and file digests in a value, each with what its field holds.

    What the value quotes, or shares with `unchanged`, is left out.
    """
    if value is unchanged or holds in (Holds.QUOTATION, Holds.GEOMETRY):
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
