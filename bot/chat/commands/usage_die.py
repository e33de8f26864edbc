"""The commands of the usage-die mode."""

from discord import app_commands

from bot.chat import suggestions
from bot.chat.replies import act
from bot.chat.services import Interaction
from bot.table.modes.usage_die import resources

group = app_commands.Group(name="du", description="…")
_resources = suggestions.one_of(
    lambda table, options: resources.resource_names(table, suggestions.sheet_in(table, options))
)


@group.command()
@app_commands.autocomplete(resource=_resources, character=suggestions.character)
async def roll(interaction: Interaction, resource: str, character: str | None = None) -> None:
    await act(interaction, resources.roll, resource, character)
