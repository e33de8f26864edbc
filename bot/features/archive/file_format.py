"""Writes and reads export files: JSON, compressed if large, and in parts if larger still.

The record and the uploads are streamed in both directions. The rest, called the head, is small
enough to hold in memory.
"""

import gzip
import io
import json
import secrets
import zlib
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import partial
from typing import IO, Any

import ijson
from pydantic_core import from_json, to_json

from bot.core.refusal import Refusal
from bot.core.stored import Json
from bot.core.text import decode
from bot.core.volumes import Volumes
from bot.table.uploads import in_a_thread

WHOLE, IN_PARTS = 1, 2  # the formats. Release 1.0.0 must not take a part for the whole
LARGEST_UNPACKED = 100 << 20
RECORD, FILES = "record", "files"  # the lists that are streamed
_OPENING = b'{"record": ['
_BASE64_PACKS_TO = 0.77  # of its length, at worst
_SPARE_BYTES = 500  # for a part's numbers and gzip's own
_NESTING = {"start_map": 1, "start_array": 1, "end_map": -1, "end_array": -1}
_SYMBOLS_AT_A_TIME = 10_000  # about 100 entries
_DEEPEST, _MOST_SYMBOLS = 50, 2_000_000  # twice what 500 full sheets come to


def write(head: Json, record: Iterable[Json], files: Iterable[Json], volumes: Volumes) -> str:
    """Write an export into `volumes`, and return the files' extension.

    Each part includes the head, so that any of them may be the last to be imported.
    """
    whole_head = _encoded({"format": WHOLE, **head})
    room = volumes.limit - len(gzip.compress(whole_head, 6)) - _SPARE_BYTES
    unpacked_room = LARGEST_UNPACKED - len(whole_head) - _SPARE_BYTES
    parts, entries = [_Part(volumes.add_file(), first=1)], 0
    for key, items, packs_to in ((RECORD, record, 1), (FILES, files, _BASE64_PACKS_TO)):
        for item in map(_encoded, items):
            fits = partial(_Part.has_room, size=len(item), packed_size=len(item) * packs_to)
            if not fits(parts[-1], packed=room, unpacked=unpacked_room):
                parts.append(_Part(volumes.add_file(), first=entries + 1))
                if not fits(parts[-1], packed=room, unpacked=unpacked_room):
                    raise Refusal("export-too-large", limit=volumes.limit >> 20)
            add = partial(parts[-1].add, key, item)
            in_a_thread(add) if key == FILES else add()  # compressing one takes a third of a second
            entries += key == RECORD
    if len(parts) == 1:
        return parts[0].close_alone(whole_head, volumes.limit)
    export = secrets.token_hex(8)
    for number, part in enumerate(parts, 1):
        place = {"export": export, "number": number, "of": len(parts), "first": part.first}
        part.close(_encoded({"format": IN_PARTS, "part": place, **head}))
    return "json.gz"


def _encoded(value: Json) -> bytes:
    return json.dumps(value, ensure_ascii=False).encode()


class _Part:
    """One gzipped file of an export, as it is being written.

    The head goes last, since only then is it known how many parts there are.
    """

    def __init__(self, file: IO[bytes], first: int) -> None:
        self.first = first
        self._file = file
        self._packed = gzip.GzipFile("", "wb", 6, file, mtime=0)
        self._unflushed = self._packed.write(_OPENING)
        self._key, self._separator = RECORD, b""

    def has_room(self, size: int, packed_size: float, packed: int, unpacked: int) -> bool:
        if self._file.tell() + self._unflushed + packed_size > packed:
            self._packed.flush()
            self._unflushed = 0
        return self._file.tell() + packed_size <= packed and self._packed.tell() + size <= unpacked

    def add(self, key: str, item: bytes) -> None:
        before = self._separator if key == self._key else f'], "{key}": ['.encode()
        self._unflushed += self._packed.write(before + item)
        self._key, self._separator = key, b", "

    def close(self, head: bytes) -> None:
        self._packed.write(b"], " + head[1:])
        self._packed.close()

    def close_alone(self, head: bytes, limit: int) -> str:
        """Finish an export's only part, as plain JSON if that fits, and return its extension."""
        size = self._packed.tell()
        self.close(head)
        if size + len(head) + _SPARE_BYTES > limit:
            return "json.gz"
        self._file.seek(0)
        record = gzip.decompress(self._file.read())[1:size]
        self._file.seek(0)
        self._file.writelines((head[:-1], b", ", record, b"]}"))
        self._file.truncate()
        return "json"


