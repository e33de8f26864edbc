"""Making a sheet and reading a new one over it, from text, a form or a file."""

import asyncio
from collections.abc import Callable
from functools import partial

import discord
from discord import app_commands

from bot.chat.interactions import files, forms, replies, suggestions
from bot.chat.interactions.handlers import handles
from bot.chat.interactions.replies import act, look
from bot.chat.interactions.services import Interaction
from bot.core import limits
from bot.core.refusal import Refusal
from bot.core.wording import Term
from bot.features.characters import actions, creating, importing, joining, npcs, updating
from bot.features.characters.commands import character_group, npc_group
from bot.render.actions import Action, Address
from bot.table.posts import Outcome
from bot.table.table import Table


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
        address, example = await look(
            interaction,
            lambda table: (
                Address(
                    actions.UPDATE_FORM, table.campaign.id, (updating.whose(table, character).id,)
                ),
                table.mode.term("example-sheet"),
            ),
        )
        await forms.open_form(
            interaction, address, _sheet_field(interaction, example, required=True)
        )


@npc_group.command(name="create")
async def create_npc(interaction: Interaction, name: str, sheet: str | None = None) -> None:
    await _create(interaction, name, sheet, npc=True)


@npc_group.command(name="import")
async def import_npc(
    interaction: Interaction, file: discord.Attachment, name: str | None = None
) -> None:
    mode = await look(interaction, importing.mode_for_npcs)
    data = await replies.in_time(interaction, files.download(file, limits.SHEET_FILE_BYTES))
    reading = asyncio.to_thread(importing.blocks_in, mode, file.filename, data)
    blocks = await replies.in_time(interaction, reading)
    await act(interaction, importing.import_npcs, file.filename, data, name, blocks)


@handles(actions.SHEET_FORM)
async def _sheet_form(interaction: Interaction, npc: int) -> None:
    typed = forms.submitted(interaction)
    async with forms.giving_back(interaction, "sheet"):
        await _create(interaction, typed["name"], typed.get("sheet", ""), bool(npc))


@handles(actions.UPDATE_FORM)
async def _update_form(interaction: Interaction, character: int) -> None:
    async with forms.giving_back(interaction, "sheet"):
        await act(interaction, updating.from_text, forms.submitted(interaction)["sheet"], character)


async def _create(interaction: Interaction, name: str, sheet: str | None, npc: bool) -> None:
    if sheet is not None:
        await act(interaction, npcs.create if npc else joining.create, name, sheet)
    else:
        name = await look(interaction, lambda table: creating.check_new(table, name, npc))
        await ask_for_sheet(interaction, actions.SHEET_FORM, (int(npc),), name)


async def ask_for_sheet(
    interaction: Interaction, action: Action, numbers: tuple[int, ...], name: str | None = None
) -> None:
    campaign_id, example = await look(
        interaction, lambda table: (table.campaign.id, table.mode.term("example-sheet"))
    )
    await forms.open_form(
        interaction,
        Address(action, campaign_id, numbers),
        forms.field("name", default=name),
        _sheet_field(interaction, example, required=False),
    )


def _sheet_field(
    interaction: Interaction, example: Term, required: bool
) -> discord.ui.TextInput[discord.ui.Modal]:
    shown = replies.formatter_of(interaction).plain(example)
    return forms.field("sheet", long=True, required=required, example=shown)


async def _with_file(
    interaction: Interaction,
    file: discord.Attachment,
    use_case: Callable[[Table, str, bytes], None],
) -> None:
    async def read() -> Outcome:
        data = await files.download(file, limits.SHEET_FILE_BYTES)
        return await interaction.client.referee.act(
            replies.caller_of(interaction), lambda table: use_case(table, file.filename, data)
        )

    await replies.announce(interaction, read())
