"""Serving Discord until told to stop."""

import asyncio
import gc
import logging
import signal
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime

import aiohttp
import discord
import yarl
from discord.gateway import DiscordWebSocket
from discord.http import Route

from bot import logs
from bot.chat.client import Cronista, invite_url
from bot.config import TOKEN_VARIABLE, Config, ConfigError, DiscordConfig
from bot.core.refusal import Refusal
from bot.dice.source import SystemDice
from bot.heartbeat import SECONDS_BETWEEN_BEATS, Heartbeat
from bot.store.location import StoreError
from bot.store.shards import Shards
from bot.wiring import build_bot

log = logging.getLogger(__name__)
_SECONDS_TO_FINISH = 8  # Docker kills after 10
_FIXES = {  # by the gateway's close code
    4004: "check the token",
    4010: "check discord.shard_ids and discord.shard_count",
    4011: "raise discord.shard_count",
}


async def serve(config: Config) -> None:
    token = config.discord.token.get_secret_value()
    logs.start(config.log, token)
    location = config.database.location
    shards = Shards(config.discord.own_shards, config.discord.shard_count)
    bot = await build_bot(location, SystemDice(), lambda: datetime.now(UTC), config.limits, shards)
    try:
        async with bot:
            with reaching_discord(config.discord):
                await bot.login(token)
                if 0 in shards.ids:  # one process does it for all
                    await bot.sync_commands()
            log.info("Campaigns are kept in %s", location)
            log.info("Invite the bot with %s", invite_url(bot))
            await bot.sender.post_queue.release_all()
            _calm_the_collector()
            await _stay_connected(bot, Heartbeat(location, shards.ids))
    except Refusal:
        raise StoreError(f"cannot use {location}: the line above says why") from None
    finally:
        await bot.database.close()


@contextmanager
def reaching_discord(config: DiscordConfig) -> Iterator[None]:
    """Aim discord.py as configured, and turn its failures into one line that says what to do."""
    Route.BASE = config.api_base.rstrip("/")
    DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(config.gateway_url)
    try:
        yield
    except discord.LoginFailure:
        raise ConfigError(
            "Discord refused the token: reset it in the Developer Portal, under Bot, "
            f"and set {TOKEN_VARIABLE} or discord.token"
        ) from None
    except (aiohttp.ClientError, OSError, discord.HTTPException) as error:
        cause = " ".join(str(error).replace(config.token.get_secret_value(), "[token]").split())
        raise ConfigError(
            f"cannot reach Discord ({cause[:200]}): check the network and discord.api_base"
        ) from None


def _calm_the_collector() -> None:
    """Else it walks the whole program again and again in a long export, and every command waits."""
    gc.collect()
    gc.freeze()


async def _stay_connected(bot: Cronista, heartbeat: Heartbeat) -> None:
    stop = asyncio.Event()
    with suppress(NotImplementedError):  # Windows has no such handlers
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, stop.set)
    connection = asyncio.create_task(bot.connect())
    scheduler = asyncio.create_task(bot.scheduler.run(stop))
    beating = asyncio.create_task(_keep_beating(bot, heartbeat, stop))
    try:
        await asyncio.wait([connection, beating], return_when=asyncio.FIRST_COMPLETED)
        stop.set()
        await asyncio.wait([scheduler, *bot.admission.workload.close()], timeout=_SECONDS_TO_FINISH)
        if connection.done():
            connection.result()
    except discord.ConnectionClosed as error:
        fix = _FIXES.get(error.code, "check discord.gateway_url, and upgrade Cronista")
        raise ConfigError(
            f"Discord closed the connection for good (code {error.code}): {fix}"
        ) from None
    finally:
        for task in (connection, scheduler, beating):
            task.cancel()
        await asyncio.gather(connection, scheduler, beating, return_exceptions=True)
        heartbeat.stop()


async def _keep_beating(bot: Cronista, heartbeat: Heartbeat, stop: asyncio.Event) -> None:
    while not stop.is_set():
        if bot.is_connected and not bot.scheduler.is_failing:
            with suppress(OSError):  # a full disk is for the health check to show
                heartbeat.beat()
        with suppress(TimeoutError):
            await asyncio.wait_for(
                stop.wait(), SECONDS_BETWEEN_BEATS if heartbeat.is_beating else 0.5
            )
