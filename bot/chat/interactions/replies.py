"""Runs use cases and views for an interaction, and answers it with the result or the error."""

import asyncio
import logging
import secrets
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace
from typing import Any, Concatenate, ParamSpec, TypeVar

import discord

from bot.chat.delivery.failures import REQUEST_ERRORS
from bot.chat.delivery.sender import Sender
from bot.chat.interactions.access import may_post
from bot.chat.interactions.answers import Answers
from bot.chat.interactions.read_access import DiscordAccess, RequestNeeded
from bot.chat.interactions.services import Interaction
from bot.core.refusal import Refusal
from bot.core.text import one_line
from bot.engine.tables import DuplicateInteraction
from bot.locales.catalogue import Language
from bot.render.draft import Draft, offer_remedy
from bot.render.formatter import Formatter, Markup
from bot.table.caller import Caller
from bot.table.custom_ids import CustomId
from bot.table.posts import Message, OutboxItem, Outcome
from bot.table.table import Table

log = logging.getLogger(__name__)
P = ParamSpec("P")
T = TypeVar("T")
SECONDS_BEFORE_DEFERRING = 1.5  # of the 3 that Discord allows: hundreds may defer at once


def data_of(interaction: Interaction) -> dict[str, Any]:
    """Return the interaction's raw data, which is empty if it has none."""
    return dict(interaction.data or {})


def caller_of(interaction: Interaction) -> Caller:
    custom_id = data_of(interaction).get("custom_id")
    return Caller(
        channel_id=interaction.channel_id or 0,
        user_id=interaction.user.id,
        name=one_line(interaction.user.display_name) or "?",
        language=Language.of_locale(interaction.locale.value),
        guild_id=interaction.guild_id,
        parent_id=getattr(interaction.channel, "parent_id", None),
        interaction_id=interaction.id,
        manages_server=interaction.permissions.manage_guild,
        in_private_thread=getattr(interaction.channel, "type", None)
        is discord.ChannelType.private_thread,
        button_campaign=CustomId.parse(custom_id).campaign_id if custom_id else None,
        reply_token=interaction.token,
        access=DiscordAccess(interaction) if interaction.guild else None,
    )


def formatter_of(interaction: Interaction) -> Formatter:
    """Return the formatter for private answers, which is in the user's own language."""
    return Answers.to(interaction).formatter


def draft_for(interaction: Interaction) -> Draft:
    """Return a draft for a private answer, whose controls belong to the tapped one's campaign."""
    return Draft(formatter_of(interaction), caller_of(interaction).button_campaign or 0)


async def act(
    interaction: Interaction,
    use_case: Callable[Concatenate[Table, P], None],
    *args: P.args,
    **kwargs: P.kwargs,
) -> None:
    """Run a use case at the caller's table, and post the outcome."""
    referee, caller = interaction.client.referee, caller_of(interaction)
    await announce(interaction, referee.act(caller, lambda table: use_case(table, *args, **kwargs)))


async def read(interaction: Interaction, view: Callable[[Table], T]) -> T:
    """Run a read-only function at the caller's table, and return its result."""
    return await _read(interaction, interaction.client.referee.read, view)


async def read_long(interaction: Interaction, view: Callable[[Table], T]) -> T:
    """Run a view as `read` does, for one that reads much of the campaign's record."""
    return await _read(interaction, interaction.client.referee.read_long, view)


async def _read(
    interaction: Interaction,
    run: Callable[[Caller, Callable[[Table], T]], Awaitable[T]],
    view: Callable[[Table], T],
) -> T:
    """Run a view. If it needs to know who can read a channel, ask Discord and run it again."""
    access = DiscordAccess(interaction, may_ask=True)
    caller = replace(caller_of(interaction), access=access if interaction.guild else None)
    while True:
        try:
            return await defer_if_slow(interaction, run(caller, with_mode_terms(interaction, view)))
        except RequestNeeded as unanswered:
            await defer_if_slow(interaction, access.ask(unanswered.questions))


def with_mode_terms(interaction: Interaction, view: Callable[[Table], T]) -> Callable[[Table], T]:
    """Wrap a view so that it also switches the interaction's formatter to the mode's own terms."""
    answers = Answers.to(interaction)

    def wrapped(table: Table) -> T:
        answers.formatter = Formatter(answers.formatter.language, table.mode.family)
        return view(table)

    return wrapped


async def show(
    interaction: Interaction,
    view: T,
    write: Callable[[T, Draft], None],
    *files: discord.File,
) -> None:
    """Render a view with `write`, and send it privately to the caller."""
    draft = draft_for(interaction)
    write(view, draft)
    await send_private(interaction, draft.messages(), *files)


