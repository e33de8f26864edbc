"""Stores uploaded files with the campaign, because Discord's links to them expire."""

import hashlib
import re
from dataclasses import field
from pathlib import PurePosixPath

from bot.core.refusal import Refusal
from bot.core.text import one_line, slug
from bot.core.value import Value
from bot.store.files import Files
from bot.store.threads import in_a_thread as in_a_thread
from bot.table.documents import Document, Documents

LARGEST_FILE = 8 << 20  # with its message, under Discord's 10 MiB
STORAGE_LIMIT = 250 << 20
SPOILER_PREFIX = "SPOILER_"  # Discord blurs a file that is sent under such a name
_PICTURES = (".png", ".jpg", ".jpeg", ".gif", ".webp")
_STEM_LENGTH = 60


class Upload(Value):
    """A file that a user has sent, with its content, before it is stored."""

    name: str
    content: bytes = field(repr=False)
    is_spoiler: bool = False
    alt_text: str = ""


class KeptFile(Value):
    """A reference to a stored upload, by the SHA-256 digest of its content."""

    digest: str
    name: str
    alt_text: str = ""
    is_portrait: bool = False  # so that a small copy is sent in its place

    @property
    def is_spoiler(self) -> bool:
        return self.name.startswith(SPOILER_PREFIX)

    @property
    def is_picture(self) -> bool:
        return self.name.endswith(_PICTURES)


class DiscardedFile(Document, tag="discarded-file"):
    """Marks an upload that only an undo could want again. It is kept until its room is needed."""

    digest: str

    on_demand = True

    @property
    def key(self) -> str:
        return self.digest


def make_room(documents: Documents, files: Files, upload: Upload) -> None:
    """Delete as many discarded files as an upload needs, unless it is one of them itself."""
    discarded = documents.all(DiscardedFile)
    digest = hashlib.sha256(upload.content).hexdigest() if discarded else ""
    for each in discarded:
        if each.digest == digest:
            documents.remove(each)
        elif not (files.holds(digest) or _has_room(files, upload)):
            files.delete(each.digest)
            documents.remove(each)


def _has_room(files: Files, upload: Upload) -> bool:
    return files.total_size() + len(upload.content) <= STORAGE_LIMIT


def keep(files: Files, upload: Upload, user_id: int | None) -> KeptFile:
    """Store an upload and return a reference to it, or refuse if the campaign has no room.

    The same content is stored only once.
    """
    digest = hashlib.sha256(upload.content).hexdigest()
    if not files.holds(digest):
        if not _has_room(files, upload):
            raise Refusal("no-room-for-files", limit=STORAGE_LIMIT >> 20)
        files.add(digest, upload.content, user_id)
    return KeptFile(digest, _safe_name(upload), one_line(upload.alt_text))


def _safe_name(upload: Upload) -> str:
    path = PurePosixPath(upload.name)
    stem = re.sub(r"[^a-z0-9-]", "", slug(path.stem)).strip("-")[:_STEM_LENGTH] or "file"
    is_spoiler = upload.is_spoiler or upload.name.startswith(SPOILER_PREFIX)
    spoiler = SPOILER_PREFIX if is_spoiler else ""
    extension = re.sub(r"[^a-z0-9.]", "", path.suffix.lower())[:10]
    return spoiler + (stem.removeprefix("spoiler-") if spoiler else stem) + extension
