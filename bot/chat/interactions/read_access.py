"""Finds out who can read a channel, from discord.py's cache or else from Discord's API."""

from collections.abc import Collection, Iterable, Mapping
from contextlib import suppress
from typing import Any

import discord

from bot.chat.delivery.failures import REQUEST_ERRORS
from bot.core.refusal import Refusal

Question = tuple[int, int]  # a channel and a user


class RequestNeeded(Exception):  # noqa: N818 - it is control flow, not an error
    """Raised to end a transaction when a view needs answers that only a request can give."""

    def __init__(self, questions: Collection[Question]) -> None:
        self.questions = questions


class DiscordAccess:
    """Answers who can read a channel, for one interaction.

    A question that needs a request raises `RequestNeeded` with `may_ask`, and is otherwise answered
    None.
    """

    def __init__(self, interaction: discord.Interaction[Any], may_ask: bool = False) -> None:
        self._interaction = interaction
        self._may_ask = may_ask
        self._answers: dict[Question, bool | None] = {}

    def at_once(self, channel_id: int) -> bool | None:
        """Return whether the caller can read the channel, or None if the cache does not show it."""
        user, guild = self._interaction.user, self._interaction.guild
        channel = guild.get_channel_or_thread(channel_id) if guild else None
        if isinstance(channel, discord.Thread):
            channel = None if channel.is_private() else channel.parent
        if channel is None or not isinstance(user, discord.Member):
            return None
        return _can_read(channel.permissions_for(user))

    def can_read(self, questions: Iterable[Question]) -> dict[Question, bool | None]:
        """Return whether each user can read each channel, from the cache and earlier requests."""
        found, unasked = {}, []
        for question in questions:
            channel_id, user_id = question
            own = self.at_once(channel_id) if user_id == self._interaction.user.id else None
            found[question] = self._answers.get(question, own)
            unasked += [question] if own is None and question not in self._answers else []
        if unasked and self._may_ask:
            raise RequestNeeded(unasked)
        return found

    async def ask(self, questions: Collection[Question]) -> None:
        """Fetch the answers for `can_read` from Discord, or refuse if it cannot be reached."""
        try:
            members = {user: await self._member(user) for user in {u for _, u in questions}}
            for channel_id in {channel for channel, _ in questions}:
                asked = {u: members[u] for channel, u in questions if channel == channel_id}
                answers = await self._readers(channel_id, asked)
                self._answers.update(((channel_id, user), answers.get(user)) for user in asked)
        except REQUEST_ERRORS:
            raise Refusal("access-unknown") from None

    async def _readers(
        self, channel_id: int, members: Mapping[int, discord.Member | None]
    ) -> dict[int, bool]:
        """Return whether each member can read the channel.

        It leaves out anyone who has left the server, and everyone if the channel is gone.
        """
        guild, client = self._interaction.guild, self._interaction.client
        try:
            channel = client.get_channel(channel_id) or await client.fetch_channel(channel_id)
        except discord.NotFound:
            return {}
        except discord.Forbidden:  # a private thread that the bot is not in
            return dict.fromkeys(members, False)
        holder = channel.parent if isinstance(channel, discord.Thread) else channel
        if not isinstance(holder, discord.abc.GuildChannel) or holder.guild != guild:
            return {}
        answers = {}
        for user_id, member in members.items():
            if member:
                allowed = holder.permissions_for(member)
                answers[user_id] = _can_read(allowed) and (
                    allowed.manage_threads or await _is_let_in(channel, user_id)
                )
        return answers

    async def _member(self, user_id: int) -> discord.Member | None:
        user, guild = self._interaction.user, self._interaction.guild
        if user.id == user_id and isinstance(user, discord.Member):
            return user
        with suppress(discord.NotFound):
            return await guild.fetch_member(user_id) if guild else None
        return None


def _can_read(allowed: discord.Permissions) -> bool:
    return allowed.view_channel and allowed.read_message_history


async def _is_let_in(channel: object, user_id: int) -> bool:
    """Return False if the channel is a private thread that the user is not in."""
    if isinstance(channel, discord.Thread) and channel.is_private():
        try:
            await channel.fetch_member(user_id)
        except discord.NotFound:
            return False
    return True