class ParsedExport:
    """An uploaded export file, parsed into its head and batches that wait in a scratch file."""

    def __init__(self, scratch: IO[bytes]) -> None:
        self.head: Json = {}
        self.length = 0  # the number of entries in its record
        self._scratch = scratch
        self._batches = defaultdict[str, list[tuple[int, int]]](list)  # each start and size

    def read(self, data: bytes) -> Iterator[None]:
        """Parse the file, or refuse it if it is damaged. Yield often, so other work can go on."""
        head = ijson.ObjectBuilder()
        try:
            for key, batch in _batches(
                ijson.basic_parse(_LimitedReader(data), use_float=True), head
            ):
                if batch:
                    start = self._scratch.tell()
                    self._batches[key].append((start, self._scratch.write(to_json(batch))))
                    self.length += len(batch) if key == RECORD else 0
                yield
        except (ijson.JSONError, gzip.BadGzipFile, EOFError, zlib.error, ValueError):
            raise Refusal("file-damaged") from None
        self.head = head.value if isinstance(head.value, dict) else {}

    def newest_first(self, key: str = RECORD) -> Iterator[list[Json]]:
        """Yield the items of the record, or of the uploads, in batches and in reverse order."""
        for start, size in reversed(self._batches[key]):
            self._scratch.seek(start)
            yield from_json(self._scratch.read(size))[::-1]


def _batches(symbols: Iterable[tuple[str, Any]], head: Any) -> Iterator[tuple[str, list[Json]]]:
    """Yield batches of the streamed lists' items, each with its list's key, and build the head.

    ijson's own `items` would not pause within the head, and has no limit on depth or size.
    """
    batch, item, depth, key = list[Json](), None, 0, ""
    in_head = in_item = 0
    for count, (symbol, value) in enumerate(symbols, 1):
        if depth == 1 and symbol == "map_key":
            yield key, batch
            key, batch = value, []
        elif depth == 2 and key in (RECORD, FILES) and symbol == "start_map":
            item, in_item = ijson.ObjectBuilder(), 0
        depth += _NESTING.get(symbol, 0)
        if item is None:
            head.event(symbol, value)
            in_head += 1
        else:
            item.event(symbol, value)
            in_item += 1
            if depth == 2:
                batch.append(item.value)
                item = None
        if depth > _DEEPEST or in_head + in_item > _MOST_SYMBOLS:
            raise ValueError("no campaign is so large")
        if count % _SYMBOLS_AT_A_TIME == 0 or (batch and key == FILES):
            yield key, batch
            batch = []
    yield key, batch


class _LimitedReader:
    """A stream of an upload's JSON as UTF-8, which refuses to go on past `LARGEST_UNPACKED`.

    An uncompressed file is decoded first, since an editor may have changed its encoding.
    """

    def __init__(self, data: bytes) -> None:
        is_packed = data.startswith(b"\x1f\x8b")
        self._stream = (
            gzip.GzipFile(fileobj=io.BytesIO(data))
            if is_packed
            else io.BytesIO(decode(data).encode())
        )

    def read(self, size: int) -> bytes:
        if self._stream.tell() > LARGEST_UNPACKED:
            raise Refusal("file-too-large", limit=LARGEST_UNPACKED >> 20)
        return self._stream.read(size)
