"""`/post`, `/log`, `/transcript` and `/help`."""

from functools import partial

import discord
from discord import app_commands

from bot.chat import files, forms, replies, suggestions
from bot.chat.actions import Action, Address
from bot.chat.controls import handles
from bot.chat.render.guide import write_guide
from bot.chat.render.story import KINDS, write_log
from bot.chat.render.transcript import Format, transcript
from bot.chat.replies import act
from bot.chat.services import Interaction
from bot.core import limits
from bot.core.refusal import Refusal
from bot.store.record import Entry
from bot.table import campaigns, history, story
from bot.table.history import Kind, Search
from bot.table.posts import Message
from bot.table.referee import NoCampaign
from bot.table.table import Table


@app_commands.command()
@app_commands.autocomplete(character=suggestions.character)
async def post(
    interaction: Interaction, text: str | None = None, character: str | None = None
) -> None:
    if text is not None:
        await act(interaction, story.post, text, character)
        return
    speaker, campaign_id = await replies.look(
        interaction, lambda table: (story.speaker(table, character), table.campaign.id)
    )
    address = Address(Action.POST_FORM, campaign_id, (speaker.id if speaker else 0,))
    await forms.open_form(interaction, address, forms.field("text", long=True))


@handles(Action.POST_FORM)
async def _post_form(interaction: Interaction, character: int) -> None:
    text = forms.submitted(interaction)["text"]
    try:
        await act(interaction, story.post_from_form, text, character)
    except Refusal as refusal:
        # A closed form is gone, and nobody should have to write a long post twice.
        await replies.explain(interaction, refusal, files.upload("post", "txt", text.encode()))


@app_commands.command()
@app_commands.autocomplete(character=suggestions.target)
async def log(
    interaction: Interaction,
    character: str | None = None,
    user: discord.User | None = None,
    kind: Kind | None = None,
    page: int = 1,
) -> None:
    search = Search(0, user.id if user else 0, kind, limits.within("page", page, lowest=1))
    view = await replies.read_record(
        interaction, partial(history.log_page, search=search, name=character)
    )
    await replies.show(interaction, view, write_log)


@handles(Action.LOG_PAGE)
async def _log_page(
    interaction: Interaction, page: int, character: int, user: int, kind: int
) -> None:
    search = Search(character, user, KINDS[kind], page)
    view = await replies.read_record(interaction, partial(history.log_page, search=search))
    await replies.show(interaction, view, write_log)


@app_commands.command(name="transcript")
@app_commands.rename(chosen="format")
async def write_out(
    interaction: Interaction, chosen: Format = Format.HTML, secrets: bool | None = None
) -> None:
    def written(table: Table, entries: list[Entry]) -> tuple[bool, discord.File]:
        chronicle = history.chronicle(table, entries, secrets)
        content = transcript(chronicle, chosen).encode()
        return chronicle.has_secrets, files.upload(chronicle.name, chosen.extension, content)

    has_secrets, file = await replies.read_record(interaction, written)
    note = replies.voice_of(interaction).say(
        "transcript-secret" if has_secrets else "transcript-public"
    )
    await replies.tell(interaction, [Message(note)], file)


@app_commands.command(name="help")
async def show_help(interaction: Interaction) -> None:
    try:
        guide = await replies.look(interaction, campaigns.guide)
    except NoCampaign:
        guide = None
    await replies.show(interaction, guide, write_guide)
