"""This module checks an installation and says how to fix each fault. It leaves nothing changed."""

import io
import os
import shutil
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import discord

from bot.chat.client import OPTIONAL_PERMISSIONS, PERMISSIONS, invite_url
from bot.chat.delivery.failures import REQUEST_ERRORS, code_of, describe_for_log
from bot.host import config
from bot.host.config import DiscordConfig
from bot.host.discord_api import ENDPOINT_IS_SET, Finding, JoinedGuild, logged_in, servers_of
from bot.host.errors import ConfigError
from bot.store import sqlite
from bot.store.backups import revision_of
from bot.store.location import Location, StoreError
from bot.store.models import REVISION

_NAME = "Cronista check"
_TEXT = "Checking that Cronista works here. This will be removed in a moment."
_REMEDIES = {
    60003: "this server requires two-factor authentication: turn it on for the bot's owner",
    30003: "the channel has too many pins: remove one",
    30007: "the channel has too many webhooks: remove one",
    200000: "AutoMod blocked it: exempt the bot's role from that rule",
    200001: "AutoMod blocked its title: exempt the bot's role from that rule",
}


class UnexpectedResult(Exception):  # noqa: N818 - its text is a finding
    """Discord accepted a request, but did not do what the bot relies on."""


@dataclass
class _ChannelCheck:
    """The steps that try the bot's permissions in one channel, and what they have created."""

    client: discord.Client
    channel: discord.TextChannel
    message: discord.Message | None = None
    webhook: discord.Webhook | None = None
    spoken: discord.WebhookMessage | None = None
    thread: discord.Thread | None = None

    async def post(self) -> None:
        embed = discord.Embed(description=_TEXT)
        self.message = await self.channel.send(embed=embed, file=_picture("first.png", 0))
        if not self.message.embeds:
            raise UnexpectedResult("its frame was dropped")

    async def read_history(self) -> None:
        ids = [each.id async for each in self.channel.history(limit=20)]
        if self._posted.id not in ids:
            raise UnexpectedResult("the history came back without the bot's own post")

    async def pin(self) -> None:
        await self._posted.pin()
        await self._posted.unpin()

    async def replace_picture(self) -> None:
        self.message = await self._posted.edit(attachments=[_picture("second.png", 255)])
        if [each.filename for each in self.message.attachments] != ["second.png"]:
            raise UnexpectedResult("the picture was not replaced")

    async def post_by_webhook(self) -> None:
        self.webhook = await self.channel.create_webhook(name=_NAME)
        links = [each.url.partition("?")[0] for each in self._posted.attachments]
        self.spoken = await self.webhook.send(
            _TEXT, username=_NAME, avatar_url=next(iter(links), None), wait=True
        )

    async def edit_webhook_post(self) -> None:
        if self.spoken is None:
            raise _Skipped
        await self.spoken.edit(content=f"{_TEXT} It can be edited.")

    async def delete_anothers(self) -> None:
        """Delete the webhook's post, which Discord treats as someone else's message."""
        if self.spoken is None:
            raise _Skipped
        await self.channel.get_partial_message(self.spoken.id).delete()
        self.spoken = None

    async def open_private_thread(self) -> None:
        kind = discord.ChannelType.private_thread
        self.thread = await self.channel.create_thread(name=_NAME, type=kind, invitable=False)
        await self.thread.send(_TEXT)

    async def clean_up(self) -> None:
        """Delete all that the steps created, and only then raise the first failure."""
        errors = []
        for made in (self.spoken, self.webhook, self.thread, self.message):
            try:
                if made:
                    await made.delete()
            except REQUEST_ERRORS as error:
                errors.append(error)
        if self.message:
            with suppress(*REQUEST_ERRORS):
                await self._delete_notice_of_pin(self.message)
        if errors:
            raise errors[0]

    async def _delete_notice_of_pin(self, pinned: discord.Message) -> None:
        async for each in self.channel.history(limit=20, after=pinned):
            if each.type is discord.MessageType.pins_add and each.author == self.client.user:
                await each.delete()

    @property
    def _posted(self) -> discord.Message:
        if self.message is None:
            raise _Skipped
        return self.message


class _Skipped(Exception):  # noqa: N818 - no fault of its own
    """A step needs what an earlier one failed to make."""


