"""Defines the practice server: its people, channels and threads, and the bot's connection."""

import asyncio
from collections.abc import Callable
from contextlib import ExitStack, suppress
from datetime import datetime
from typing import Any
from unittest.mock import patch

import discord
import simcord
import simcord.interactions
from simcord.backend.models import Overwrite
from simcord.enums import OverwriteType

from bot.core.text import fold
from bot.practice.simulator import patches
from bot.practice.simulator.reading import BOT_NAME, MessageReader
from bot.practice.steps import StepError

MAIN = "main"
_UNNAMED = "earlier thread"
_IDLE_SECONDS = 0.005
_SECONDS_BEFORE_POLLING = 0.5
_SETTLE_SECONDS = 60


class _Env(simcord.Env):
    async def _settle_internal(self, **options: Any) -> None:
        """Wait until the bot is idle."""
        # simcord inspects every task each time it polls, so first wait for the event's handlers.
        handlers = [each for each in self._work.tasks if not each.done()]
        if handlers and options.get("dispatch"):
            await asyncio.wait(handlers, timeout=_SECONDS_BEFORE_POLLING)
        await super()._settle_internal(**{**options, "idle": _IDLE_SECONDS})


class PracticeServer:
    """A simulated Discord server whose people and places are created when first named."""

    def __init__(self, bot: discord.Client, now: Callable[[], datetime]) -> None:
        self.env = _Env(bot, check_errors=False, settle_timeout=_SETTLE_SECONDS)
        self.backend = backend = self.env.backend
        self.locales: dict[str, str] = {}
        self.people: dict[str, simcord.MemberActor] = {}
        self.places: dict[str, simcord.ChannelHandle] = {}
        self.removed: set[int] = set()
        self.reader = MessageReader(backend, self.people, self.places)
        self._patches = ExitStack()
        self._patches.enter_context(patches.unique_ids(backend))
        self._patches.enter_context(patch.object(backend.clock, "now", now))
        backend.bot_user.name = BOT_NAME
        with patches.forcing_next_id(backend, patches.stable_id("owner")):
            self.guild = self.env.create_guild("Practice", id=patches.stable_id("guild"))
        self.here = self.place(MAIN)

    async def start(self) -> None:
        """Connect the bot, and wait while it sends pending posts and reads what it missed."""
        localised = self._with_locale(simcord.interactions.base_payload)
        self._patches.enter_context(patch.object(simcord.interactions, "base_payload", localised))
        self._patches.enter_context(patches.patched_routes(self._restore_channel))
        await self.env.start()
        await self.env.settle()

    async def disconnect(self) -> None:
        """Stop sending gateway events to the bot until `restart`."""
        await self.env.settle()
        with suppress(ValueError):
            self.backend.subscribers.remove(self.env._gateway_feed)

    async def restart(self, bot: discord.Client) -> None:
        await self.env.restart_bot(bot)

    async def stop(self) -> None:
        with self._patches:
            await self.env.shutdown()

    def person(self, name: str) -> simcord.MemberActor:
        """Return the member with this name, adding them to the server if they are new."""
        if name not in self.people:
            with patches.forcing_next_id(self.backend, patches.stable_id(f"person {name}")):
                user = self.env.create_user(name)
            self.people[name] = self.guild.add_member(user)
        return self.people[name]

    def locale_of(self, user_id: int) -> str:
        name = next((name for name, actor in self.people.items() if actor.id == user_id), "")
        return self.locales.get(name, "en-US")

    def place(self, name: str) -> simcord.ChannelHandle:
        """Return the channel or thread with this name, creating it if it is new.

        `main` and `#name` are channels. Any other name is a thread, created under `main`.
        """
        name = MAIN if name == f"#{MAIN}" else name
        is_channel = name == MAIN or name.startswith("#")
        if not is_channel and (made := self._made_by_the_bot(name)):
            return made
        if name not in self.places:
            self.places[name] = self._make(name, is_channel)
        return self.places[name]

    def handle(self, channel_id: int) -> simcord.ChannelHandle:
        """Return simcord's handle for the channel or thread with this id."""
        return simcord.ChannelHandle(self.env, self.guild, self.backend.channels[channel_id])

    async def remove(self, name: str) -> None:
        """Delete a channel or a thread. As on Discord, a channel's threads go with no event."""
        place, backend = self.place(name), self.backend
        if place.id in self.removed:
            raise StepError(f"{name} is gone already")
        for thread in [c for c in backend.channels.values() if c.parent_id == place.id]:
            with patch.object(backend, "emit"):
                backend.delete_channel(thread.id)
            self.removed.add(thread.id)
        self.removed.add(place.id)
        backend.delete_channel(place.id)
        await self.env.settle()

    async def permit(self, permission: str, allowed: bool) -> None:
        """Allow or deny the bot a permission in the current channel, or a thread's parent."""
        if permission not in discord.Permissions.VALID_FLAGS:
            raise StepError(f"there is no permission {permission}; try manage_webhooks")
        backend, flag = self.backend, discord.Permissions.VALID_FLAGS[permission]
        channel = backend.get_channel(backend.get_channel(self.here.id).permission_channel_id())
        own = (each.deny for each in channel.overwrites if each.target_id == backend.bot_user.id)
        denied = next(own, 0) & ~flag | (0 if allowed else flag)
        backend.set_overwrite(
            channel.id, Overwrite(backend.bot_user.id, OverwriteType.MEMBER, 0, denied)
        )
        await self.env.settle()

    def _make(self, name: str, is_channel: bool) -> simcord.ChannelHandle:
        backend, number = self.backend, patches.stable_id(f"place {name}")
        posted = backend.messages.get(number, {})  # its placeholder thread may have posts
        with suppress(ValueError):
            backend.guilds[self.guild.id].thread_ids.remove(number)
        with patches.forcing_next_id(backend, number):
            if is_channel:
                self.guild.create_text_channel(name.lstrip("#"))
            else:
                backend.create_thread(self.places[MAIN].id, name, self.guild.owner.id)
        backend.messages[number] = posted
        return self.handle(number)

    def _restore_channel(self, channel_id: int) -> None:
        """Create a placeholder thread for a place that the bot knows from an earlier run.

        A database that comes without its saved server knows its places by id alone.
        """
        backend = self.backend
        is_known = channel_id in backend.channels or channel_id in self.removed
        if patches.is_stable_id(channel_id) and not is_known:
            main, owner = self.places[MAIN].id, self.guild.owner.id
            backend.announce_thread_create(
                backend.create_thread(main, _UNNAMED, owner, message_id=channel_id, broadcast=False)
            )

    def _made_by_the_bot(self, name: str) -> simcord.ChannelHandle | None:
        for channel in reversed(self.backend.channels.values()):
            is_the_bots = channel.owner_id == self.backend.bot_user.id
            if is_the_bots and fold(channel.name or "") == fold(name):
                return self.handle(channel.id)
        return None

    def _with_locale(self, build: Any) -> Any:
        def localised(*args: Any, user_id: int, **options: Any) -> Any:
            record, payload = build(*args, user_id=user_id, **options)
            return record, payload | {"locale": self.locale_of(user_id)}

        return localised
