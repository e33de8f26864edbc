"""Serving Discord until told to stop."""

import asyncio
import logging
import signal
from contextlib import suppress
from datetime import UTC, datetime

import aiohttp
import discord
import yarl
from discord.gateway import DiscordWebSocket
from discord.http import Route

from bot.chat.client import Cronista
from bot.config import TOKEN_VARIABLE, Config, ConfigError
from bot.dice.source import SystemDice
from bot.store.engine import database_path
from bot.wiring import build_bot

log = logging.getLogger(__name__)


class _TokenHider(logging.Formatter):
    def __init__(self, token: str) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        return super().format(record).replace(self._token, "[token]")


async def serve(config: Config) -> None:
    token = config.discord.token.get_secret_value()
    _start_logging(config.log.level, token)
    Route.BASE = config.discord.api_base.rstrip("/")
    DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(config.discord.gateway_url)
    path = database_path(config.database.url)
    per_minute = config.limits.commands_per_minute
    bot = await build_bot(path, SystemDice(), lambda: datetime.now(UTC), per_minute)
    try:
        async with bot:
            await _log_in(bot, token)
            log.info("Campaigns are kept in %s", path)
            log.info("Invite the bot with %s", bot.invite_url)
            await _stay_connected(bot)
    finally:
        await bot.database.close()


async def _log_in(bot: Cronista, token: str) -> None:
    try:
        await bot.login(token)
        await bot.sync_commands()
    except discord.LoginFailure:
        raise ConfigError(
            "Discord refused the token: reset it in the Developer Portal, under Bot, "
            f"and set {TOKEN_VARIABLE} or discord.token"
        ) from None
    except (aiohttp.ClientError, OSError, discord.HTTPException) as error:
        cause = " ".join(str(error).replace(token, "[token]").split())[:200]
        raise ConfigError(
            f"cannot reach Discord ({cause}): check the network and discord.api_base"
        ) from None


async def _stay_connected(bot: Cronista) -> None:
    stop = asyncio.Event()
    with suppress(NotImplementedError):  # Windows has no such handlers
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, stop.set)
    connection = asyncio.create_task(bot.connect())
    tasks = [connection, asyncio.create_task(bot.scheduler.run()), asyncio.create_task(stop.wait())]
    try:
        await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        if connection.done():
            connection.result()
    except discord.ConnectionClosed as error:
        raise ConfigError(
            f"Discord closed the connection for good (code {error.code}): check the token"
        ) from None
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)


def _start_logging(level: str, token: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_TokenHider(token))
    # Only our own logs follow the setting: the libraries' debug output holds the GM's secrets.
    logging.basicConfig(handlers=[handler], level=logging.WARNING)
    logging.getLogger("bot").setLevel(level.upper())
