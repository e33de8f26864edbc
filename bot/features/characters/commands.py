"""Defines `/character` and `/npc`, and handles their buttons and forms.

Later features add commands to both groups.
"""

import asyncio
import json
from collections.abc import Callable
from functools import partial
from typing import Any

import discord
from discord import app_commands

from bot.chat.interactions import files, forms, replies, suggestions
from bot.chat.interactions.replies import act, read
from bot.chat.interactions.services import Interaction, handles
from bot.core import limits
from bot.core.names import Names
from bot.core.refusal import Refusal
from bot.core.wording import Term
from bot.features.characters import (
    buttons,
    creating,
    editing,
    importing,
    joining,
    npcs,
    offers,
    pages,
    party,
    sheet_views,
    updating,
)
from bot.features.characters.parts import Sheets
from bot.features.characters.render.events import write_already_joined, write_roster
from bot.features.characters.render.sheets import write_party, write_sheet, write_sheet_or_page
from bot.sheets import exports
from bot.table import roster
from bot.table.custom_ids import Action, CustomId
from bot.table.posts import Message, Outcome
from bot.table.table import Table

_MOST_SUGGESTIONS = 25
character_group = app_commands.Group(name="character", description="…")
npc_group = app_commands.Group(name="npc", description="…")


ability_suggestions = suggestions.one_of(
    lambda table, options: table.mode.part(Sheets).ability_names(
        table, suggestions.sheet_in(table, options)
    )
)


@character_group.command()
async def create(interaction: Interaction, name: str, sheet: str | None = None) -> None:
    await _create(interaction, name, sheet, npc=False)


@character_group.command(name="import")
async def import_character(
    interaction: Interaction, file: discord.Attachment, name: str | None = None
) -> None:
    await _with_file(interaction, file, partial(importing.import_character, name=name))


@character_group.command()
@app_commands.autocomplete(character=suggestions.character)
async def update(
    interaction: Interaction,
    sheet: str | None = None,
    file: discord.Attachment | None = None,
    character: str | None = None,
) -> None:
    if file is not None and sheet is not None:
        raise Refusal("sheet-or-file")
    if file is not None:
        await _with_file(interaction, file, partial(updating.from_file, name=character))
    elif sheet is not None:
        await act(interaction, updating.from_text, sheet, character)
    else:
        await _ask_for_update(interaction, character)


@npc_group.command(name="create")
async def create_npc(interaction: Interaction, name: str, sheet: str | None = None) -> None:
    await _create(interaction, name, sheet, npc=True)


@npc_group.command(name="import")
async def import_npc(
    interaction: Interaction, file: discord.Attachment, name: str | None = None
) -> None:
    mode = await read(interaction, importing.mode_for_npcs)
    data = await replies.defer_if_slow(interaction, files.download(file, limits.SHEET_FILE_BYTES))
    reading = asyncio.to_thread(importing.blocks_in, mode, file.filename, data)
    blocks = await replies.defer_if_slow(interaction, reading)
    await act(interaction, importing.import_npcs, file.filename, data, name, blocks)


@handles(buttons.SHEET_FORM)
async def _sheet_form(interaction: Interaction, npc: int) -> None:
    typed = forms.submitted(interaction)
    async with forms.returning_text_on_error(interaction, "sheet"):
        await _create(interaction, typed["name"], typed.get("sheet", ""), bool(npc))


@handles(buttons.UPDATE_FORM)
async def _update_form(interaction: Interaction, character: int) -> None:
    async with forms.returning_text_on_error(interaction, "sheet"):
        await act(interaction, updating.from_text, forms.submitted(interaction)["sheet"], character)


async def _create(interaction: Interaction, name: str, sheet: str | None, npc: bool) -> None:
    if sheet is not None:
        await act(interaction, npcs.create if npc else joining.create, name, sheet)
    else:
        name = await read(interaction, lambda table: creating.check_new(table, name, npc))
        await ask_for_sheet(interaction, buttons.SHEET_FORM, (int(npc),), name)


async def start_joining(interaction: Interaction) -> None:
    """Open the form for a new character, or offer one who has joined to update their sheet."""
    if joined := await read(interaction, sheet_views.already_joined):
        await replies.show(interaction, joined, write_already_joined)
    else:
        await ask_for_sheet(interaction, buttons.SHEET_FORM, (0,))


@handles(buttons.ASK_NEW_CHARACTER)
async def _new_character_button(interaction: Interaction) -> None:
    await ask_for_sheet(interaction, buttons.SHEET_FORM, (0,))


@handles(buttons.ASK_UPDATE)
async def _update_button(interaction: Interaction, character: int) -> None:
    await _ask_for_update(interaction, character)


async def _ask_for_update(interaction: Interaction, character: str | int | None) -> None:
    def form(table: Table) -> tuple[CustomId, Term]:
        numbers = (updating.character_to_update(table, character).id,)
        address = CustomId(buttons.UPDATE_FORM, table.campaign.id, numbers)
        return address, table.mode.term("example-sheet")

    address, example = await read(interaction, form)
    await forms.open_form(interaction, address, _sheet_field(interaction, example, required=True))


async def ask_for_sheet(
    interaction: Interaction,
    action: Action,
    numbers: tuple[int, ...],
    name: str | None = None,
    sheet: str | None = None,
) -> None:
    """Open a form that asks for a name and a sheet, and submits them to `action`.

    `name` and `sheet` are filled in, to be written over.
    """
    campaign_id, example = await read(
        interaction, lambda table: (table.campaign.id, table.mode.term("example-sheet"))
    )
    await forms.open_form(
        interaction,
        CustomId(action, campaign_id, numbers),
        forms.field("name", default=name),
        _sheet_field(interaction, example, required=False, default=sheet),
    )


