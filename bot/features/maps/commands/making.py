"""Defines `/map new`, `/map mark` and `/map close`, and handles the form for a layout."""

import discord
from discord import app_commands

from bot.chat.interactions import files, forms, replies, suggestions
from bot.chat.interactions.replies import act
from bot.chat.interactions.services import Interaction, handles
from bot.core import limits
from bot.core.refusal import Refusal
from bot.features.maps import keeping, making, marking
from bot.features.maps.commands import maps
from bot.features.maps.making import Blueprint
from bot.features.maps.marking import Mark
from bot.features.maps.render.making import MAP_FORM
from bot.features.maps.uploads import reading
from bot.grid.layout import read_size
from bot.table.custom_ids import CustomId

_EXAMPLE = "#######\n#..o..+\n#.~~..#\n#######"

_names = suggestions.one_of(lambda table, _: keeping.names(table))


@maps.command()
@app_commands.autocomplete(name=_names)
async def new(
    interaction: Interaction,
    size: str | None = None,
    layout: str | None = None,
    file: discord.Attachment | None = None,
    name: str | None = None,
) -> None:
    if layout and (size or file):
        await replies.read(interaction, making.campaign_to_draw_for)
        raise Refusal("layout-goes-alone")
    if file:
        await replies.read(interaction, lambda table: making.replaced_by(table, name))
        found = await replies.defer_if_slow(interaction, _read(interaction, file, size))
        await replies.read(
            interaction, lambda table: making.require_room_for_walls(table, found.terrain, name)
        )
        await act(interaction, making.make, found, name)
    elif layout:
        await act(interaction, making.from_layout, layout, name)
    elif size:
        await act(interaction, making.from_size, size, name)
    elif name:
        await act(interaction, making.reopen, name)
    else:
        campaign_id = await replies.read(interaction, making.campaign_to_draw_for)
        drawing = forms.field("layout", long=True, example=_EXAMPLE)
        named = forms.field("name", required=False)
        await forms.open_form(interaction, CustomId(MAP_FORM, campaign_id), drawing, named)


async def _read(interaction: Interaction, file: discord.Attachment, size: str | None) -> Blueprint:
    """Download and read a file as long work, so that only one is in memory at a time."""
    squares = read_size(size) if size else None
    async with interaction.client.referee.long_work.turn(interaction.user.id):
        data = await files.download(file, limits.MAP_FILE_BYTES)
        async with interaction.client.sender.connection.picture_threads.borrowed() as run:
            found = await run(reading.read, file.filename, data, squares)
            del data  # decoding the picture may need its memory
            blueprint: Blueprint = await run(found.blueprint)
            return blueprint


@handles(MAP_FORM)
async def _map_form(interaction: Interaction) -> None:
    typed = forms.submitted(interaction)
    async with forms.returning_text_on_error(interaction, "layout"):
        name = typed.get("name", "").strip() or None
        await act(interaction, making.from_layout, typed["layout"], name)


@maps.command()
@app_commands.rename(as_="as")
async def mark(interaction: Interaction, squares: str, as_: Mark) -> None:
    await act(interaction, marking.mark, squares, as_)


@maps.command()
@app_commands.autocomplete(name=_names)
async def close(interaction: Interaction, name: str | None = None, remove: bool = False) -> None:
    await act(interaction, keeping.close, name, remove)
