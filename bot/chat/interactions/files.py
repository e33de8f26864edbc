"""Downloads the attachments given to commands, and builds the files that the bot sends."""

import io
import re
from typing import cast

import discord

from bot.chat.messages import upload_of
from bot.core.refusal import Refusal
from bot.core.text import slug
from bot.core.volumes import Volumes
from bot.table.uploads import LARGEST_FILE, Upload

_MEBIBYTE = 1 << 20
LARGEST_UPLOAD = 10 * _MEBIBYTE


async def download(attachment: discord.Attachment, limit: int) -> bytes:
    """Return an attachment's content, refusing one that is over `limit` bytes or unreachable."""
    if attachment.size > limit:
        raise Refusal("file-too-large", limit=limit // _MEBIBYTE)
    try:
        return await attachment.read()
    except discord.HTTPException:
        raise Refusal("file-unreachable") from None


async def download_upload(attachment: discord.Attachment | None) -> Upload | None:
    """Download an optional attachment as an `Upload` for the campaign to keep."""
    if attachment is None:
        return None
    return upload_of(attachment, await download(attachment, LARGEST_FILE))


def to_discord_file(name: str, extension: str, content: bytes) -> discord.File:
    """Return the content as a file to send, with a name that is reduced to safe characters."""
    return discord.File(io.BytesIO(content), filename=f"{_stem(name)}.{extension}")


def to_discord_files(name: str, extension: str, volumes: Volumes) -> list[discord.File]:
    """Return each volume as a file to send, numbered in its name if there are several."""
    found, count = [], len(volumes.files)
    for number, file in enumerate(volumes.files, 1):
        file.seek(0)
        part = f"-{number}-of-{count}" if count > 1 else ""
        found.append(
            discord.File(cast(io.BufferedIOBase, file), f"{_stem(name)}{part}.{extension}")
        )
    return found


def _stem(name: str) -> str:
    return re.sub(r"[^a-z0-9-]", "", slug(name)).strip("-") or "cronista"