def _sheet_field(
    interaction: Interaction, example: Term, required: bool, default: str | None = None
) -> discord.ui.TextInput[discord.ui.Modal]:
    shown = replies.formatter_of(interaction).plain(example)
    return forms.field("sheet", default, long=True, required=required, example=shown)


async def _with_file(
    interaction: Interaction,
    file: discord.Attachment,
    use_case: Callable[[Table, str, bytes], None],
) -> None:
    """Download an attachment, run the use case on it, and post the outcome."""

    async def read() -> Outcome:
        data = await files.download(file, limits.SHEET_FILE_BYTES)
        return await interaction.client.referee.act(
            replies.caller_of(interaction), lambda table: use_case(table, file.filename, data)
        )

    await replies.announce(interaction, read())


def _fields(table: Table, options: suggestions.Options) -> Names[Any]:
    return editing.field_names(table, suggestions.sheet_in(table, options))


_page_suggestions = suggestions.one_of(lambda table, _: pages.names(table))


async def _showable(interaction: Interaction, typed: str) -> suggestions.Choices:
    """Suggest the characters whose sheets the caller may read, and then those with a page."""
    own = await suggestions.character(interaction, typed)
    public = await _page_suggestions(interaction, typed)
    return list({each.name: each for each in (*own, *public)}.values())[:_MOST_SUGGESTIONS]


@character_group.command()
@app_commands.autocomplete(character=_showable)
async def show(interaction: Interaction, character: str | None = None) -> None:
    view = await read(interaction, lambda table: sheet_views.show(table, character))
    await replies.show(interaction, view, write_sheet_or_page)


@character_group.command()
@app_commands.autocomplete(character=suggestions.npc)
async def offer(interaction: Interaction, character: str) -> None:
    await act(interaction, offers.offer, character)


@handles(buttons.TAKE_OFFER)
async def _take_offer(interaction: Interaction, character: int) -> None:
    await act(interaction, joining.take_offer, character)


@handles(buttons.WITHDRAW_OFFER)
async def _withdraw_offer(interaction: Interaction, character: int) -> None:
    await act(interaction, offers.withdraw, character)


@character_group.command(name="set")
@app_commands.autocomplete(stat=suggestions.one_of(_fields), character=suggestions.character)
async def set_field(
    interaction: Interaction, stat: str, value: str, character: str | None = None
) -> None:
    await act(interaction, editing.set_field, stat, value, character)


@character_group.command()
@app_commands.autocomplete(character=suggestions.character)
async def export(interaction: Interaction, character: str | None = None) -> None:
    exported = await read(interaction, lambda table: sheet_views.export(table, character))
    exported = exports.with_counters(exported)
    file = files.to_discord_file(
        exported["name"], "json", json.dumps(exported, ensure_ascii=False, indent=2).encode()
    )
    text = replies.formatter_of(interaction).say("exported", who=exported["name"])
    await replies.send_private(interaction, [Message(text)], file)


@handles(buttons.SET_FIGURE)
async def _set_figure(interaction: Interaction, character: int, seal: int, *numbers: int) -> None:
    await act(interaction, editing.choose_meaning, character, seal, *numbers)


@handles(buttons.CORRECT_FIGURE)
async def _correct_figure(interaction: Interaction, character: int, figure: int) -> None:
    await act(interaction, editing.correct_misspellings, character, figure)


@handles(buttons.CORRECT_SHEET)
async def _correct_sheet(interaction: Interaction, character: int) -> None:
    await act(interaction, editing.correct_misspellings, character)


@character_group.command()
@app_commands.autocomplete(
    character=suggestions.one_of(lambda table, _: roster.names(roster.owned(table)))
)
async def use(interaction: Interaction, character: str) -> None:
    await act(interaction, party.use, character)


@character_group.command(name="list")
async def list_characters(interaction: Interaction) -> None:
    await replies.show(interaction, await read(interaction, sheet_views.list_players), write_roster)


@character_group.command(name="party")
async def show_party(interaction: Interaction) -> None:
    await replies.show(interaction, await read(interaction, sheet_views.party), write_party)


@character_group.command()
@app_commands.autocomplete(character=suggestions.character)
async def retire(interaction: Interaction, character: str | None = None) -> None:
    await act(interaction, party.retire, character)


@npc_group.command(name="list")
async def list_npcs(interaction: Interaction) -> None:
    await replies.show(interaction, await read(interaction, sheet_views.list_npcs), write_roster)


@npc_group.command()
@app_commands.autocomplete(name=suggestions.npc)
async def remove(interaction: Interaction, name: str) -> None:
    await act(interaction, party.remove_npc, name)


@handles(buttons.APPROVE)
async def _approve(interaction: Interaction, application: int) -> None:
    await act(interaction, joining.approve, application)


@handles(buttons.DECLINE)
async def _decline(interaction: Interaction, application: int) -> None:
    await act(interaction, joining.decline, application)


@handles(buttons.REVIEW)
async def _review(interaction: Interaction, application: int) -> None:
    view = await read(interaction, lambda table: sheet_views.of_applicant(table, application))
    await replies.show(interaction, view, write_sheet)
