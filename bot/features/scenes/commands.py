"""These are `/scene open`, `move`, `close` and `list`, with their button and form."""

from collections.abc import Callable, Iterable
from functools import partial

from discord import ChannelType, app_commands

from bot.chat.delivery import failures, threads
from bot.chat.delivery.failures import Failure
from bot.chat.interactions import forms, replies, suggestions
from bot.chat.interactions.services import Interaction, handles
from bot.core.refusal import Refusal
from bot.core.text import slug
from bot.core.wording import Term
from bot.engine.tables import DuplicateInteraction
from bot.features.scenes import casts, listing, new_threads, opening
from bot.features.scenes.render import NEW_THREAD, SCENE_FORM, write_listing
from bot.features.timeline.commands import place, scene
from bot.table.caller import Caller
from bot.table.posts import Outcome
from bot.table.table import Table

_cast = suggestions.one_of(lambda table, _: casts.candidates(table), many=True)


@scene.command(name="open")
@app_commands.autocomplete(name=place, cast=_cast)
async def open_scene(
    interaction: Interaction, name: str, cast: str | None = None, private: bool = False
) -> None:
    wanted, caller = opening.SceneRequest(name, cast, private), replies.caller_of(interaction)
    await replies.announce(interaction, open_in_thread(interaction, caller, wanted))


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
    use_case = partial(new_threads.move_to_thread, scene_id=scene_id)
    caller, name, private = replies.caller_of(interaction), threadless.name, threadless.private
    await replies.announce(
        interaction, _in_new_thread(interaction, caller, name, private, use_case)
    )


async def ask_for_name(interaction: Interaction, wanted: opening.SceneRequest) -> None:
    """Answer a button with the form that names a new scene, and then opens it."""
    fields = forms.field("name"), forms.field("cast", wanted.cast, required=False)
    await forms.open_from_control(interaction, SCENE_FORM, (int(wanted.private),), *fields)


@handles(SCENE_FORM)
async def _scene_form(interaction: Interaction, private: int) -> None:
    typed = forms.submitted(interaction)
    wanted = opening.SceneRequest(typed["name"], typed["cast"].strip() or None, bool(private))
    async with forms.returning_text_on_error(interaction, "name"):
        caller = replies.caller_of(interaction)
        await replies.announce(interaction, open_in_thread(interaction, caller, wanted))


async def open_in_thread(
    interaction: Interaction, caller: Caller, wanted: opening.SceneRequest
) -> Outcome:
    """Check a request for a scene, and open the scene in a new thread."""
    name, _ = await replies.read(interaction, lambda table: opening.plan(table, wanted))
    use_case = partial(opening.open_scene, opening=wanted)
    return await _in_new_thread(interaction, caller, name, wanted.private, use_case)


async def _in_new_thread(
    interaction: Interaction,
    caller: Caller,
    name: str,
    private: bool,
    use_case: Callable[[Table, int], None],
) -> Outcome:
    """Create a thread, run the use case with its id, and discard the thread on a refusal.

    The thread is created first because a transaction must never wait for Discord.
    """
    client, thread_id = interaction.client, await _make_thread(interaction, name, private)
    try:
        return await client.referee.act(caller, lambda table: use_case(table, thread_id))
    except (Refusal, DuplicateInteraction):  # after any other error the scene may have been saved
        await threads.discard(client.sender.connection, thread_id)
        raise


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
