"""This module queries Discord about the installation, and explains each failure in one line."""

from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from typing import NamedTuple

import aiohttp
import discord
import yarl
from discord.gateway import DiscordWebSocket
from discord.http import Route

from bot.core.value import Value
from bot.host.config import NO_TOKEN, TOKEN_VARIABLE, DiscordConfig
from bot.host.errors import ConfigError
from bot.host.logs import without_tokens

ENDPOINT_IS_SET = (
    "Discord sends every command to the application's Interactions Endpoint URL, and none to the "
    "bot: empty it in the Developer Portal, under General Information"
)
_SERVERS_IN_A_PAGE = 200
_CAUSE_LENGTH = 300


class JoinedGuild(NamedTuple):
    id: int
    name: str
    permissions: discord.Permissions


class Finding(Value):
    """One line of what `cronista doctor` reports."""

    subject: str
    text: str
    is_fault: bool = False
    is_advice: bool = False  # a suggestion; the bot works without it

    @property
    def mark(self) -> str:
        return "FIX" if self.is_fault else "tip" if self.is_advice else "ok"


@contextmanager
def discord_errors_explained(config: DiscordConfig) -> Iterator[None]:
    """Point discord.py at the configured URLs, and turn its failures into `ConfigError`."""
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
        cause = cause_of(error, config)
        if isinstance(error, discord.DiscordServerError):
            raise ConfigError(f"Discord is failing ({cause}): try again later") from None
        raise ConfigError(
            f"cannot reach Discord ({cause}): check the network and discord.api_base"
        ) from None


def cause_of(error: Exception, config: DiscordConfig) -> str:
    """Return an error's message as one short line, with any tokens hidden."""
    hidden = without_tokens(str(error), config.token.get_secret_value())
    return " ".join(hidden.split())[:_CAUSE_LENGTH]


@asynccontextmanager
async def logged_in(config: DiscordConfig) -> AsyncIterator[discord.Client]:
    """Yield a logged-in client for HTTP requests, which never connects to the gateway."""
    token = config.token.get_secret_value()
    if not token:
        raise ConfigError(NO_TOKEN)
    async with discord.Client(intents=discord.Intents(guilds=True)) as client:
        with discord_errors_explained(config):
            await client.login(token)
            yield client


async def servers_of(client: discord.Client) -> AsyncIterator[JoinedGuild]:
    """Yield every server that the bot is in, from the HTTP API.

    Unlike the gateway's list, this includes servers that are in an outage.
    """
    after = None
    while True:
        page = await client.http.get_guilds(_SERVERS_IN_A_PAGE, after=after, with_counts=False)
        for each in page:
            allowed = discord.Permissions(int(each.get("permissions", 0)))
            yield JoinedGuild(int(each["id"]), each["name"], allowed)
        if len(page) < _SERVERS_IN_A_PAGE:
            return
        after = max(int(each["id"]) for each in page)