_STEPS: tuple[tuple[str, Callable[[_ChannelCheck], Awaitable[None]], str], ...] = (
    ("post with a picture", _ChannelCheck.post, "Send Messages, Embed Links and Attach Files"),
    ("read the history", _ChannelCheck.read_history, "Read Message History"),
    ("pin", _ChannelCheck.pin, "Pin Messages"),
    ("replace a picture", _ChannelCheck.replace_picture, "Attach Files"),
    ("webhook post with a portrait", _ChannelCheck.post_by_webhook, "Manage Webhooks"),
    ("edit a webhook post", _ChannelCheck.edit_webhook_post, "Manage Webhooks"),
    ("delete another's message", _ChannelCheck.delete_anothers, "Manage Messages"),
    (
        "private thread",
        _ChannelCheck.open_private_thread,
        "Create Private Threads and Send Messages in Threads",
    ),
    ("clean up", _ChannelCheck.clean_up, f"Manage Threads, and delete “{_NAME}” by hand"),
)


async def try_channel(client: discord.Client, channel_id: int) -> AsyncIterator[Finding]:
    """Try each thing that the bot does in a channel, and yield a finding for each."""
    try:
        channel: Any = await client.fetch_channel(channel_id)
    except (discord.NotFound, discord.Forbidden):
        text = f"the bot cannot see {channel_id}: check the id, and allow it View Channel there"
        yield Finding("channel", text, is_fault=True)
        return
    if not isinstance(channel, discord.TextChannel):
        text = f"{channel_id} is not a text channel: give the id of one, and not of a thread"
        yield Finding("channel", text, is_fault=True)
        return
    check = _ChannelCheck(client, channel)
    for subject, step, permissions in _STEPS:
        try:
            await step(check)
        except _Skipped:
            yield Finding(subject, "not tried, since an earlier step failed", is_advice=True)
        except (UnexpectedResult, *REQUEST_ERRORS) as error:
            yield Finding(subject, _explained(error, permissions), is_fault=True)
        else:
            yield Finding(subject, "it works")


def _explained(error: Exception, permissions: str) -> str:
    if remedy := _REMEDIES.get(code_of(error) or 0):
        return remedy
    if isinstance(error, UnexpectedResult | discord.Forbidden):
        cause = error if isinstance(error, UnexpectedResult) else "Discord refused"
        return f"{cause}: in this channel, allow the bot {permissions}"
    return f"Discord failed ({describe_for_log(error)}): try again later"


def _picture(name: str, shade: int) -> discord.File:
    import pyvips  # only this check and uploads need it

    content = (pyvips.Image.black(64, 64) + shade).cast("uchar").pngsave_buffer()
    return discord.File(io.BytesIO(content), name)


_ROOM_NEEDED = 50 << 20
_SERVERS_NAMED = 3
_BENEFITS = {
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


async def check_installation(
    file: Path | None, channel_id: int | None = None
) -> AsyncIterator[Finding]:
    """Check the config, database, token and permissions, and a channel if one is given."""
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
    is_new = isinstance(location, Path) and not _check_database_file(location)
    revision = None if is_new else await revision_of(location)
    if revision is None:
        return f"{location} will be set up at the first start"
    if revision == REVISION:
        return f"{location} is sound"
    return f"{location} is sound, and will be backed up and migrated at the next start"


def _check_database_file(path: Path) -> bool:
    """Return whether the database file exists, raising `StoreError` if it could not be written."""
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


def _permissions(servers: list[JoinedGuild], link: str) -> list[Finding]:
    if not servers:
        return [Finding("permissions", f"it is in no server: invite it with {link}", is_fault=True)]
    faults = []
    for server in servers:
        if lacking := _lacking(server, PERMISSIONS):
            text = f"{server.name!r} does not allow {lacking}: invite the bot again with {link}"
            faults.append(Finding("permissions", text, is_fault=True))
    return faults or [Finding("permissions", "each server allows all that the bot needs")]


def _optional_permissions(servers: list[JoinedGuild], link: str) -> Iterator[Finding]:
    is_any_lacking = False
    for name in (name for name, is_wanted in OPTIONAL_PERMISSIONS if is_wanted):
        wanted = discord.Permissions(**{name: True})
        if without := [repr(each.name) for each in servers if _lacking(each, wanted)]:
            is_any_lacking, more = True, len(without[_SERVERS_NAMED:])
            where = ", ".join(without[:_SERVERS_NAMED]) + (f" and {more} more" if more else "")
            text = f"{name.replace('_', ' ')} would bring {_BENEFITS[name]} to {where}"
            yield Finding("permissions", text, is_advice=True)
    if is_any_lacking:
        text = f"give them to the bot's role in Server Settings, or invite it again with {link}"
        yield Finding("permissions", text, is_advice=True)


def _lacking(server: JoinedGuild, wanted: discord.Permissions) -> str:
    if server.permissions.administrator:
        return ""
    names = (name for name, is_lacking in wanted & ~server.permissions if is_lacking)
    return ", ".join(names).replace("read_messages", "view_channel").replace("_", " ")
