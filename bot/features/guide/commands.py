"""Defines `/help`, and handles its menu of topics."""

from collections.abc import Awaitable, Callable
from functools import partial

from discord import app_commands

from bot.chat.interactions import access, controls, replies
from bot.chat.interactions.controls import redraw
from bot.chat.interactions.services import Interaction, handles
from bot.engine.tables import NoCampaign
from bot.features.guide import listing
from bot.features.guide.render import HELP_PAGE, write_guide


@app_commands.command(name="help")
async def show_help(interaction: Interaction) -> None:
    await _answer(interaction, None, replies.show)


@handles(HELP_PAGE)
async def _change_page(interaction: Interaction) -> None:
    await _answer(interaction, controls.chosen(interaction), redraw)


async def _answer(
    interaction: Interaction, page: str | None, show: Callable[..., Awaitable[None]]
) -> None:
    referee, lacking = interaction.client.referee, access.missing_permissions(interaction)
    try:
        guide = await replies.read(interaction, lambda t: listing.page_for_caller(t, page, lacking))
    except NoCampaign:
        guide = listing.page_without_campaign(referee.installed, page)
    ids = await replies.defer_if_slow(interaction, referee.synced.ids())
    await show(interaction, guide, partial(write_guide, ids=ids))
