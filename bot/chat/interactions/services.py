"""Defines the client that commands reach through their interaction, and control handlers."""

from collections.abc import Awaitable, Callable
from functools import partial

import discord

from bot.chat.delivery.connection import Connection
from bot.chat.delivery.rate_limit import RateLimiter
from bot.chat.delivery.sender import Sender
from bot.chat.interactions.admission import Admission
from bot.core.value import Value
from bot.engine.post_queue import PostQueue
from bot.engine.referee import Referee
from bot.store.shards import Shards
from bot.table.custom_ids import Action

Answer = Callable[..., Awaitable[None]]


class ControlHandler(Value):
    """The function that answers the buttons, menus or forms of one action."""

    action: Action
    answer: Answer


def handles(action: Action) -> Callable[[Answer], ControlHandler]:
    """Return a decorator that makes a function the `ControlHandler` of an action.

    The function is given the interaction, and then the numbers in the control's custom id.
    """
    return partial(ControlHandler, action)


discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False  # the bot plays no audio


class Services(discord.AutoShardedClient):
    """The base of the bot's client, with all that a command reaches as `interaction.client`."""

    def __init__(
        self,
        referee: Referee,
        post_queue: PostQueue,
        admission: Admission,
        rate_limiter: RateLimiter,
        shards: Shards,
    ) -> None:
        # Neither is privileged. With these alone, messages arrive without their text.
        self._wanted_intents = discord.Intents(guilds=True, guild_messages=True)
        super().__init__(
            intents=self._wanted_intents,
            http_trace=rate_limiter.tracing,
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            shard_ids=list(shards.ids),
            shard_count=shards.count,
        )
        if shards.count == 1:
            self._accept_unsharded_ready()
        self.referee = referee
        self.sender = Sender(Connection(self, post_queue, rate_limiter), referee.gateway_events)
        self.admission = admission
        self.control_handlers = {
            each.action: each.answer for each in referee.installed.offered(ControlHandler)
        }

    async def setup_hook(self) -> None:
        """Ask for the Message Content intent only if the application has it enabled.

        Discord closes the connection of a bot that asks for more than its host has allowed.
        """
        flags = self.application_flags
        self._wanted_intents.message_content = (
            flags.gateway_message_content or flags.gateway_message_content_limited
        )

    async def close(self) -> None:
        await super().close()
        await self.sender.close()

    def _accept_unsharded_ready(self) -> None:
        """Supply a default `shard` in the READY event.

        The field is optional, and a gateway proxy may drop it, but discord.py needs it.
        """
        parsers = self._connection.parsers
        parse_ready = parsers["READY"]
        parsers["READY"] = lambda data: parse_ready({"shard": [0, 1], **data})


Interaction = discord.Interaction[Services]
