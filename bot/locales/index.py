"""Indexes a Fluent file by message, so that a process parses only the messages that it fills in.

Parsing every catalogue takes over a second, so each index is kept in the user's cache folder, under
the digest of its file. A cache that cannot be read or written only makes the start slower.
"""

import hashlib
import json
from contextlib import suppress
from typing import NamedTuple

from fluent.syntax import FluentParser, ast
from fluent.syntax.visitor import Visitor
from platformdirs import user_cache_path

_FOLDER = user_cache_path("cronista") / "catalogues-1"  # the number is that of the index's format


class IndexedMessage(NamedTuple):
    # By attribute, with "" for the message itself. A text with something to fill in is None.
    texts: dict[str, str | None]
    source: str
    references: list[str]


def index_of(source: str) -> dict[str, IndexedMessage]:
    """Return the messages of a Fluent file by name."""
    path = _FOLDER / f"{hashlib.sha256(source.encode()).hexdigest()}.json"
    with suppress(OSError, ValueError):
        return {name: IndexedMessage(*each) for name, each in json.loads(path.read_bytes()).items()}
    index = _parsed(source)
    with suppress(OSError):
        _FOLDER.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps(index), "ascii")
    return index


def _parsed(source: str) -> dict[str, IndexedMessage]:
    index = {}
    for message in FluentParser(with_spans=True).parse(source).body:
        if isinstance(message, ast.Message) and message.span:
            patterns = {"": message.value} | {a.id.name: a.value for a in message.attributes}
            references = _References()
            references.visit(message)
            index[message.id.name] = IndexedMessage(
                {name: _plain_text(each) for name, each in patterns.items()},
                source[message.span.start : message.span.end],
                references.names,
            )
    return index


def _plain_text(pattern: ast.Pattern | None) -> str | None:
    match pattern:
        case ast.Pattern(elements=[ast.TextElement(value=text)]):
            return text
    return None


class _References(Visitor):
    """Collects the names of the messages that a message refers to."""

    def __init__(self) -> None:
        self.names: list[str] = []

    def visit_MessageReference(self, node: ast.MessageReference) -> None:  # noqa: N802
        self.names.append(node.id.name)
