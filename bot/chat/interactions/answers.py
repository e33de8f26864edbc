"""The messages that answer one interaction, in the order that Discord wants them."""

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
from bot.chat.delivery.failures import UNREACHABLE
from bot.chat.interactions.services import Interaction
from bot.engine.post_queue import Receipt
from bot.locales.catalogue import Language
from bot.render.formatter import Formatter
from bot.table.posts import Message

log = logging.getLogger(__name__)
_SECONDS_FOR_A_REPLY = 5  # Discord takes none after 3


class Answers:
    def __init__(self, interaction: Interaction) -> None:
        self._interaction = interaction
        self._connection = interaction.client.sender.connection
        self._in_order = asyncio.Lock()
        self.channel_id = interaction.channel_id or 0
        self.formatter = Formatter(Language.of_locale(interaction.locale.value))
        self.is_thinking = False  # deferred, and nothing has taken the place of "thinking…"
        self.edits_in_place = False  # its answer replaces the private message that was tapped

    @classmethod
    def to(cls, interaction: Interaction) -> "Answers":
        if "answers" not in interaction.extras:
            interaction.extras["answers"] = cls(interaction)
        answers: Answers = interaction.extras["answers"]
        return answers

    async def defer(self) -> None:
        """Privately, since it cannot be known yet what the answer will be."""
        async with self._in_order:
            if not self._interaction.response.is_done():
                with suppress(*UNREACHABLE):
                    thinks = not self.edits_in_place
                    await self._interaction.response.defer(ephemeral=thinks, thinking=thinks)
                    self.is_thinking = thinks

    async def reply(self, message: Message) -> Receipt | None:
        """In public, as the first answer."""
        try:
            async with asyncio.timeout(_SECONDS_FOR_A_REPLY):
                sent = await self._interaction.response.send_message(**sending.arguments(message))
        except UNREACHABLE as error:
            self._note(error)
            return None
        return Receipt(self.channel_id, sent.message_id)

    async def post(self, message: Message) -> Receipt | None:
        """In public, after a private first answer."""
        await self.defer()
        if self.is_thinking:  # or the post would take its place, and be private too
            await self.send_private([Message(self.formatter.say("posted"))])
        try:
            async with self._in_order:
                if self.is_thinking:
                    return None
                arguments = await self._connection.arguments(message)
                sent = await self._interaction.followup.send(wait=True, **arguments)
        except UNREACHABLE as error:
            self._note(error)
            return None
        return Receipt(self.channel_id, sent.id)

    async def send_private(self, messages: Sequence[Message], *files: discord.File) -> bool:
        """Privately. If that fails it is lost: it never goes to the channel instead."""
        has_files = bool(files) or any(each.files for each in messages)
        if has_files:  # an upload can take longer than an interaction may go unanswered
            await self.defer()
        try:
            async with self._in_order:
                # The limit on uploads is for a whole message, so each file has its own.
                for message, file in zip_longest(messages, files):
                    arguments = await self._connection.arguments(message or Message(""))
                    await self._send_private(arguments | ({"files": [file]} if file else {}))
        except UNREACHABLE as error:
            self._note(error)
            if has_files:
                await self.send_private([Message("⚠️ " + self.formatter.say("upload-failed"))])
            return False
        return True

    async def display(self, text: str, view: discord.ui.View | None) -> None:
        """Privately, with controls that the caller has laid out."""
        arguments: dict[str, Any] = {**sending.arguments(Message(text)), "view": view}
        try:
            async with self._in_order:
                if not self.edits_in_place:
                    await self._send_private(arguments)
                elif self._interaction.response.is_done():
                    await self._fill_in(arguments)
                else:
                    await self._interaction.response.edit_message(**arguments)
        except UNREACHABLE as error:
            self._note(error)

    async def withdraw(self) -> None:
        """Take away "thinking…", when the channel itself shows what came of the command."""
        try:
            await self._interaction.delete_original_response()
            self.is_thinking = False
        except UNREACHABLE as error:
            self._note(error)

    async def _send_private(self, arguments: dict[str, Any]) -> None:
        if self.is_thinking:
            await self._fill_in(arguments)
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

    async def _fill_in(self, arguments: dict[str, Any]) -> None:
        """As `edit_original_response`, which cannot keep links from unfurling."""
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

    def _note(self, error: BaseException) -> None:
        why = failures.described(error)
        log.warning("Could not answer interaction %d: %s", self._interaction.id, why)
