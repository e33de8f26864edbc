"""These are `/handout`, `/note`, `/notebook` and `/prep`, with their buttons, menus and forms."""

import asyncio
from collections.abc import Callable
from typing import TypeVar

import discord
from discord import app_commands

from bot.chat.interactions import controls, files, forms, replies, suggestions
from bot.chat.interactions.replies import act
from bot.chat.interactions.services import Interaction, handles
from bot.core.text import clean_name, whole_number
from bot.features.casefile import buttons, dossier, handouts, notebook, notes, places
from bot.features.casefile.prep import importing
from bot.features.casefile.render import (
    write_dossier,
    write_excerpts,
    write_notebook,
    write_preview,
)
from bot.features.fights.buttons import SHOW_MAP
from bot.render.draft import Draft
from bot.table.custom_ids import CustomId
from bot.table.table import Table

T = TypeVar("T")

handout = app_commands.Group(name="handout", description="…")
note = app_commands.Group(name="note", description="…")
prep = app_commands.Group(name="prep", description="…")

_handouts = suggestions.one_of(lambda table, _: handouts.names(table))


async def _show(
    interaction: Interaction, view: Callable[[Table], T], write: Callable[[T, Draft], None]
) -> None:
    await replies.show(interaction, await replies.read(interaction, view), write)


@handout.command(name="add")
async def add_handout(
    interaction: Interaction,
    name: str,
    text: str | None = None,
    file: discord.Attachment | None = None,
) -> None:
    if text is not None or file is not None:
        async with forms.returning_text_on_error(interaction, "text", text or ""):
            upload = await replies.defer_if_slow(interaction, files.download_upload(file))
            await act(interaction, handouts.add, name, text, upload)
        return
    campaign_id, old = await replies.read(interaction, lambda table: handouts.to_edit(table, name))
    fields = forms.field("name", clean_name(name)), forms.field("text", old, long=True)
    await forms.open_form(interaction, CustomId(buttons.HANDOUT_FORM, campaign_id), *fields)


@handles(buttons.HANDOUT_FORM)
async def _handout_form(interaction: Interaction) -> None:
    typed = forms.submitted(interaction)
    async with forms.returning_text_on_error(interaction, "text"):
        await act(interaction, handouts.add, typed["name"], typed["text"], None)


@handout.command()
@app_commands.autocomplete(name=_handouts, to=suggestions.targets)
async def give(interaction: Interaction, name: str, to: str | None = None) -> None:
    await act(interaction, handouts.give, name, to)


@handout.command(name="show")
@app_commands.autocomplete(name=_handouts)
async def show_handout(interaction: Interaction, name: str) -> None:
    await _show(interaction, lambda table: handouts.shown(table, name), write_excerpts)


@handout.command(name="remove")
@app_commands.autocomplete(name=_handouts)
async def remove_handout(interaction: Interaction, name: str) -> None:
    await act(interaction, handouts.remove, name)


@handles(buttons.PIN_MAP)
async def _pin_map(interaction: Interaction, handout_id: int) -> None:
    await act(interaction, handouts.pin, handout_id)


@handles(SHOW_MAP)
async def _show_map(interaction: Interaction) -> None:
    await _show(interaction, handouts.pinned_map, write_excerpts)


@note.command(name="add")
@app_commands.autocomplete(
    about=suggestions.one_of(lambda table, _: dossier.possible_subjects(table))
)
async def add_note(interaction: Interaction, text: str, about: str | None = None) -> None:
    async with forms.returning_text_on_error(interaction, "text", text):
        await act(interaction, notes.add, text, about)


@note.command(name="remove")
@app_commands.autocomplete(text=suggestions.one_of(lambda table, _: notes.names(table)))
async def remove_note(interaction: Interaction, text: str) -> None:
    await act(interaction, notes.remove, text)


@app_commands.command(name="notebook")
@app_commands.autocomplete(
    character=suggestions.character,
    about=suggestions.one_of(lambda table, _: dossier.subjects(table)),
)
async def open_notebook(
    interaction: Interaction, character: str | None = None, about: str | None = None
) -> None:
    prepared, known = await replies.read(
        interaction, lambda table: notebook.opened(table, character, about)
    )
    if prepared:
        await replies.show(interaction, prepared, write_dossier)
    if known:
        await replies.show(interaction, known, write_notebook)


@handles(buttons.NOTEBOOK_PAGE)
async def _notebook_page(interaction: Interaction, character: int, skipped: int) -> None:
    await _show(interaction, lambda table: notebook.page(table, character, skipped), write_notebook)


@handles(buttons.NOTEBOOK_ENTRY)
async def _notebook_entry(interaction: Interaction) -> None:
    number = whole_number(controls.chosen(interaction))
    await _show(interaction, lambda table: notebook.in_full(table, number), write_excerpts)


@handles(buttons.DOSSIER_PAGE)
async def _dossier_page(interaction: Interaction, subject: int, skipped: int) -> None:
    await _show(interaction, lambda table: dossier.page(table, subject, skipped), write_dossier)


@handles(buttons.PREP_PREVIEW)
async def _preview(interaction: Interaction, source: int, skipped: int) -> None:
    await _show(
        interaction, lambda table: importing.preview_page(table, source, skipped), write_preview
    )


@handles(buttons.DOSSIER_SUBJECT)
async def _dossier_subject(interaction: Interaction) -> None:
    subject = int(controls.chosen(interaction))
    await _show(interaction, lambda table: dossier.page(table, subject), write_dossier)


@handles(buttons.READ_OUT)
async def _read_out(interaction: Interaction, subject: int, scene: int) -> None:
    await act(interaction, places.read_out, subject, scene, interaction.user.display_avatar.url)


@prep.command(name="import")
async def import_prep(interaction: Interaction, file: discord.Attachment) -> None:
    read = await replies.read(interaction, importing.reader)
    data = await replies.defer_if_slow(interaction, files.download(file, importing.LARGEST_FILE))
    found = await replies.defer_if_slow(interaction, asyncio.to_thread(read, file.filename, data))
    await act(interaction, importing.apply, found)


@prep.command(name="remove")
@app_commands.autocomplete(name=suggestions.one_of(lambda table, _: dossier.prepared_places(table)))
async def remove_place(interaction: Interaction, name: str) -> None:
    await act(interaction, dossier.remove_place, name)
