"""Writes portraits, handouts and other uploads into an export, and reads them back."""

import hashlib
from base64 import b64decode, b64encode
from collections.abc import Iterator

from pydantic import BaseModel

from bot.core.stored import Json
from bot.features.archive.file_format import FILES, ParsedExport
from bot.features.archive.restoring import Id, refuse_if_damaged
from bot.table import uploads
from bot.table.table import Table
from bot.table.uploads import Upload

_PIECE = 48 << 10  # ijson reads one long string again for each buffer of it


class _File(BaseModel, defer_build=True):
    digest: str
    user: Id | None
    content: list[str]


def packed(table: Table) -> Iterator[Json]:
    """Yield each of the campaign's uploads as JSON, with its content in pieces of base64."""
    for digest, user_id in table.files.listed():
        content = table.files.content(digest) or b""
        pieces = (content[at : at + _PIECE] for at in range(0, len(content), _PIECE))
        yield {
            "digest": digest,
            "user": user_id,
            "content": [b64encode(p).decode() for p in pieces],
        }


def unpacked(export: ParsedExport) -> Iterator[tuple[bytes, int | None]]:
    """Yield the content and the uploader of each upload in an export, refusing a damaged one."""
    with refuse_if_damaged():
        for batch in export.newest_first(FILES):
            for file in map(_File.model_validate, batch):
                content = b"".join(map(b64decode, file.content))
                is_whole = hashlib.sha256(content).hexdigest() == file.digest
                if not is_whole or len(content) > uploads.LARGEST_FILE:
                    raise ValueError(f"the upload {file.digest}")
                yield content, file.user


def store(content: bytes, user_id: int | None, table: Table) -> None:
    uploads.keep(table.files, Upload("", content), user_id)
