"""These are `/recap` and `/search` with their paging buttons, and a reminder's Catch up button."""

from discord import app_commands

from bot.chat.interactions import replies, suggestions
from bot.chat.interactions.services import Interaction, handles
from bot.features.catchup import searching
from bot.features.catchup.recap import recap, recap_before
from bot.features.catchup.render import (
    RECAP_BEFORE,
    SEARCH_OLDER,
    search_text_in,
    write_recap,
    write_search_results,
)
from bot.features.reminders.buttons import CATCH_UP


@app_commands.command(name="recap")
async def catch_up(interaction: Interaction, since: str | None = None) -> None:
    view = await replies.read(interaction, lambda table: recap(table, since))
    await replies.show(interaction, view, write_recap)


@handles(CATCH_UP)
async def _catch_up(interaction: Interaction) -> None:
    view = await replies.read(interaction, lambda table: recap(table, None))
    await replies.show(interaction, view, write_recap)


@handles(RECAP_BEFORE)
async def _recap_before(interaction: Interaction, number: int) -> None:
    view = await replies.read(interaction, lambda table: recap_before(table, number))
    await replies.show(interaction, view, write_recap)


@app_commands.command()
@app_commands.autocomplete(character=suggestions.target)
async def search(interaction: Interaction, text: str, character: str | None = None) -> None:
    view = await replies.read(interaction, lambda table: searching.search(table, text, character))
    await replies.show(interaction, view, write_search_results)


@handles(SEARCH_OLDER)
async def _search_on(interaction: Interaction, character: int, number: int, part: int) -> None:
    text = search_text_in(interaction.message.content if interaction.message else "")
    view = await replies.read(
        interaction, lambda table: searching.search_from(table, text, character, number, part)
    )
    await replies.show(interaction, view, write_search_results)
