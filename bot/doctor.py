"""Checking an installation, and saying how to mend each fault. It leaves nothing changed."""

import os
import shutil
from collections.abc import AsyncIterator, Iterator
from pathlib import Path

import discord

from bot import config
from bot.channel_trial import try_channel
from bot.chat.client import OPTIONAL_PERMISSIONS, PERMISSIONS, invite_url
from bot.config import ConfigError, DiscordConfig
from bot.reaching import ENDPOINT_IS_SET, Finding, Server, logged_in, servers_of
from bot.store import sqlite
from bot.store.backups import revision_of
from bot.store.location import Location, StoreError
from bot.store.models import REVISION

_ROOM_NEEDED = 50 << 20
_SERVERS_NAMED = 3
_BRINGS = {
    "manage_webhooks": "posts under each character's own name and portrait",
    "manage_messages": "the house rule speak-in-character",
    "create_public_threads": "a thread for each scene",
    "create_private_threads": "private lines and private scenes",
    "manage_threads": "tidying the threads of scenes and private lines",
}
_NO_MESSAGE_CONTENT = (
    "Message Content is off. It would bring the house rules keep-messages and speak-in-character: "
    "switch Message Content Intent on in the Developer Portal, under Bot, and restart the bot"
)


async def examine(file: Path | None, channel_id: int | None = None) -> AsyncIterator[Finding]:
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
        if channel_id:
            async with logged_in(settings.discord) as client:
                async for finding in try_channel(client, channel_id):
                    yield finding
    except ConfigError as error:
        yield Finding("token", str(error), is_fault=True)


async def _database(location: Location) -> str:
    if isinstance(location, Path):
        sqlite.require_recent()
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
    async with logged_in(settings) as client:
        servers = [each async for each in servers_of(client)]
        findings = [Finding("token", f"logged in as {client.user}")]
        if client.application and client.application.interactions_endpoint_url:
            findings.append(Finding("application", ENDPOINT_IS_SET, is_fault=True))
        link, flags = invite_url(client), client.application_flags
    findings += _permissions(servers, link)
    if not (flags.gateway_message_content or flags.gateway_message_content_limited):
        findings.append(Finding("application", _NO_MESSAGE_CONTENT, is_advice=True))
    return [*findings, *_optional_permissions(servers, link)]


def _permissions(servers: list[Server], link: str) -> list[Finding]:
    if not servers:
        return [Finding("permissions", f"it is in no server: invite it with {link}", is_fault=True)]
    faults = []
    for server in servers:
        if lacking := _lacking(server, PERMISSIONS):
            text = f"{server.name!r} does not allow {lacking}: invite the bot again with {link}"
            faults.append(Finding("permissions", text, is_fault=True))
    return faults or [Finding("permissions", "each server allows all that the bot needs")]


def _optional_permissions(servers: list[Server], link: str) -> Iterator[Finding]:
    is_any_lacking = False
    for name in (name for name, is_wanted in OPTIONAL_PERMISSIONS if is_wanted):
        wanted = discord.Permissions(**{name: True})
        if without := [repr(each.name) for each in servers if _lacking(each, wanted)]:
            is_any_lacking, more = True, len(without[_SERVERS_NAMED:])
            where = ", ".join(without[:_SERVERS_NAMED]) + (f" and {more} more" if more else "")
            text = f"{name.replace('_', ' ')} would bring {_BRINGS[name]} to {where}"
            yield Finding("permissions", text, is_advice=True)
    if is_any_lacking:
        text = f"give them to the bot's role in Server Settings, or invite it again with {link}"
        yield Finding("permissions", text, is_advice=True)


def _lacking(server: Server, wanted: discord.Permissions) -> str:
    if server.permissions.administrator:
        return ""
    names = (name for name, is_lacking in wanted & ~server.permissions if is_lacking)
    return ", ".join(names).replace("read_messages", "view_channel").replace("_", " ")
