"""Defines `/map show` and the buttons that show a map in private."""

from bot.chat.interactions.replies import read, show
from bot.chat.interactions.services import Interaction, handles
from bot.features.fights.buttons import WHOLE_MAP
from bot.features.maps import views
from bot.features.maps.buttons import VIEW_MAP
from bot.features.maps.commands import maps
from bot.features.maps.render.picture import write_view


async def _show(interaction: Interaction, is_whole: bool, as_player: bool = False) -> None:
    view = await read(interaction, lambda table: views.for_caller(table, is_whole, as_player))
    await show(interaction, view, write_view)


@maps.command(name="show")
async def show_map(interaction: Interaction) -> None:
    await _show(interaction, is_whole=False)


@handles(WHOLE_MAP)
async def _show_whole(interaction: Interaction) -> None:
    await _show(interaction, is_whole=True)


@handles(VIEW_MAP)
async def _show_another_view(interaction: Interaction, is_whole: int, as_player: int) -> None:
    await _show(interaction, bool(is_whole), bool(as_player))