async def defer_if_slow(interaction: Interaction, work: Awaitable[T]) -> T:
    """Return the work's result, deferring the response privately if it nears Discord's deadline."""
    task = asyncio.ensure_future(work)
    now = asyncio.get_running_loop().time()
    deadline = interaction.extras.setdefault("deadline", now + SECONDS_BEFORE_DEFERRING)
    finished, _ = await asyncio.wait([task], timeout=max(0, deadline - now))
    if not finished:
        await Answers.to(interaction).defer()
    return await task


async def announce(interaction: Interaction, work: Awaitable[Outcome]) -> None:
    """Wait for the work, deferring if it is slow, and deliver its outcome."""
    await deliver_outcome(interaction, await defer_if_slow(interaction, work))


async def deliver_outcome(interaction: Interaction, outcome: Outcome) -> None:
    """Answer the interaction with a committed outcome and deliver its posts, logging any error."""
    # The change is committed, so an error here must not be reported as if nothing had changed.
    try:
        await _reply_and_post(interaction, outcome)
    except Exception:
        log.exception("Could not answer interaction %d", interaction.id)


async def send_private(
    interaction: Interaction, messages: Sequence[Message], *files: discord.File
) -> None:
    await Answers.to(interaction).send_private(messages, *files)


async def report_error(
    interaction: Interaction, error: BaseException, *files: discord.File
) -> None:
    """Tell the user privately why their command, button or form failed.

    A refusal is shown in its own words. Any other error is logged, and the user gets its reference.
    An interaction that Discord sent twice gets no second answer.
    """
    if isinstance(error, DuplicateInteraction):
        return
    draft = Draft(formatter_of(interaction))
    if isinstance(error, Refusal):
        draft.add(Markup("⚠️ " + draft.formatter.say(error.key, **error.details)))
        offer_remedy(error, draft)
    else:
        reference = secrets.token_hex(4)
        log.error(
            "Unexpected error, reference %s",
            reference,
            exc_info=error,
            extra={"reference": reference},
        )
        draft.say("apology", reference=reference)
    await send_private(interaction, draft.messages(), *files)


async def warn_if_cannot_post(interaction: Interaction) -> None:
    """Warn the caller privately if the bot cannot post in this channel.

    Replies need no permission, so the problem would otherwise show only as a lost reminder.
    """
    channel, guild = interaction.channel, interaction.guild
    # Discord tells the bot of a private thread only once it is a member.
    is_unknown = guild is not None and guild.get_thread(interaction.channel_id or 0) is None
    is_outside = caller_of(interaction).in_private_thread and is_unknown
    if is_outside or not may_post(interaction.app_permissions, channel.type if channel else None):
        key = "not-in-thread" if is_outside else "cannot-remind"
        await send_private(interaction, [Message(formatter_of(interaction).say(key))])


async def _reply_and_post(interaction: Interaction, outcome: Outcome) -> None:
    """Send the outcome's reply as the first response if possible, and deliver the rest."""
    answers, sender = Answers.to(interaction), interaction.client.sender
    items, receipt = list(outcome.items), None
    reply = next((item for item in items if item.post.reply_token), None)
    is_unsafe = (
        reply
        and reply.post.members
        and not await defer_if_slow(interaction, _is_safe(sender, reply))
    )
    picture: list[discord.File] = []
    if reply and reply.post.message.drawing and not (is_unsafe or interaction.response.is_done()):
        picture = await defer_if_slow(interaction, answers.picture_for(reply.post.message))
    if reply and (is_unsafe or interaction.response.is_done()):
        items[items.index(reply)] = replace(reply, post=replace(reply.post, reply_token=None))
    elif reply and (receipt := await answers.reply(reply.post.message, picture)):
        items.remove(reply)

    async def post() -> bool:
        if reply and receipt:
            queue = sender.post_queue
            await (queue.settle if items else queue.settle_when_idle)(reply, receipt)
        return await sender.deliver(items, answers)

    if receipt and not outcome.private:
        await post()
        return
    # Both run at once, so that the public posts never wait for a private note.
    note = answers.send_private(outcome.private) if outcome.private else answers.defer()
    _, has_arrived = await asyncio.gather(note, post())
    if answers.is_thinking:
        await _resolve_deferral(answers, outcome, has_arrived)


async def _is_safe(sender: Sender, item: OutboxItem) -> bool:
    """Return whether the post's private thread is free of outsiders.

    If Discord cannot be asked, return False, so that the post is delivered like any other.
    """
    try:
        return await sender.is_safe(item)
    except REQUEST_ERRORS:
        return False


async def _resolve_deferral(answers: Answers, outcome: Outcome, has_arrived: bool) -> None:
    """Delete the "thinking…" response, or replace it with a note of what became of the posts."""
    posts = [each.post for each in outcome.items if not each.post.retouch]
    if has_arrived and any(post.queue == answers.channel_id for post in posts):
        await answers.withdraw()
    if answers.is_thinking:
        is_secret = bool(posts) and all(post.line for post in posts)
        key = "posted-later" if not has_arrived else "posted-privately" if is_secret else "done"
        await answers.send_private([Message(answers.formatter.say(key))])
