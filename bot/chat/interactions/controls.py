"""Answering buttons, menus and forms, however old. Each use case checks who pressed."""

from bot.chat.interactions import replies
from bot.chat.interactions.services import Interaction
from bot.render.actions import Address


async def dispatch(interaction: Interaction, custom_id: str) -> None:
    try:
        interaction.client.admission.admit(interaction)
        address = Address.parse(custom_id)
        await interaction.client.control_handlers[address.action](interaction, *address.numbers)
    except Exception as error:  # noqa: BLE001 - `explain` logs it
        await replies.explain(interaction, error)


def chosen(interaction: Interaction) -> str:
    """The value picked from a menu."""
    return str(replies.data_of(interaction)["values"][0])
