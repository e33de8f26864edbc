"""Defines `/log`, `/transcript`, `/undo`, `/character chart` and the button that shows secrets."""

import asyncio
from functools import partial

import discord
from discord import app_commands

from bot.chat.interactions import files, replies, suggestions
from bot.chat.interactions.replies import act, caller_of
from bot.chat.interactions.services import Interaction, handles
from bot.core import limits
from bot.core.refusal import Refusal
from bot.core.volumes import Volumes
from bot.features.characters.commands import character_group
from bot.features.record import history, undoing
from bot.features.record.history import LogQuery, TranscriptSource
from bot.features.record.render import LOG_PAGE
from bot.features.record.render.chart import draw_chart, write_legend
from bot.features.record.render.layouts import Format
from bot.features.record.render.log import KINDS, write_log
from bot.features.record.render.transcript import edition_note, write_transcript
from bot.features.story import editing
from bot.render.draft import Draft
from bot.render.report import write
from bot.rules.events import Kind
from bot.table.custom_ids import SECRETS
from bot.table.posts import Message
from bot.table.table import Table


@app_commands.command()
@app_commands.autocomplete(character=suggestions.target)
async def log(
    interaction: Interaction,
    character: str | None = None,
    user: discord.User | None = None,
    kind: Kind | None = None,
    page: int = 1,
) -> None:
    search = LogQuery(0, user.id if user else 0, kind, limits.within("page", page, lowest=1))
    view = await replies.read(interaction, partial(history.log_page, search=search, name=character))
    await replies.show(interaction, view, write_log)


@handles(LOG_PAGE)
async def _log_page(
    interaction: Interaction, page: int, character: int, user: int, kind: int
) -> None:
    search = LogQuery(character, user, KINDS[kind], page)
    view = await replies.read(interaction, partial(history.log_page, search=search))
    await replies.show(interaction, view, write_log)


@app_commands.command(name="transcript")
@app_commands.rename(chosen="format")
async def write_out(
    interaction: Interaction,
    chosen: Format = Format.HTML,
    secrets: bool | None = None,
    story: bool = False,
) -> None:
    def written(table: Table) -> TranscriptSource:
        chronicle = history.transcript_source(table, secrets, story)
        write_transcript(chronicle, chosen, volumes)
        return chronicle

    with Volumes(files.LARGEST_UPLOAD) as volumes:
        chronicle, formatter = (
            await replies.read_long(interaction, written),
            replies.formatter_of(interaction),
        )
        parts = len(volumes.files) > 1 and formatter.say("in-parts", count=len(volumes.files))
        note = formatter.join(" ", edition_note(chronicle, formatter), parts)
        await replies.send_private(
            interaction,
            [Message(note)],
            *files.to_discord_files(chronicle.name, chosen.extension, volumes),
        )


@character_group.command()
@app_commands.autocomplete(character=suggestions.character)
async def chart(interaction: Interaction, character: str | None = None) -> None:
    view = await replies.read_long(interaction, lambda table: history.chart(table, character))
    image = await replies.defer_if_slow(interaction, asyncio.to_thread(draw_chart, view))
    await replies.show(
        interaction, view, write_legend, files.to_discord_file(view.who, "png", image)
    )


@app_commands.command()
async def undo(
    interaction: Interaction, since: int | None = None, words: int | None = None
) -> None:
    if words is None:
        await act(interaction, undoing.undo, since)
    elif since is None:
        await act(interaction, editing.remove_words, words)
    else:
        raise Refusal("since-or-words")


@handles(SECRETS)
async def _secrets(interaction: Interaction, number: int) -> None:
    events = await replies.read(interaction, lambda table: history.secrets_of(table, number))
    draft = Draft(
        replies.formatter_of(interaction), caller_of(interaction).button_campaign or 0, number
    )
    write(draft, events)
    await replies.send_private(interaction, draft.messages())
