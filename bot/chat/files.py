"""Files on their way in and out."""

import gzip
import io
import json
import re
import zlib

import discord

from bot.core.refusal import Refusal
from bot.core.stored import Json
from bot.core.text import slug

_MEBIBYTE = 1 << 20
LARGEST_UPLOAD = 10 * _MEBIBYTE
_LARGEST_UNPACKED = 100 * _MEBIBYTE


async def download(attachment: discord.Attachment, limit: int) -> bytes:
    if attachment.size > limit:
        raise Refusal("file-too-large", limit=limit // _MEBIBYTE)
    try:
        return await attachment.read()
    except discord.HTTPException:
        raise Refusal("file-unreachable") from None


def unpacked(data: bytes) -> bytes:
    if not data.startswith(b"\x1f\x8b"):
        return data
    try:
        content = gzip.GzipFile(fileobj=io.BytesIO(data)).read(_LARGEST_UNPACKED + 1)
    except (OSError, EOFError, zlib.error):
        raise Refusal("file-damaged") from None
    if len(content) > _LARGEST_UNPACKED:
        raise Refusal("file-too-large", limit=_LARGEST_UNPACKED // _MEBIBYTE)
    return content


def upload(name: str, extension: str, content: bytes) -> discord.File:
    """Named after a user's text, safely, and compressed if Discord would not take it otherwise."""
    stem = re.sub(r"[^a-z0-9-]", "", slug(name)).strip("-") or "cronista"
    if len(content) > LARGEST_UPLOAD:
        content, extension = gzip.compress(content), f"{extension}.gz"
    if len(content) > LARGEST_UPLOAD:
        raise Refusal("export-too-large", limit=LARGEST_UPLOAD // _MEBIBYTE)
    return discord.File(io.BytesIO(content), filename=f"{stem}.{extension}")


def upload_json(exported: Json, indent: int | None = None) -> discord.File:
    text = json.dumps(exported, ensure_ascii=False, indent=indent)
    return upload(exported["name"], "json", text.encode())
