"""Indexes a Fluent file by message, so that a process parses only the messages that it fills in.

Parsing every catalogue takes over a second, so each index is kept in the user's cache folder, under
the digest of its file. A cache that cannot be read or written only makes the start slower.
"""

import hashlib
import json
from contextlib import suppress
from typing import NamedTuple

from fluent.syntax import FluentParser, ast
from platformdirs import user_cache_path

_FOLDER = user_cache_path("cronista") / "catalogues-2"  # the number is that of the index's format


class Index(NamedTuple):
    """The messages of one or more Fluent files. It is flat because there are thousands of them."""

    # By `name` and by `name.attribute`. A text with something to fill in is None.
    texts: dict[str, str | None]
    sources: dict[str, str]  # by name

    def add(self, other: "Index") -> None:
        self.texts.update(other.texts)
        self.sources.update(other.sources)


def index_of(source: str) -> Index:
    """Return the index of a Fluent file, from the cache if it is there."""
    path = _FOLDER / f"{hashlib.sha256(source.encode()).hexdigest()}.json"
    with suppress(OSError, ValueError):
        return Index(*json.loads(path.read_bytes()))
    index = _parsed(source)
    with suppress(OSError):
        _FOLDER.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps(index), "ascii")
    return index


def _parsed(source: str) -> Index:
    index = Index({}, {})
    for message in FluentParser(with_spans=True).parse(source).body:
        if isinstance(message, ast.Message) and message.span:
            name = message.id.name
            index.sources[name] = source[message.span.start : message.span.end]
            index.texts[name] = _plain_text(message.value)
            for attribute in message.attributes:
                index.texts[f"{name}.{attribute.id.name}"] = _plain_text(attribute.value)
    return index


def _plain_text(pattern: ast.Pattern | None) -> str | None:
    match pattern:
        case ast.Pattern(elements=[ast.TextElement(value=text)]):
            return text
    return None
