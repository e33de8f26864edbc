"""Sends the responses to one interaction, in the order that Discord requires."""

import asyncio
import logging
from collections.abc import Sequence
from contextlib import suppress
from itertools import zip_longest
from typing import Any

import discord
from discord.http import handle_message_parameters
from discord.webhook.async_ import async_context

from bot.chat import sending
from bot.chat.delivery import failures
from bot.chat.delivery.failures import REQUEST_ERRORS
from bot.chat.interactions.services import Interaction
from bot.engine.post_queue import Receipt
from bot.locales.catalogue import Language
from bot.render.formatter import Formatter
from bot.table.posts import Message

log = logging.getLogger(__name__)
_SECONDS_FOR_A_REPLY = 5  # Discord accepts no first response after 3


class Answers:
    """The state of one interaction's responses, with a method for each way of responding.

    A failed request is logged and is not raised.
    """

    def __init__(self, interaction: Interaction) -> None:
        self._interaction = interaction
        self._connection = interaction.client.sender.connection
        self._lock = asyncio.Lock()
        self.channel_id = interaction.channel_id or 0
        self.formatter = Formatter(Language.of_locale(interaction.locale.value))
        self.is_thinking = False  # deferred, and nothing has taken the place of "thinking…"
        self.edits_in_place = False  # its answer replaces the private message that was tapped

    @classmethod
    def to(cls, interaction: Interaction) -> "Answers":
        """Return the interaction's `Answers`, creating it on first use."""
        if "answers" not in interaction.extras:
            interaction.extras["answers"] = cls(interaction)
        answers: Answers = interaction.extras["answers"]
        return answers

    async def defer(self) -> None:
        """Defer the response, unless one has been sent.

        It is deferred privately, since it is not yet known whether the answer will be public.
        """
        async with self._lock:
            if not self._interaction.response.is_done():
                with suppress(*REQUEST_ERRORS):
                    thinks = not self.edits_in_place
                    await self._interaction.response.defer(ephemeral=thinks, thinking=thinks)
                    self.is_thinking = thinks

    async def picture_for(self, message: Message) -> list[discord.File]:
        """Draw the picture of a public reply, unless the bot may not attach files here."""
        may_attach = self._interaction.app_permissions.attach_files
        return await self._connection.drawn(message) if may_attach else []

    async def reply(self, message: Message, files: Sequence[discord.File] = ()) -> Receipt | None:
        """Send a public message as the first response, or return None if that fails."""
        uploads: dict[str, Any] = {"files": files} if files else {}
        arguments = sending.arguments(message) | uploads
        try:
            async with asyncio.timeout(_SECONDS_FOR_A_REPLY):
                sent = await self._interaction.response.send_message(**arguments)
        except REQUEST_ERRORS as error:
            self._log_failure(error)
            return None
        return Receipt(self.channel_id, sent.message_id)

    async def post(self, message: Message) -> Receipt | None:
        """Send a public follow-up after a private first response, or return None if that fails."""
        await self.defer()
        if self.is_thinking:  # or the post would take its place, and be private too
            await self.send_private([Message(self.formatter.say("posted"))])
        try:
            async with self._lock:
                if self.is_thinking:
                    return None
                sent = await self._connection.with_optional_picture(
                    self.channel_id, message, self._follow_up
                )
        except REQUEST_ERRORS as error:
            self._log_failure(error)
            return None
        return Receipt(self.channel_id, sent.id)

    async def send_private(self, messages: Sequence[Message], *files: discord.File) -> bool:
        """Send ephemeral messages and files, and return whether they all arrived.

        What fails is lost: it never goes to the channel instead.
        """
        has_files = bool(files) or any(each.files or each.drawing for each in messages)
        if has_files:  # an upload can take longer than an interaction may go unanswered
            await self.defer()
        try:
            async with self._lock:
                # The limit on uploads is for a whole message, so each file has its own.
                for message, file in zip_longest(messages, files):
                    arguments = await self._connection.arguments(message or Message(""))
                    await self._send_private(arguments | ({"files": [file]} if file else {}))
        except REQUEST_ERRORS as error:
            self._log_failure(error)
            if has_files:
                await self.send_private([Message("⚠️ " + self.formatter.say("upload-failed"))])
            return False
        return True

    async def display(self, text: str, view: discord.ui.View | None) -> None:
        """Show ephemeral text and controls, in place of the tapped message if `edits_in_place`."""
        arguments: dict[str, Any] = {**sending.arguments(Message(text)), "view": view}
        try:
            async with self._lock:
                if not self.edits_in_place:
                    await self._send_private(arguments)
                elif self._interaction.response.is_done():
                    await self._edit_original(arguments)
                else:
                    await self._interaction.response.edit_message(**arguments)
        except REQUEST_ERRORS as error:
            self._log_failure(error)

    async def withdraw(self) -> None:
        """Delete the "thinking…" response, for when the channel itself shows the result."""
        try:
            await self._interaction.delete_original_response()
            self.is_thinking = False
        except REQUEST_ERRORS as error:
            self._log_failure(error)

    async def _follow_up(self, message: Message) -> discord.WebhookMessage:
        arguments = await self._connection.arguments(message)
        sent: discord.WebhookMessage = await self._interaction.followup.send(wait=True, **arguments)
        return sent

    async def _send_private(self, arguments: dict[str, Any]) -> None:
        if self.is_thinking:
            await self._edit_original(arguments)
            self.is_thinking = False
            return
        if not self._interaction.response.is_done():
            try:
                await self._interaction.response.send_message(**arguments, ephemeral=True)
            except discord.HTTPException as error:
                if error.code != failures.ACKNOWLEDGED:  # by a reply that seemed to fail
                    raise
            else:
                return
        await self._interaction.followup.send(**arguments, ephemeral=True)

    async def _edit_original(self, arguments: dict[str, Any]) -> None:
        """Replace the content of the deferred response.

        It does the work of `edit_original_response`, which cannot suppress link previews.
        """
        flags = discord.MessageFlags(suppress_embeds=arguments.pop("suppress_embeds"))
        with handle_message_parameters(**arguments, flags=flags) as request:
            await async_context.get().edit_original_interaction_response(
                self._interaction.application_id,
                self._interaction.token,
                session=self._interaction.followup.session,
                payload=request.payload,
                multipart=request.multipart,
                files=request.files,
            )

    def _log_failure(self, error: BaseException) -> None:
        why = failures.describe_for_log(error)
        log.warning("Could not answer interaction %d: %s", self._interaction.id, why)
