"""Looking at a sheet, and changing one thing on it."""

import json
from typing import Any

from discord import app_commands

from bot.chat.interactions import files, replies, suggestions
from bot.chat.interactions.handlers import handles
from bot.chat.interactions.replies import act, look
from bot.chat.interactions.services import Interaction
from bot.core.names import Names
from bot.features.characters import actions, editing, sheet_views
from bot.features.characters.commands import character_group
from bot.features.characters.render.sheets import write_sheet
from bot.sheets import exports
from bot.table.posts import Message
from bot.table.table import Table


def _fields(table: Table, options: suggestions.Options) -> Names[Any]:
    return editing.field_names(table, suggestions.sheet_in(table, options))


@character_group.command()
@app_commands.autocomplete(character=suggestions.character)
async def show(interaction: Interaction, character: str | None = None) -> None:
    view = await look(interaction, lambda table: sheet_views.show(table, character))
    await replies.show(interaction, view, write_sheet)


@character_group.command(name="set")
@app_commands.autocomplete(stat=suggestions.one_of(_fields), character=suggestions.character)
async def set_field(
    interaction: Interaction, stat: str, value: str, character: str | None = None
) -> None:
    await act(interaction, editing.set_field, stat, value, character)


@character_group.command()
@app_commands.autocomplete(character=suggestions.character)
async def export(interaction: Interaction, character: str | None = None) -> None:
    exported = await look(interaction, lambda table: sheet_views.export(table, character))
    exported = exports.with_counters(exported)
    file = files.upload(
        exported["name"], "json", json.dumps(exported, ensure_ascii=False, indent=2).encode()
    )
    text = replies.formatter_of(interaction).say("exported", who=exported["name"])
    await replies.tell(interaction, [Message(text)], file)


@handles(actions.SET_FIGURE)
async def _set_figure(interaction: Interaction, character: int, seal: int, *numbers: int) -> None:
    await act(interaction, editing.take_reading, character, seal, *numbers)


@handles(actions.CORRECT_FIGURE)
async def _correct_figure(interaction: Interaction, character: int, figure: int) -> None:
    await act(interaction, editing.correct_slips, character, figure)


@handles(actions.CORRECT_SHEET)
async def _correct_sheet(interaction: Interaction, character: int) -> None:
    await act(interaction, editing.correct_slips, character)
