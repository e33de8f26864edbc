"""This module connects the bot to Discord and runs it until it is told to stop."""

import asyncio
import gc
import logging
import signal
import sys
from contextlib import suppress
from datetime import UTC, datetime
from http import HTTPStatus

import discord

from bot.chat.client import Cronista, invite_url
from bot.core.refusal import Refusal
from bot.dice.source import SystemDice
from bot.host import logs
from bot.host.config import Config, DiscordConfig, PrivacyConfig
from bot.host.discord_api import ENDPOINT_IS_SET, cause_of, discord_errors_explained, logged_in
from bot.host.errors import ConfigError
from bot.host.heartbeat import SECONDS_BETWEEN_BEATS, Heartbeat
from bot.host.housekeeping import run_hourly
from bot.host.wiring import build_bot
from bot.store.location import StoreError
from bot.store.shards import Shards

log = logging.getLogger(__name__)
_SECONDS_TO_FINISH = 8  # Docker kills after 10
_SECONDS_BETWEEN_THREAD_SWITCHES = 0.0005
_OBJECTS_BETWEEN_COLLECTIONS = 20_000  # more than a batch of the record holds
_FIXES = {  # by the gateway's close code
    4004: "check the token",
    4010: "check discord.shard_ids and discord.shard_count",
    4011: "raise discord.shard_count or, to take Discord's count, leave it out and start again",
    4014: "switch Message Content Intent on in the Developer Portal, under Bot, or start again "
    "to play without it",
}


async def serve(config: Config) -> None:
    token = config.discord.token.get_secret_value()
    logs.start(config.log, token)
    location = config.database.location
    shards = await _shards(config.discord)
    bot = await build_bot(location, SystemDice(), lambda: datetime.now(UTC), config.limits, shards)
    try:
        async with bot:
            with discord_errors_explained(config.discord):
                await bot.login(token)
                if 0 in shards.ids:  # one process does it for all
                    await _sync(bot, config.discord)
            if bot.application and bot.application.interactions_endpoint_url:
                log.error(ENDPOINT_IS_SET)
            log.info("Campaigns are kept in %s", location)
            log.info("Invite the bot with %s", invite_url(bot))
            await bot.sender.post_queue.release_all()
            _calm_the_collector()
            await _stay_connected(bot, Heartbeat(location, shards.ids), config.privacy)
    except Refusal:
        raise StoreError(f"cannot use {location}: the line above says why") from None
    finally:
        await bot.database.close()


async def _shards(config: DiscordConfig) -> Shards:
    if config.shard_count or config.shard_ids:
        return Shards(config.own_shards, config.shard_count or 1)
    async with logged_in(config) as client:
        try:
            count, *_ = await client.http.get_bot_gateway()
        except discord.GatewayNotFound:  # a proxy may not pass the question on
            log.warning("Discord did not say how many shards to run, so there is one")
            count = 1
    return Shards(tuple(range(count)), count)


async def _sync(bot: Cronista, config: DiscordConfig) -> None:
    try:
        await bot.sync_commands()
    except discord.HTTPException as error:
        if error.status != HTTPStatus.BAD_REQUEST:
            raise
        raise ConfigError(
            f"Discord refused the list of commands ({cause_of(error, config)}): the fault is "
            "Cronista's and not your setup's, so upgrade it or report this line"
        ) from None


def _calm_the_collector() -> None:
    """Tune garbage collection and thread switching so that long work does not delay commands.

    Otherwise the collector scans the whole program again and again during a long export.
    """
    gc.collect()
    gc.freeze()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    # While a thread reads a long file, each of a command's trips to the database waits this long.
    sys.setswitchinterval(_SECONDS_BETWEEN_THREAD_SWITCHES)


async def _stay_connected(bot: Cronista, heartbeat: Heartbeat, privacy: PrivacyConfig) -> None:
    stop = asyncio.Event()
    with suppress(NotImplementedError):  # Windows has no such handlers
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, stop.set)
    connection = asyncio.create_task(bot.connect())
    scheduler = asyncio.create_task(bot.scheduler.run(stop))
    beating = asyncio.create_task(_keep_beating(bot, heartbeat, stop))
    tasks = [connection, scheduler, beating]
    if 0 in bot.database.shards.ids:  # one process does it for all
        tasks.append(asyncio.create_task(run_hourly(bot, privacy)))
    try:
        await asyncio.wait([connection, beating], return_when=asyncio.FIRST_COMPLETED)
        stop.set()
        await asyncio.wait([scheduler, *bot.admission.workload.close()], timeout=_SECONDS_TO_FINISH)
        if connection.done():
            connection.result()
    except (discord.ConnectionClosed, discord.PrivilegedIntentsRequired) as error:
        code = error.code if isinstance(error, discord.ConnectionClosed) else 4014
        fix = _FIXES.get(code, "check discord.gateway_url, and upgrade Cronista")
        raise ConfigError(f"Discord closed the connection for good (code {code}): {fix}") from None
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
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
