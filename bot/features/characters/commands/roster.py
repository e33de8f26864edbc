"""Who is at the table."""

from discord import app_commands

from bot.chat.interactions import replies, suggestions
from bot.chat.interactions.replies import act, look
from bot.chat.interactions.services import Interaction
from bot.features.characters import party, sheet_views
from bot.features.characters.commands import character_group, npc_group
from bot.features.characters.render.roster import write_roster
from bot.features.characters.render.sheets import write_party
from bot.table import roster


@character_group.command()
@app_commands.autocomplete(
    character=suggestions.one_of(lambda table, _: roster.names(roster.owned(table)))
)
async def use(interaction: Interaction, character: str) -> None:
    await act(interaction, party.use, character)


@character_group.command(name="list")
async def list_characters(interaction: Interaction) -> None:
    await replies.show(interaction, await look(interaction, sheet_views.list_players), write_roster)


@character_group.command(name="party")
async def show_party(interaction: Interaction) -> None:
    await replies.show(interaction, await look(interaction, sheet_views.party), write_party)


@character_group.command()
@app_commands.autocomplete(character=suggestions.character)
async def retire(interaction: Interaction, character: str | None = None) -> None:
    await act(interaction, party.retire, character)


@npc_group.command(name="list")
async def list_npcs(interaction: Interaction) -> None:
    await replies.show(interaction, await look(interaction, sheet_views.list_npcs), write_roster)


@npc_group.command()
@app_commands.autocomplete(name=suggestions.npc)
async def remove(interaction: Interaction, name: str) -> None:
    await act(interaction, party.remove_npc, name)
