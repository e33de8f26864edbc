"""Defines `/map new`."""

from bot.chat.interactions.replies import act
from bot.chat.interactions.services import Interaction
from bot.features.maps import making
from bot.features.maps.commands import maps


@maps.command()
async def new(
    interaction: Interaction,
    size: str | None = None,
    layout: str | None = None,
    name: str | None = None,
) -> None:
    await act(interaction, making.new, size, layout, name)
