"""`/character` and `/npc`."""

import io
import json
from typing import Any

import discord
from discord import app_commands

from bot.chat import forms, replies, suggestions
from bot.chat.actions import Action, Address
from bot.chat.controls import handles
from bot.chat.render.sheets import write_roster, write_sheet
from bot.chat.replies import act, look
from bot.chat.services import Interaction
from bot.core.names import Names
from bot.core.text import slug
from bot.table import characters, roster, sheet_views
from bot.table.posts import Message
from bot.table.table import Table

character_group = app_commands.Group(name="character", description="…")
npc_group = app_commands.Group(name="npc", description="…")


def _fields(table: Table, options: suggestions.Options) -> Names[Any]:
    return characters.field_names(table, suggestions.sheet_in(table, options))


async def _create(interaction: Interaction, name: str, sheet: str | None, npc: bool) -> None:
    if sheet is not None:
        await act(interaction, characters.create, name, sheet, npc)
        return
    name, campaign_id = await look(
        interaction, lambda table: (characters.check_new(table, name, npc), table.campaign.id)
    )
    await forms.open_form(
        interaction,
        Address(Action.SHEET_FORM, campaign_id, (int(npc),)),
        forms.field("name", default=name),
        forms.field("sheet", long=True, required=False),
    )


@handles(Action.SHEET_FORM)
async def _sheet_form(interaction: Interaction, npc: int) -> None:
    typed = forms.submitted(interaction)
    await act(interaction, characters.create, typed["name"], typed.get("sheet", ""), bool(npc))


@character_group.command()
async def create(interaction: Interaction, name: str, sheet: str | None = None) -> None:
    await _create(interaction, name, sheet, npc=False)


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
    await act(interaction, characters.set_field, stat, value, character)


@character_group.command()
@app_commands.autocomplete(
    character=suggestions.one_of(lambda table, _: roster.names(roster.owned(table)))
)
async def use(interaction: Interaction, character: str) -> None:
    await act(interaction, characters.use, character)


@character_group.command(name="list")
async def list_characters(interaction: Interaction) -> None:
    await replies.show(interaction, await look(interaction, roster.player_characters), write_roster)


@character_group.command()
@app_commands.autocomplete(character=suggestions.character)
async def export(interaction: Interaction, character: str | None = None) -> None:
    exported = await look(interaction, lambda table: sheet_views.export(table, character))
    content = io.BytesIO(json.dumps(exported, ensure_ascii=False, indent=2).encode())
    stem = slug(exported["name"]).encode("ascii", "ignore").decode().strip("-./\\")
    file = discord.File(content, filename=f"{stem if stem[:1].isalnum() else 'character'}.json")
    text = replies.voice_of(interaction).say("exported", who=exported["name"])
    await replies.tell(interaction, [Message(text)], file)


@character_group.command()
@app_commands.autocomplete(character=suggestions.character)
async def retire(interaction: Interaction, character: str | None = None) -> None:
    await act(interaction, characters.retire, character)


@npc_group.command(name="create")
async def create_npc(interaction: Interaction, name: str, sheet: str | None = None) -> None:
    await _create(interaction, name, sheet, npc=True)


@npc_group.command(name="list")
async def list_npcs(interaction: Interaction) -> None:
    await replies.show(interaction, await look(interaction, sheet_views.list_npcs), write_roster)


@npc_group.command()
@app_commands.autocomplete(name=suggestions.npc)
async def remove(interaction: Interaction, name: str) -> None:
    await act(interaction, characters.remove_npc, name)
