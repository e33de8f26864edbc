"""Deleting what should no longer be kept: by itself while the bot runs, or at the host's word."""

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


async def keep_house(bot: Cronista, config: PrivacyConfig) -> None:
    """At the start, and then every hour."""
    while True:
        for chore in (partial(_finish_erasures, bot), partial(_mind_departures, bot, config)):
            try:
                await chore()
            except Exception:
                log.exception("Could not finish the housekeeping, and will try again in an hour")
        await asyncio.sleep(SECONDS_BETWEEN_ROUNDS)


@asynccontextmanager
async def opened(config: Config) -> AsyncIterator[Cronista]:
    """A bot that never connects, for the command line. Another may be running meanwhile."""
    location = config.database.location
    from bot.store.backups import revision_of  # with Alembic, which a running bot does without

    if await revision_of(location) != REVISION:
        raise StoreError(f"{location} is not set up for this version: start the bot once")
    bot = await build_bot(location, SystemDice(), _now)
    try:
        yield bot
    except Refusal:
        raise StoreError(f"cannot use {location}: the line above says why") from None
    finally:
        await bot.database.close()


async def departures_now(bot: Cronista, config: DiscordConfig) -> list[RemovedServer]:
    async with logged_in(config) as client:
        return await bot.referee.removed_servers.review(partial(_server_ids, client))


async def erase_person(bot: Cronista, user_id: int) -> None:
    await bot.referee.people.note_request(user_id)
    await bot.referee.people.erase(user_id, eraser_for)


async def _finish_erasures(bot: Cronista) -> None:
    for user_id in await bot.referee.people.unfinished():
        await bot.referee.people.erase(user_id, eraser_for, bot.sender.deliver)
        log.info("Finished erasing a person's data")


async def _mind_departures(bot: Cronista, config: PrivacyConfig) -> None:
    departures = bot.referee.removed_servers
    patience = timedelta(days=config.erase_departed_after_days)
    for each in await departures.review(partial(_server_ids, bot)):
        if patience and each.noticed_at + patience <= _now():
            await departures.erase(each)
            log.info("Erased the campaigns of server %d, which removed the bot", each.guild_id)


async def _server_ids(client: discord.Client) -> set[int]:
    return {each.id async for each in servers_of(client)}
