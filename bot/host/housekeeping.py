"""This module erases data that should no longer be kept, hourly or from the command line."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import UTC, datetime, timedelta
from functools import partial

import discord

from bot.chat.client import Cronista
from bot.core.refusal import Refusal
from bot.dice.source import SystemDice
from bot.engine.removed_servers import RemovedServer
from bot.features.privacy.erasing import eraser_for
from bot.host.config import Config, DiscordConfig, PrivacyConfig
from bot.host.discord_api import logged_in, servers_of
from bot.host.wiring import build_bot
from bot.store.location import StoreError
from bot.store.models import REVISION

log = logging.getLogger(__name__)
SECONDS_BETWEEN_ROUNDS = 3600
_now = partial(datetime.now, UTC)


async def run_hourly(bot: Cronista, config: PrivacyConfig) -> None:
    """Finish pending erasures and review the servers that removed the bot, now and every hour."""
    while True:
        for job in (partial(_finish_erasures, bot), partial(_erase_removed_servers, bot, config)):
            try:
                await job()
            except Exception:
                log.exception("Could not finish the housekeeping, and will try again in an hour")
        await asyncio.sleep(SECONDS_BETWEEN_ROUNDS)


@asynccontextmanager
async def offline_bot(config: Config) -> AsyncIterator[Cronista]:
    """Yield a bot that never connects, for the command line. Another may be running meanwhile."""
    location = config.database.location
    from bot.store.backups import revision_of  # late, since it loads Alembic

    if await revision_of(location) != REVISION:
        raise StoreError(f"{location} is not set up for this version: start the bot once")
    bot = await build_bot(location, SystemDice(), _now)
    try:
        yield bot
    except Refusal:
        raise StoreError(f"cannot use {location}: the line above says why") from None
    finally:
        await bot.database.close()


async def list_removed_servers(bot: Cronista, config: DiscordConfig) -> list[RemovedServer]:
    """Ask Discord which servers the bot is in, and return those that have removed it."""
    async with logged_in(config) as client:
        return await bot.referee.removed_servers.review(partial(_server_ids, client))


async def erase_person(bot: Cronista, user_id: int) -> None:
    await bot.referee.people.record_erasure_request(user_id)
    await bot.referee.people.erase(user_id, eraser_for)


async def _finish_erasures(bot: Cronista) -> None:
    for user_id in await bot.referee.people.unfinished():
        await bot.referee.people.erase(user_id, eraser_for, bot.sender.deliver)
        log.info("Finished erasing a person's data")


async def _erase_removed_servers(bot: Cronista, config: PrivacyConfig) -> None:
    departures = bot.referee.removed_servers
    grace_period = timedelta(days=config.erase_departed_after_days)
    for each in await departures.review(partial(_server_ids, bot)):
        if grace_period and each.noticed_at + grace_period <= _now():
            await departures.erase(each)
            log.info("Erased the campaigns of server %d, which removed the bot", each.guild_id)


async def _server_ids(client: discord.Client) -> set[int]:
    return {each.id async for each in servers_of(client)}
