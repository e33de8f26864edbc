"""These are `/scene open`, `move`, `close` and `list`, and the button for a new thread."""

from collections.abc import Callable, Iterable
from functools import partial

from discord import ChannelType, app_commands

from bot.chat.delivery import failures, threads
from bot.chat.delivery.failures import Failure
from bot.chat.interactions import replies, suggestions
from bot.chat.interactions.services import Interaction, handles
from bot.core.refusal import Refusal
from bot.core.text import slug
from bot.core.wording import Term
from bot.engine.tables import DuplicateInteraction
from bot.features.scenes import casts, listing, new_threads, opening
from bot.features.scenes.render import NEW_THREAD, write_listing
from bot.features.timeline.commands import place, scene
from bot.table.posts import Outcome
from bot.table.table import Table

_cast = suggestions.one_of(lambda table, _: casts.candidates(table), many=True)


@scene.command(name="open")
@app_commands.autocomplete(name=place, cast=_cast)
async def open_scene(
    interaction: Interaction, name: str, cast: str | None = None, private: bool = False
) -> None:
    wanted = opening.SceneRequest(name, cast, private)
    title, _ = await replies.read(interaction, lambda table: opening.plan(table, wanted))
    await _in_new_thread(interaction, title, private, partial(opening.open_scene, opening=wanted))


@scene.command()
@app_commands.autocomplete(
    targets=_cast, to=suggestions.one_of(lambda table, _: casts.destinations(table))
)
async def move(interaction: Interaction, targets: str, to: str) -> None:
    await replies.act(interaction, casts.move, targets, to)


@scene.command()
@app_commands.autocomplete(name=suggestions.one_of(lambda table, _: casts.open_scenes(table)))
async def close(interaction: Interaction, name: str | None = None) -> None:
    closed = await replies.read(interaction, lambda table: opening.to_close(table, name))
    await replies.act(interaction, opening.close, name)
    await threads.archive(interaction.client.sender.connection, closed.channel_id)


@scene.command(name="list")
async def list_scenes(interaction: Interaction) -> None:
    await replies.show(interaction, await replies.read(interaction, listing.listing), write_listing)


@handles(NEW_THREAD)
async def _new_thread(interaction: Interaction, scene_id: int) -> None:
    threadless = await replies.read(
        interaction, lambda table: new_threads.require_threadless(table, scene_id)
    )
    await _in_new_thread(
        interaction,
        threadless.name,
        threadless.private,
        partial(new_threads.move_to_thread, scene_id=scene_id),
    )


async def _in_new_thread(
    interaction: Interaction, name: str, private: bool, use_case: Callable[[Table, int], None]
) -> None:
    """Create a thread, run the use case with its id, and discard the thread on a refusal.

    The thread is created first because a transaction must never wait for Discord.
    """
    client = interaction.client

    async def work() -> Outcome:
        thread_id = await _make_thread(interaction, name, private)
        try:
            caller = replies.caller_of(interaction)
            return await client.referee.act(caller, lambda table: use_case(table, thread_id))
        except (
            Refusal,
            DuplicateInteraction,
        ):  # after any other error the scene may have been saved
            await threads.discard(client.sender.connection, thread_id)
            raise

    await replies.announce(interaction, work())


async def _make_thread(interaction: Interaction, name: str, private: bool) -> int:
    """Create a thread or forum post in the caller's channel or its parent, and return its id."""
    connection, caller = interaction.client.sender.connection, replies.caller_of(interaction)
    parent_id = caller.parent_id or caller.channel_id
    kind = getattr(interaction.client.get_channel(parent_id), "type", ChannelType.text)
    is_forum = kind in (ChannelType.forum, ChannelType.media)
    if not (is_forum or kind in (ChannelType.text, ChannelType.news)):
        raise Refusal("no-threads-here")
    if private and kind is not ChannelType.text:
        raise Refusal("no-private-in-forum" if is_forum else "no-private-here")
    create_permission = "create_private_threads" if private else "create_public_threads"
    needed = (
        "view_channel",
        "send_messages" if is_forum else create_permission,
        "send_messages_in_threads",
    )
    if lacking := [each for each in needed if connection.lacks(parent_id, each)]:
        raise _missing_permissions(lacking)
    try:
        if is_forum:  # a forum may require tags, and the current post's are likely to fit
            tags = [each.id for each in getattr(interaction.channel, "applied_tags", ())]
            return await threads.create_forum_post(connection, parent_id, name, tags)
        return await threads.create(connection, parent_id, name, private)
    except failures.REQUEST_ERRORS as error:
        failure = failures.classify(error)
        if failure is Failure.CHANNEL_FORBIDDEN:
            raise _missing_permissions(needed) from None
        raise Refusal(
            "thread-failed" if failure is Failure.TEMPORARY else "thread-refused"
        ) from None


def _missing_permissions(permissions: Iterable[str]) -> Refusal:
    terms = [Term(f"needs-{slug(each)}") for each in permissions]
    return Refusal("thread-needs-permission", permissions=terms)
