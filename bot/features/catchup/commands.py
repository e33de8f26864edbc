"""`/recap`, a reminder's Catch up, and `/search`."""

from discord import app_commands

from bot.chat.interactions import replies, suggestions
from bot.chat.interactions.handlers import handles
from bot.chat.interactions.services import Interaction
from bot.features.catchup import actions, searching
from bot.features.catchup.recap import recap
from bot.features.catchup.render.findings import typed_in, write_findings
from bot.features.catchup.render.recap import write_recap
from bot.features.reminders.actions import CATCH_UP


@app_commands.command(name="recap")
async def catch_up(interaction: Interaction, since: str | None = None) -> None:
    view = await replies.look(interaction, lambda table: recap(table, since))
    await replies.show(interaction, view, write_recap)


@handles(CATCH_UP)
async def _catch_up(interaction: Interaction) -> None:
    view = await replies.look(interaction, lambda table: recap(table, None))
    await replies.show(interaction, view, write_recap)


@app_commands.command()
@app_commands.autocomplete(character=suggestions.target)
async def search(interaction: Interaction, text: str, character: str | None = None) -> None:
    view = await replies.look(interaction, lambda table: searching.search(table, text, character))
    await replies.show(interaction, view, write_findings)


@handles(actions.SEARCH_ON)
async def _search_on(interaction: Interaction, character: int, number: int, part: int) -> None:
    text = typed_in(interaction.message.content if interaction.message else "")
    view = await replies.look(
        interaction, lambda table: searching.go_on(table, text, character, number, part)
    )
    await replies.show(interaction, view, write_findings)
