"""Forms. Their ids say all that is needed, so one opened before a restart still works."""

from collections.abc import Iterator
from typing import Any

import discord

from bot.chat.interactions.replies import caller_of, data_of, formatter_of
from bot.chat.interactions.services import Interaction
from bot.core.refusal import Refusal
from bot.render.actions import Action, Address

_LONGEST_INPUT = 4_000


def field(
    key: str, default: str | None = None, long: bool = False, required: bool = True
) -> discord.ui.TextInput[discord.ui.Modal]:
    style = discord.TextStyle.paragraph if long else discord.TextStyle.short
    return discord.ui.TextInput(
        custom_id=key, style=style, default=default, required=required, max_length=_LONGEST_INPUT
    )


async def open_form(
    interaction: Interaction, address: Address, *fields: discord.ui.TextInput[discord.ui.Modal]
) -> None:
    if interaction.response.is_done():  # Discord opens a form only as the first answer
        raise Refusal("too-busy")
    formatter = formatter_of(interaction)
    modal = discord.ui.Modal(title=formatter.say(address.action), custom_id=address.custom_id)
    for each in fields:
        label = formatter.say(f"{address.action}.{each.custom_id}")
        modal.add_item(discord.ui.Label(text=label, component=each))
    modal.stop()  # so that it is not kept in memory
    await interaction.response.send_modal(modal)


async def follow_with(
    interaction: Interaction,
    action: Action,
    numbers: tuple[int, ...],
    *fields: discord.ui.TextInput[discord.ui.Modal],
) -> None:
    """Answer a button or menu with a form for the same campaign."""
    campaign_id = caller_of(interaction).button_campaign or 0
    await open_form(interaction, Address(action, campaign_id, numbers), *fields)


def submitted(interaction: Interaction) -> dict[str, str]:
    return dict(_values(data_of(interaction)))


def _values(component: dict[str, Any]) -> Iterator[tuple[str, str]]:
    if "value" in component:
        yield component["custom_id"], component["value"] or ""
    for child in filter(None, (component.get("component"), *component.get("components", ()))):
        yield from _values(child)
