"""Checking an installation, and saying how to mend each fault. It changes nothing."""

import os
import shutil
from collections.abc import AsyncIterator
from dataclasses import dataclass
from pathlib import Path

import discord

from bot import config
from bot.chat.client import PERMISSIONS, invite_url
from bot.config import NO_TOKEN, ConfigError, DiscordConfig
from bot.serve import reaching_discord
from bot.store.backups import revision_of
from bot.store.location import Location, StoreError
from bot.store.models import REVISION

_ROOM_NEEDED = 50 << 20


@dataclass(frozen=True)
class Finding:
    subject: str
    text: str
    is_fault: bool = False


async def examine(file: Path | None) -> AsyncIterator[Finding]:
    try:
        settings = config.load(file)
    except ConfigError as error:
        yield Finding("config", str(error), is_fault=True)
        return
    yield Finding("config", "every key is known")
    try:
        yield Finding("database", await _database(settings.database.location))
    except StoreError as error:
        yield Finding("database", str(error), is_fault=True)
    try:
        for finding in await _discord(settings.discord):
            yield finding
    except ConfigError as error:
        yield Finding("token", str(error), is_fault=True)


async def _database(location: Location) -> str:
    is_new = isinstance(location, Path) and not _is_there(location)
    revision = None if is_new else await revision_of(location)
    if revision is None:
        return f"{location} will be set up at the first start"
    if revision == REVISION:
        return f"{location} is sound"
    return f"{location} is sound, and will be backed up and migrated at the next start"


def _is_there(path: Path) -> bool:
    """A file that could not be written is a fault."""
    folder = next(each for each in path.absolute().parents if each.exists())
    if not (folder.is_dir() and all(os.access(p, os.W_OK) for p in (folder, path) if p.exists())):
        raise StoreError(f"cannot write to {path}: change its owner, or set database.url")
    if shutil.disk_usage(folder).free < _ROOM_NEEDED:
        raise StoreError(f"the disk of {path} is nearly full: make room")
    return path.exists()


async def _discord(settings: DiscordConfig) -> list[Finding]:
    token = settings.token.get_secret_value()
    if not token:
        raise ConfigError(NO_TOKEN)
    async with discord.Client(intents=discord.Intents(guilds=True)) as client:
        with reaching_discord(settings):
            await client.login(token)
            # The list of servers is the one place that gives the bot's permissions in each.
            servers = await client.http.get_guilds(limit=200, with_counts=False)
        link = invite_url(client)
        findings = [Finding("token", f"logged in as {client.user}")]
    for server in servers:
        had = discord.Permissions(int(server.get("permissions", 0)))
        if lacking := [name for name, needed in PERMISSIONS if needed and not _has(had, name)]:
            names = ", ".join(lacking).replace("read_messages", "view_channel").replace("_", " ")
            text = f"{server['name']!r} does not allow {names}: invite the bot again with {link}"
            findings.append(Finding("permissions", text, is_fault=True))
    if not servers:
        findings.append(Finding("permissions", f"it is in no server: invite it with {link}", True))
    elif len(findings) == 1:
        findings.append(Finding("permissions", "each server allows all that the bot needs"))
    return findings


def _has(permissions: discord.Permissions, name: str) -> bool:
    return permissions.administrator or bool(getattr(permissions, name))
