"""`/character` and `/npc`, to which later features add commands too."""

from discord import app_commands

from bot.chat.interactions import suggestions
from bot.features.characters.parts import Sheets

character_group = app_commands.Group(name="character", description="…")
npc_group = app_commands.Group(name="npc", description="…")


ability_suggestions = suggestions.one_of(
    lambda table, options: table.mode.part(Sheets).ability_names(
        table, suggestions.sheet_in(table, options)
    )
)
